"""The last seconds of sound, and how far each frame stands over the room's noise, so that gain doesn't matter."""

import math

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from host.hearing.front_end.ring_buffer import HOP, Samples
from host.messages.audio import RATE

WINDOW = 512
BAND_EDGES = np.array([4, 10, 16, 24, 34, 48, 66, 90, 120, 160, 230])  # FFT bins: 125 Hz to 7.2 kHz.
KEPT, LOUDEST = 1400, 10  # Frames.
FLOOR_SECONDS, FLOOR_PERCENTILE = 4, 30
DEEPEST_FLOOR_DB = 45  # Under the loudest recent frame. A gated microphone has no noise to measure against.
_TAPER = np.hanning(WINDOW).astype(np.float32)


class NoiseFloor:
    """The room's noise in each band."""

    def __init__(self, bands: int, per_second: int, live: bool) -> None:
        self.power = np.ones(bands, np.float32)
        self._ring = np.zeros((FLOOR_SECONDS * per_second, bands), np.float32)
        self._per_second, self._live, self._count = per_second, live, 0

    def learn(self, power: Samples, host_sounding: bool) -> bool:
        """Whether the floor was worked out anew."""
        young = self._count < 0.3 * self._per_second
        if host_sounding and not young:
            return False
        self._ring[self._count % len(self._ring)] = power
        self._count += 1
        if self._count % 10 and not young:
            return False
        recent = self._ring[: self._count]
        rank = len(recent) * FLOOR_PERCENTILE // 100
        floor = np.partition(recent, rank, axis=0)[rank]
        if self._count < self._per_second and not self._live:  # A recording may have no noise before its first word.
            floor = np.minimum(floor, 10 * recent.min(axis=0))
        self.power = np.maximum(floor, max(recent.max() * 10 ** (-DEEPEST_FLOOR_DB / 10), 1e-7))
        return True


class _Spectrum:
    def __init__(self) -> None:
        self._window = np.zeros(WINDOW, np.float32)

    def after(self, frame: Samples) -> Samples:
        self._window = np.concatenate([self._window[HOP:], frame])
        spectrum = np.fft.rfft(self._window * _TAPER)
        return np.asarray(spectrum.real**2 + spectrum.imag**2, np.float32)


def loudness(sound: Samples) -> float:
    """Decibels at its loudest, which tell a voice at the table from one across the room."""
    frames = sliding_window_view(np.pad(sound, (0, WINDOW)), WINDOW)[:: WINDOW // 2] * _TAPER
    return 10 * math.log10(np.sort(np.square(frames).sum(axis=1))[-LOUDEST:].mean() + 1e-12)


def _over(peak: float, others: Samples) -> float:
    return min(max(peak - float(others.max()), -6.0), 15.0)


class Levels:
    def __init__(self, live: bool = False) -> None:
        self.live = live
        self.frames = 0
        self.host_sounding = False
        self.spectrum = np.zeros(WINDOW // 2 + 1, np.float32)  # Of the newest frame,
        self.level = 0.0  # and its decibels over the noise.
        self._heard, self._under_echo = _Spectrum(), _Spectrum()
        self._sound = np.zeros((2 * KEPT, HOP), np.float32)
        self._bands = np.zeros((2 * KEPT, len(BAND_EDGES) - 1), np.float32)
        self._at = KEPT  # Where the next frame goes. The buffers slide back when they fill.
        self._floor = NoiseFloor(len(BAND_EDGES) - 1, RATE // HOP, live)
        self._weights = self._floor.power

    @property
    def now(self) -> float:
        return self.frames * HOP / RATE

    def add(self, frame: Samples, under_echo: Samples | None = None) -> None:
        """While the host speaks, levels are read from `under_echo`, which says nothing about the room's own noise."""
        if self._at == 2 * KEPT:
            for kept in self._sound, self._bands:
                kept[:KEPT] = kept[KEPT:]
            self._at = KEPT
        at, self.host_sounding = self._at, under_echo is not None
        self._sound[at], self.spectrum = frame, self._heard.after(frame)
        measured = self.spectrum if under_echo is None else self._under_echo.after(under_echo)
        self._bands[at] = np.add.reduceat(measured, BAND_EDGES)[:-1]
        if self._floor.learn(self._bands[at], self.host_sounding):
            floor = self._floor.power
            # Total power follows vowels; the mean over bands also follows a faint "s" above the babble.
            self._weights = 0.6 / floor.sum() + 0.4 / floor / len(floor)
        ratio = sum((self._bands[at - 2 : at + 1] @ self._weights).tolist()) / 3
        self.level = 10 * math.log10(max(ratio, 0.1))
        self._at += 1
        self.frames += 1

    def _frames(self, start: float, end: float) -> slice:
        """At least one frame, and none that is forgotten or still to come."""
        first, last = (self._at - self.frames + round(time * RATE / HOP) for time in (start, end))
        first = min(max(first, 2), self._at - 1)
        return slice(first, min(max(last, first + 1), self._at))

    def sound(self, start: float, end: float) -> Samples:
        return self._sound[self._frames(max(start, 0), end)].flatten()

    def between(self, start: float, end: float) -> NDArray[np.float32]:
        """Against the noise as it is known now: in a quiet room, the first loud word raises the floor."""
        frames = self._frames(start, end)
        ratios = self._bands[frames.start - 2 : frames.stop] @ self._weights
        return np.asarray(10 * np.log10(np.maximum((ratios[2:] + ratios[1:-1] + ratios[:-2]) / 3, 0.1)), np.float32)

    def measure(self, start: float, end: float) -> dict[str, float]:
        """How the sound stands in the room: an answer is near, and stands out from what comes before and after."""
        within, before = self.between(start, end), self.between(start - 5, start - 0.08)
        peak, after = max(float(within.max()), 1.0), self.between(end + 0.06, self.now)
        loud = np.flatnonzero(before > max(0.6 * peak, 6.0))
        return {
            "peak": math.log(min(peak, 30.0)),
            "quiet before": math.log1p(min(len(before) - loud[-1], 200) if len(loud) else 200),
            "just before": float(before[-22:].mean()) / peak,
            "over just before": _over(peak, before[-30:]),
            "over before": _over(peak, before[-120:]),
            "over long before": min(_over(peak, before), 5.0),
            "busy": math.sqrt(float((before > peak - 6).mean())),
            "over after": min(peak - float(after.max()), 20.0),
            "tail": float(after.mean()) / peak,
            "now": float(after[-4:].mean()) / peak,
        }
