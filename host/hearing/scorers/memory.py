"""Handing freed memory back to the system."""

import contextlib
import ctypes
import sys


def release_memory() -> None:
    """One noisy lattice can take tens of megabytes in tiny pieces, and glibc keeps those until it's asked."""
    if sys.platform == "linux":
        with contextlib.suppress(OSError, AttributeError):
            ctypes.CDLL(None).malloc_trim(0)
