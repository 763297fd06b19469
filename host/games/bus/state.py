"""Everything public about a game of Ride the Bus, and what follows from it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from host.engine import used_cards
from host.engine.cards import DECK, PartialCard, Rank
from host.engine.house import House
from host.games.bus.actions import Call

Stage = Literal["colour", "higher-lower", "inside-outside", "suit", "pyramid", "tie", "ride"]
Cards = tuple[PartialCard, ...]

QUESTIONS: tuple[Stage, ...] = ("colour", "higher-lower", "inside-outside", "suit")
CALLS: dict[Stage, tuple[Call, ...]] = {
    "colour": (Call.RED, Call.BLACK),
    "higher-lower": (Call.HIGHER, Call.LOWER),
    "inside-outside": (Call.INSIDE, Call.OUTSIDE),
    "suit": (Call.CLUBS, Call.DIAMONDS, Call.HEARTS, Call.SPADES),
    "ride": (Call.HIGHER, Call.LOWER),
}
PYRAMID = (1, 1, 1, 1, 2, 2, 2, 3, 3, 4)  # Each card's row, in the order they are turned.
ROWS = ("first-row", "second-row", "third-row", "top-row")
AMOUNTS = {"miss": 1} | {row: sips for sips, row in enumerate(ROWS, 1)}
MOST_PLAYERS = 10  # Four cards each and the pyramid come off one deck.
RUN_TO_GET_OFF, LAST_STOP = 4, 10


class Called(NamedTuple):
    player: str
    call: Call | None  # None for someone skipped, who still needs the card.


class PastCall(NamedTuple):
    player: str
    card: PartialCard
    against: tuple[Rank, ...] | None  # None where a card that it was compared with went unnamed.
    right: bool | None  # None where nobody has said.
    call: Call | None
    run: Cards  # The rider's, before it.


class Gift(NamedTuple):
    giver: str
    cards: int
    sips: int


@dataclass(frozen=True)
class State:
    seats: tuple[str, ...]  # Latecomers too, who have no hand.
    hands: Mapping[str, Cards]  # Those on a break too, who have no seat.
    stage: Stage = "colour"
    called: Called | None = None
    calls: tuple[PastCall, ...] = ()
    skipping: frozenset[str] = frozenset()
    pyramid: Cards = ()
    gifts: tuple[Gift, ...] = ()  # Still to be given for the pyramid's latest card.
    tied: tuple[str, ...] = ()
    tie_cards: Cards = ()
    rider: str | None = None
    run: Cards = ()  # The card that the rider's count started from, then each one called right.
    misses: int = 0
    used: Cards = ()  # Every card that isn't in the deck.
    last: PartialCard | None = None
    shuffles: int = 0
    over: bool = False
    house: House = field(default_factory=House)

    @property
    def players(self) -> tuple[str, ...]:
        return tuple(name for name in self.seats if name in self.hands)

    @property
    def player(self) -> str | None:
        """Whose call, card or gift is next. Nobody's while a card of the pyramid is due."""
        if self.called:
            return self.called.player
        match self.stage:
            case "pyramid":
                return self.gifts[0].giver if self.gifts else None
            case "tie":
                return self.tied[len(self.tie_cards)]
            case "ride":
                return self.rider
        return next((name for name in self.players if len(self.hands[name]) <= QUESTIONS.index(self.stage)), None)

    @property
    def due(self) -> Literal["call", "card", "gift", "nothing"]:
        if self.over:
            return "nothing"
        if self.gifts:
            return "gift"
        has_call = self.stage in QUESTIONS or (self.stage == "ride" and self.run)
        return "call" if has_call and not self.called else "card"

    @property
    def against(self) -> tuple[Rank, ...]:
        """The ranks that the next card is compared with, lowest first."""
        return self.against_for(self.player) or ()

    def against_for(self, player: str | None) -> tuple[Rank, ...] | None:
        """None if any of them went unnamed."""
        cards = self.run[-1:]
        if self.stage in ("higher-lower", "inside-outside") and player:
            cards = self.hands.get(player, ())[: QUESTIONS.index(self.stage)]
        ranks = tuple(sorted(card.rank for card in cards if card.rank))
        return ranks if len(ranks) == len(cards) else None

    def can_judge(self, card: PartialCard) -> bool:
        return self.against_for(self.player) is not None and bool(card.suit or not self.needs_suit)

    @property
    def asks(self) -> bool:
        return self.stage in QUESTIONS

    @property
    def worths(self) -> tuple[int, ...]:
        """Of each card of the pyramid, as the sips are handed out."""
        return tuple(self.house.cost(ROWS[row - 1], AMOUNTS) for row in PYRAMID)

    @property
    def row(self) -> int:
        """Of the pyramid's card in play, or else of its next."""
        return PYRAMID[min(len(self.pyramid) - bool(self.gifts), len(PYRAMID) - 1)]

    @property
    def worth(self) -> int:
        return self.worths[PYRAMID.index(self.row)]

    @property
    def has_unnamed_cards(self) -> bool:
        """Then the host may be wrong about who has discarded what."""
        return any(not card.rank for cards in (self.pyramid, *self.hands.values()) for card in cards)

    @property
    def needs_suit(self) -> bool:
        return self.stage in ("colour", "suit") and not (self.called and self.called.call is None)

    @property
    def in_play(self) -> Cards:
        """What a shuffle leaves on the table."""
        if self.stage in ("tie", "ride"):
            return self.tie_cards + self.run[-1:]
        held = tuple(card for hand in self.hands.values() for card in hand)
        return held + self.pyramid[-1:] if self.gifts else held

    @property
    def cards_left(self) -> int:
        return len(DECK) - len(self.used)

    def left_of_rank(self, rank: Rank) -> int:
        return used_cards.left_of_rank(self.used, rank)

    def is_used(self, card: PartialCard) -> bool:
        return used_cards.is_used(self.used, card)
