"""Proposes whatever lies between two silences. Slower than the turn network, but it takes speech of any length."""

import numpy as np

from host.hearing.spans import Span, Stage
from host.hearing.track import Track

ONSET_DB = 6.5
AT_THE_TABLE_DB = 11.5  # The room's own murmur seldom peaks above this, and a voice at the table seldom below.
SWELL_DB, FAINTEST_SYLLABLE_DB = 6.0, 30.0
QUIET, SHORTEST, LONGEST = 42, 5, 700  # Frames of 10 ms.
MARGIN = 0.26  # A word's first consonant can be this far ahead of its first loud frame.


class Pauses:
    def __init__(self, track: Track) -> None:
        self._track = track
        self._onset: int | None = None
        self._last_loud = 0
        self._peak = self._valley = 0.0

    @property
    def someone_speaking(self) -> bool:
        return self._onset is not None and self._peak >= AT_THE_TABLE_DB

    def _threshold(self) -> float:
        return max(3.0 + 0.28 * self._peak, self._peak - 20)

    def propose(self) -> Span | None:
        level, frame = self._track.level, self._track.frames
        if self._onset is None:
            if level < ONSET_DB:
                return None
            self._onset, self._peak = frame, level
        self._peak = max(self._peak, level)
        # In a quiet room a weak syllable can be under the threshold, but a room's ringing never swells again.
        swells = level > self._valley + SWELL_DB and level > max(self._peak - FAINTEST_SYLLABLE_DB, 2 * ONSET_DB)
        if level >= self._threshold() or swells:
            self._last_loud = frame
        self._valley = level if level >= self._threshold() else min(self._valley, level)
        if frame - self._onset > LONGEST:
            self._onset = None
        elif frame - self._last_loud == QUIET:
            onset, self._onset = self._onset, None
            return self._cut((onset - 1) / 100, self._last_loud / 100) if self._peak >= AT_THE_TABLE_DB else None
        return None

    def _cut(self, onset: float, end: float) -> Span | None:
        # Now that the peak is known, what opened the span may turn out to be noise before it.
        levels = self._track.levels(onset, end)
        self._peak = float(levels.max())
        loud = np.flatnonzero(levels >= self._threshold())
        if len(loud) < SHORTEST:
            return None
        gaps = np.flatnonzero(np.diff(loud) > QUIET)
        return Span(onset + int(loud[gaps[-1] + 1] if len(gaps) else loud[0]) / 100, end, Stage.LAST, MARGIN)
