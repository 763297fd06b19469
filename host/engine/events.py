"""What can happen in any game, and in the conversation about it. A game adds its own events, for its own telling."""

from collections.abc import Mapping
from typing import Literal

from msgspec import Struct

from host.engine.cards import PartialCard

Direction = Literal["higher", "lower"]
DealerCause = Literal["named", "cut", "passed", "left", "back"]
Vessel = Literal["drink", "cup"]


class Event(Struct, frozen=True):
    pass


Log = list[Event]


class Drink(Event, frozen=True):
    player: str
    sips: int
    multiplied: bool = False  # A player chose this many of a doubled amount, so the evening doesn't double it again.


class Finish(Event, frozen=True):
    player: str
    vessel: Vessel


class Points(Event, frozen=True):
    """What the tally makes of a drink for someone who is sober or past the cap."""

    player: str
    points: int
    vessel: Vessel | None = None


class Feat(Event, frozen=True):
    """Towards an award: `add` to the player's mark, or raise it to `best`."""

    player: str
    award: str
    add: int = 0
    best: int = 0


Charge = Drink | Finish | Points | Feat


class Refund(Event, frozen=True):
    """The last drinks were wrong, or those of one `turn`. The tally fills in which they were."""

    charges: tuple[Charge, ...] = ()
    turn: int | None = None


class ForTurn(Event, frozen=True):
    """This move's drinks are for the turn with this number, by which a later `Refund` can name them."""

    turn: int


class PassedOver(Event, frozen=True):
    players: tuple[str, ...]


class MarkedGone(Event, frozen=True):
    cards: tuple[PartialCard, ...]  # Those that weren't known to be.


class DrinksForEarlierTurn(Event, frozen=True):
    """This move's drinks are for something earlier, so the table needs telling what."""


class End(Event, frozen=True):
    loser: str | None = None


class Hint(Event, frozen=True):
    direction: Direction


class NewDealer(Event, frozen=True):
    player: str
    why: DealerCause


class Out(Event, frozen=True):
    player: str


class Pour(Event, frozen=True):
    player: str


class Skipped(Event, frozen=True):
    player: str


class LastRoundCalled(Event, frozen=True):
    pass


class Burnt(Event, frozen=True):
    """The card in play was turned face up, and counts for nobody."""

    card: PartialCard = PartialCard()


class Reshuffled(Event, frozen=True):
    pass


# The conversation's own events.


class Understood(Event, frozen=True):
    words: str
    meaning: str
    verdict: str


class Said(Event, frozen=True):
    text: str


class Asked(Event, frozen=True):
    player: str | None
    expect: str


class Undone(Event, frozen=True):
    pass


class Totals(Event, frozen=True):
    sips: Mapping[str, int]
    points: Mapping[str, int]


class PhonesLetIn(Event, frozen=True):
    url: str


Published = (
    Understood | Said | Asked | Undone | Totals | Drink | Finish | Points | Refund | End | Hint | NewDealer | Out | Pour
) | PhonesLetIn
"""The events that programs may rely on."""
