"""Sips and points. A game says who drinks; here that becomes points for anyone sober or past the cap."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from host.engine.frozen import replace
from host.engine.game import Event

FINISH_POINTS = 5
WATER_SIPS, WATER_DRINKS = 20, 30  # Water comes up when the leader has had this many more, over this many drinks.


def _plus(totals: Mapping[str, int], player: str, amount: int) -> Mapping[str, int]:
    return {**totals, player: totals.get(player, 0) + amount} if amount else totals


@dataclass(frozen=True)
class Tally:
    sips: Mapping[str, int] = field(default_factory=dict)
    points: Mapping[str, int] = field(default_factory=dict)
    sober: frozenset[str] = frozenset()
    cap: int | None = None
    feats: Mapping[str, Mapping[str, int]] = field(default_factory=dict)
    refundable: tuple[Event, ...] = ()  # The drinks, points and feats of the last move that had any.
    drinks: int = 0
    water: tuple[int, int] = (WATER_SIPS, 0)  # The sips and drinks at which water is next suggested.

    def settle(self, events: list[Event]) -> tuple["Tally", list[Event]]:
        """Count a move's events, and give them back as the table should hear them."""
        tally, told = self, list[Event]()
        charged: list[Event] = []
        for event in events:
            if event.name == "refund":
                told.append(Event("refund", charges=tally.refundable))
                for charge in tally.refundable:
                    tally = tally._count(charge, -1)
                tally = replace(tally, refundable=())
            elif event.name in ("drink", "feat"):
                for charge in tally._owed(event) if event.name == "drink" else [event]:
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
            told.append(Event("water"))
        return tally, told

    def _owed(self, drink: Event) -> list[Event]:
        player = drink["player"]
        if finish := drink.get("finish"):
            spared = player in self.sober or self.cap is not None
            return [Event("points", player=player, points=FINISH_POINTS, finish=finish) if spared else drink]
        room = drink["sips"] if self.cap is None else max(self.cap - self.sips.get(player, 0), 0)
        sips = 0 if player in self.sober else min(drink["sips"], room)
        owed = [Event("drink", player=player, sips=sips), Event("points", player=player, points=drink["sips"] - sips)]
        return [event for event in owed if event.get("sips") or event.get("points")]

    def _count(self, event: Event, sign: int) -> "Tally":
        player = event["player"]
        if event.name == "drink":
            return replace(self, sips=_plus(self.sips, player, sign * event.get("sips", 0)))
        if event.name == "points":
            return replace(self, points=_plus(self.points, player, sign * event["points"]))
        marks = self.feats.get(event["award"], {})
        gain = max(event.get("best", 0) - marks.get(player, 0), 0) + sign * event.get("add", 0)
        return replace(self, feats={**self.feats, event["award"]: _plus(marks, player, gain)})

    def awards(self) -> list[tuple[str, tuple[str, ...], int]]:
        """Each award that one or two players earned outright, with their mark."""
        won = []
        for award, marks in self.feats.items():
            best = max(marks.values(), default=0)
            winners = tuple(name for name, mark in marks.items() if mark == best)
            if best and len(winners) <= 2:
                won.append((award, winners, best))
        return won
