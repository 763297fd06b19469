"""Sentences that the host has already made, so that they start at once. Only its own speech is ever stored."""

import contextlib
import hashlib
import io
import os
import threading
from pathlib import Path

import soundfile

from host.storage import paths
from host.voice.engine import Samples

FORMAT = "1"
MOST_FILES = 1500
MOST_IN_MEMORY = 150


class SpeechCache:
    """On disk: reading a sentence back takes under a millisecond. Any of it may vanish at any time."""

    def __init__(self, rate: int) -> None:
        self._rate = rate
        self._folder = paths.cache() / "speech" / FORMAT
        self._written = 0
        self._in_memory: dict[str, bytes] | None = None
        self._writing = threading.Lock()

    def keep_off_the_disk(self) -> None:
        """From now on, since the sentences have names in them."""
        with self._writing:
            self._in_memory = self._in_memory or {}

    def _file(self, key: str) -> Path:
        return self._folder / f"{hashlib.sha256(f'{self._rate} {key}'.encode()).hexdigest()[:32]}.wav"

    def has(self, key: str) -> bool:
        if self._in_memory is not None:
            return key in self._in_memory
        with contextlib.suppress(OSError):
            return self._file(key).exists()
        return False

    def get(self, key: str) -> Samples | None:
        with contextlib.suppress(OSError, soundfile.LibsndfileError):
            data = (self._in_memory or {}).get(key) or self._file(key).read_bytes()
            sound: Samples = soundfile.read(io.BytesIO(data), dtype="float32")[0]
            with contextlib.suppress(OSError):
                os.utime(self._file(key))
            if sound.any():  # Version 0.1 kept the empty lines of a failing voice.
                return sound
        return None

    def put(self, key: str, sound: Samples) -> None:
        soundfile.write(data := io.BytesIO(), sound, self._rate, "PCM_16", format="WAV")
        with self._writing, contextlib.suppress(OSError):
            if self._in_memory is not None:
                self._in_memory = dict([*self._in_memory.items(), (key, data.getvalue())][-MOST_IN_MEMORY:])
                return
            paths.write_atomically(self._file(key), data.getvalue())
            if self._written % 100 == 0:
                for stale in sorted(self._folder.iterdir(), key=lambda file: file.stat().st_mtime)[:-MOST_FILES]:
                    stale.unlink()
        self._written += 1
