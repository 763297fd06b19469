"""Taking the host's own voice back out of the microphone, and knowing it when some gets through."""

from collections import deque
from collections.abc import Iterator

import numpy as np
from pywebrtc_audio import EchoCanceller

from host.hearing.ring_buffer import LATEST, RingBuffer, correlate
from host.hearing.segmenter import HOP, Samples, Segment
from host.hearing.subtractor import Subtractor
from host.messages import RATE

RINGING = 0.3  # Seconds for which the room carries a sound.
HEADROOM = 0.04  # The cancellers find short lags themselves, so we leave them this much.
# Three seconds of the host's speech. Until then we cancel, since a scrap of raw echo is too short to know as our own.
SEARCHES_BEFORE_NO_ECHO = 10
SAME_LAG = 0.025
CLEAR_PEAK = 10.0  # Deviations from chance that a correlation needs to give the lag or prove a leak,
OWN_PEAK = 7.0  # and to show that a segment is our own voice.
BARELY_REMOVED_DB, MOSTLY_REMOVED_DB = 4.0, 11.0
SUBTRACTS_WELL_DB, OVER_RESIDUE_DB = 11.0, 6.0
LEAKS, LEAK_MEMORY = 4, 45.0  # This many leaks in this many seconds mean that cancelling can't cope,
RETRY = 300.0  # and it is tried again after this many.
_SILENT = 1e-4


def _decibels(sound: Samples) -> float:
    return float(10 * np.log10(np.dot(sound, sound) / max(len(sound), 1) + 1e-12))


class Echo:
    def __init__(self) -> None:
        self._heard, self._played, self._kept = RingBuffer(), RingBuffer(), RingBuffer()
        self._canceller, self._subtractor = EchoCanceller(sample_rate=RATE), Subtractor()
        self._gains: deque[tuple[float, float]] = deque(maxlen=400)  # Each frame's level, and what subtracting took.
        self._subtracted_db = 0.0
        self.lag: float | None = None
        self._suspected: float | None = None
        self._searches = 0
        self._waiting = np.zeros(0, np.float32)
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

    @property
    def _echoless(self) -> bool:
        """With headphones or a distant speaker, cancelling would only harm the players' sound."""
        return self.lag is None and self._searches > SEARCHES_BEFORE_NO_ECHO

    def feed(self, sound: Samples, played: Samples) -> Iterator[tuple[Samples, Samples | None]]:
        self._waiting = np.concatenate([self._waiting, played])
        for at in range(0, len(sound), HOP):
            part, self._waiting = self._waiting[:HOP], self._waiting[HOP:]
            yield self.cancel(sound[at : at + HOP], np.pad(part, (HOP - len(part), 0)))

    def cancel(self, heard: Samples, played: Samples) -> tuple[Samples, Samples | None]:
        """Take a frame of the microphone, with what went to the speaker meanwhile.

        Gives the sound to recognise and, while the host is sounding, the sound to find speech in.
        """
        self._heard.add(heard)
        self._played.add(played)
        if np.abs(played).max() > _SILENT:
            self._last_played = self._now
        if self._now < self._last_played + LATEST and self._heard.length % (30 * HOP) == 0:
            self._find_lag()
            self._rate_subtracting()
        kept, suppressed = heard, None
        if self._now < self._last_played + 2 * LATEST and not self._echoless:
            subtracted, cancelled = self._process(self._now - HOP / RATE)
            if self.sounding:
                suppressed = cancelled if self.coping else np.zeros_like(heard)
                kept = subtracted if self.coping and self._subtracted_db > SUBTRACTS_WELL_DB else suppressed
        self._kept.add(kept)
        return kept, suppressed

    def _process(self, start: float) -> tuple[Samples, Samples]:
        delay, end = round(max((self.lag or 0) - HEADROOM, 0), 2), start + HOP / RATE
        heard, played = self._heard.cut(start, end), self._played.cut(start - delay, end - delay)
        subtracted = self._subtractor.process(heard, played)
        if np.abs(played).max() > _SILENT:
            self._gains.append((_decibels(heard), _decibels(heard) - _decibels(subtracted)))
        return subtracted, np.asarray(self._canceller.process(heard, played))

    def _rate_subtracting(self) -> None:
        """By the louder frames, since in the rest the room's noise hides how much has gone."""
        louder = sorted(self._gains)[len(self._gains) * 2 // 3 :]
        self._subtracted_db = float(np.percentile([gain for _, gain in louder], 65)) if louder else 0.0

    def _find_lag(self) -> None:
        now, self._searches = self._now, self._searches + 1
        lag, clarity = correlate(self._heard.cut(now - 1, now), self._played.cut(now - 1 - LATEST, now))
        if clarity < CLEAR_PEAK:
            return
        suspected, self._suspected = self._suspected, lag
        if self.lag is None or (abs(lag - self.lag) > SAME_LAG and abs(lag - (suspected or -1)) < SAME_LAG):
            self.lag, self._canceller, self._subtractor = lag, EchoCanceller(sample_rate=RATE), Subtractor()
            for frames_ago in range(200, 1, -1):  # Let the new cancellers learn from what has just gone by.
                self._process(now - frames_ago * HOP / RATE)

    def is_own_voice(self, segment: Segment, count_leaks: bool = True) -> bool:
        start, end = segment.start - 0.05, segment.end + 0.05
        if not np.any(np.abs(self._played.cut(start - LATEST - RINGING, end)) > _SILENT):
            return False
        kept = self._kept.cut(start, end)
        removed = _decibels(self._heard.cut(start, end)) - _decibels(kept)
        clarity = correlate(kept, self._played.cut(start - LATEST, end))[1]
        if count_leaks and clarity > CLEAR_PEAK and removed < BARELY_REMOVED_DB and self.lag is not None:
            self._leaked()
        subtracting = self._subtracted_db > SUBTRACTS_WELL_DB
        return clarity > OWN_PEAK or removed > (
            self._subtracted_db - OVER_RESIDUE_DB if subtracting else MOSTLY_REMOVED_DB
        )

    def _leaked(self) -> None:
        self._leaks.append(self._now)
        if len(self._leaks) == LEAKS and self._now - self._leaks[0] < LEAK_MEMORY:
            self._deaf_until = self._now + RETRY
            self._leaks.clear()
