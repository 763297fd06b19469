"""What can happen in Blind Bets."""

from typing import Literal

from host.engine.cards import Card, PartialCard, Rank, Suit
from host.engine.events import End, Event, Out, Pour
from host.games.blind.state import TurnedBlind
from host.games.blind.variations import Cost

TieCause = Literal["all-out", "most-cards", "level"]


class Dealt(Event, frozen=True):
    hand: int
    why: Literal["light", "crowded"] | None = None  # If it is smaller than usual, and nobody chose it.


class BetMade(Event, frozen=True):
    player: str
    suit: Suit


class WentAllIn(Event, frozen=True):
    player: str
    cards: int


class Played(Event, frozen=True):
    player: str
    card: Card
    named: bool  # In full, and not by its suit alone.


class PlayedSame(Event, frozen=True):
    pass


class Picked(Event, frozen=True):
    pass


class BlindTurned(Event, frozen=True):
    card: PartialCard


class Result(Event, frozen=True):
    showing: TurnedBlind
    costs: list[Cost]


class Cleared(Event, frozen=True):
    """The played cards are discarded, before anyone draws."""


class Drew(Event, frozen=True):
    player: str
    cards: int
    why: Literal["miss", "suitor", "late"]
    misses: int = 0


class Discarded(Event, frozen=True):
    player: str
    cards: int


class NewRound(Event, frozen=True):
    blinds: int


class VictimNamed(Event, frozen=True):
    player: str


class Counted(Event, frozen=True):
    player: str
    cards: int


class Waiting(Event, frozen=True):
    player: str


class HandKept(Event, frozen=True):
    player: str


class Tie(Event, frozen=True):
    players: tuple[str, ...]
    why: TieCause


class TieCard(Event, frozen=True):
    player: str
    rank: Rank


class Lost(Event, frozen=True):
    player: str


PlayEvent = Dealt | BetMade | WentAllIn | Played | PlayedSame | Picked | VictimNamed | Counted | Waiting | HandKept
ResultEvent = BlindTurned | Result | Cleared | Drew | Discarded | NewRound | Out | Pour | Tie | TieCard | Lost | End
