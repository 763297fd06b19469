"""The readings by what they would have the table drink, and how much doubt there is about the likeliest."""

from collections.abc import Hashable, Sequence
from typing import Any, NamedTuple

from host.dialogue.readings.turn_readings import TurnReading
from host.engine.mishearing import MishearingModel
from host.engine.replies import Check, Clarify

MOST_DOUBT = 0.1  # With no more than this, sips are given out.
STILL_OPEN = 0.15  # While it is this likely that nobody has more to drink, later words may settle it.
WRONG_PLAYER = 4.0  # Having the wrong player up spoils the turns that follow too, so it counts as this many mistakes.


class SipGroup(NamedTuple):
    share: float
    reading: TurnReading  # The likeliest that has it.


class SipGroups:
    def __init__(self, game: MishearingModel[Any], readings: Sequence[TurnReading], table: Any) -> None:
        """`table` is the state that the evening is going by."""
        total, found = sum(each.chance for each in readings), dict[Hashable, SipGroup]()
        ranked = [(game.sips(each.table), each) for each in sorted(readings, key=lambda each: -each.chance)]
        for sips, reading in ranked:
            share, first = found.get(sips, (0.0, reading))
            found[sips] = SipGroup(share + reading.chance / total, first)
        told, likeliest = game.sips(table), max(found, key=lambda sips: found[sips].share)
        self.best, self.unchanged = found[likeliest], found.get(told)
        self.is_news = likeliest != told
        self._game, up = game, game.players(self.best.reading.table)
        # One mishap at a table that has had no other is no reason to suspect that a whole turn was missed.
        wrong_player = WRONG_PLAYER if self.best.reading.mishaps > 1 else 0.5
        self._doubts = [
            (each.chance / total * (wrong_player if sips != told and game.players(each.table) != up else 1), each.table)
            for sips, each in ranked
            if sips != likeliest
        ]
        self.is_sure = sum(doubt for doubt, _ in self._doubts) <= MOST_DOUBT

    def question(self) -> Check | Clarify | None:
        """The one whose answer would clear up the most doubt, if that is enough to be worth asking."""
        table = self.best.reading.table
        gains = [
            (sum(doubt for doubt, rival in self._doubts if each.answer(rival) != each.answer(table)), each.asking)
            for each in self._game.questions(table)
        ]
        gain, asking = max(gains, key=lambda each: each[0], default=(0, None))
        return asking if gain > MOST_DOUBT else None

    @property
    def is_open(self) -> bool:
        return bool(self.unchanged and self.unchanged.share >= STILL_OPEN)
