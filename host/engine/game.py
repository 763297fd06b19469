"""What every game must offer, and the actions and events that pass in and out of it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from host.engine.cards import Card, PartialCard, Rank, Suit
from host.engine.view import Board

State = TypeVar("State")


class Named:
    """A name with fields: the one shape shared by actions, events and the host's lines."""

    __slots__ = ("fields", "name")

    def __init__(self, name: str, /, **fields: Any) -> None:
        self.name = name
        self.fields = fields

    def __getitem__(self, field: str) -> Any:
        return self.fields[field]

    def get(self, field: str, default: Any = None) -> Any:
        return self.fields.get(field, default)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Named) and (self.name, self.fields) == (other.name, other.fields)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.name!r}, {self.fields})"


class Action(Named):
    """Something a person did. Its fields are plain JSON, since the journal stores them."""

    @property
    def card(self) -> PartialCard:
        rank, suit = self.get("rank"), self.get("suit")
        return PartialCard(Rank(rank) if rank else None, Suit(suit) if suit else None)


class Event(Named):
    """Something that followed.

    The evening acts on `drink` (player, and sips or finish), `refund` (takes back the last drinks), `feat`
    (player, award, and add or best) and `end` (loser). Games add their own, for their talk to describe.
    """


class Line(Named):
    """Something for the host to say: a key in grammars/*/lines, and the values to fill in."""


class Refused(Exception):
    """The action breaks a rule. Nothing has changed, and the line says why."""

    def __init__(self, key: str, /, **fields: Any) -> None:
        super().__init__(key)
        self.line = Line(key, **fields)


@dataclass(frozen=True)
class Deal:
    """Everything that a game starts from."""

    seats: tuple[str, ...]
    options: frozenset[str] = frozenset()
    real: bool = False
    seed: str = ""
    top: tuple[Card, ...] = ()
    dealer: str | None = None
    hand: int | None = None


@dataclass(frozen=True)
class Rules(Generic[State]):
    """A game without its words. States are immutable, and `apply` appends what happened to the list it is given.

    Beside its own actions, a game takes `join` (player, after), `leave` (player), `skip` (player) and `last-round`.
    It is over once it has sent `end`.
    """

    options: Mapping[str, tuple[str, ...]]  # Each option, with those it includes.
    takes: frozenset[str]  # Which of Deal's `dealer` and `hand` it has a use for.
    start: Callable[[Deal, list[Event]], State]
    apply: Callable[[State, Action, list[Event]], State]
    board: Callable[[State], Board]


@dataclass(frozen=True)
class Move:
    """One thing that a person said or did, which one undo takes back."""

    said: str  # In plain words; empty when it is secret.
    actions: tuple[Action, ...]


@dataclass(frozen=True)
class Record:
    """A change to the evening: some moves taken back, then some made. A correction has both."""

    back: int = 0
    moves: tuple[Move, ...] = ()
