"""The event stream of `--events`."""

import contextlib
import json
import os
import stat
import sys
from typing import BinaryIO

from host.channels.event_codec import published
from host.channels.outlet import Outlet
from host.engine.events import Published
from host.messages.faults import Problem
from host.storage import paths

PATIENCE, HURRIED = 10.0, 0.5  # Seconds for which a reader that takes nothing is waited for at exit.


def _outlet(file: BinaryIO) -> Outlet | None:
    """Only a pipe, a socket or a terminal has a reader to wait for."""
    with contextlib.suppress(OSError):
        if not stat.S_ISREG(os.fstat(file.fileno()).st_mode):
            file.flush()
            return Outlet(file.fileno())
    return None


class EventStream:
    def __init__(self, target: str | None) -> None:
        self._file: BinaryIO | None = None
        self._own = target != "-"
        try:
            if target:
                self._file = paths.from_text(target).open("wb", buffering=0) if self._own else sys.stdout.buffer
        except OSError as error:
            raise Problem(f"can't write events to {target}: {error.strerror}") from error
        self._outlet = _outlet(self._file) if self._file else None

    def send(self, event: Published, now: float) -> None:
        """Raises once if the stream breaks, and is silent from then on."""
        if self._file:
            name, fields = published(event)
            line = json.dumps({"event": name, "t": round(now, 3), **fields}).encode() + b"\n"
            try:
                if self._outlet:
                    self._outlet.write(line)
                else:
                    self._file.write(line)
                    self._file.flush()
            except OSError as error:
                self.close(hurried=True)
                raise Problem(f"events can't be written: {error.strerror}") from error

    def close(self, hurried: bool = False) -> None:
        file, self._file = self._file, None
        if file and self._outlet:
            interrupted = isinstance(sys.exception(), KeyboardInterrupt)
            self._outlet.close(HURRIED if hurried or interrupted else PATIENCE)
        if file and self._own:
            with contextlib.suppress(OSError):
                file.close()
