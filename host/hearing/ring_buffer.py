"""The recent past of a stream of sound, and finding one stream in another."""

import numpy as np

from host.hearing.segmenter import Samples
from host.messages import RATE

LATEST = 0.9  # Seconds from playing a sound to hearing it. Bluetooth speakers can take 0.7.


class RingBuffer:
    """The last few seconds of a stream, addressed by time."""

    def __init__(self, seconds: int = 10) -> None:
        self._kept = seconds * RATE
        self._sound = np.zeros(2 * self._kept, np.float32)
        self._at = self._kept
        self.length = 0

    def add(self, frame: Samples) -> None:
        if self._at + len(frame) > len(self._sound):
            self._sound[: self._kept] = self._sound[self._at - self._kept : self._at]
            self._at = self._kept
        self._sound[self._at : self._at + len(frame)] = frame
        self._at += len(frame)
        self.length += len(frame)

    def cut(self, start: float, end: float) -> Samples:
        first, last = (self._at - self.length + round(time * RATE) for time in (start, end))
        return self._sound[max(first, 0) : max(min(last, self._at), 0)]


def _whitened(sound: Samples, size: int) -> Samples:
    """Flattening the spectrum sharpens the direct sound's peak against the room's reflections."""
    spectrum = np.fft.rfft(sound, size)
    spectrum[: size * 150 // RATE] = spectrum[size * 6000 // RATE :] = 0
    smooth = np.convolve(np.abs(spectrum), np.ones(size // 1024 + 1), "same")
    return np.asarray(np.fft.irfft(spectrum / (smooth + 0.01 * smooth.mean() + 1e-9), size)[: len(sound)], np.float64)


def correlate(heard: Samples, played: Samples) -> tuple[float, float]:
    """Given what was played from LATEST seconds earlier on: the lag, and how many deviations it is from chance."""
    size = 1 << len(played).bit_length()
    near, far = _whitened(heard, size), _whitened(played, size)
    together, by_chance = (
        np.fft.irfft(np.fft.rfft(far**power, size) * np.conj(np.fft.rfft(near**power, size)), size)[
            : round(LATEST * RATE)
        ]
        for power in (1, 2)
    )
    curve = np.abs(together) / np.sqrt(np.abs(by_chance) + 0.01 * by_chance.max() + 1e-30)
    return LATEST - int(curve.argmax()) / RATE, float(curve.max())
