"""A short summary of the saved evenings, so that starting needn't read them. It can always be made again from them."""

import contextlib
from pathlib import Path
from typing import Any

import msgspec

from host.messages.faults import Problem
from host.storage import paths

VERSION = 1
LARGEST = 20_000_000


class Summary(msgspec.Struct, frozen=True):
    """Of one evening. It has no count of drinks."""

    journal: str  # The name of its file.
    ended: int  # When that was last written, in nanoseconds.
    names: tuple[str, ...]
    nicknames: dict[str, str]
    feats: dict[str, dict[str, int]]
    set_up: list[dict[str, Any]]  # Actions, as the journal stores them.
    house_rules: list[dict[str, Any]]


class _Versioned(msgspec.Struct):
    version: int = VERSION


class Index(_Versioned):
    read: dict[str, int] = {}  # Each journal that has been summarised, with its size at the time.
    evenings: list[Summary] = []  # Newest first, and only those that still have something to tell.


def path() -> Path:
    return paths.home() / "regulars.json"


def load() -> Index:
    """Empty if it is missing or damaged. A newer one keeps its version, and so is never written over."""
    with contextlib.suppress(Problem, msgspec.DecodeError, ValueError, RecursionError):
        content = paths.read_at_most(path(), LARGEST)
        if (version := msgspec.json.decode(content, type=_Versioned).version) > VERSION:
            return Index(version)
        return msgspec.json.decode(content, type=Index)
    return Index()


def save(index: Index) -> None:
    """Whatever isn't written is read from the journals next time."""
    if index.version <= VERSION:
        with contextlib.suppress(OSError, UnicodeError):
            paths.write_atomically(path(), msgspec.json.encode(index) + b"\n")
