"""What the table has been saying, as far as hearing could tell. It is kept in memory only."""

import math
from collections import deque
from collections.abc import Callable, Mapping
from typing import NamedTuple

from host.hearing.timings import TIMINGS
from host.hearing.utterances.segment import Segment
from host.messages.hearing import PhraseMeaning, Verdict

KEPT = 40  # Segments.
BRIEF, ABUTTING = 0.9, 0.15  # Seconds: the longest that a bare answer takes, and how well an edge is known.
WORDY = 0.75  # Seconds. Where moves tend to take longer, a first word is less likely to be the whole.
NEARBY_DB = 7.0  # A sound from across the room, far fainter than this one, says nothing about it.


class Prefix(NamedTuple):
    """Words that a later segment may go on from."""

    words: str
    start: float
    shortfall: float  # Nats behind the best hypothesis for the same sound.


class DecidedSegment(NamedTuple):
    """A segment that has been decided on."""

    start: float
    end: float
    decibels: float
    openings: tuple[Prefix, ...]
    meanings: Mapping[str, float]  # The probability of each.
    move: float  # That it was a move,
    talk: float  # and that it was talk.
    read: Callable[[str], PhraseMeaning | None]  # At the question that was open then.
    taken: Verdict | None = None  # If it was passed on to the game, in the words of its one opening.


class History:
    def __init__(self) -> None:
        self._segments: deque[DecidedSegment] = deque(maxlen=KEPT)

    def add(self, segment: DecidedSegment) -> None:
        """It replaces whatever was made of the same sound at an earlier stage."""
        if self._segments and segment.end - self._segments[-1].end < TIMINGS.same_edge and not self._segments[-1].taken:
            self._segments.pop()
        self._segments.append(segment)

    def note_taken(self, opening: Prefix, end: float, verdict: Verdict) -> None:
        for place, each in enumerate(self._segments):
            if each.end == end:
                self._segments[place] = each._replace(openings=(opening,), taken=verdict)
                return

    def _before(self, segment: Segment) -> list[DecidedSegment]:
        return [each for each in self._segments if each.end < min(segment.start + ABUTTING, segment.end - ABUTTING)]

    def previous(self, segment: Segment, within: float) -> DecidedSegment | None:
        return next((each for each in self._before(segment)[-1:] if segment.start - each.end < within), None)

    def first_tries(self, segment: Segment) -> Mapping[str, float]:
        """The meanings that were let go since the last move, each at its likeliest."""
        tries: dict[str, float] = {}
        for each in reversed(self._before(segment)):
            if each.taken or segment.start - each.end > TIMINGS.second_try:
                break
            tries |= {meant: max(tries.get(meant, 0), probability) for meant, probability in each.meanings.items()}
        return tries

    def measure(self, segment: Segment, decibels: float, asked_at: float) -> dict[str, float]:
        before, start = self._before(segment), segment.start
        near = [each for each in before if each.decibels > decibels - NEARBY_DB]
        brief = [each for each in near if each.end - each.start < BRIEF]
        wordy = [each.end - each.start > WORDY for each in before if each.taken][-16:]

        def moves_among(some: list[DecidedSegment]) -> float:
            return math.log((sum(each.move for each in some) + 0.7) / (sum(each.talk for each in some) + 0.7))

        def talk_within(seconds: float) -> float:
            return math.log1p(sum(each.talk * (each.end - each.start) for each in near if start - each.end < seconds))

        previous = self.previous(segment, TIMINGS.reply)
        gap = max(start - previous.end, 0) if previous else TIMINGS.reply
        return {
            "since the question": math.log1p(min(max(start - asked_at, 0), 30)),
            "talk since the question": math.log1p(sum(each.talk for each in near if each.end > asked_at)),
            "brief moves": moves_among(brief[-16:]),
            "latest brief moves": moves_among(brief[-3:]),
            "moves": moves_among(near),
            "talk just now": talk_within(8),
            "talk lately": talk_within(40),
            "gap": math.log(gap + 0.15),
            "wordy moves": math.log((sum(wordy) + 0.7) / (wordy.count(False) + 0.7)),
        }
