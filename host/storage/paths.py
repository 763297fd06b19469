"""Where things are kept."""

import os
import time
from pathlib import Path

import platformdirs

from host.messages.faults import Problem


def from_text(name: str) -> Path:
    return Path(os.path.expanduser(name))  # noqa: PTH111, since Path.expanduser raises for a file called "~x.wav".


def from_environment(variable: str) -> Path | None:
    value = os.environ.get(variable, "").strip().strip('"')
    return from_text(value) if value else None


def home() -> Path:
    return from_environment("PARTYHOST_HOME") or platformdirs.user_data_path("partyhost", appauthor=False)


def settings() -> Path:
    return home() / "settings.json"


def own_words() -> Path:
    return home() / "my-words.yaml"


def cache() -> Path:
    return from_environment("PARTYHOST_CACHE") or platformdirs.user_cache_path("partyhost", appauthor=False)


def read_at_most(path: Path, largest: int) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(largest + 1)
    except OSError as error:
        raise Problem(f"{path} can't be read: {error.strerror}") from error
    if len(content) > largest:
        limit = f"{largest // 1_000_000} MB" if largest >= 1_000_000 else f"{largest // 1000} kB"
        raise Problem(f"{path} is larger than its limit of {limit}")
    return content


def rename(source: Path, target: Path, patience: float = 0.1) -> None:
    """Tried again for `patience` seconds, since a virus scanner holds a new file for a moment."""
    end = time.monotonic() + patience
    while True:
        try:
            source.replace(target)
            return
        except OSError as error:
            if isinstance(error, FileNotFoundError) or time.monotonic() >= end:
                raise
            time.sleep(patience / 20)


def write_atomically(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        draft.write_bytes(data)
        rename(draft, path)
    finally:
        draft.unlink(missing_ok=True)
