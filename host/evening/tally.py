"""Sips and points. A game says who drinks; here that becomes points for anyone sober or past the cap."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import assert_never

from host.engine.events import Charge, Drink, Feat, Finish, Log, Points, Refund
from host.engine.frozen import replace
from host.evening.events import SipsTaken, WaterDue

FINISH_POINTS = 5
WATER_SIPS, WATER_DRINKS = 20, 30  # Water comes up when the leader has had this many more, over this many drinks.


def _plus(totals: Mapping[str, int], player: str, amount: int) -> Mapping[str, int]:
    return {**totals, player: max(totals.get(player, 0) + amount, 0)} if amount else totals


@dataclass(frozen=True)
class Tally:
    sips: Mapping[str, int] = field(default_factory=dict)
    points: Mapping[str, int] = field(default_factory=dict)
    sober: frozenset[str] = frozenset()
    cap: int | None = None
    feats: Mapping[str, Mapping[str, int]] = field(default_factory=dict)
    refundable: tuple[Charge, ...] = ()  # The drinks, points and feats of the last move that had any.
    drinks: int = 0
    water: tuple[int, int] = (WATER_SIPS, 0)  # The sips and drinks at which water is next suggested.

    def settle(self, events: Log) -> tuple["Tally", Log]:
        """Count a move's events, and give them back as the table should hear them."""
        tally = self
        told: Log = []
        charged: list[Charge] = []
        for event in events:
            if isinstance(event, Refund):
                told.append(Refund(tally.refundable))
                for charge in tally.refundable:
                    tally = tally._count(charge, -1)
                tally = replace(tally, refundable=())
            elif isinstance(event, Charge):
                for charge in tally._owed(event):
                    tally = tally._count(charge, 1)
                    charged.append(charge)
                    told.append(charge)
            else:
                told.append(event)
        if not charged:
            return tally, told
        tally = replace(tally, refundable=tuple(charged), drinks=tally.drinks + 1)
        most = max(tally.sips.values(), default=0)
        if most >= tally.water[0] and tally.drinks >= tally.water[1]:
            tally = replace(tally, water=(most + WATER_SIPS, tally.drinks + WATER_DRINKS))
            told.append(WaterDue())
        return tally, told

    def give(self, drink: Drink, log: Log) -> "Tally":
        """By the table's word, so that no card turned later can refund it."""
        tally = self
        for charge in self._owed(drink):
            tally = tally._count(charge, 1)
            log.append(charge)
        return tally

    def take(self, player: str, amount: int, log: Log) -> "Tally":
        """Points go first, since they are what a player got last."""
        points = min(amount, self.points.get(player, 0))
        sips = min(amount - points, self.sips.get(player, 0))
        log.append(SipsTaken(player, sips, points))
        return self._count(Drink(player, sips), -1)._count(Points(player, points), -1)

    def _owed(self, charge: Charge) -> list[Charge]:
        player = charge.player
        if isinstance(charge, Finish) and (player in self.sober or self.cap is not None):
            return [Points(player, FINISH_POINTS, charge.vessel)]
        if not isinstance(charge, Drink):
            return [charge]
        room = charge.sips if self.cap is None else max(self.cap - self.sips.get(player, 0), 0)
        sips = 0 if player in self.sober else min(charge.sips, room)
        owed: list[Charge] = [Drink(player, sips)] if sips else []
        return [*owed, Points(player, charge.sips - sips)] if sips < charge.sips else owed

    def _count(self, charge: Charge, sign: int) -> "Tally":
        match charge:
            case Drink(player, sips):
                return replace(self, sips=_plus(self.sips, player, sign * sips))
            case Points(player, points):
                return replace(self, points=_plus(self.points, player, sign * points))
            case Finish():
                return self
            case Feat(player, award, add, best):
                marks = self.feats.get(award, {})
                gain = max(best - marks.get(player, 0), 0) + sign * add
                return replace(self, feats={**self.feats, award: _plus(marks, player, gain)})
            case _:
                assert_never(charge)

    def awards(self) -> list[tuple[str, tuple[str, ...], int]]:
        """Each award that one or two players earned outright, with their mark."""
        won = []
        for award, marks in self.feats.items():
            best = max(marks.values(), default=0)
            winners = tuple(name for name, mark in marks.items() if mark == best)
            if best and len(winners) <= 2:
                won.append((award, winners, best))
        return won
