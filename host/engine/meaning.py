"""What an utterance means. `intents.py` has the meanings that all games share, and each game has its own."""

import re
from dataclasses import dataclass
from typing import Literal, Self

from msgspec import Struct, structs

from host.engine.cards import PartialCard, Rank, Suit

Pronoun = Literal["me", "them", "others", "left", "right"]
Flaw = Literal["fraction", "negative", "too-big"]  # Why a number can't be used.
LARGEST_NUMBER = 99_999


class Who(Struct, frozen=True, omit_defaults=True):
    """The players whom something is about. By the time a game is asked, only `names` is left."""

    names: tuple[str, ...] = ()
    pronouns: tuple[Pronoun, ...] = ()
    everyone: bool = False  # All but the names.

    @classmethod
    def of(cls, name: str) -> "Who":
        return cls((name,))

    def __add__(self, other: "Who") -> "Who":
        names = tuple(dict.fromkeys(self.names + other.names))
        return Who(names, self.pronouns + other.pronouns, self.everyone or other.everyone)


def _hyphenated(name: str) -> str:
    return re.sub(r"(?<=.)(?=[A-Z])", "-", name).lower()


class Meaning(Struct, frozen=True, omit_defaults=True, tag_field="intent", tag=_hyphenated):
    """An intent of the grammar, with a field for each of its slots. `GiveSips` is the grammar's `give-sips`."""

    @property
    def intent(self) -> str:
        return str(self.__struct_config__.tag)

    @property
    def card(self) -> PartialCard:
        return PartialCard()

    @property
    def cards(self) -> tuple[PartialCard, ...]:
        return (self.card,) if self.card.known else ()

    @property
    def name(self) -> str | None:
        """The player whom it is about, or the first of them."""
        return None

    @property
    def newcomers(self) -> tuple[str, ...]:
        """The names in it that are no player's yet."""
        return ()

    def completed_by(self, other: "Meaning") -> Self:
        """With the other's players, and its values for any slots that are still empty here."""
        changes = {}
        for field in set(self.__struct_fields__).intersection(other.__struct_fields__):
            mine, theirs = getattr(self, field), getattr(other, field)
            changes[field] = theirs + mine if isinstance(mine, Who) else theirs if mine is None else mine
        return structs.replace(self, **changes)


class AboutPlayers(Meaning, frozen=True):
    who: Who = Who()

    @property
    def name(self) -> str | None:
        return next(iter(self.who.names), None)


class AboutCard(Meaning, frozen=True):
    """A card, as far as it was named."""

    rank: Rank | None = None
    suit: Suit | None = None

    @property
    def card(self) -> PartialCard:
        return PartialCard(self.rank, self.suit)


class AboutPlayersCard(AboutPlayers, frozen=True):
    rank: Rank | None = None
    suit: Suit | None = None

    @property
    def card(self) -> PartialCard:
        return PartialCard(self.rank, self.suit)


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
    subject: str | None = (
        None  # The player with whom its wording opens, as in "Dan got it", where it has no slot for one.
    )
    orders: bool = False  # It has a word such as "give" or "extra", so it does more than report a drink.
    past: bool = False  # It has a word such as "was".
    says_no: bool = False  # It has a word such as "nope".
    remakes: bool = False  # It opened like "make it three", which may be about an amount and not a card.
    falters: bool = False  # It opened like "wait" or "oops", which may take back what was said before.
    denied: Rank | None = None  # What it is said not to be, as in "not seven, eight".

    @property
    def word_for_word(self) -> bool:
        return self.usual and not self.strays
