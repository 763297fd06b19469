"""The one way in which a part that has failed is brought back: a device, the voice, hearing, the disk."""

import logging
import time
from collections.abc import Callable

_log = logging.getLogger(__name__)


class Restarter:
    """It has no thread: whoever owns the part calls `failed` when it breaks, and `poll` now and then.

    `restart` says whether the part works again; an exception from it is a no. `on_change` hears of each loss and each
    return once, however many tries lie between them. Tries are `pause` seconds apart.
    """

    def __init__(
        self,
        name: str,
        restart: Callable[[], bool],
        on_change: Callable[[bool], None],
        pause: float,
        working: bool = True,
    ) -> None:
        self._name, self._restart, self._on_change, self._pause = name, restart, on_change, pause
        self.working = working
        self.cause = ""
        self._due = time.monotonic() + pause

    def failed(self, cause: str = "") -> None:
        self.cause = cause
        if self.working:
            _log.warning("%s failed: %s", self._name, cause or "it stopped")
            self.working, self._due = False, time.monotonic() + self._pause
            self._on_change(False)

    def poll(self, at_once: bool = False) -> bool:
        """Try again if the part is down and a try is due. Says whether it works."""
        if not self.working and (at_once or time.monotonic() >= self._due):
            if self._try():
                _log.info("%s works again", self._name)
                self.working = True
                self._on_change(True)
            else:
                self._due = time.monotonic() + self._pause
        return self.working

    def _try(self) -> bool:
        try:
            return self._restart()
        except Exception as error:
            _log.warning("%s can't be restarted: %s", self._name, error)
            return False
