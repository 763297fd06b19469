"""The one loop. A single thread owns the conversation and reads one inbox; a recording drives the same steps."""

import contextlib
import queue
import signal
import threading
import time
from collections.abc import Callable, Iterable, Iterator
from typing import TYPE_CHECKING, NamedTuple

from host.channels.terminal import keyboard
from host.engine.view import Status
from host.messages import RATE, Fault, Heard, Hush, Tapped, Typed
from host.runtime.session import Session

if TYPE_CHECKING:
    from host.channels.sound.frames import Samples
    from host.hearing.listener import Listener
    from host.runtime.listening import ListeningThread

INTERRUPTED = 130
POLL = 0.05
ASLEEP = 20.0  # A gap this long between two turns of the loop means that the laptop slept.
LONGEST_GOODBYE = 40.0


class Editing(NamedTuple):
    line: str


class Task(NamedTuple):
    """Work from another thread that touches the conversation."""

    run: Callable[[], None]


class EndOfInput:
    pass


Message = Heard | Hush | Typed | Tapped | Fault | Editing | Task | EndOfInput


class Inbox:
    def __init__(self) -> None:
        self._messages: queue.Queue[Message] = queue.Queue(256)
        self._began = time.monotonic()
        self.signalled: int | None = None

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

    @contextlib.contextmanager
    def catching_signals(self) -> Iterator[None]:
        """A signal only leaves a mark, so that it never lands between a move and its saving."""
        names = (
            ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK") if threading.current_thread() is threading.main_thread() else ()
        )
        numbers = [getattr(signal, name) for name in names if hasattr(signal, name)]
        before = [signal.signal(number, lambda got, _: setattr(self, "signalled", got)) for number in numbers]
        try:
            yield
        finally:
            for number, handler in zip(numbers, before, strict=True):
                signal.signal(number, handler)

    def read_keyboard(self) -> None:
        def read() -> None:
            try:
                for line in keyboard.lines(lambda unfinished: self.post(Editing(unfinished))):
                    self.post(Typed(line))
                self.post(EndOfInput())
            except KeyboardInterrupt:
                self.signalled = signal.SIGINT

        threading.Thread(target=read, name="keyboard", daemon=True).start()


def _handle(session: Session, message: Message | None, now: float) -> None:
    conversation = session.conversation
    match message:
        case Heard():
            session.deliver(conversation.heard(message, now), now)
        case Typed(text, question):
            session.deliver(conversation.typed(text, now, question), now)
        case Tapped():
            session.deliver(conversation.tapped(message, now), now)
        case Fault():
            session.fault(message, now)
        case Editing(line):
            session.terminal.editing(line)
        case Task(run):
            run()
        case Hush() if session.narrator:
            session.narrator.speaker.hush()


def _status(listening: "ListeningThread | None", speaking: bool) -> Status:
    if speaking or not listening:
        return "speaking" if speaking else "typing"
    return "deaf" if listening.deaf else "hearing" if listening.listener.someone_speaking else "listening"


def run_live(session: Session, inbox: Inbox) -> int:
    conversation, rehearsed = session.conversation, -1
    last_turn, was_speaking = time.time(), False
    while not session.over and not inbox.signalled:
        due, listening = conversation.deadline, session.listening
        soon = due is not None and 0 < due - inbox.now() < POLL
        message = inbox.get(0.005 if soon or rehearsed != conversation.state.question else POLL)
        # With a microphone, a keyboard that was never there is no reason to stop.
        if isinstance(message, EndOfInput) and (
            not listening or not listening.microphone.working or keyboard.is_terminal()
        ):
            break
        if time.time() - last_turn > ASLEEP:
            session.fault(Fault("fault.slept"), inbox.now())
        last_turn = time.time()
        _handle(session, message, inbox.now())
        speaking = bool(session.narrator and session.narrator.speaker.busy)
        if was_speaking and not speaking:
            conversation.spoke(inbox.now())
        was_speaking = speaking
        if not session.over and (not speaking or conversation.state.held):
            someone = bool(listening and listening.listener.someone_speaking)
            session.deliver(conversation.tick(inbox.now(), someone), inbox.now())
        if (status := _status(listening, speaking)) != session.status:
            session.show(status)
        if message is None and rehearsed != conversation.state.question:
            rehearsed = conversation.state.question
            session.rehearse()
    return _leave(session, inbox, inbox.now())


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
            session.deliver(session.conversation.tick(listener.now, listener.someone_speaking), listener.now)
        self.handle(self._inbox.get(0))

    def run(self, recording: Iterable["Samples"]) -> int:
        session, listener = self.session, self.listener
        try:
            for sound in recording:
                self.feed(sound)
                if session.over or self._inbox.signalled:
                    break
            else:
                for heard in listener.finish():
                    self.handle(heard)
        finally:
            code = _leave(session, self._inbox, listener.now)
        return code


def _leave(session: Session, inbox: Inbox, now: float) -> int:
    signalled, inbox.signalled = inbox.signalled, None
    if not session.over:
        session.deliver(session.conversation.tick(now, ending=True), now)
        session.deliver(session.conversation.close(now, for_good=not signalled), now)
    if session.narrator and not signalled:
        session.narrator.wait(LONGEST_GOODBYE, lambda: bool(inbox.signalled))
    return INTERRUPTED if signalled == signal.SIGINT else 0
