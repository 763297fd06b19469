"""Any stream of sound as mono 10 ms frames at the one rate that hearing uses."""

import numpy as np
import soxr
from numpy.typing import NDArray

from host.messages.audio import RATE

Samples = NDArray[np.float32]

FRAME = RATE // 100
LOUDEST = 32768  # Some float files keep the scale of 16-bit ones.


class Framer:
    def __init__(self, rate: int, quality: str = "HQ") -> None:
        self._resampler = soxr.ResampleStream(rate, RATE, 1, quality=quality) if rate != RATE else None
        self._waiting = np.zeros(0, np.float32)

    @property
    def ready(self) -> int:
        return len(self._waiting) // FRAME * FRAME

    def add(self, sound: Samples, last: bool = False) -> None:
        mono = (sound.mean(axis=1) if sound.ndim > 1 else sound).astype(np.float32, copy=False)
        if not np.abs(mono).max(initial=0) <= LOUDEST:  # Also true of NaN.
            mono = np.clip(np.nan_to_num(mono, posinf=1, neginf=-1), -LOUDEST, LOUDEST)
        resampled = self._resampler.resample_chunk(mono, last=last) if self._resampler else mono
        self._waiting = np.concatenate([self._waiting, resampled])

    def take(self, samples: int | None = None) -> Samples:
        count = self.ready if samples is None else samples
        taken, self._waiting = self._waiting[:count], self._waiting[count:]
        return taken
