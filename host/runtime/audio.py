"""Giving a session its voice and its hearing. A device missing at the start is taken up when it's plugged in."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from host.messages.faults import Fault, Problem
from host.runtime import loop
from host.runtime.session import Session

if TYPE_CHECKING:
    from host.channels.sound.microphone import Microphone
    from host.hearing.listener import Listener
    from host.hearing.scorers.scorer import Scorer

# The imports below are late, since a typed game needs none of them.


def add_voice(session: Session, choice: str, inbox: loop.Inbox) -> None:
    from host.channels.sound.speaker import Speaker

    def start() -> None:
        from host.runtime import backends
        from host.runtime.narrator import Narrator
        from host.runtime.voice_change import VoiceChanger

        voice = session.conversation.state.manner.voice
        session.narrator = narrator = Narrator(backends.engines(choice, inbox.post, voice), speaker, inbox.post)
        if session.conversation.state.forgotten:
            narrator.cache.keep_off_the_disk()
        session.on_manner = VoiceChanger(session, narrator, inbox).follow

    def changed(works: bool) -> None:
        if works and not session.narrator:
            start()
            inbox.post(Fault("fault.speaker-found"))
        else:
            inbox.post(Fault("fault.speaker-back" if works else "fault.speaker-lost"))

    session.speaker = speaker = Speaker(session.settings.speaker, changed)
    speaker.on_switch = inbox.post
    if speaker.open():
        start()
    else:
        inbox.post(Fault("fault.no-voice", "No speaker was found. `partyhost check` says more."))


def add_recorder(session: Session, folder: Path, inbox: loop.Inbox) -> None:
    """Before hearing is added."""
    from host.runtime.recorder import Recorder
    from host.storage.record import Writer

    seed = session.conversation.state.step.evening.seed
    writer = Writer(folder, seed, lambda cause: inbox.offer(Fault("fault.not-recording", cause)))
    session.recorder = Recorder(writer)
    inbox.post(Fault("fault.recording", f"The table's sound is being kept in {writer.path}"))


def add_hearing(session: Session, inbox: loop.Inbox) -> None:
    from host.channels.sound.microphone import Microphone
    from host.runtime import backends

    def recogniser() -> "Scorer | None":
        if not (found := backends.recogniser(inbox.post)):
            microphone.close()
        return found

    def changed(works: bool) -> None:
        if session.listening or not works:
            inbox.post(Fault("fault.microphone-back" if works else "fault.microphone-lost"))
        elif found := recogniser():  # On the device's thread, so that the game doesn't wait for a download.
            inbox.post(loop.Task(lambda: _listen(session, inbox, microphone, found)))
            inbox.post(Fault("fault.microphone-found"))

    played = session.speaker.played if session.speaker else None
    session.microphone = microphone = Microphone(session.settings.microphone, changed, played)
    microphone.on_switch = inbox.post
    if not microphone.open():
        inbox.post(Fault("fault.no-microphone", "No microphone was found. `partyhost check` says more."))
    elif found := recogniser():
        _listen(session, inbox, microphone, found)


def _listener(session: Session, recogniser: "Scorer", live: bool) -> "Listener":
    from host.hearing.listener import Listener

    conversation = session.conversation
    conversation.context = replace(conversation.context, knows=recogniser.knows)
    listener = Listener(recogniser, conversation.expectation, echo=live and bool(session.speaker), live=live)
    listener.observer = session.recorder
    return listener


def _listen(session: Session, inbox: loop.Inbox, microphone: "Microphone", recogniser: "Scorer") -> None:
    from host.runtime.listening import ListeningThread

    session.listening = listening = ListeningThread(
        microphone, _listener(session, recogniser, live=True), inbox.post, inbox.now
    )
    session.on_question = lambda: listening.expect(session.conversation.expectation)
    listening.start()


def playback(session: Session, inbox: loop.Inbox) -> loop.Playback:
    """Hearing for a recording."""
    from host.runtime import backends

    if not (recogniser := backends.recogniser(inbox.post)):
        raise Problem(inbox.waiting_faults()[-1].cause)
    return loop.Playback(session, _listener(session, recogniser, live=False), inbox)
