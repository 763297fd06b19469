"""The recorded corpus. corpus.tsv lists it, and PARTYHOST_CORPUS names the folder that bench.audio.fetch filled."""

import csv
from functools import cache
from pathlib import Path
from typing import NamedTuple

import soundfile

from bench.audio import split
from host.channels.sound.frames import Samples
from host.messages.faults import Problem
from host.storage import paths

VARIABLE = "PARTYHOST_CORPUS"
MANIFEST = Path(__file__).with_name("corpus.tsv")
EXTRA = "extra/"  # The clips under it are never used for the figures.
MISSING = f"the recorded corpus is missing: set {VARIABLE} to a folder, and fill it with `python -m bench.audio.fetch`"


class Entry(NamedTuple):
    path: str
    role: str  # rank, card, suit, hint, answer, name, command, stray, sentence, talk, noise or room.
    text: str  # What it means as a move. For a sentence, its words if they are known.
    speaker: str
    origin: str  # OWNER/REPOSITORY@COMMIT:PATH on GitHub, and #START-END in seconds if it is a part of that file.
    licence: str
    seconds: str
    shape: str  # See bench.audio.fetch.shape.


class Clip(NamedTuple):
    sound: Samples
    text: str
    speaker: str
    source: str  # The data set's folder, such as "fsdd".
    words: str  # What is said in a clip of a word or a card, such as "up" for the move "higher".


@cache
def entries() -> list[Entry]:
    with MANIFEST.open(encoding="utf-8", newline="") as file:
        return [Entry(**row) for row in csv.DictReader(file, delimiter="\t")]


def available() -> bool:
    named = paths.from_environment(VARIABLE)
    return bool(named and all((named / entry.path).exists() for entry in entries()))


@cache
def folder() -> Path:
    if not (available() and (named := paths.from_environment(VARIABLE))):
        raise Problem(MISSING)
    return named


@cache
def _main_speakers() -> frozenset[str]:
    return frozenset(entry.speaker for entry in entries() if not entry.path.startswith(EXTRA))


def _belongs(entry: Entry, use: split.Use) -> bool:
    if entry.role in ("room", "noise"):
        return split.has_surrounding(use, Path(entry.path).stem)
    if entry.path.startswith(EXTRA):  # The orders don't say who speaks them, so each counts as a speaker.
        speaker = entry.speaker if entry.text else entry.path
        its = split.of_speaker(speaker) if speaker in _main_speakers() else split.of_extra_speaker(speaker)
        return its == use != "test"
    return split.of_speaker(entry.speaker) == use


def _clip(entry: Entry) -> Clip:
    sound, parts = soundfile.read(folder() / entry.path, dtype="float32")[0], entry.path.split("/")
    words = entry.text if entry.role in ("card", "sentence") else parts[-2]
    return Clip(sound, entry.text, entry.speaker, parts[1], words)


@cache
def clips(role: str, use: split.Use = "test") -> list[Clip]:
    return [_clip(each) for each in entries() if each.role == role and _belongs(each, use)]
