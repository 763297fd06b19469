"""Handing freed memory back to the system."""

import contextlib
import ctypes
import sys
from functools import cache


@cache
def _c_library() -> ctypes.CDLL:
    return ctypes.CDLL(None)


def release_memory() -> None:
    """One noisy lattice can take tens of megabytes in tiny pieces, and glibc keeps those until it's asked."""
    if sys.platform == "linux":
        with contextlib.suppress(OSError, AttributeError):
            _c_library().malloc_trim(0)
