"""The readings by what they would have the table drink, and how much doubt there is about the likeliest."""

from collections.abc import Hashable, Sequence
from typing import Any, NamedTuple

from host.dialogue.readings.rivals import TurnReading
from host.engine.mishearing import Mishearing

MOST_DOUBT = 0.1  # With no more than this, sips are given out.
STILL_OPEN = 0.15  # While it is this likely that nobody has more to drink, later words may settle it.
WRONG_PLAYER = 4.0  # Having the wrong player up spoils the turns that follow too, so it counts as this many mistakes.


class Outcome(NamedTuple):
    share: float
    reading: TurnReading  # The likeliest that has it.


class Outcomes:
    def __init__(self, game: Mishearing[Any], readings: Sequence[TurnReading], table: Any) -> None:
        """`table` is the state that the evening is going by."""
        total, found = sum(each.chance for each in readings), dict[Hashable, Outcome]()
        ranked = [(game.sips(each.table), each) for each in sorted(readings, key=lambda each: -each.chance)]
        for sips, reading in ranked:
            share, first = found.get(sips, (0.0, reading))
            found[sips] = Outcome(share + reading.chance / total, first)
        told, likeliest = game.sips(table), max(found, key=lambda sips: found[sips].share)
        self.best, self.unchanged = found[likeliest], found.get(told)
        self.is_news = likeliest != told
        up, doubts = game.players(self.best.reading.table), dict[Hashable, Outcome]()
        for sips, reading in ranked:
            if sips != likeliest:
                others_up = sips != told and (players := game.players(reading.table)) != up
                share, first = doubts.get(key := players if others_up else None, (0.0, reading))
                doubts[key] = Outcome(share + reading.chance / total * (WRONG_PLAYER if others_up else 1), first)
        self.is_sure = sum(each.share for each in doubts.values()) <= MOST_DOUBT
        self.rival = max(doubts.values(), key=lambda each: each.share).reading if doubts else None

    @property
    def is_open(self) -> bool:
        return bool(self.unchanged and self.unchanged.share >= STILL_OPEN)
