"""How long this table pauses between two turns, and within one. Many tables stop to drink, and some never do."""

import math
from functools import lru_cache
from typing import NamedTuple

KEPT = 24  # Pauses of each sort.
SHORTEST = 0.3  # Seconds. Shorter pauses are all alike.
ALIKE = 0.3  # One deviation between the logarithms of two pauses that say the same.
UNTAUGHT = 0.5  # So many pauses like any other are taken to have been seen, so that a few prove little.
STRONGEST = 12.0  # No pause counts for more than these odds, either way.


class Rhythm(NamedTuple):
    """The logarithm of the longest pause before each recent move."""

    between_turns: tuple[float, ...] = ()
    within_a_turn: tuple[float, ...] = ()

    def after(self, pause: float, begins_a_turn: bool) -> "Rhythm":
        if begins_a_turn:
            return Rhythm((*self.between_turns[1 - KEPT :], _logarithm(pause)), self.within_a_turn)
        return Rhythm(self.between_turns, (*self.within_a_turn[1 - KEPT :], _logarithm(pause)))


@lru_cache(maxsize=16)  # Every reading asks about the same few.
def odds_of_a_new_turn(rhythm: Rhythm, pause: float) -> float:
    """How much oftener a pause like this comes before a turn than in the middle of one."""
    place, fewest = _logarithm(pause), min(map(len, rhythm))
    if not fewest:
        return 1.0
    between, within = (
        sum(math.exp(-(((place - each) / ALIKE) ** 2) / 2) for each in seen) / len(seen) + UNTAUGHT / fewest
        for seen in rhythm
    )
    return min(max(between / within, 1 / STRONGEST), STRONGEST)


def _logarithm(pause: float) -> float:
    return math.log(max(pause, SHORTEST))
