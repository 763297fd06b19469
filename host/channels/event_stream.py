"""The event stream of `--events`."""

import contextlib
import json
import sys
from pathlib import Path
from typing import BinaryIO

from host.channels.event_codec import published
from host.engine.events import Published
from host.messages import Problem


class EventStream:
    def __init__(self, target: str | None) -> None:
        self._file: BinaryIO | None = None
        self._own = target != "-"
        try:
            if target:
                self._file = Path(target).expanduser().open("wb", buffering=0) if self._own else sys.stdout.buffer
        except OSError as error:
            raise Problem(f"can't write events to {target}: {error.strerror}") from error

    def send(self, event: Published, now: float) -> None:
        """Raises once if the stream breaks, and is silent from then on."""
        if self._file:
            name, fields = published(event)
            try:
                self._file.write(json.dumps({"event": name, "t": round(now, 3), **fields}).encode() + b"\n")
                self._file.flush()
            except OSError as error:
                self.close()
                raise Problem(f"events can't be written: {error.strerror}") from error

    def close(self) -> None:
        file, self._file = self._file, None
        if file and self._own:
            with contextlib.suppress(OSError):
                file.close()
