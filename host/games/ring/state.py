"""Everything public about a game of Ring of Fire, and what follows from it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from host.engine import used_cards
from host.engine.cards import DECK, PartialCard, Rank
from host.engine.house import CardRule, House
from host.games.ring.card_rules import USUAL, Kind, kind_of


class Drawn(NamedTuple):
    player: str
    card: PartialCard
    rule: CardRule  # As it stood when the card was drawn.

    @property
    def kind(self) -> Kind:
        return kind_of(self.rule)


@dataclass(frozen=True)
class State:
    seats: tuple[str, ...]
    house: House
    player: str  # Who draws next.
    used: tuple[PartialCard, ...] = ()  # Every card that isn't in the deck.
    last: Drawn | None = None
    open: Drawn | None = None  # The last card, while its question has no answer.
    lapsed: Drawn | None = None  # The card before it, if the table drew on without answering.
    latest: Mapping[str, PartialCard] = field(default_factory=dict)  # Each player's last card.
    masters: Mapping[str, str] = field(default_factory=dict)
    mates: tuple[tuple[str, str], ...] = ()  # The second drinks whenever the first does.
    groups: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    cups: int = 0  # The cup's cards that have come up.
    round: int = 1
    yet_to_draw: frozenset[str] = frozenset()  # In this round.
    skipping: frozenset[str] = frozenset()
    passed_over: frozenset[str] = frozenset()  # Whose last turn went by without the host hearing a card.
    last_round: bool = False
    loser: str | None = None
    over: bool = False

    def rule(self, rank: Rank) -> CardRule:
        return self.house.card_rule(rank, USUAL)

    def ranks_for(self, rule: str) -> list[Rank]:
        return [rank for rank in USUAL if self.rule(rank).name == rule]

    @property
    def cards_left(self) -> int:
        return max(len(DECK) - len(self.used), 0)

    @property
    def cups_left(self) -> int:
        return sum(map(self.left_of_rank, self.ranks_for("cup")))

    @property
    def drawing_is_over(self) -> bool:
        return not self.cards_left or (self.last_round and not self.yet_to_draw)

    def left_of_rank(self, rank: Rank) -> int:
        return used_cards.left_of_rank(self.used, rank)

    def is_used(self, card: PartialCard) -> bool:
        return used_cards.is_used(self.used, card)

    def drew_last(self, player: str) -> bool:
        return bool(self.last and player == self.last.player != self.player)

    def mates_of(self, player: str) -> tuple[str, ...]:
        return tuple(mate for each, mate in self.mates if each == player)

    def with_mates(self, players: Iterable[str]) -> list[str]:
        """These, and then whoever is tied to them by any chain, each once. A break interrupts a chain."""
        found = list(dict.fromkeys(players))
        for player in found:  # It grows as it is read.
            found += [mate for mate in self.mates_of(player) if mate in self.seats and mate not in found]
        return found
