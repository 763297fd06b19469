"""What is remembered from one evening to the next. docs/contributors/formats.md describes the file."""

import contextlib
import json
import math
import os
from collections.abc import Callable, Iterator
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Any

import msgspec
from filelock import FileLock

from host import decoding
from host.messages.faults import Problem
from host.messages.speech import MOST_PRONOUNCED, SPEEDS, VOICES, VOLUMES, Manner
from host.storage import paths

VERSION = 1
LARGEST = 1_000_000
LONGEST_SOUND = 40
LOCK_SECONDS = 2.0

Json = dict[str, Any]


@dataclass
class Settings:
    manner: Manner = field(default_factory=Manner)
    microphone: str = ""
    speaker: str = ""
    last_time: list[Json] = field(default_factory=list)  # Actions, as the journal stores them.
    writable: bool = True  # Not over a file that couldn't be read whole.
    mistakes: list[str] = field(default_factory=list, compare=False)  # What `load` passed over, and why.
    _saved: Json | None = field(default=None, init=False, repr=False, compare=False)  # As we last read or wrote them.

    def save(self) -> None:
        """Writes only what changed here, over the file as it is now, since another host may share it."""
        if not self.writable:
            return
        ours, usual = _as_json(self), _as_json(Settings())
        with _editing() as data:
            merged = _merged(usual | data, self._saved or usual, ours)
            data.clear()
            data |= merged
            if isinstance(manner := data["manner"], dict) and isinstance(names := manner.get("pronounced"), dict):
                manner["pronounced"] = dict(list(names.items())[-MOST_PRONOUNCED:])
        self._saved = ours

    def forget_names(self) -> None:
        """Here only, for when `erase_names` has seen to the file."""
        self.manner, self.last_time = replace(self.manner, pronounced=()), []
        self._saved = _as_json(self)


@contextlib.contextmanager
def _editing() -> Iterator[Json]:
    try:
        paths.home().mkdir(parents=True, exist_ok=True)
        with FileLock(paths.home() / ".settings.lock", timeout=LOCK_SECONDS):
            yield (data := _document())
            paths.write_atomically(Path(os.path.realpath(path())), json.dumps(data, indent=2).encode() + b"\n")
    except OSError as error:
        raise Problem(f"{path()} can't be written: {error.strerror or 'another Partyhost holds it'}") from error


def erase_names() -> None:
    """Even from a file with a bad value in it, which is otherwise left untouched."""
    if os.path.exists(path()):  # noqa: PTH110
        with _editing() as data:
            data.pop("last_time", None)
            if isinstance(manner := data.get("manner"), dict):
                manner.pop("pronounced", None)


def path() -> Path:
    return paths.settings()


def _as_json(settings: Settings) -> Json:
    manner = asdict(settings.manner) | {"pronounced": dict(settings.manner.pronounced)}
    devices = {"microphone": settings.microphone, "speaker": settings.speaker}
    return {"version": VERSION, "manner": manner, **devices, "last_time": list(settings.last_time)}


def _merged(theirs: Any, before: Any, ours: Any) -> Any:
    """Theirs, with whatever we changed since `before`."""
    if not all(isinstance(each, dict) for each in (theirs, before, ours)):
        return theirs if ours == before and theirs is not None else ours
    merged = {key: value for key, value in theirs.items() if key in ours or key not in before}
    for key, value in ours.items():
        if key in theirs or value != before.get(key):
            merged[key] = _merged(theirs.get(key), before.get(key), value)
    return merged


def _document() -> Json:
    if not os.path.exists(path()):  # noqa: PTH110, since Path.exists raises for a folder that we may not enter.
        return {}
    content = paths.read_at_most(path(), LARGEST)
    try:
        text = content if content.isascii() else decoding.text(content)  # Ours is ASCII, and needs no slow import.
        data = json.loads(text) if text.strip() else {}
    except json.JSONDecodeError as error:
        cause = error.msg.removesuffix(" at").removesuffix(" starting")
        raise Problem(f"{path()}, line {error.lineno}: {cause[:1].lower()}{cause[1:]}") from error
    except (ValueError, RecursionError) as error:
        raise Problem(f"{path()} is damaged") from error
    if not isinstance(data, dict):
        raise Problem(f"{path()}, line 1: expected names and values between curly brackets")
    try:
        version = _number(data.get("version", VERSION))
    except ValueError as error:
        raise Problem(f'{path()}: "version" must be a number') from error
    if version > VERSION:
        raise Problem(f"{path()} was saved by a newer Partyhost (format {version:g})")
    return data


def _converted(value: Any, kind: Any) -> Any:
    try:
        return msgspec.convert(value.strip() if isinstance(value, str) else value, kind, strict=False)
    except msgspec.ValidationError as error:
        raise ValueError from error


def _number(value: Any) -> float:
    if not math.isfinite(number := float(_converted(value, float))):
        raise ValueError
    return number


def _clamped(value: Any, steps: tuple[float, ...]) -> float:
    return min(max(steps[0], _number(value)), steps[-1])


def _switch(value: Any) -> bool:
    words = {"on": True, "yes": True, "off": False, "no": False}
    return bool(_converted(words.get(str(value).strip().casefold(), value), bool))


def _voice(value: Any) -> str:
    return VOICES[VOICES.index(_converted(value, str).casefold() or VOICES[0])]


def _pronounced(value: Any) -> tuple[tuple[str, str], ...]:
    names = list(dict(_converted(value, dict[str, str | None] | list[tuple[str, str]])).items())[-MOST_PRONOUNCED:]
    return tuple(
        (name.casefold(), "".join(filter(str.isprintable, sound))[:LONGEST_SOUND]) for name, sound in names if sound
    )


def _device(value: Any) -> str:
    name: str = _converted(value, str)
    return "" if name.casefold() in ("none", "default") else str(value)  # Version 0.1 saved a null as "None".


# For each key, how its value is read, and what it must be.
Readers = dict[str, tuple[Callable[[Any], Any], str]]
_KEYS: Readers = {
    "version": (_number, "a number"),
    "manner": (lambda value: _converted(value, Json), "names and values between curly brackets"),
    "microphone": (_device, "a name in quotes"),
    "speaker": (_device, "a name in quotes"),
    "last_time": (lambda value: _converted(value, list[Json]), "a list of actions"),
}
_MANNER_KEYS: Readers = {
    "terse": (_switch, "true or false"),
    "speed": (lambda value: _clamped(value, SPEEDS), "a number"),
    "volume": (lambda value: _clamped(value, VOLUMES), "a number"),
    "sounds": (_switch, "true or false"),
    "voice": (_voice, f"one of {', '.join(VOICES)}"),
    "pronounced": (_pronounced, "names, each with its sound in quotes"),
}


def _values(data: Json, readers: Readers, settings: Settings) -> Json:
    """Those that can be read. A null is as good as no value."""
    values = {}
    for key, value in data.items():
        if key not in readers:
            named = json.dumps(key[:40])
            settings.mistakes.append(f"{path()}: {named} means nothing there; the keys are {', '.join(readers)}")
        elif value is not None:
            read, expected = readers[key]
            try:
                values[key] = read(value)
            except ValueError:
                settings.writable = False
                settings.mistakes.append(
                    f'{path()}: "{key}" must be {expected}, not {json.dumps(value)[:40]}; '
                    "its usual value applies, and the file is left untouched"
                )
    return values


def load() -> Settings:
    settings = Settings()
    values = _values(_document(), _KEYS, settings)
    settings.manner = Manner(**_values(values.get("manner", {}), _MANNER_KEYS, settings))
    settings.microphone, settings.speaker = values.get("microphone", ""), values.get("speaker", "")
    settings.last_time = values.get("last_time", [])
    settings._saved = _as_json(settings)
    return settings
