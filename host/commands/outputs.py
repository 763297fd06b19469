"""Refusing an output that would land on an input or on something that Partyhost keeps."""

import contextlib
import os
import stat
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

from host import log
from host.data import GRAMMARS
from host.messages.faults import Problem
from host.storage import journal, paths, regulars

OPTIONS = ("events", "record")  # Each names a path to be written.
STANDARD_INPUT, STANDARD_OUTPUT = 0, 1

Place = Path | int  # A file, a folder with all that is in it, or an open descriptor.


def _protected(arguments: Namespace, recording: Path | None) -> Iterator[tuple[Place, str]]:
    for name in arguments.input, getattr(arguments, "file", None):
        if name and name not in ("mic", "text"):
            yield paths.from_text(name), "the recording"
    if recording is not None:
        yield recording, "the recording"
    yield STANDARD_INPUT, "the standard input"
    yield paths.settings(), "the settings"
    yield regulars.path(), "the regulars"
    yield paths.own_words(), "your own words"
    yield journal.folder(), "the saved games"
    yield paths.home() / "recaps", "the recaps"
    yield paths.cache() / "models", "the models"
    if model := paths.from_environment("PARTYHOST_VOSK_MODEL"):
        yield model, "the recogniser's model"
    yield GRAMMARS, "Partyhost's own words"


def _identity(place: Place) -> tuple[int, int] | None:
    """The same for a file under any of its names. None for a terminal or a pipe, which may be both read and written."""
    with contextlib.suppress(OSError):
        status = os.stat(place)  # noqa: PTH116, since it may be a descriptor.
        if stat.S_ISREG(status.st_mode):
            return status.st_dev, status.st_ino
    return None


def _lands_on(output: Place, place: Place) -> bool:
    if identity := _identity(output):
        inside = os.walk(place) if isinstance(place, Path) else ()
        if identity in map(_identity, (place, *(Path(folder, name) for folder, _, names in inside for name in names))):
            return True
    # A new file there would be taken for the settings or a saved game.
    if isinstance(output, Path) and isinstance(place, Path) and not os.path.exists(output):  # noqa: PTH110
        return Path(os.path.realpath(output)).is_relative_to(os.path.realpath(place))
    return False


def _is_saved_game(path: Path) -> bool:
    """One from another home, or a copy."""
    with contextlib.suppress(Problem):
        return bool(_identity(path) and journal.read(path))
    return False


def check(arguments: Namespace, recording: Path | None = None) -> None:
    """Before anything is written. `recording` is an input that the arguments don't name."""
    protected = list(_protected(arguments, recording))
    for place, what in protected:
        if _lands_on(STANDARD_OUTPUT, place):
            raise Problem(f"the standard output would write over {what}: send it to another file")
    for option in OPTIONS:
        if (name := getattr(arguments, option)) and name != "-":
            path = paths.from_text(name)
            struck = [what for place, what in (*protected, (log.path(), "the log")) if _lands_on(path, place)]
            if struck or _is_saved_game(path):
                raise Problem(f"--{option} {name} would write over {(*struck, 'a saved game')[0]}: name another file")
