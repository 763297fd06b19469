"""Everything public about a game of Blind Bets. Hands are only counts here."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from host.engine.cards import DECK, PartialCard, Rank, Suit
from host.engine.house import House

Phase = Literal["blind", "matched", "ace", "victim", "tie", "over"]

USUAL_HAND = 5
UNDEALT = 4
SPARE = 2  # Cards kept out of the hands, so that two blinds can always be set.


def largest_hand(players: int) -> int:
    return (len(DECK) - UNDEALT) // players


@dataclass(frozen=True)
class TurnedBlind:
    """One turned blind, and how the players did on it."""

    card: PartialCard
    players: tuple[str, ...]  # Those who played on it. Never the suitor.
    matched: tuple[str, ...] = ()
    ace: str | None = None  # Who matched with the ace, where that matters.

    @property
    def missed(self) -> tuple[str, ...]:
        return tuple(name for name in self.players if name not in self.matched)


@dataclass(frozen=True)
class Round:
    number: int = 1
    blinds: int = 1
    suitor: str | None = None
    may_bet: frozenset[str] = frozenset()
    bets: Mapping[str, Suit] = field(default_factory=dict)
    all_in: Mapping[str, int] = field(default_factory=dict)
    skipped: frozenset[str] = frozenset()
    settled: tuple[TurnedBlind, ...] = ()
    open: TurnedBlind | None = None
    asking_ace: bool = False
    discards: int | None = None  # The suitor's own limit.
    resting: Mapping[str, int] = field(default_factory=dict)  # The hands that wait for those who sat out.


@dataclass(frozen=True)
class State:
    seats: tuple[str, ...]
    options: frozenset[str]
    counts: Mapping[str, int]  # Of those still in, as the round began.
    round: Round = field(default_factory=Round)
    last: tuple[TurnedBlind, ...] = ()
    turned: tuple[PartialCard, ...] = ()  # The latest blinds.
    out: tuple[str, ...] = ()
    cup: int = 0
    victim: str | None = None
    namer: str | None = None
    tied: tuple[str, ...] = ()
    tie_cards: tuple[Rank, ...] = ()
    last_round: bool = False
    loser: str | None = None
    over: bool = False
    house: House = field(default_factory=House)

    @property
    def phase(self) -> Phase:
        if self.over:
            return "over"
        if self.tied:
            return "tie"
        if self.namer:
            return "victim"
        if self.round.open:
            return "ace" if self.round.asking_ace else "matched"
        return "blind"

    @property
    def holders(self) -> tuple[str, ...]:
        return tuple(filter(self.counts.__contains__, self.seats))

    def players_on(self, blind: int) -> tuple[str, ...]:
        """Who plays a card on the first (0) or second (1) blind."""
        away, counts = (self.round.suitor, *self.round.skipped), self.counts
        return tuple([name for name in self.seats if counts.get(name, 0) > blind and name not in away])

    @property
    def betting_open(self) -> bool:
        return self.phase == "blind" and not self.round.settled

    @property
    def yet_to_bet(self) -> tuple[str, ...]:
        done = (*self.round.bets, *self.round.all_in)
        return tuple(name for name in self.players_on(0) if name in self.round.may_bet and name not in done)
