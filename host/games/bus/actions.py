"""What a person can do in Ride the Bus."""

from enum import StrEnum
from typing import ClassVar

from msgspec import UNSET, UnsetType

from host.engine.actions import Action, NamesCard, TableAction


class Call(StrEnum):
    """What a player says of the next card."""

    RED = "red"
    BLACK = "black"
    HIGHER = "higher"
    LOWER = "lower"
    INSIDE = "inside"
    OUTSIDE = "outside"
    CLUBS = "clubs"
    DIAMONDS = "diamonds"
    HEARTS = "hearts"
    SPADES = "spades"


class MakeCall(Action, frozen=True):
    own_turn: ClassVar[bool] = True

    call: Call


class TurnCard(NamesCard, frozen=True):
    pass


class NameDrinker(Action, frozen=True):
    to: str
    sips: int | UnsetType = UNSET  # Their share, where the gift is split.


class Settle(NamesCard, frozen=True, kw_only=True):
    """The next card has been turned, though it or its call went unheard. `right` is None if nobody has said."""

    right: bool | None = None


class Rejudge(NamesCard, frozen=True, kw_only=True):
    """An earlier call went otherwise. Calls are numbered from 0."""

    catches_up: ClassVar[bool] = True

    turn: int
    right: bool


class ExtraGift(Action, frozen=True):
    """For a card of the pyramid that the host didn't know anyone held."""

    to: str
    sips: int


class PassGifts(Action, frozen=True):
    """The pyramid has moved on, and the host never heard who got the last card's sips."""


class GoToRow(Action, frozen=True):
    """The pyramid's card in play, or else its next, is in this row. Rows are numbered from 1."""

    row: int


class Board(Action, frozen=True):
    player: str


CatchUp = Settle | Rejudge | ExtraGift | PassGifts | GoToRow | Board
BusAction = TableAction | CatchUp | MakeCall | TurnCard | NameDrinker

SAVED_AS: dict[type[Action], str] = {
    MakeCall: "call",
    TurnCard: "turn",
    NameDrinker: "give",
    Settle: "settle",
    Rejudge: "rejudge",
    ExtraGift: "extra-gift",
    PassGifts: "pass-gifts",
    GoToRow: "go-to-row",
    Board: "board",
}
