"""Sentences that the host has already made, so that they start at once. Only its own speech is ever stored."""

import contextlib
import hashlib
import io
from pathlib import Path

import soundfile

from host.storage import places
from host.voice.engine import Samples

FORMAT = "1"
MOST_FILES = 1500


class SpeechCache:
    """On disk alone: reading a sentence back takes under a millisecond. Any of it may vanish at any time."""

    def __init__(self, rate: int) -> None:
        self._rate = rate
        self._folder = places.cache() / "speech" / FORMAT
        self._written = 0

    def _file(self, key: str) -> Path:
        return self._folder / f"{hashlib.sha256(f'{self._rate} {key}'.encode()).hexdigest()[:32]}.wav"

    def has(self, key: str) -> bool:
        with contextlib.suppress(OSError):
            return self._file(key).exists()
        return False

    def get(self, key: str) -> Samples | None:
        with contextlib.suppress(OSError, soundfile.LibsndfileError):
            sound: Samples = soundfile.read(io.BytesIO(self._file(key).read_bytes()), dtype="float32")[0]
            with contextlib.suppress(OSError):
                self._file(key).touch()
            if sound.any():  # Version 0.1 kept the empty lines of a failing voice.
                return sound
        return None

    def put(self, key: str, sound: Samples) -> None:
        soundfile.write(data := io.BytesIO(), sound, self._rate, "PCM_16", format="WAV")
        with contextlib.suppress(OSError):
            places.write_atomically(self._file(key), data.getvalue())
            if self._written % 100 == 0:
                for stale in sorted(self._folder.iterdir(), key=lambda file: file.stat().st_mtime)[:-MOST_FILES]:
                    stale.unlink()
        self._written += 1
