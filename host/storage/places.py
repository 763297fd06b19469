"""Where things are kept."""

import os
from pathlib import Path

import platformdirs


def from_environment(variable: str) -> Path | None:
    value = os.environ.get(variable, "").strip().strip('"')
    return Path(value).expanduser() if value else None


def home() -> Path:
    return from_environment("PARTYHOST_HOME") or platformdirs.user_data_path("partyhost", appauthor=False)


def cache() -> Path:
    return from_environment("PARTYHOST_CACHE") or platformdirs.user_cache_path("partyhost", appauthor=False)


def write_atomically(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        draft.write_bytes(data)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
