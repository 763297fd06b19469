"""Keeping C libraries' complaints off the terminal."""

import contextlib
import os
import sys
import threading
from collections.abc import Iterator
from pathlib import Path

_one_at_a_time = threading.RLock()


def spare_our_own() -> None:
    """Give Python's standard error a descriptor of its own, or a line printed while another thread is quiet is lost."""
    if (stock := sys.__stderr__) and sys.stderr is stock:
        with contextlib.suppress(OSError, ValueError):
            sys.stderr = os.fdopen(os.dup(2), "w", buffering=1, encoding=stock.encoding)


@contextlib.contextmanager
def quietly() -> Iterator[None]:
    """ALSA prints a page when there is no card, and Kaldi a stack trace for a damaged model, whatever its log level."""
    with _one_at_a_time:
        saved = os.dup(2)
        with Path(os.devnull).open("wb") as nowhere:
            os.dup2(nowhere.fileno(), 2)
        try:
            yield
        finally:
            os.dup2(saved, 2)
            os.close(saved)
