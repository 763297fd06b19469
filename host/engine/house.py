"""The table's house rules. They belong to the evening, and a game reads only those that it has a use for."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, NamedTuple

from host.engine.cards import Rank
from host.engine.lines import Line
from host.engine.names import matching

Unit = Literal["sips", "fingers", "gulps", "points"]
OWN_RULE = "own"
MOST_SIPS = 50  # That one ruling can give or take.


class CardRule(NamedTuple):
    """What a rank stands for: one of the game's rules by name, or `OWN_RULE` with the table's own text."""

    name: str
    text: str = ""
    sips: int | None = None  # Where the text names an amount.
    for_drawer: bool = False  # The text says only that, so whoever draws the card drinks it.

    @property
    def line(self) -> Line:
        return Line("house.own-rule" if self.name == OWN_RULE else f"card-rule.{self.name}", text=self.text)


@dataclass(frozen=True)
class House:
    amounts: tuple[tuple[str, int], ...] = ()  # By the names that the games declare.
    times: int = 1  # The evening multiplies each drink by this, so a game needs it only for what it says.
    halves: tuple[str, ...] = ()  # Who drinks half, with a seat or without.
    unit: Unit = "sips"
    standing: tuple[str, ...] = ()
    card_rules: tuple[tuple[Rank, CardRule], ...] = ()

    def amount(self, name: str, usual: Mapping[str, int]) -> int:
        return next((sips for each, sips in self.amounts if each == name), usual[name])

    def cost(self, name: str, usual: Mapping[str, int]) -> int:
        """The amount as it is drunk."""
        return self.amount(name, usual) * self.times

    def drunk_by(self, player: str, sips: int) -> int:
        """What a game's amount comes to for this player."""
        return self.halved_for(player, sips * self.times)

    def halved_for(self, player: str, sips: int) -> int:
        return (sips + 1) // 2 if self.halves_for(player) else sips

    def fields(self, usual: Mapping[str, int]) -> dict[str, int]:
        """For lines that name the stakes: `first_guess` is the cost of `first-guess`, and `one` that of a sip."""
        return {"one": self.times} | {name.replace("-", "_"): self.cost(name, usual) for name in usual}

    def halves_for(self, player: str) -> bool:
        return bool(self.halves and matching(player, self.halves))

    def card_rule(self, rank: Rank, usual: Mapping[Rank, str]) -> CardRule:
        return dict(self.card_rules).get(rank) or CardRule(usual[rank])
