"""Speech that has just ended, and may be an answer."""

from enum import IntEnum
from typing import NamedTuple

from host.hearing.front_end.ring_buffer import Samples


class SegmentStage(IntEnum):
    """How long ago it ended: see the timings of the same names."""

    HUSH = 0
    EARLY = 1
    FINAL = 2


class Span(NamedTuple):
    start: float
    end: float
    sound: Samples  # With a margin on both sides.
    measures: dict[str, float]  # Of how it stands out from the sound around it.


class Segment(NamedTuple):
    stage: SegmentStage
    spans: tuple[Span, ...]  # One for each place where it may have begun, the likeliest first.

    @property
    def start(self) -> float:
        return self.spans[0].start

    @property
    def end(self) -> float:
        return self.spans[0].end
