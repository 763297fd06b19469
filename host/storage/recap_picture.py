"""Saving the recap as an SVG file."""

import contextlib
from datetime import datetime
from itertools import count
from pathlib import Path

import platformdirs

from host.engine.recap_drawing import draw
from host.engine.view import Recap
from host.messages.faults import Problem
from host.storage import paths


def _folder() -> Path:
    pictures = platformdirs.user_pictures_path()
    return pictures if pictures.is_dir() and not paths.from_environment("PARTYHOST_HOME") else paths.home() / "recaps"


def save(recap: Recap, day: datetime | None = None) -> Path:
    now = datetime.now().astimezone()
    picture = draw(recap, day or now).encode(errors="replace")
    first = path = _folder() / f"partyhost-{now:%Y-%m-%d-%H%M%S}.svg"
    claimed = False
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        for number in count(2):  # Another may have been saved in the same second.
            with contextlib.suppress(FileExistsError):
                path.touch(exist_ok=False)
                claimed = True
                break
            path = first.with_stem(f"{first.stem}-{number}")
        paths.write_atomically(path, picture)
    except OSError as error:
        if claimed:
            with contextlib.suppress(OSError):
                path.unlink()
        raise Problem(f"{path} can't be written: {error.strerror}") from error
    return path
