"""Giving a session its voice and its ears. A device that is missing at the start is taken up when it's plugged in."""

from dataclasses import replace
from typing import TYPE_CHECKING

from host import loop
from host.app.session import Session
from host.messages import Fault, Problem

if TYPE_CHECKING:
    from host.devices.microphone import Microphone
    from host.hearing.listener import Listener
    from host.hearing.recogniser import Recogniser

# The imports below are late, since a typed game needs none of them.


def add_voice(session: Session, choice: str, inbox: loop.Inbox) -> None:
    from host.devices.speaker import Speaker

    def start() -> None:
        from host.app import equipment
        from host.app.narrator import Narrator

        session.narrator = Narrator(equipment.engines(choice, inbox.post), speaker, inbox.post)

    def changed(works: bool) -> None:
        if works and not session.narrator:
            start()
            inbox.post(Fault("fault.speaker-found"))
        else:
            inbox.post(Fault("fault.speaker-back" if works else "fault.speaker-lost"))

    session.speaker = speaker = Speaker(session.settings.speaker, changed)
    if speaker.open():
        start()
    else:
        inbox.post(Fault("fault.no-voice", "No speaker was found. `partyhost check` says more."))


def add_ears(session: Session, inbox: loop.Inbox) -> None:
    from host.app import equipment
    from host.devices.microphone import Microphone

    def recogniser() -> "Recogniser | None":
        if not (found := equipment.recogniser(inbox.post)):
            microphone.close()
        return found

    def changed(works: bool) -> None:
        if session.ears or not works:
            inbox.post(Fault("fault.microphone-back" if works else "fault.microphone-lost"))
        elif found := recogniser():  # On the device's thread, so that the game doesn't wait for a download.
            inbox.post(loop.Errand(lambda: _listen(session, inbox, microphone, found)))
            inbox.post(Fault("fault.microphone-found"))

    played = session.speaker.played if session.speaker else None
    session.microphone = microphone = Microphone(session.settings.microphone, changed, played)
    if not microphone.open():
        inbox.post(Fault("fault.no-microphone", "No microphone was found. `partyhost check` says more."))
    elif found := recogniser():
        _listen(session, inbox, microphone, found)


def _listener(session: Session, recogniser: "Recogniser", live: bool) -> "Listener":
    from host.hearing.listener import Listener

    conversation = session.conversation
    conversation.context = replace(conversation.context, knows=recogniser.knows)
    return Listener(recogniser, conversation.expectation, echo=live and bool(session.speaker), live=live)


def _listen(session: Session, inbox: loop.Inbox, microphone: "Microphone", recogniser: "Recogniser") -> None:
    from host.app.ears import Ears

    session.ears = ears = Ears(microphone, _listener(session, recogniser, live=True), inbox.post, inbox.now)
    session.on_question = lambda: ears.expect(session.conversation.expectation)
    ears.start()


def playback(session: Session, inbox: loop.Inbox) -> loop.Playback:
    """Ears for a recording."""
    from host.app import equipment

    if not (recogniser := equipment.recogniser(inbox.post)):
        raise Problem(inbox.waiting_faults()[-1].cause)
    return loop.Playback(session, _listener(session, recogniser, live=False), inbox)
