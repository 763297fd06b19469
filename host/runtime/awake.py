"""Holding the laptop and its screen awake, since nobody touches it in a hands-free game."""

import logging
import threading

IDLE_SECONDS = 30 * 60  # A table that has been silent for this long has gone to bed.

_log = logging.getLogger(__name__)


class Awake:
    """In a thread of its own: asking the desktop can be slow, and a lock must be given back by whoever took it."""

    def __init__(self) -> None:
        self._release: threading.Event | None = None
        self._thread: threading.Thread | None = None

    def hold(self, wanted: bool) -> None:
        if wanted and not self._release:
            self._release = threading.Event()
            self._thread = threading.Thread(target=_hold_until, args=(self._release,), name="awake", daemon=True)
            self._thread.start()
        elif self._release and not wanted:
            self._release.set()
            self._release = None

    def close(self) -> None:
        self.hold(False)
        if self._thread:
            self._thread.join(1.0)


def _hold_until(released: threading.Event) -> None:
    try:
        from wakepy import keep

        with keep.presenting(on_fail="pass") as lock:
            _log.info("Staying awake" if lock.active else "This desktop offers no way to stay awake")
            released.wait()
    except Exception as error:  # No game should end for the want of it.
        _log.warning("Can't stay awake: %s", error)
