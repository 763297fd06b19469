"""The listening thread: the microphone's sound through hearing, into the inbox."""

import logging
import threading
import time
from collections.abc import Callable
from dataclasses import replace

from host.channels.sound.frames import Samples
from host.channels.sound.microphone import Microphone
from host.hearing.front_end.gate import DeadInputFiller
from host.hearing.listener import HearingMessage, Listener
from host.messages.audio import RATE
from host.messages.faults import Fault
from host.messages.hearing import Expectation, Hush
from host.restarter import Restarter

RESTART_SECONDS = 2.0


class ListeningThread:
    def __init__(
        self,
        microphone: Microphone,
        listener: Listener,
        post: Callable[[HearingMessage | Fault], None],
        clock: Callable[[], float],
    ) -> None:
        self.microphone, self.listener = microphone, listener
        self._post, self._clock = post, clock
        self._next: Expectation | None = None
        self._began = 0.0
        self._gate = DeadInputFiller()
        self._told_of_echo = False
        self._closed = False
        self._restarter = Restarter("Hearing", self._start_afresh, self._changed, RESTART_SECONDS)
        self._thread = threading.Thread(target=self._run, name="hearing", daemon=True)

    def start(self) -> None:
        self._thread.start()

    @property
    def deaf(self) -> bool:
        return self._gate.muted or not self.microphone.working

    @property
    def host_still_audible(self) -> bool:
        return bool(self.microphone.working and self.listener.echo and self.listener.echo.still_to_come)

    def expect(self, expectation: Expectation) -> None:
        self._next = expectation

    def close(self) -> None:
        self._closed = True
        if self._thread.is_alive():
            self._thread.join(2.0)

    def _run(self) -> None:
        current, self._began = None, self._clock()
        while not self._closed:
            if not self._restarter.poll():
                time.sleep(0.05)
                continue
            try:
                if (expectation := self._next) and expectation is not current:
                    self.listener.expect(current := expectation)
                    self.listener.prepare()
                sound, played = self.microphone.read()
                if len(sound):
                    self._hear(sound, played)
            except Exception as error:  # Whatever it was, a table that isn't heard must be told.
                logging.getLogger(__name__).exception("A bug struck in hearing")
                self._restarter.failed(f"Hearing failed: {error}")

    def _start_afresh(self) -> bool:
        self.listener = self.listener.afresh()
        return True

    def _changed(self, works: bool) -> None:
        if not works:
            self._post(Fault("fault.recogniser", self._restarter.cause))

    def _hear(self, sound: Samples, played: Samples) -> None:
        ahead = self._clock() - self.microphone.behind - self.listener.now - len(sound) / RATE
        was_muted = self._gate.muted
        for heard in self.listener.feed(self._gate.fill(sound), played):
            if isinstance(heard, Hush):
                self._post(heard)
            elif heard.end + ahead > self._began:  # What came before only teaches us the room's noise.
                self._post(replace(heard, start=heard.start + ahead, end=heard.end + ahead))
        if self._gate.muted != was_muted:
            self._post(Fault("fault.microphone-back" if was_muted else "fault.microphone-silent"))
        if self.listener.echo and not self.listener.echo.is_cancelling and not self._told_of_echo:
            self._told_of_echo = True
            self._post(Fault("fault.echo"))
