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


BusAction = TableAction | MakeCall | TurnCard | NameDrinker

SAVED_AS: dict[type[Action], str] = {MakeCall: "call", TurnCard: "turn", NameDrinker: "give"}
