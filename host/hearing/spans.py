"""Stretches of sound that may be an answer, and the two seams by which they are found and described."""

from enum import IntEnum
from typing import NamedTuple, Protocol


class Stage(IntEnum):
    PEEK = 0  # Too soon to act, but soon enough to stop the host as a person would.
    FIRST = 1  # Acts only when sure.
    LAST = 2


class Span(NamedTuple):
    start: float
    end: float
    stage: Stage
    margin: float  # Seconds to decode on either side, for consonants that its edges may have missed.

    def is_near(self, other: "Span", seconds: float) -> bool:
        return abs(self.start - other.start) <= seconds and abs(self.end - other.end) <= seconds


class Proposer(Protocol):
    def propose(self) -> Span | None:
        """Called after each frame that the track takes."""


class Scorer(Protocol):
    def describe(self, span: Span) -> dict[str, float]:
        """Numbers for the judge, under names of this scorer's own."""
