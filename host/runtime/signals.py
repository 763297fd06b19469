"""Ctrl-C and its kin. A signal only leaves a mark, so that it never lands between a move and its saving."""

import contextlib
import logging
import os
import signal
import threading
from collections.abc import Iterator

INTERRUPTED = 130
GRACE = 6.0  # Seconds for the loop to see the mark and say goodbye.


class Signals:
    def __init__(self) -> None:
        self.received: int | None = None
        self._left = threading.Event()

    @property
    def exit_code(self) -> int:
        return INTERRUPTED if self.received == signal.SIGINT else 0

    def receive(self, number: int) -> None:
        self.received = number

    @contextlib.contextmanager
    def caught(self) -> Iterator[None]:
        on_main = threading.current_thread() is threading.main_thread()
        names = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK") if on_main else ()
        numbers = [getattr(signal, name) for name in names if hasattr(signal, name)]
        before = [signal.signal(number, lambda got, _: self.receive(got)) for number in numbers]
        threading.Thread(target=self._enforce, name="signals", daemon=True).start()
        try:
            yield
        finally:
            self._left.set()
            for number, handler in zip(numbers, before, strict=True):
                signal.signal(number, handler)

    def _enforce(self) -> None:
        """The loop may be stuck, as on a disk that has hung. The journal is safe against a kill."""
        while not self._left.wait(0.25):
            if self.received and not self._left.wait(GRACE):
                logging.getLogger(__name__).error("The loop was stuck after signal %s", self.received)
                os._exit(self.exit_code)
