"""What can happen in Ride the Bus."""

from typing import Literal

from host.engine.cards import PartialCard, Rank
from host.engine.events import Event
from host.games.bus.actions import Call
from host.games.bus.state import Cards, Gift

Result = Literal["right", "wrong", "level"]


class Judged(Event, frozen=True):
    player: str
    call: Call
    card: PartialCard
    against: tuple[Rank, ...]
    result: Result


class ToldResult(Event, frozen=True):
    player: str
    right: bool


class CardCorrected(Event, frozen=True):
    card: PartialCard


class DealtUnasked(Event, frozen=True):
    player: str
    card: PartialCard


class QuestionBegan(Event, frozen=True):
    stage: str


class PyramidBegan(Event, frozen=True):
    pass


class PyramidTurned(Event, frozen=True):
    card: PartialCard
    gifts: tuple[Gift, ...]


class RowChanged(Event, frozen=True):
    worth: int


class Gave(Event, frozen=True):
    giver: str
    to: str


class NobodyRides(Event, frozen=True):
    pass


class Tie(Event, frozen=True):
    players: tuple[str, ...]
    again: bool


class TieCard(Event, frozen=True):
    player: str
    card: PartialCard


class Boarded(Event, frozen=True):
    player: str
    cards: int | None  # How many they were left with, unless a draw settled it.


class Rode(Event, frozen=True):
    """Where the rider stands after a call."""

    player: str
    right: int
    misses: int
    lost_run: int  # How many right calls a miss has just wiped out.


class RanOut(Event, frozen=True):
    kept: Cards


class Waits(Event, frozen=True):
    player: str


BusEvent = (
    Judged
    | ToldResult
    | CardCorrected
    | DealtUnasked
    | QuestionBegan
    | PyramidBegan
    | PyramidTurned
    | RowChanged
    | Gave
    | NobodyRides
    | Tie
    | TieCard
    | Boarded
    | Rode
    | RanOut
    | Waits
)
