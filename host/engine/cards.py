"""The deck, and a shuffle that comes out the same on every machine and in every release."""

import hashlib
from collections.abc import Iterable
from enum import IntEnum, StrEnum
from typing import NamedTuple


class Rank(IntEnum):
    TWO = 2
    THREE = 3
    FOUR = 4
    FIVE = 5
    SIX = 6
    SEVEN = 7
    EIGHT = 8
    NINE = 9
    TEN = 10
    JACK = 11
    QUEEN = 12
    KING = 13
    ACE = 14

    def __str__(self) -> str:
        return self.name.lower()

    @property
    def code(self) -> str:
        return str(self.value) if self <= Rank.TEN else self.name[0]


class Suit(StrEnum):
    """Alphabetical order is also the order among cards of equal rank."""

    CLUBS = "clubs"
    DIAMONDS = "diamonds"
    HEARTS = "hearts"
    SPADES = "spades"

    @property
    def code(self) -> str:
        return self.name[0]

    @property
    def symbol(self) -> str:
        return "♣♦♥♠"["CDHS".index(self.code)]


class Card(NamedTuple):
    rank: Rank
    suit: Suit

    def __str__(self) -> str:
        return f"{self.rank!s} of {self.suit}"

    @property
    def code(self) -> str:
        return self.rank.code + self.suit.code


class PartialCard(NamedTuple):
    """A card as far as it is known."""

    rank: Rank | None = None
    suit: Suit | None = None

    def may_be(self, other: "PartialCard") -> bool:
        """The ranks agree, and so do the suits if both were named."""
        return self.rank is other.rank and (self.suit is other.suit or not (self.suit and other.suit))

    @property
    def whole(self) -> Card | None:
        return Card(self.rank, self.suit) if self.rank and self.suit else None

    @property
    def known(self) -> Card | Rank | Suit | None:
        return self.whole or self.rank or self.suit

    @property
    def code(self) -> str:
        return (self.rank.code if self.rank else "?") + (self.suit.code if self.suit else "?")


DECK = tuple(Card(rank, suit) for rank in Rank for suit in Suit)
BY_CODE = {card.code: card for card in DECK}
_CODES = {card: card.code for card in DECK}
SHORTHAND = {
    f"{rank}{suit}".lower(): card
    for card in DECK
    for rank in ((card.rank.code, "T") if card.rank is Rank.TEN else (card.rank.code,))
    for suit in (card.suit.code, card.suit.symbol)
}


def shuffled(cards: Iterable[Card], seed: str) -> tuple[Card, ...]:
    """Order cards by a hash. Saved games hold only the seed, so this must never change."""
    return tuple(sorted(cards, key=lambda card: hashlib.sha256(f"{seed}:{_CODES[card]}".encode()).digest()))


def stacked(top: tuple[Card, ...], seed: str) -> tuple[Card, ...]:
    return top + shuffled((card for card in DECK if card not in top), seed)
