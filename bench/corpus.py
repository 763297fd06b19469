"""The recorded corpus in ../shared/hearing, split by speaker, and the mixer that comes with it."""

import csv
import hashlib
import importlib.util
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import soundfile

from host.hearing.segmenter import Samples

FOLDER = Path(__file__).resolve().parents[2] / "shared" / "hearing"


class Clip(NamedTuple):
    sound: Samples
    text: str
    speaker: str


@cache
def script(name: str) -> Any:
    """One of the benchmark's own scripts, as a module."""
    spec = importlib.util.spec_from_file_location(name, FOLDER / f"{name}.py")
    assert spec and spec.loader
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def _is_held_out(speaker: str) -> bool:
    """A third of the speakers, whom no fitting ever hears in front."""
    return hashlib.sha256(speaker.encode()).digest()[0] % 3 == 0


@cache
def clips(role: str) -> list[Clip]:
    with (FOLDER / "corpus" / "manifest.tsv").open(encoding="utf-8") as manifest:
        rows = [row for row in csv.DictReader(manifest, delimiter="\t") if row["role"] == role]
    return [
        Clip(soundfile.read(FOLDER / "corpus" / row["path"], dtype="float32")[0], row["text"], row["speaker"])
        for row in rows
    ]


def split(role: str, *, held_out: bool) -> list[Clip]:
    """The clips of the held-out speakers, or of the others."""
    return [clip for clip in clips(role) if _is_held_out(clip.speaker) == held_out]
