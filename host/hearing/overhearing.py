"""Speech at the table that isn't taken for a move. With real cards, it shows where a move may have been missed."""

import math
from collections.abc import Iterator
from dataclasses import replace

from host.hearing.decision.decider import FAINTEST, Decision
from host.hearing.decision.history import ABUTTING
from host.hearing.timings import TIMINGS
from host.hearing.utterances.pauses import AT_THE_TABLE_DB
from host.hearing.utterances.segment import Segment
from host.messages.hearing import HearingProbabilities, Overheard

AS_LOUD_DB = 5.0  # Further than this under the last few seconds' loudest voice, a sound with no move in it is noise.
NO_MOVE = HearingProbabilities(0.0, 1.0)


def overheard(segment: Segment, decision: Decision | None) -> Overheard | None:
    if decision and (chances := decision.chances) and chances.likely > FAINTEST:
        alternatives = ((decision.words, chances.likely), *chances.alternatives)
        return Overheard(decision.start, decision.end, replace(chances, alternatives=alternatives))
    measures = segment.spans[0].measures
    is_a_voice = measures["peak"] > math.log(AT_THE_TABLE_DB) and measures["over long before"] > -AS_LOUD_DB
    return Overheard(segment.start, segment.end, NO_MOVE) if is_a_voice else None


class OverheardQueue:
    """Each waits until no later segment can turn out to be the whole of it, so that no sound counts twice."""

    def __init__(self) -> None:
        self._waiting: list[Overheard] = []
        self._voice_ended = -math.inf

    def add(self, faint: Overheard) -> None:
        if faint.chances.alternatives or faint.start > self._voice_ended + ABUTTING:
            self._waiting = [*self._ended_by(faint.start), faint]
        self._voice_ended = faint.end

    def before_a_move(self, start: float, end: float) -> Iterator[Overheard]:
        earlier, self._waiting, self._voice_ended = self._ended_by(start), [], end
        return iter(earlier)

    def due(self, now: float, someone_speaking: bool) -> Iterator[Overheard]:
        wait = TIMINGS.longest_rest if someone_speaking else TIMINGS.breath
        while self._waiting and now - self._waiting[0].end > wait:
            yield self._waiting.pop(0)

    def _ended_by(self, start: float) -> list[Overheard]:
        return [each for each in self._waiting if each.end < start + ABUTTING]
