"""Sips and points. A game says who drinks; here that becomes points for anyone sober or past the cap."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import assert_never

from host.engine.events import Charge, Drink, Event, Feat, Finish, ForTurn, Log, Points, Refund
from host.engine.frozen import replace
from host.engine.moves import Limits
from host.evening.events import SipsTaken, WaterDue

FINISH_POINTS = 5
NO_LIMITS = Limits()
MOST_GIVEN = 200  # Rulings in a row that are kept apart from the totals.
MOST_TURNS = 24  # That can still be scored again: once round the largest table.
WATER_SIPS, WATER_DRINKS = 20, 30  # Water comes up when the leader has had this many more, over this many drinks.


def _plus(totals: Mapping[str, int], player: str, amount: int) -> Mapping[str, int]:
    return {**totals, player: max(totals.get(player, 0) + amount, 0)} if amount else totals


def _amount(charge: Charge) -> int:
    return charge.sips if isinstance(charge, Drink) else charge.points if isinstance(charge, Points) else 0


def _take_latest(charges: tuple[Charge, ...], player: str, amount: int, taken: list[Charge]) -> tuple[Charge, ...]:
    """What is left of these once `taken` has been filled up to `amount` from their end."""
    left: list[Charge] = []
    for charge in reversed(charges):
        part = min(_amount(charge), amount - sum(map(_amount, taken))) if charge.player == player else 0
        if not part:
            left.append(charge)
            continue
        kind = Drink if isinstance(charge, Drink) else Points
        taken.append(kind(player, part))
        left += [kind(player, rest)] if (rest := _amount(charge) - part) else []
    return tuple(reversed(left))


@dataclass(frozen=True)
class Tally:
    sips: Mapping[str, int] = field(default_factory=dict)
    points: Mapping[str, int] = field(default_factory=dict)
    sober: frozenset[str] = frozenset()
    cap: int | None = None
    held_to: Limits = NO_LIMITS  # Only while a move that has these is being made.
    feats: Mapping[str, Mapping[str, int]] = field(default_factory=dict)
    refundable: tuple[Charge, ...] = ()  # The drinks, points and feats of the last move that had any.
    refundable_turn: int | None = None
    earlier: tuple[tuple[int, tuple[Charge, ...]], ...] = ()  # Those of the numbered turns before it, latest first.
    given: tuple[Charge, ...] = ()  # By the table's word since that move.
    before_reset: Mapping[str, int] = field(default_factory=dict)  # Sips that still count towards the cap.
    drinks: int = 0
    water: tuple[int, int] = (WATER_SIPS, 0)  # The sips and drinks at which water is next suggested.

    @property
    def limits(self) -> Limits:
        return Limits(self.sober, self.cap)

    def settle(self, events: Log) -> tuple["Tally", Log]:
        """Count a move's events, and give them back as the table should hear them."""
        tally = self
        told: Log = []
        charged: list[Charge] = []
        turn = None
        for event in events:
            if isinstance(event, Refund):
                tally = tally._refund(event.turn, told)
            elif isinstance(event, ForTurn):
                turn = event.turn
            elif isinstance(event, Charge):
                for charge in tally._owed(event):
                    tally = tally._count(charge, 1)
                    charged.append(charge)
                    told.append(charge)
            else:
                told.append(event)
        if not charged:
            return tally, told
        if tally.refundable_turn is not None and tally.refundable:
            tally = replace(tally, earlier=((tally.refundable_turn, tally.refundable), *tally.earlier[:MOST_TURNS]))
        tally = replace(tally, refundable=tuple(charged), refundable_turn=turn, given=(), drinks=tally.drinks + 1)
        most = max(tally.sips.values(), default=0)
        if most >= tally.water[0] and tally.drinks >= tally.water[1]:
            tally = replace(tally, water=(most + WATER_SIPS, tally.drinks + WATER_DRINKS))
            told.append(WaterDue())
        return tally, told

    def _refund(self, turn: int | None, told: Log) -> "Tally":
        if turn in (None, self.refundable_turn):
            charges, tally = self.refundable, replace(self, refundable=())
        else:
            charges = next((each for number, each in self.earlier if number == turn), ())
            tally = replace(self, earlier=tuple(each for each in self.earlier if each[0] != turn))
        told.append(Refund(charges))
        for charge in charges:
            tally = tally._count(charge, -1)
        return tally

    def give(self, drink: Drink | Finish, log: Log) -> "Tally":
        """By the table's word, so that no card turned later can refund it."""
        tally = self
        for charge in self._owed(drink):
            tally = replace(tally._count(charge, 1), given=(*tally.given[-MOST_GIVEN:], charge))
            log.append(charge)
        return tally

    def take(self, player: str, amount: int, log: Log) -> "Tally":
        """Off the player's latest, so that a turn that is struck out refunds only what is left of it."""
        taken: list[Charge] = []
        given = _take_latest(self.given, player, amount, taken)
        refundable = _take_latest(self.refundable, player, amount, taken)
        earlier = tuple((turn, _take_latest(charges, player, amount, taken)) for turn, charges in self.earlier)
        tally = replace(self, given=given, refundable=refundable, earlier=earlier)
        for charge in taken:
            tally = tally._count(charge, -1)
        tally = tally.take_from_totals(player, amount - sum(map(_amount, taken)), [])
        sips = self.sips.get(player, 0) - tally.sips.get(player, 0)
        log.append(SipsTaken(player, sips, self.points.get(player, 0) - tally.points.get(player, 0)))
        return tally

    def take_from_totals(self, player: str, amount: int, log: Log) -> "Tally":
        """Points go first, since they follow the sips of someone who has stopped."""
        points = min(amount, self.points.get(player, 0))
        sips = min(amount - points, self.sips.get(player, 0))
        log.append(SipsTaken(player, sips, points))
        return self._count(Drink(player, sips), -1)._count(Points(player, points), -1)

    def reset(self) -> "Tally":
        had = {name: self._had(name) for name in (*self.before_reset, *self.sips)}
        water = (self.water[0] - max(self.sips.values(), default=0), self.water[1])
        return replace(self, sips={}, points={}, before_reset=had, refundable=(), earlier=(), given=(), water=water)

    def _had(self, player: str) -> int:
        return self.sips.get(player, 0) + self.before_reset.get(player, 0)

    def latest(self, player: str) -> int:
        """What the player has just been told to drink, if anything."""
        return self.given_to(player) or sum(_amount(each) for each in self.refundable if each.player == player)

    def given_to(self, player: str) -> int:
        return sum(_amount(charge) for charge in self.given if charge.player == player)

    def total(self, player: str) -> int:
        return self.sips.get(player, 0) + self.points.get(player, 0)

    def renamed(self, old: str, new: str) -> "Tally":
        def moved(totals: Mapping[str, int]) -> Mapping[str, int]:
            return _plus({name: count for name, count in totals.items() if name != old}, new, totals.get(old, 0))

        sober = frozenset(new if name == old else name for name in self.sober)
        feats = {award: moved(marks) for award, marks in self.feats.items()}
        sips, points = moved(self.sips), moved(self.points)
        tally = replace(self, sips=sips, points=points, before_reset=moved(self.before_reset))
        return replace(tally, sober=sober, feats=feats, refundable=(), earlier=(), given=())

    def forbids(self, charge: Event) -> bool:
        """Whether a drink that is counted already is against a limit that has been set since."""
        if isinstance(charge, Drink):
            over = self.cap is not None and self._had(charge.player) > self.cap
            return over or charge.player in self.sober
        return isinstance(charge, Finish) and (self.cap is not None or charge.player in self.sober)

    def _owed(self, charge: Charge) -> list[Charge]:
        """Every drink passes through here, and nothing else applies a limit."""
        if not isinstance(charge, Drink | Finish):
            return [charge]
        player, (sober, cap) = charge.player, self.limits.and_also(self.held_to)
        if isinstance(charge, Finish):
            return [Points(player, FINISH_POINTS, charge.vessel) if player in sober or cap is not None else charge]
        room = charge.sips if cap is None else max(cap - self._had(player), 0)
        sips = 0 if player in sober else min(charge.sips, room)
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
