"""Taking the host's own voice back out of the microphone, and knowing it when some gets through."""

from collections import deque

import numpy as np
from pywebrtc_audio import EchoCanceller

from host.hearing.segmenter import HOP, Samples, Segment
from host.messages import RATE

LATEST = 0.9  # Seconds from playing a sound to hearing it. Bluetooth speakers can take 0.7.
RINGING = 0.3  # How long the room carries a sound after that.
HEADROOM = 0.04  # The canceller finds short lags itself, so we leave it this much.
SAME_LAG = 0.025
CLEAR_PEAK = 11.0  # How far a correlation's peak must stand over the rest to give the lag,
OWN_PEAK = 9.0  # and to show that a segment is our own voice.
BARELY_REMOVED_DB, MOSTLY_REMOVED_DB = 4.0, 11.0
LEAKS, LEAK_MEMORY = 4, 45.0  # This many leaks in this many seconds mean that cancelling can't cope,
RETRY = 300.0  # and it is tried again after this many.
_SILENT = 1e-4


class _Tape:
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


def _correlate(heard: Samples, played: Samples) -> tuple[float, float]:
    """Given what was played from LATEST seconds earlier on: the lag, and how clearly it stands out."""
    size = 1 << len(played).bit_length()
    cross = np.fft.rfft(played, size) * np.conj(np.fft.rfft(heard, size))
    cross[: size * 150 // RATE] = cross[size * 5000 // RATE :] = 0
    # Flattening the spectrum sharpens the direct sound's peak against the room's reflections.
    curve = np.abs(np.fft.irfft(cross / (np.abs(cross) ** 0.85 + 1e-12), size)[: round(LATEST * RATE)])
    return LATEST - int(curve.argmax()) / RATE, float(curve.max() / (np.sqrt(np.mean(curve**2)) + 1e-12))


class Echo:
    def __init__(self) -> None:
        self._heard, self._played, self._left = _Tape(), _Tape(), _Tape()
        self._canceller = EchoCanceller(sample_rate=RATE)
        self.lag: float | None = None
        self._suspected: float | None = None
        self._last_played = -np.inf
        self._leaks: deque[float] = deque(maxlen=LEAKS)
        self._deaf_until = -np.inf

    @property
    def _now(self) -> float:
        return self._heard.length / RATE

    @property
    def sounding(self) -> bool:
        """Whether the host's voice may be in the room right now."""
        return self._now <= self._last_played + (LATEST if self.lag is None else self.lag + RINGING)

    @property
    def coping(self) -> bool:
        return self._now >= self._deaf_until

    def cancel(self, heard: Samples, played: Samples) -> Samples:
        """One frame of the microphone, with the samples that went to the speaker meanwhile."""
        self._heard.add(heard)
        self._played.add(played)
        if np.abs(played).max() > _SILENT:
            self._last_played = self._now
        if self._now < self._last_played + LATEST and self._heard.length % (20 * HOP) == 0:
            self._find_lag()
        left = self._process(self._now - HOP / RATE)
        left = heard if not self.sounding else left if self.coping else np.zeros_like(heard)
        self._left.add(left)
        return left

    def _process(self, start: float) -> Samples:
        delay, end = round(max((self.lag or 0) - HEADROOM, 0), 2), start + HOP / RATE
        return np.asarray(self._canceller.process(self._heard.cut(start, end), self._played.cut(start - delay, end - delay)))

    def _find_lag(self) -> None:
        now = self._now
        lag, clarity = _correlate(self._heard.cut(now - 1, now), self._played.cut(now - 1 - LATEST, now))
        if clarity < CLEAR_PEAK:
            return
        suspected, self._suspected = self._suspected, lag
        if self.lag is None or (abs(lag - self.lag) > SAME_LAG and abs(lag - (suspected or -1)) < SAME_LAG):
            self.lag, self._canceller = lag, EchoCanceller(sample_rate=RATE)
            for frames_ago in range(200, 1, -1):  # Let the new canceller learn from what has just gone by.
                self._process(now - frames_ago * HOP / RATE)

    def is_own_voice(self, segment: Segment) -> bool:
        start, end = segment.start - 0.05, segment.end + 0.05
        earliest, latest = (0.0, LATEST) if self.lag is None else (self.lag, self.lag + RINGING)
        if not np.any(np.abs(self._played.cut(start - LATEST - RINGING, end)) > _SILENT):
            return False
        left = self._left.cut(start, end)
        removed = 10 * np.log10((np.mean(self._heard.cut(start, end) ** 2) + 1e-12) / (np.mean(left**2) + 1e-12))
        clarity = _correlate(left, self._played.cut(start - LATEST, end))[1]
        self.debug = round(start, 2), round(end, 2), round(removed, 1), round(clarity, 1), round(segment.peak)
        if clarity > OWN_PEAK:
            if removed < BARELY_REMOVED_DB and self.lag is not None:
                self._leaked()
            return True
        return bool(removed > MOSTLY_REMOVED_DB and np.any(np.abs(self._played.cut(start - latest, end - earliest)) > _SILENT))

    def _leaked(self) -> None:
        self._leaks.append(self._now)
        if len(self._leaks) == LEAKS and self._now - self._leaks[0] < LEAK_MEMORY:
            self._deaf_until = self._now + RETRY
            self._leaks.clear()
