"""The readings by what they would have the table drink, and how much doubt there is about the likeliest."""

from collections.abc import Hashable, Sequence
from typing import Any, NamedTuple

from host.dialogue.readings.turn_readings import TurnReading
from host.engine.mishearing import MishearingModel
from host.engine.replies import Check, Clarify

MOST_DOUBT = 0.1  # With no more than this, sips are given out.
STILL_OPEN = 0.15  # While it is this likely that nobody has more to drink, later words may settle it.
# Having the wrong player up, or the wrong dealer, spoils the turns that follow too. Each counts as so many mistakes.
WRONG_PLAYER, WRONG_ROLE = 3.0, 6.0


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
        is_suspect = self.best.reading.mishaps > 1

        def cost(sips: Hashable, players: tuple[str | None, ...]) -> float:
            if sips == told or players == up:
                return 1
            return 0.5 if not is_suspect else WRONG_PLAYER if players[1:] == up[1:] else WRONG_ROLE

        self._doubts = [
            (each.chance / total * cost(sips, game.players(each.table)), each.table)
            for sips, each in ranked
            if sips != likeliest
        ]
        self.is_sure = sum(doubt for doubt, _ in self._doubts) <= MOST_DOUBT

    def question(self, price: float) -> Check | Clarify | None:
        """The one whose answer would clear up the most doubt, if that is enough to be worth asking."""
        table = self.best.reading.table
        gains = [
            (sum(doubt for doubt, rival in self._doubts if each.answer(rival) != each.answer(table)), each.asking)
            for each in self._game.questions(table)
        ]
        gain, asking = max(gains, key=lambda each: each[0], default=(0, None))
        return asking if gain > MOST_DOUBT + price else None

    @property
    def is_open(self) -> bool:
        """Whether the evening can go on as if nothing new had happened. It can't if the deck has probably moved."""
        if not (self.unchanged and self.unchanged.share >= STILL_OPEN):
            return False
        players = self._game.players
        return players(self.unchanged.reading.table)[1:] == players(self.best.reading.table)[1:]
