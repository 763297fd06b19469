"""Where in the played stream the microphone's echo comes from: finding the place, and following it."""

from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from host.hearing.front_end.ring_buffer import HOP, RingBuffer, Samples
from host.messages.audio import RATE

CLOCKS_DIFFER = 300e-6  # One deviation of the two devices' rates,
CLOCKS_WANDER = 30e-6  # and of how that changes in a second.
MOST_DRIFT = 0.01
_REACH, _PHASES = 12, 128  # A windowed sinc for each fraction of a sample.
_DISTANCES = np.arange(1 - _REACH, _REACH + 1) - np.arange(_PHASES + 1)[:, None] / _PHASES
_KERNELS = (np.sinc(_DISTANCES) * np.cos(np.pi * _DISTANCES / (2 * _REACH)) ** 2).astype(np.float32)
_TAPER = np.hanning(512).astype(np.float32)


class Timeline:
    """The played stream on the microphone's clock. A Kalman filter keeps their offset, and how fast that drifts."""

    def __init__(self, played: RingBuffer, at: int, offset: float, drift: float = 0.0) -> None:
        """Sample `at` of the microphone goes with sample `at + offset` of what was `played`."""
        self._played, self._at = played, at
        self.offset, self.drift = offset, drift
        self._covariance = np.diag([0.0, CLOCKS_DIFFER**2])

    def read(self, start: int, end: int, shift: float = 0.0) -> Samples:
        """What was played for this stretch of the microphone, between its samples where need be."""
        stretch = max(int(0.05 / max(abs(self.drift), 1e-9)), HOP)  # Over which the drift is too slight to matter.
        parts = []
        for first in range(start, end, stretch):
            last = min(first + stretch, end)
            whole, fraction = divmod(self.offset + shift + ((first + last) / 2 - self._at) * self.drift, 1)
            sound = self._played.cut(first + int(whole) - _REACH + 1, last + int(whole) + _REACH)
            parts.append(np.correlate(sound, _KERNELS[round(fraction * _PHASES)]))
        return np.concatenate(parts)

    def advance(self, to: int) -> None:
        step, self._at = to - self._at, to
        self.offset += step * self.drift
        motion = np.array([[1.0, step], [0.0, 1.0]])
        self._covariance = motion @ self._covariance @ motion.T
        self._covariance[1, 1] += CLOCKS_WANDER**2 * abs(step) / RATE

    def correct(self, error: float, variance: float) -> None:
        """The echo was found `error` samples further on."""
        gain = self._covariance[0] / (self._covariance[0, 0] + variance)
        self.offset += gain[0] * error
        self.drift = min(max(self.drift + gain[1] * error, -MOST_DRIFT), MOST_DRIFT)
        self._covariance = self._covariance - np.outer(gain, self._covariance[0])

    def jump(self, shift: float) -> None:
        """A device lost or repeated some sound, unless the shift is small enough to be drift."""
        if shift**2 < 16 * self._covariance[0, 0]:
            self.correct(shift, 0.01)
        else:
            self.offset += shift
            self._covariance = np.diag([0.1, self._covariance[1, 1]])
            if 1 < abs(shift) < HOP / 10:  # Too little for a lost buffer, so the rate may have changed.
                self._covariance[1, 1] += (CLOCKS_DIFFER / 4) ** 2


def _size(length: int) -> int:
    """The next length that transforms quickly."""
    return min(factor << ((length - 1) // factor).bit_length() for factor in (1, 3, 5))


def convolve(sound: Samples, taps: Samples) -> Samples:
    """Only where all the taps have sound."""
    size = _size(len(sound))
    whole = np.fft.irfft(np.fft.rfft(sound, size) * np.fft.rfft(taps, size), size)
    return np.asarray(whole[len(taps) - 1 : len(sound)], np.float32)


def _whitened(sound: Samples, size: int) -> Samples:
    """Flattening the spectrum sharpens the direct sound's peak against the room's reflections."""
    spectrum = np.fft.rfft(sound, size)
    spectrum[: size * 150 // RATE] = spectrum[size * 6000 // RATE :] = 0
    half = size // 2048 + 1
    sums = np.cumsum(np.pad(np.abs(spectrum), (half + 1, half)), dtype=np.float64)
    smooth = (sums[2 * half + 1 :] - sums[: -2 * half - 1]).astype(np.float32)
    return np.asarray(np.fft.irfft(spectrum / (smooth + 0.01 * smooth.mean() + 1e-9), size)[: len(sound)])


def search(heard: Samples, played: Samples) -> tuple[int, float]:
    """Where in `played` the start of `heard` fits best, and how many deviations that fit is from chance."""
    size = _size(len(played))
    near, far = _whitened(heard, _size(len(heard))), _whitened(played, size)
    near, far = (sound / (np.abs(sound).max() + 1e-20) for sound in (near, far))
    together, by_chance = (convolve(far**power, near[::-1] ** power) for power in (1, 2))
    curve = np.abs(together) / np.sqrt(np.abs(by_chance) + 0.01 * by_chance.max() + 1e-20)
    return int(curve.argmax()), float(curve.max())


def _harmonics(sound: Samples) -> Samples:
    """Each frame's spectrum up to 4 kHz without its broad shape, with all pitches given the same weight."""
    frames = sliding_window_view(np.pad(sound, (0, len(_TAPER))), len(_TAPER))[::HOP]
    spectra = np.abs(np.fft.rfft(frames * _TAPER))[:, :136].astype(np.float32) ** 0.6
    detail = spectra[:, 4:-4] - sliding_window_view(spectra, 9, axis=1).mean(axis=2)
    return np.asarray(detail / np.sqrt((detail**2).mean(axis=0) + 1e-12))


def resemblance(heard: Samples, played: Samples) -> tuple[int, float]:
    """As `search`, but a correlation of the melody, which outlasts a bare room that scrambles the waveform."""
    near, far = _harmonics(heard), _harmonics(played)
    pairs = near @ far.T
    together = np.array([pairs.trace(place) for place in range(len(far) - len(near) + 1)])
    power = np.convolve((far**2).sum(axis=1), np.ones(len(near)), "valid")
    curve = together / np.sqrt((near**2).sum() * (power + 0.02 * power.max()) + 1e-20)
    return int(curve.argmax()) * HOP, float(curve.max())


class Fit(NamedTuple):
    place: float
    gain: float
    share: float  # Of the power that was heard.


def fit(heard: Samples, echo: Samples) -> Fit:
    """Which stretch of the expected `echo` was `heard`, to a fraction of a sample."""
    heard, echo = np.diff(heard), np.diff(echo)  # Treble gives a sharper peak.
    together = convolve(echo, heard[::-1])
    sums = np.concatenate([[0], np.cumsum(echo**2, dtype=np.float64)])
    power = sums[len(heard) :] - sums[: -len(heard)]
    power += 1e-3 * power.max() + 1e-12
    curve = together / np.sqrt(power)
    best = int(curve[1:-1].argmax()) + 1
    fractions = np.linspace(-0.5, 0.5, 21)
    near = np.arange(max(best - 8, 0), min(best + 9, len(curve)))
    between = np.sinc(best + fractions[:, None] - near) @ curve[near]
    peak = max(float(between.max()), 0.0)
    return Fit(best + fractions[between.argmax()], peak / power[best] ** 0.5, peak**2 / (float(heard @ heard) + 1e-12))
