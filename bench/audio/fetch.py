"""Fetch the recorded corpus from the public sources in corpus.tsv, and check each clip.

usage: PARTYHOST_CORPUS=FOLDER python -m bench.audio.fetch

Clips that are there and sound are left alone, so a broken run can be started again.
"""

import io
import sys
import urllib.request
from collections.abc import Iterable, Iterator
from pathlib import Path
from urllib.parse import quote

import numpy as np
import soundfile
import soxr
from scipy.ndimage import uniform_filter1d

from bench.audio import corpus
from host.channels.sound.frames import Samples
from host.messages.audio import RATE
from host.messages.faults import Problem
from host.storage import paths

SITE = "https://raw.githubusercontent.com"
STEP_DB, SLACK_SECONDS = 4, 0.06


def shape(sound: Samples) -> str:
    """How far each eighth lies under the loudest, a digit for each. Unlike a hash, it survives another decoder."""
    power = np.array([np.mean(np.square(part)) + 1e-12 for part in np.array_split(sound, 8)])
    return "".join(str(min(round(steps), 9)) for steps in 10 * np.log10(power.max() / power) / STEP_DB)


def matches(entry: corpus.Entry, sound: Samples) -> bool:
    if abs(len(sound) / RATE - float(entry.seconds)) > SLACK_SECONDS:
        return False
    # Flattening moves a room's energy about, so only its length can be held to.
    return entry.role == "room" or all(
        abs(int(a) - int(b)) <= 1 for a, b in zip(shape(sound), entry.shape, strict=True)
    )


def _flattened(response: Samples) -> Samples:
    """A measured response is coloured by the loudspeaker that made it."""
    spectrum = np.fft.rfft(response)
    colour = np.sqrt(uniform_filter1d(np.abs(spectrum) ** 2, len(spectrum) // 32 + 1))
    flat = np.fft.irfft(spectrum / np.maximum(colour, colour.max() / 30), len(response))
    return np.asarray(0.9 * flat / np.abs(flat).max(), np.float32)


def _download(entry: corpus.Entry, site: str) -> Samples:
    whole, _, part = entry.origin.partition("#")
    source, path = whole.split(":", 1)
    with urllib.request.urlopen(f"{site}/{source.replace('@', '/')}/{quote(path)}", timeout=60) as response:
        channels, rate = soundfile.read(io.BytesIO(response.read()), dtype="float32", always_2d=True)
    sound: Samples = soxr.resample(channels.mean(axis=1), rate, RATE)
    if part:
        start, end = (round(float(seconds) * RATE) for seconds in part.split("-"))
        sound = sound[start:end]
    return _flattened(sound[: round(float(entry.seconds) * RATE)]) if entry.role == "room" else sound


def _is_sound(entry: corpus.Entry, file: Path) -> bool:
    try:
        return matches(entry, soundfile.read(file, dtype="float32")[0])
    except soundfile.SoundFileError:
        return False


def fetch(entries: Iterable[corpus.Entry], folder: Path, site: str = SITE) -> Iterator[str]:
    """Yields what went wrong, clip by clip."""
    for entry in entries:
        if _is_sound(entry, folder / entry.path):
            continue
        try:
            sound = _download(entry, site)
        except (OSError, soundfile.SoundFileError) as error:
            yield f"{entry.path} can't be had from {entry.origin}: {error}"
            continue
        if matches(entry, sound):
            soundfile.write(flac := io.BytesIO(), np.clip(sound, -1, 1), RATE, format="FLAC")
            (folder / entry.path).parent.mkdir(parents=True, exist_ok=True)
            paths.write_atomically(folder / entry.path, flac.getvalue())
        else:
            yield f"{entry.origin} isn't the recording that the manifest describes"


def main() -> int:
    if not (folder := paths.from_environment(corpus.VARIABLE)):
        raise Problem(f"set {corpus.VARIABLE} to the folder that should hold the corpus")
    failures = 0
    for failure in fetch(corpus.entries(), folder):
        failures += 1
        print(failure, file=sys.stderr)
    print(f"{len(corpus.entries()) - failures} of {len(corpus.entries())} clips are in {folder}.")
    return 1 if failures else 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except Problem as problem:
        sys.exit(str(problem))
