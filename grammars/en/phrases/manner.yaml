# The host's voice and sounds, short games, and the recap.

rules:
  to-voice: "[use|switch to|change to|try|talk in|speak in|give us|can we have] [a|an|the|your]"
  sound-effects: "(sounds|sound effects|effects|noises|beeps|beeping)"
  short-play: "[play|make it|do|stop after|end after|finish after|finish in|stop in|a game of|short game of] [for|just|only]"

intents:
  sounds-off:
    about: Turn the sound effects off
    label: no sounds
    rarity: 3
    checked: true
    say: [no sounds, sounds off]
    also:
      - (no|no more|stop the|mute the|kill the|without|turn off the|turn off|switch off the|disable) <sound-effects>
      - "[turn|switch] [the] <sound-effects> off"
  sounds-on:
    about: Turn them on again
    label: sounds on
    rarity: 3
    checked: true
    say: [sounds on]
    also: ["(turn on|switch on|bring back|enable) [the] <sound-effects>", "[turn|switch] [the] <sound-effects> [back] on"]
  next-voice:
    about: Change to the next voice
    label: change voice
    rarity: 3
    checked: true
    say: ["change [your] voice"]
    also: ["<to-voice> (different|another|other|next|new) voice", "(change|switch|swap) [the|your] (voice|voices)"]
  voices:
    about: Hear which voices there are
    label: what voices
    rarity: 3.5
    asks: true
    say: [what voices]
    also: ["(what|which|list|list the) voices [are there|do you have|have you got]"]
    typed: [voices]
  voice-linda:
    about: The American woman's voice
    label: american voice
    rarity: 3.5
    checked: true
    say: [american voice]
    also: ["<to-voice> (american|woman's|female|usual|normal|default|original|linda|linda's) voice", "[use] voice linda"]
  voice-john:
    about: The American man's voice
    label: man's voice
    rarity: 3.5
    checked: true
    say: [man's voice]
    also: ["<to-voice> (man's|male|man|john|john's) voice", "[use] voice john"]
  voice-cori:
    about: The British woman's voice
    label: british voice
    rarity: 3.5
    checked: true
    say: [british voice]
    also: ["<to-voice> (british|english|cori) (voice|accent)", "[use] voice cori"]
    typed: ["<to-voice> cori's voice"]
  pronounce:
    about: Spell a name the way it sounds
    alone: true
    ruling: true
    label: pronounce {name}
    rarity: 3
    say: []
    typed: ["(pronounce|say) {name} (as|like) {words}", "{name} (is pronounced|is said) [as|like] {words}", "{name} sounds like {guest}"]
  short-game:
    about: Five rounds or ten minutes, whichever comes first
    ruling: true
    label: short game
    rarity: 3
    checked: true
    say: ["[a] (short|quick) game"]
    also: ["[play|make it|do|just] [a] (short|quick|shorter) (game|one)", "keep it short"]
  rounds:
    about: End the game after so many rounds
    ruling: true
    label: "{number} rounds"
    rarity: 3
    checked: true
    say: ["[play] {number} rounds"]
    also: ["<short-play> {number} [more] rounds [only|each]", "(play|just|only) {number} round", "a {number} round game"]
  minutes:
    about: Call the last round after so many minutes
    ruling: true
    label: "{number} minutes"
    rarity: 3
    checked: true
    say: ["play for {number} minutes"]
    also:
      - (play|make it|stop after|end after|finish after|finish in|stop in|a game of|short game of) [for|just|only] {number} [more] (minutes|minute|mins)
      - "[play] [a] {number} minute game"
    seldom:
      - ((wrap it up|wrap up|call time|call it|end it|end the game|finish up|stop it|stop playing|last round|we stop|we finish) (in|after)|(give us|we've got|we have|we've only got|keep going for|go for|carry on for|keep it to|limit it to|time limit [of]|set a timer for)) [another] {number} [more] (minutes|minute|mins) [to play|of this]
      - ({number} more (minutes|mins)|{number} (minutes|mins) (more|max|tops|left|to go)|[a] {number} minute (limit|timer|time limit))
      - ((play|go|keep going) for|(stop|finish|end|wrap it up) (in|after)|we've [only] got) [another] {hours} [to play]
      - (let's|we'll) (go|do|play|have) [for] another {number} (minutes|mins)
      - "[a] {hours} game"
      - ({number} [more] (minutes|mins) (and|then|and then) (we're done|we stop|that's it|we finish)|(only|just) {number} [more] minutes)
  just-minutes:
    about: The same, before a game, when it can mean nothing else
    ruling: true
    label: "{number} minutes"
    rarity: 3
    say: ["{number} minutes"]
    also: ["{number} (minute|mins|min)"]
  just-one-round:
    about: A game of one round
    label: one round
    rarity: 3
    say: [one round]
  full-game:
    about: Play games to their end again
    ruling: true
    label: full game
    rarity: 3
    checked: true
    say: [full game]
    also: ["[play] [a|the] (full|whole|long) (game|deck)", "no (time|round) limit"]
  save-recap:
    about: Save the evening's recap as a picture
    label: save the recap
    rarity: 3
    say: [save the recap]
    typed: [recap]
    also: ["(save|export|download) [the|our|a|tonight's] (recap|summary|results|scoreboard|scores|awards) [as a file|to a file]"]

questions:
  always:
    answers: [sounds-off, sounds-on, next-voice, voices, voice-linda, voice-john, voice-cori, pronounce, short-game,
              rounds, minutes, full-game, save-recap]
  setup: &lengths {answers: [just-minutes, just-one-round]}
  setup-game: *lengths
  setup-cards: *lengths
