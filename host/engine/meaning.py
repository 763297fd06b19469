"""What an utterance means."""

from dataclasses import dataclass, replace
from typing import Literal

from host.engine.cards import PartialCard, Rank, Suit

Values = tuple[tuple[str, str], ...]
Flaw = Literal["fraction", "negative", "too-big"]  # Why a number can't be used.
LARGEST_NUMBER = 99_999


@dataclass(frozen=True)
class Meaning:
    """One intent from the grammar, with its slots' values in the order they were said."""

    intent: str
    values: Values = ()

    @classmethod
    def of(cls, intent: str, **values: object) -> "Meaning":
        return cls(intent, tuple((slot, str(value)) for slot, value in values.items() if value is not None))

    def all(self, slot: str) -> tuple[str, ...]:
        return tuple(dict.fromkeys(value for name, value in self.values if name == slot))

    def one(self, slot: str) -> str | None:
        return next((value for name, value in self.values if name == slot), None)

    def plus(self, slot: str, value: str) -> "Meaning":
        return replace(self, values=(*self.values, (slot, value)))

    @property
    def name(self) -> str | None:
        return self.one("name")

    @property
    def newcomers(self) -> tuple[str, ...]:
        """The names in it that are no player's yet."""
        return self.all("guest")

    @property
    def number(self) -> int | None:
        return int(found) if (found := self.one("number")) else None

    @property
    def cards(self) -> tuple[PartialCard, ...]:
        """The cards named. A suit closes a card; a rank may stand alone at the end."""
        cards, rank = [], None
        for slot, value in self.values:
            if slot == "rank":
                rank = Rank[value.upper()]
            elif slot == "suit":
                cards.append(PartialCard(rank, Suit(value)))
                rank = None
        return (*cards, PartialCard(rank)) if rank else tuple(cards)

    @property
    def card(self) -> PartialCard:
        return next(iter(self.cards), PartialCard())


@dataclass(frozen=True)
class Utterance:
    moves: tuple[Meaning, ...]
    mends: str = ""  # "i-said" or "no", when it opened that way.
    addressed: bool = False  # It had "host" in it.
    padding: int = 0  # Words that carry nothing.
    strays: int = 0  # Words that are no part of a move's phrase, nor of its opening.
    oddities: int = 0  # Those of them that are more than fillers.
    usual: bool = False  # Every move is in one of its usual wordings.
    unsure: bool = False  # The words may be talk, so even typed it is checked first.
    rivals: tuple[Meaning, ...] = ()  # Other answers that fit as well as the first move, as in "seven or eight".
    unplaced: tuple[str, ...] = ()  # Words that matter and are in no move. With any, it is asked about and not done.
    placed: str = ""  # The words of the moves, as they were said.
    flaw: Flaw | None = None  # One of its numbers can't be used, so none of it is done.
    whose: str | None = None  # The player whose answer it is said to be, as in "Dan says seven".

    @property
    def word_for_word(self) -> bool:
        return self.usual and not self.strays
