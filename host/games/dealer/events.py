"""What can happen in Fuck the Dealer."""

from host.engine.cards import PartialCard, Rank
from host.engine.events import Event, Hint, NewDealer, Refund
from host.games.dealer.state import Outcome, Turn


class CardCut(Event, frozen=True):
    player: str
    rank: Rank
    out_of_order: bool = False


class LowestCut(Event, frozen=True):
    players: tuple[str, ...]
    rank: Rank


class Guessed(Event, frozen=True):
    card: PartialCard


class Turned(Event, frozen=True):
    card: PartialCard


class TurnScored(Event, frozen=True):
    turn: Turn
    outcome: Outcome
    losses: int


class DeckKept(Event, frozen=True):
    player: str


DealerEvent = CardCut | LowestCut | NewDealer | Guessed | Hint | Turned | Refund | TurnScored | DeckKept
