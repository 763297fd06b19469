"""What the host knows from earlier evenings. Groups may share a laptop, so most of it is found by who is here."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from host.engine.actions import Action
from host.engine.names import name_key
from host.engine.seats import FEWEST
from host.evening.house_actions import HouseAction


@dataclass(frozen=True, eq=False)
class PastEvening:
    names: tuple[str, ...]  # Of everyone who played, but for those known only by a seat number.
    set_up: tuple[Action, ...] = ()  # What seats its players and plans its last game.
    house_rules: tuple[HouseAction, ...] = ()
    nicknames: Mapping[str, str] = field(default_factory=dict)
    feats: Mapping[str, Mapping[str, int]] = field(default_factory=dict)  # For each award, its winners and their mark.

    @cached_property
    def name_keys(self) -> frozenset[str]:
        return frozenset(map(name_key, self.names))

    def shared_with(self, names: Iterable[str]) -> int:
        return len(self.name_keys.intersection(map(name_key, names)))


class BestMark(NamedTuple):
    award: str
    holders: tuple[str, ...]
    mark: int
    evening: PastEvening


@dataclass(frozen=True, eq=False)
class Regulars:
    evenings: tuple[PastEvening, ...] = ()  # Newest first.

    def names(self, tonight: tuple[str, ...] = ()) -> tuple[str, ...]:
        """Those who aren't here yet, the likeliest first: whoever has played with tonight's guests, and lately."""
        found = dict.fromkeys(map(name_key, tonight), "")
        for evening in sorted(self.evenings, key=lambda each: not each.shared_with(tonight)):
            for name in evening.names:
                found.setdefault(name_key(name), name)
        return tuple(filter(None, found.values()))

    def evenings_of(self, group: tuple[str, ...]) -> list[PastEvening]:
        """Those at which most of the people, then and now taken together, were the same. Failing that, half."""
        shares = [
            (evening, shared / (len(group) + len(evening.names) - shared))
            for evening in self.evenings
            if (shared := evening.shared_with(group)) >= FEWEST
        ]
        return [each for each, share in shares if share > 0.5] or [each for each, share in shares if share == 0.5]

    def evenings_meant_by(self, group: tuple[str, ...]) -> list[PastEvening]:
        """For a table that asks for last time itself: its own evenings, or else those that any of them was at."""
        return self.evenings_of(group) or [evening for evening in self.evenings if evening.shared_with(group)]

    def nicknames(self, group: tuple[str, ...]) -> dict[str, str]:
        """By `name_key`. It takes a second familiar name, since another group's Cat isn't Kitty."""
        familiar = (evening for evening in reversed(self.evenings) if evening.shared_with(group) >= FEWEST)
        return {name_key(name): nickname for evening in familiar for name, nickname in evening.nicknames.items()}

    def records(self, group: tuple[str, ...]) -> Iterator[BestMark]:
        """The group's best mark in one evening for each award. Of equal marks, the first stands."""
        best: dict[str, BestMark] = {}
        for evening in reversed(self.evenings_of(group)):
            for award, marks in evening.feats.items():
                if (mark := max(marks.values(), default=0)) > (best[award].mark if award in best else 0):
                    best[award] = BestMark(award, tuple(marks), mark, evening)
        return iter(best.values())
