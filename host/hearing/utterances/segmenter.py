"""Frames to segments: each end of speech that the turn network or a silence shows, with its possible beginnings."""

import math

from host.hearing.front_end.levels import Levels
from host.hearing.front_end.ring_buffer import Samples
from host.hearing.timings import TIMINGS
from host.hearing.utterances.pauses import Pauses
from host.hearing.utterances.segment import Segment, SegmentStage, Span
from host.hearing.utterances.turn_ends import TurnEnds

FAINTEST_DB = 9.0  # Over the room's noise.
GAP_DB = 12.0  # Under a span's peak.


class Segmenter:
    def __init__(self, live: bool = False) -> None:
        """A recording may open on a word, but a `live` microphone is given time to settle."""
        self.levels = Levels(live)
        self.pauses, self._turns = Pauses(self.levels), TurnEnds(self.levels)
        self._settled = TIMINGS.settling if live else 0.0
        self._taken = self._closed = -math.inf

    def feed(self, frame: Samples, under_echo: Samples | None = None, *, only_pauses: bool = False) -> Segment | None:
        self.levels.add(frame, under_echo)
        turn, paused = None if only_pauses else self._turns.step(), self.pauses.step()
        if turn and turn.stage != SegmentStage.FINAL and not paused:
            return self._segment(turn.stage, [self._span(turn.start, turn.end, by_pause=False)])
        if turn and not paused and (start := self.pauses.start_before(turn.end)) is not None:
            paused = start, turn.end
        elif paused and abs(self._turns.latest.end - paused[1]) < TIMINGS.same_edge:
            turn = self._turns.latest
        spans = [self._span(turn.start, turn.end, by_pause=False)] if turn else []
        if paused and not (turn and abs(turn.start - paused[0]) < TIMINGS.same_edge / 2):
            spans.append(self._span(*paused, by_pause=True))
        return self._segment(SegmentStage.FINAL, spans)

    def take(self, end: float) -> None:
        """The sound up to here is dealt with: it comes up at no later stage, and is no part of the next segment."""
        self._taken = end

    def _segment(self, stage: SegmentStage, found: list[Span | None]) -> Segment | None:
        spans = tuple({span.start: span for span in reversed(found) if span}.values())[::-1]
        if not spans or spans[0].end - self._closed < TIMINGS.same_edge:
            return None
        if stage == SegmentStage.FINAL:
            self._closed = spans[0].end
        return Segment(stage, spans)

    def _span(self, start: float, end: float, by_pause: bool) -> Span | None:
        if start < self._settled or end - self._taken < TIMINGS.shortest_rest:
            return None
        if start < (free := self._taken + 0.05):
            levels = self.levels.between(free, end)
            start = free + int((levels > levels.max() - GAP_DB).argmax()) / 100
        if self.levels.between(start, end).max() < FAINTEST_DB:
            return None
        margin = TIMINGS.pause_margin if by_pause else TIMINGS.margin
        measures = {"by pause": float(by_pause)} | self.levels.measure(start, end) | self._turns.measure(start)
        return Span(start, end, self.levels.sound(max(start - margin, min(free, start)), end + margin), measures)
