"""What every game declares and must offer."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from host.engine.actions import Action
from host.engine.cards import Card
from host.engine.events import Log
from host.engine.seats import FEWEST, MOST
from host.engine.view import Board

State = TypeVar("State")
CardMode = Literal["virtual", "real"]


class Line:
    """Something for the host to say: a key in the `lines` files, and the values to fill in."""

    __slots__ = ("fields", "name")

    def __init__(self, name: str, /, **fields: Any) -> None:
        self.name = name
        self.fields = fields

    def __getitem__(self, field: str) -> Any:
        return self.fields[field]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Line) and (self.name, self.fields) == (other.name, other.fields)

    def __repr__(self) -> str:
        return f"Line({self.name!r}, {self.fields})"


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
    light_hand: int | None = None  # In place of the usual hand, where that would cost too many sips.


@dataclass(frozen=True)
class Rules(Generic[State]):
    """A game without its words. States are immutable, and what happens is appended to the log.

    `apply` takes the game's own `actions` and every `TableAction`. The game is over once it has logged `End`.
    """

    actions: Mapping[type[Action], str]  # Each with the name that the journal knows it by.
    start: Callable[[Deal, Log], State]
    apply: Callable[[State, Any, Log], State]
    board: Callable[[State, str | None], Board]  # As one player may see it, or with None the whole table.
    options: Mapping[str, tuple[str, ...]] = field(default_factory=dict)  # Each with those that it includes.
    takes: frozenset[str] = frozenset()  # Which of Deal's `dealer` and `hand` it has a use for.
    afterwards: tuple[type[Action], ...] = ()  # The actions that may still mend a game once it is over.
    modes: tuple[CardMode, ...] = ("virtual", "real")
    fewest: int = FEWEST
    most: int = MOST
    light_hand: Callable[[Deal], int | None] = lambda _: None  # Asked once, and saved with the game.
    hides_hands: bool = False  # With virtual cards, a phone keeps its player's hand from the table.


class Limits(NamedTuple):
    """Who gets points in place of sips."""

    sober: frozenset[str] = frozenset()
    cap: int | None = None

    def and_also(self, other: "Limits") -> "Limits":
        caps = [cap for cap in (self.cap, other.cap) if cap is not None]
        return Limits(self.sober | other.sober, min(caps, default=None))


class Move(NamedTuple):
    """One thing that a person said or did, which one undo takes back."""

    said: str  # In plain words; empty when it is secret.
    actions: tuple[Action, ...]
    held_to: Limits = Limits()  # Set after the move's place in the evening, but before a correction made it again.
    standing: bool = False  # It sets limits that nobody said at this point, so undo passes over it.


class Record(NamedTuple):
    """A change to the evening: some moves taken back, then some made. A correction has both."""

    back: int = 0
    moves: tuple[Move, ...] = ()
