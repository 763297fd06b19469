"""An evening's phones, beside its journal and apart from it, so that no undo touches them."""

import contextlib
import os
from ipaddress import IPv4Address
from pathlib import Path
from typing import Annotated

import msgspec

from host.messages.faults import Problem
from host.storage import paths

VERSION = 2
LARGEST = 1_000_000


class _Versioned(msgspec.Struct):
    version: int


class SavedPhones(_Versioned):
    address: str
    port: Annotated[int, msgspec.Meta(ge=0, le=65535)]
    key: Annotated[str, msgspec.Meta(pattern="^[a-z0-9]{26,64}$")]
    # For each player with a phone, the SHA-256 of its secret. It is empty while the seat waits for another phone.
    seats: dict[str, str]
    # For each seat, the phones that the table moved it away from. Version 1 has none.
    shut_out: dict[str, list[str]] = {}


def beside(journal: Path) -> Path:
    return journal.with_suffix(".phones")


def load(path: Path) -> SavedPhones | None:
    if not os.path.exists(path):  # noqa: PTH110, since Path.exists raises for a folder that we may not enter.
        return None
    content = paths.read_at_most(path, LARGEST)
    try:
        if (version := msgspec.json.decode(content, type=_Versioned).version) > VERSION:
            raise Problem(f"{path} was saved by a newer Partyhost (format {version})")
        saved = msgspec.json.decode(content, type=SavedPhones)
        IPv4Address(saved.address)
        return saved
    except (msgspec.DecodeError, ValueError, RecursionError) as error:
        raise Problem(f"{path} is damaged") from error


def save(path: Path, phones: SavedPhones | None) -> None:
    try:
        if phones is None:
            path.unlink(missing_ok=True)
            return
        paths.write_atomically(path, msgspec.json.encode(phones) + b"\n")
    except OSError as error:
        raise Problem(f"{path} can't be written: {error.strerror}") from error
    with contextlib.suppress(OSError):
        path.chmod(0o600)
