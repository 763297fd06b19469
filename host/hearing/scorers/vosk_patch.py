"""A patch that makes the Vosk model hear better in a party. training/patch fits it."""

import zlib
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from host.data import MODELS

FILE = MODELS / "party.npz"
VERSION = 1


class Change(NamedTuple):
    """`left @ right` is added to the matrix that starts at this byte of the model."""

    offset: int
    left: NDArray[np.floating]
    right: NDArray[np.floating]


def save(model: bytes, changes: list[Change], file: Path) -> None:
    factors = {f"{side} {n}": getattr(change, side) for n, change in enumerate(changes) for side in ("left", "right")}
    np.savez_compressed(
        file,
        allow_pickle=False,
        version=VERSION,
        crc=zlib.crc32(model),
        offsets=[change.offset for change in changes],
        **{name: factor.astype(np.float16) for name, factor in factors.items()},
    )


def fits(model: bytes) -> bool:
    """Whether this is the model that the patch was fitted to."""
    with np.load(FILE) as patch:
        return bool(zlib.crc32(model) == patch["crc"])


def changes() -> list[Change]:
    with np.load(FILE) as patch:
        return [
            Change(int(offset), patch[f"left {n}"].astype(np.float32), patch[f"right {n}"].astype(np.float32))
            for n, offset in enumerate(patch["offsets"])
        ]


def adapted(model: bytes) -> bytearray | None:
    if not fits(model):
        return None
    patched = bytearray(model)
    for offset, left, right in changes():
        np.frombuffer(patched, "<f4", len(left) * right.shape[1], offset)[:] += (left @ right).ravel()
    return patched
