"""Where each of the 52 virtual cards lies, and how cards move between those places."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from itertools import filterfalse

from host.engine.cards import Card, shuffled
from host.engine.frozen import replace


@dataclass(frozen=True)
class Cards:
    seed: str
    live: tuple[Card, ...]
    hands: Mapping[str, tuple[Card, ...]] = field(default_factory=dict)  # Each is sorted, lowest first.
    blinds: tuple[Card, ...] = ()  # Set from the live deck. A suitor's pick stays in their hand.
    discards: tuple[Card, ...] = ()
    graveyard: tuple[Card, ...] = ()
    refills: int = 0

    def take(self) -> tuple[Card, "Cards"]:
        cards = self
        if not cards.live:
            pile = "discards" if cards.discards else "graveyard"
            live = shuffled(getattr(cards, pile), f"{cards.seed}:refill{cards.refills}")
            graveyard = cards.graveyard if cards.discards else ()
            cards = replace(cards, live=live, discards=(), graveyard=graveyard, refills=cards.refills + 1)
        return cards.live[0], replace(cards, live=cards.live[1:])

    def draw(self, player: str, count: int) -> "Cards":
        cards, hand = self, list(self.hands.get(player, ()))
        for _ in range(count):
            card, cards = cards.take()
            hand.append(card)
        return replace(cards, hands={**cards.hands, player: tuple(sorted(hand))})

    def set_blind(self) -> "Cards":
        card, cards = self.take()
        return replace(cards, blinds=(*cards.blinds, card))

    def discard(self, spent: Iterable[Card]) -> "Cards":
        spent = tuple(spent)
        return replace(self._out_of_hands(spent), discards=self.discards + spent)

    def bury(self, pick: Card | None) -> "Cards":
        picked = (pick,) if pick else ()
        return replace(self._out_of_hands(picked), blinds=(), graveyard=self.graveyard + picked + self.blinds)

    def reshuffle(self) -> "Cards":
        live = shuffled((*self.live, *self.discards, *self.graveyard), f"{self.seed}:refill{self.refills}")
        return replace(self, live=live, discards=(), graveyard=(), refills=self.refills + 1)

    def _out_of_hands(self, gone: tuple[Card, ...]) -> "Cards":
        if not (leaving := set(gone)):
            return self
        hands = {name: tuple(filterfalse(leaving.__contains__, hand)) for name, hand in self.hands.items()}
        return replace(self, hands=hands)
