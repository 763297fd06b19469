"""Writing to a pipe whose reader may stop reading, without stopping with it."""

import errno
import os
import select
import threading

KEEPING_UP = 0.5  # Seconds that a write is waited for, unless it is to a terminal.
MOST_BEHIND = 16_000_000  # Bytes.


class Outlet:
    """A reader that keeps up has each write before the game goes on. For one that doesn't, they are kept in order."""

    def __init__(self, descriptor: int) -> None:
        self._descriptor = os.dup(descriptor)  # No file object: Python's exit would wait for its lock.
        self._keeping_up = 0.0 if os.isatty(descriptor) else KEEPING_UP
        self._backlog = bytearray()
        self._error: OSError | None = None
        self._closed = False
        self._changed = threading.Condition()
        threading.Thread(target=self._run, name="outlet", daemon=True).start()

    def write(self, data: bytes) -> None:
        with self._changed:
            if len(self._backlog) > MOST_BEHIND:
                raise OSError(errno.ENOBUFS, "its reader has stopped reading")
            behind = bool(self._backlog)
            self._backlog += data
            self._changed.notify_all()
            if not behind:
                self._changed.wait_for(lambda: not self._backlog or self._error, self._keeping_up)
            if self._error:
                raise self._error

    def close(self, patience: float) -> None:
        """Waits for as long as the reader takes something every `patience` seconds."""
        with self._changed:
            while self._backlog and not self._error and self._changed.wait(patience):
                pass
            self._closed = True
            self._changed.notify_all()

    def _run(self) -> None:
        try:
            while lines := self._next():
                written = self._write(lines)
                with self._changed:
                    del self._backlog[:written]
                    self._changed.notify_all()
        except OSError as error:
            with self._changed:
                self._error = error
                self._changed.notify_all()
        finally:
            os.close(self._descriptor)

    def _next(self) -> bytes:
        """A line at a time, which a pipe takes whole or not at all, so that giving up tears none."""
        with self._changed:
            self._changed.wait_for(lambda: self._backlog or self._closed)
            return b"" if self._closed else bytes(self._backlog[: self._backlog.find(b"\n") + 1 or None])

    def _write(self, data: bytes) -> int:
        try:
            return os.write(self._descriptor, data)
        except BlockingIOError:  # Whoever made the pipe chose that it shouldn't block.
            select.select([], [self._descriptor], [])
            return 0
