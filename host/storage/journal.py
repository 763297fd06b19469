"""The evening on disk: a header line, then one line for each change. docs/contributors/formats.md describes it."""

import codecs
import contextlib
import json
import os
import sys
import time
import zlib
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from host.messages.faults import Problem
from host.storage import paths

FORMAT, VERSION = "partyhost-journal", 3
LONGEST_LINE = 20_000_000  # Bytes. The file has no limit, so that whatever was saved opens.
_OPENING = b'{"format":"partyhost-journal"'
# The actions whose effect each version changed. Those stored before it are marked to be played as they were.
_RULED_ANEW = {2: ("skip", "leave", "sit-out", "answer"), 3: ("join", "begin", "take-sips")}

Json = dict[str, Any]


@dataclass(frozen=True)
class Saved:
    seed: str
    opening: Json
    records: list[Json]
    size: int  # Bytes up to the end of the last whole line.
    version: int = VERSION
    closed_hands: frozenset[str] | None = None  # None if it doesn't say.


def _compact(data: Json) -> bytes:
    return json.dumps(data, separators=(",", ":")).encode()


def _line(data: Json) -> bytes:
    return _compact(data | {"crc": zlib.crc32(_compact(data))}) + b"\n"


def _parsed(line: bytes) -> Json | None:
    with contextlib.suppress(ValueError, RecursionError):
        data = json.loads(line.removeprefix(codecs.BOM_UTF8).decode())
        return data if isinstance(data, dict) else None
    return None


def _checked(line: bytes) -> Json | None:
    data = _parsed(line)
    # As we wrote it, the line needn't be serialised again to be checked.
    if data and data.get("crc") == zlib.crc32(line.rpartition(b',"crc":')[0] + b"}"):
        return data
    return data if data and data.pop("crc", None) == zlib.crc32(_compact(data)) else None


def folder() -> Path:
    return paths.home() / "games"


def newest_first() -> list[Path]:
    try:
        return sorted(folder().glob("*.jsonl"), key=lambda path: (path.stat().st_mtime_ns, path.name), reverse=True)
    except OSError:
        return []


def _content(path: Path) -> bytes:
    lines: list[bytes] = []
    try:
        with path.open("rb") as file:
            while line := file.readline(LONGEST_LINE):
                if len(line) == LONGEST_LINE:
                    raise Problem(f"{path} is damaged at line {len(lines) + 1}, which is too long to be a move")
                lines.append(line)
    except OSError as error:
        raise Problem(f"{path} can't be read: {error.strerror}") from error
    return b"".join(lines)


def read(path: Path) -> Saved | None:
    """None if the file was cut off before its header was whole, and so never held a move."""
    content = _content(path)
    *lines, tail = content.split(b"\n")
    size = len(content) - len(tail)
    if _checked(tail):
        lines, size = [*lines, tail], len(content)
    elif lines and b"\0" in lines[-1]:  # A power cut can leave a last block that was never filled.
        size -= len(lines.pop()) + 1
    if not lines and _OPENING.startswith(tail.rstrip(b"\0")[: len(_OPENING)]):
        return None
    header = _parsed(next(filter(bytes.strip, lines), b"")) or {}
    if header.get("format") == FORMAT and isinstance(version := header.get("version"), int) and version > VERSION:
        raise Problem(f"{path} was saved by a newer Partyhost (format {version})")
    return _saved(path, lines, size)


def _saved(path: Path, lines: list[bytes], size: int) -> Saved:
    saved = None
    number = 1
    with contextlib.suppress(KeyError, TypeError):
        for number, line in enumerate(lines, 1):  # noqa: B007
            data: Any = _checked(line)
            if saved and line.strip() and "closed_hands" in data:
                saved = replace(saved, closed_hands=frozenset(map(str, data["closed_hands"])))
            elif saved and line.strip():
                saved.records.append({"back": data["back"], "moves": data["moves"]})
                if saved.version < VERSION:
                    _mark_old_rulings(data["moves"], saved.version)
            elif line.strip():
                saved = Saved(data["seed"], data["opening"], [], size, data["version"])
        if saved:
            return saved
    raise Problem(f"{path} is damaged at line {number}")


def _mark_old_rulings(moves: list[Json], version: int) -> None:
    changed = [name for since, names in _RULED_ANEW.items() if version < since for name in names]
    for move in moves:
        for action in move["actions"]:
            if action["do"] in changed:
                action["old_ruling"] = True


def _header(seed: str, opening: Json) -> bytes:
    return _line({"format": FORMAT, "version": VERSION, "seed": seed, "opening": opening})


def _sync(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":  # There, fsync leaves the data in the drive's own cache.
        import fcntl

        with contextlib.suppress(OSError):  # Not every file system offers it.
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


class Journal:
    """Appends to one file, which no other host may write to meanwhile."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock = FileLock(path.with_suffix(".lock"), thread_local=False)
        self.closed_hands: frozenset[str] | None = None
        self._size = 0
        self._unsaved = b""
        self._content = bytearray()  # To start the file again if it is deleted under us.
        self._outdated: Saved | None = None  # The file is of an older version, until a move is added to it.

    @classmethod
    def new(cls, seed: str, opening: Json) -> "Journal":
        journal = cls(folder() / f"{time.strftime('%Y-%m-%d-%H%M%S')}-{os.urandom(3).hex()}.jsonl")
        journal._unsaved = _header(seed, opening)
        return journal

    @property
    def started(self) -> bool:
        return self._size > 0

    def claim(self) -> bool:
        """False if another host has the file. Where no lock can be made, nothing can be written either."""
        try:
            self._lock.acquire(timeout=0)
        except Timeout:
            return False
        except OSError:
            pass
        return True

    def continue_from(self, saved: Saved) -> None:
        self._content = bytearray(self.path.read_bytes()[: saved.size])
        self._size, self.closed_hands = saved.size, saved.closed_hands
        self._unsaved = b"" if self._content.endswith(b"\n") else b"\n"
        if saved.version < VERSION:
            self._outdated, self._unsaved = saved, b""

    def _upgrade(self, saved: Saved) -> None:
        """The old file stays whole until the new one is on the disk."""
        content = _header(saved.seed, saved.opening) + b"".join(map(_line, saved.records))
        draft = self.path.with_suffix(".draft")
        with draft.open("wb") as file:
            file.write(content)
            file.flush()
            _sync(file.fileno())
        paths.rename(draft, self.path)
        self._content, self._size, self._outdated = bytearray(content), len(content), None

    def add(self, records: list[Json]) -> None:
        """To go with the next `append`."""
        self._unsaved += b"".join(map(_line, records))

    def close_hands(self, players: frozenset[str]) -> None:
        """Only these hands are kept from the table from now on. It goes with the next `append`, and no undo."""
        if players != self.closed_hands:
            self.closed_hands = players
            self.add([{"closed_hands": sorted(players)}])

    @property
    def shrunk(self) -> bool:
        """Whether some of what was written has since been deleted."""
        try:
            return self.path.stat().st_size < self._size
        except OSError:
            return self.started

    def append(self, records: list[Json]) -> None:
        """Returns once the records are on the disk. If it raises, they go with the next that succeed."""
        self.add(records)
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            if not self._lock.is_locked:
                self._lock.acquire(timeout=0)
            if self._outdated:
                self._upgrade(self._outdated)
            with self.path.open("ab") as file:
                if file.tell() < self._size:
                    self._unsaved, self._content, self._size = bytes(self._content) + self._unsaved, bytearray(), 0
                file.truncate(self._size)  # Drops a torn line, whether from last time or from a full disk.
                file.write(self._unsaved)
                file.flush()
                _sync(file.fileno())
        except OSError as error:
            raise Problem(f"{self.path} can't be written: {error.strerror or 'another host has it'}") from error
        self._content += self._unsaved
        self._size, self._unsaved = len(self._content), b""

    def close(self) -> None:
        self._lock.release(force=True)
