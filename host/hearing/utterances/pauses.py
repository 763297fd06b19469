"""Finds speech between two silences. Slower than the turn network, but it takes speech of any length."""

import numpy as np

from host.hearing.front_end.levels import Levels
from host.hearing.timings import TIMINGS

ONSET_DB = 6.5
AT_THE_TABLE_DB = 11.5  # The room's own murmur seldom peaks above this, and a voice at the table seldom below.
SWELL_DB, FAINTEST_SYLLABLE_DB = 6.0, 30.0
SILENCE, SHORTEST, LONGEST = round(100 * TIMINGS.final), 5, 700  # Frames of 10 ms.


def _threshold(peak: float) -> float:
    return max(3.0 + 0.28 * peak, peak - 20)


class Pauses:
    def __init__(self, levels: Levels) -> None:
        self._levels = levels
        self._onset: int | None = None
        self._last_loud = 0
        self._peak = self._valley = 0.0

    @property
    def someone_speaking(self) -> bool:
        return self._onset is not None and self._peak >= AT_THE_TABLE_DB

    def step(self) -> tuple[float, float] | None:
        """The start and end of speech that a silence has just closed."""
        level, frame = self._levels.level, self._levels.frames
        if self._onset is None:
            if level < ONSET_DB:
                return None
            self._onset, self._peak = frame, level
        self._peak = max(self._peak, level)
        threshold = _threshold(self._peak)
        # In a quiet room a weak syllable can be under the threshold, but a room's ringing never swells again.
        swells = level > self._valley + SWELL_DB and level > max(self._peak - FAINTEST_SYLLABLE_DB, 2 * ONSET_DB)
        if level >= threshold or swells:
            self._last_loud = frame
        self._valley = level if level >= threshold else min(self._valley, level)
        if frame - self._onset > LONGEST:
            self._onset = None
        elif frame - self._last_loud == SILENCE:
            end, start = self._last_loud / 100, self.start_before(self._last_loud / 100)
            self._onset = None
            return None if start is None else (start, end)
        return None

    def start_before(self, end: float) -> float | None:
        """Where the speech that is going on at this time began."""
        if self._onset is None or not self.someone_speaking or (onset := (self._onset - 1) / 100) >= end:
            return None
        # Now that the peak is known, what opened it may turn out to be noise before it.
        levels = self._levels.between(onset, end)
        loud = np.flatnonzero(levels >= _threshold(float(levels.max())))
        if len(loud) < SHORTEST:
            return None
        gaps = np.flatnonzero(np.diff(loud) > SILENCE)
        return onset + int(loud[gaps[-1] + 1] if len(gaps) else loud[0]) / 100
