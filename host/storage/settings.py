"""What is remembered from one evening to the next. docs/formats.md describes the file."""

import json
import os
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from host.messages import MOST_PRONOUNCED, SPEEDS, VOICES, VOLUMES, Manner, Problem
from host.storage import places

VERSION = 1
LARGEST = 1_000_000
LONGEST_SOUND = 40


@dataclass
class Settings:
    manner: Manner = field(default_factory=Manner)
    microphone: str = ""
    speaker: str = ""
    last_time: list[dict[str, Any]] = field(default_factory=list)  # Actions, as the journal stores them.
    writable: bool = True  # Not over a file that couldn't be read.

    def save(self) -> None:
        manner = asdict(self.manner) | {"pronounced": dict(self.manner.pronounced)}
        data = {"version": VERSION, "manner": manner, "microphone": self.microphone}
        data |= {"speaker": self.speaker, "last_time": self.last_time}
        try:
            if self.writable:
                places.write_atomically(path(), json.dumps(data, indent=2).encode() + b"\n")
        except OSError as error:
            raise Problem(f"{path()} can't be written: {error.strerror}") from error


def path() -> Path:
    return places.home() / "settings.json"


def _clamped(value: Any, steps: tuple[float, ...]) -> float:
    return min(max(steps[0], float(value)), steps[-1])


def _manner(data: dict[str, Any]) -> Manner:
    voice, names = str(data["voice"]).strip().casefold(), list(dict(data["pronounced"]).items())[-MOST_PRONOUNCED:]
    return Manner(
        bool(data["terse"]),
        _clamped(data["speed"], SPEEDS),
        _clamped(data["volume"], VOLUMES),
        bool(data["sounds"]),
        voice if voice in VOICES else VOICES[0],
        tuple((name.casefold(), "".join(filter(str.isprintable, sound))[:LONGEST_SOUND]) for name, sound in names),
    )


def load() -> Settings:
    if not os.path.exists(path()):  # noqa: PTH110, since Path.exists raises for a folder that we may not enter.
        return Settings()
    try:
        data = json.loads(places.read_at_most(path(), LARGEST))
        if data["version"] > VERSION:
            raise Problem(f"{path()} was saved by a newer Partyhost (format {data['version']})")
        manner = asdict(Manner()) | data.get("manner", {})
        return Settings(
            _manner(manner),
            str(data.get("microphone", "")),
            str(data.get("speaker", "")),
            list(map(dict, data.get("last_time", ()))),
        )
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError, OverflowError) as error:
        raise Problem(f"{path()} is damaged") from error
