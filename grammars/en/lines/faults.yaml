# What the host is making do with. A cause is printed in full, so it is kept out of these spoken lines.

lines:
  fault.no-vosk: My good recogniser is missing, so I'm using PocketSphinx. Speak clearly, or type.
  fault.no-recogniser: I have no recogniser, so please type or tap.
  fault.no-microphone: I have no microphone, so please type or tap.
  fault.microphone-lost: I've lost the microphone. Type or tap until it's back.
  fault.microphone-found: I've found a microphone, so you can talk to me.
  fault.microphone-back: I can hear you again.
  fault.microphone-default: Your microphone isn't there, so I'm using the default one.
  fault.microphone-chosen: I'm back on your microphone.
  fault.speaker-default: Your speaker isn't there, so I'm using the default one.
  fault.speaker-chosen: I'm back on your speaker.
  fault.microphone-silent: The microphone gives only silence. Check that it isn't muted and that I'm allowed to use it.
  fault.recogniser: My hearing slipped. Please say that again.
  fault.echo: I keep hearing myself, so I'll listen only when I've finished speaking.
  fault.system-voice: I'm using the system voice.
  fault.no-voice: I have no voice, so I'll print my lines.
  fault.voice-lost: My voice stopped. I'll print my lines until it's back.
  fault.voice-back: My voice is back.
  fault.speaker-lost: I have no speaker, so I'll print my lines until I do.
  fault.speaker-found: I've found a speaker.
  fault.speaker-back: The speaker is back.
  fault.slept: I was asleep, but nothing is lost.
  fault.not-saving: I can't save the game, but we can play on.
  fault.saving-again: I can save again, and nothing was lost.
  fault.recording: {say: "I'm recording this table's sound. It stays on this laptop.", keep: true}
  fault.not-recording: I can't record any more, but we can play on.
  fault.bug: Sorry, something went wrong on my side. Here's where we are.
