"""Keeping C libraries' complaints off the terminal, and in the log."""

import contextlib
import logging
import os
import sys
import tempfile
import threading
from collections.abc import Iterator
from pathlib import Path
from typing import IO

LONGEST = 4000  # Bytes logged of one complaint.

_one_at_a_time = threading.RLock()


def spare_our_own() -> None:
    """Give Python's standard error a descriptor of its own, or a line printed while another thread is quiet is lost."""
    if (stock := sys.__stderr__) and sys.stderr is stock:
        with contextlib.suppress(OSError, ValueError):
            sys.stderr = os.fdopen(os.dup(2), "w", buffering=1, encoding=stock.encoding)


def _scratch() -> IO[bytes]:
    try:
        return tempfile.TemporaryFile()
    except OSError:  # A full disk must not cost us a device.
        return Path(os.devnull).open("w+b")


@contextlib.contextmanager
def native_stderr_to_log() -> Iterator[None]:
    """ALSA prints a page when there is no card, and Kaldi a stack trace for a damaged model, whatever its log level."""
    with _one_at_a_time, _scratch() as complaints:
        saved = os.dup(2)
        os.dup2(complaints.fileno(), 2)
        try:
            yield
        finally:
            os.dup2(saved, 2)
            os.close(saved)
            complaints.seek(0)
            if text := complaints.read(LONGEST).decode(errors="replace").strip():
                logging.getLogger(__name__).info("A library printed: %s", text)
