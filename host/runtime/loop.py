"""The one loop. A single thread owns the conversation and reads one inbox; a recording drives the same steps."""

import contextlib
import queue
import signal
import time
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING, NamedTuple

from host.channels.terminal import keyboard
from host.engine.view import Status
from host.messages.audio import RATE
from host.messages.by_hand import Tapped, Typed
from host.messages.faults import Fault
from host.messages.hearing import Heard, Hush, Overheard
from host.runtime.awake import IDLE_SECONDS, Awake
from host.runtime.session import Session
from host.runtime.signals import Signals

if TYPE_CHECKING:
    from host.channels.sound.frames import Samples
    from host.hearing.listener import Listener
    from host.runtime.listening import ListeningThread

POLL = 0.05
ASLEEP = 20.0  # A gap this long between two turns of the loop means that the laptop slept.
LONGEST_GOODBYE = 40.0


class Editing(NamedTuple):
    """The unfinished line, on each side of the cursor."""

    before: str
    after: str


class Task(NamedTuple):
    """Work from another thread that touches the conversation."""

    run: Callable[[], None]


class EndOfInput:
    pass


Message = Heard | Overheard | Hush | Typed | Tapped | Fault | Editing | Task | EndOfInput


class Inbox:
    def __init__(self) -> None:
        self._messages: queue.Queue[Message] = queue.Queue(256)
        self._began = time.monotonic()
        self.signals = Signals()

    def now(self) -> float:
        return time.monotonic() - self._began

    def post(self, message: Message) -> None:
        self._messages.put(message)

    def offer(self, message: Message) -> bool:
        """For those who must never wait."""
        with contextlib.suppress(queue.Full):
            self._messages.put_nowait(message)
            return True
        return False

    def get(self, timeout: float) -> Message | None:
        with contextlib.suppress(queue.Empty):
            return self._messages.get(timeout=timeout)
        return None

    def waiting_faults(self) -> list[Fault]:
        """Take out the faults, and leave the rest."""
        waiting = list(iter(lambda: self.get(0), None))
        for message in waiting:
            if not isinstance(message, Fault):
                self.offer(message)
        return [message for message in waiting if isinstance(message, Fault)]

    def reading_keyboard(self) -> contextlib.AbstractContextManager[None]:
        return keyboard.reading(
            lambda line: self.post(Typed(line)),
            lambda before, after: self.post(Editing(before, after)),
            lambda interrupted: self.signals.receive(signal.SIGINT) if interrupted else self.post(EndOfInput()),
        )


def _handle(session: Session, message: Message | None, now: float) -> None:
    if message is not None:
        with session.guarded(now):
            if isinstance(message, Heard | Typed | Tapped):  # Any of them may be "quit".
                session.catch_up(now, at_once=True)
            _dispatch(session, message, now)


def _dispatch(session: Session, message: Message, now: float) -> None:
    conversation = session.conversation
    match message:
        case Heard():
            session.deliver(conversation.heard(message, now), now)
        case Overheard():
            session.deliver(conversation.overheard(message, now), now)
        case Typed(text):
            session.deliver(conversation.typed(text, now), now)
        case Tapped():
            session.deliver(conversation.tapped(message, now), now)
        case Fault():
            session.fault(message, now)
        case Editing(before, after):
            session.terminal.editing(before, after)
        case Task(run):
            run()
        case Hush() if session.narrator:
            session.narrator.speaker.hush()


def _status(listening: "ListeningThread | None", speaking: bool) -> Status:
    if speaking or not listening:
        return "speaking" if speaking else "typing"
    return "deaf" if listening.deaf else "hearing" if listening.listener.someone_speaking else "listening"


def _run_timers(session: Session, now: float, someone_speaking: bool) -> None:
    if not session.over:
        with session.guarded(now, asked=bool(session.conversation.state.held)):
            session.catch_up(now)
            session.deliver(session.conversation.tick(now, someone_speaking), now)


def run_live(session: Session, inbox: Inbox) -> int:
    with contextlib.closing(Awake()) as awake:
        _play(session, inbox, awake)
        return _leave(session, inbox, inbox.now())


def _play(session: Session, inbox: Inbox, awake: Awake) -> None:
    conversation, rehearsed = session.conversation, -1
    last_turn, last_input, was_speaking = time.time(), inbox.now(), False
    while not session.over and not inbox.signals.received:
        due, listening = conversation.deadline, session.listening
        soon = due is not None and 0 < due - inbox.now() < POLL
        message = inbox.get(0.005 if soon or rehearsed != conversation.state.question else POLL)
        # With a microphone, a keyboard that was never there is no reason to stop.
        if isinstance(message, EndOfInput) and (
            not listening or not listening.microphone.working or keyboard.is_terminal()
        ):
            break
        if time.time() - last_turn > ASLEEP:
            _handle(session, Fault("fault.slept"), inbox.now())
        last_turn = time.time()
        _handle(session, message, inbox.now())
        if isinstance(message, Heard | Typed | Tapped | Task):
            last_input = inbox.now()
        awake.hold(inbox.now() - last_input < IDLE_SECONDS)
        speaking = bool(session.narrator and session.narrator.speaker.busy)
        speaking |= bool(listening and listening.host_still_audible)
        if was_speaking and not speaking:
            conversation.spoke(inbox.now())
        was_speaking = speaking
        if not speaking or conversation.state.held:
            _run_timers(session, inbox.now(), bool(listening and listening.listener.someone_speaking))
        if (status := _status(listening, speaking)) != session.status:
            with session.guarded(inbox.now(), asked=False):
                session.show(status)
        if message is None and rehearsed != conversation.state.question:
            rehearsed = conversation.state.question
            session.prepare_replies()


class Playback:
    """Recorded sound as the table, with its position as the clock."""

    def __init__(self, session: Session, listener: "Listener", inbox: Inbox) -> None:
        self.session, self.listener, self._inbox = session, listener, inbox
        session.on_question = lambda: listener.expect(session.conversation.expectation)
        session.on_question()

    def handle(self, message: Message | None) -> None:
        if not self.session.over:
            _handle(self.session, message, self.listener.now)

    def feed(self, sound: "Samples") -> None:
        session, listener = self.session, self.listener
        for at in range(0, len(sound), RATE // 20):
            for heard in listener.feed(sound[at : at + RATE // 20]):
                self.handle(heard)
            if session.over:
                return
            _run_timers(session, listener.now, listener.someone_speaking)
        self.handle(self._inbox.get(0))

    def run(self, recording: Iterable["Samples"]) -> int:
        session, listener = self.session, self.listener
        try:
            for sound in recording:
                self.feed(sound)
                if session.over or self._inbox.signals.received:
                    break
            else:
                for heard in listener.finish():
                    self.handle(heard)
        finally:
            code = _leave(session, self._inbox, listener.now)
        return code


def _leave(session: Session, inbox: Inbox, now: float) -> int:
    signalled, code = bool(inbox.signals.received), inbox.signals.exit_code
    if not session.over:
        with session.guarded(now):
            session.deliver(session.conversation.tick(now, ending=True), now)
    if not session.over:
        with session.guarded(now):
            session.catch_up(now, at_once=True)
            session.deliver(session.conversation.close(now, for_good=not signalled), now)
    if session.narrator:
        session.narrator.wait(LONGEST_GOODBYE, lambda: bool(inbox.signals.received))
    session.catch_up(now, at_once=True)
    session.hurried = bool(inbox.signals.received)
    return code
