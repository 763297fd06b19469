"""Everything public about a game of Fuck the Dealer, and what follows from it."""

from dataclasses import dataclass, field
from typing import Literal

from host.engine import used_cards
from host.engine.cards import DECK, PartialCard, Rank
from host.engine.frozen import replace
from host.engine.house import House
from host.games.dealer.actions import Verdict

Phase = Literal["cut", "guess", "suit", "answer", "recall", "rank", "pass", "over"]

LOSSES_TO_PASS = 3
MISSED = 0  # In place of the number of the winning guess.
MOST_SUITS_ASKED = 2  # A suit changes little, so after this many it is taken but not asked for.
MOST_UNANSWERED = 2  # A table that lets this many cards go by unnamed isn't asked for another.


@dataclass(frozen=True)
class Guess:
    card: PartialCard = PartialCard()  # Empty when nobody heard it.
    answer: Verdict | Literal["unheard"] | None = None
    doubtful: bool = False

    @property
    def rank(self) -> Rank | None:
        """The rank, if it can be relied on."""
        return None if self.doubtful else self.card.rank


@dataclass(frozen=True)
class Outcome:
    result: Literal["won", "lost", "void", "unheard"]
    sips: int = 0
    on: int = 0  # Which guess won, from 1.


@dataclass(frozen=True)
class Turn:
    dealer: str
    guesser: str
    guesses: tuple[Guess, ...] = ()
    card: PartialCard = PartialCard()


@dataclass(frozen=True)
class PastTurn:
    """A turn that is over, or that was passed over."""

    turn: Turn
    outcome: Outcome
    losses: int  # The dealer's count before it.
    options: frozenset[str]  # As they were then, like the house rules.
    house: House
    used_a_card: bool = True

    @property
    def payer(self) -> str:
        return self.turn.dealer if self.outcome.result == "won" else self.turn.guesser

    def agrees(self, on: int | None) -> bool:
        """With a turn told as won on this guess, or on any, or as `MISSED`."""
        if on == MISSED:
            return self.outcome.result == "lost"
        return self.outcome.result == "won" and on in (None, self.outcome.on)


@dataclass(frozen=True)
class ScoredTurn:
    """A turn whose sips are out, but whose card may still be named and show them to be wrong."""

    turn: Turn
    outcome: Outcome
    before: "State"


@dataclass(frozen=True)
class State:
    seats: tuple[str, ...]
    options: frozenset[str]
    turn: Turn | None = None  # None during the cut.
    played: tuple[PastTurn, ...] = ()
    cutting: tuple[str, ...] = ()
    cuts: tuple[Rank, ...] = ()
    seen: tuple[PartialCard, ...] = ()
    losses: int = 0
    run: int = 0  # Turns that this dealer has held the deck.
    streak: int = 0  # Turns in a row that this dealer has drunk for.
    scored: ScoredTurn | None = None
    before_guess: "State | None" = None  # While the only guess might have been the naming of the last card.
    asked_for_card: bool = False  # The last card was asked for, and hasn't been named.
    suits_open: int = 0  # Turns that were won on the rank alone.
    unanswered: int = 0
    kept: bool = False  # The dealer could have passed, and hasn't been beaten since.
    skipping: frozenset[str] = frozenset()
    last_turns: frozenset[str] | None = None  # Who still gets one, after "last round".
    over: bool = False
    house: House = field(default_factory=House)

    @property
    def current(self) -> Turn:
        assert self.turn
        return self.turn

    def as_it_was(self, old: PastTurn) -> "State":
        """With the rules that an earlier turn was played under."""
        return replace(self, options=old.options, house=old.house)

    @property
    def last_turn(self) -> Turn | None:
        return self.played[-1].turn if self.played else None

    @property
    def most_guesses(self) -> int:
        return 2 if "quick-fire" in self.options else 3

    @property
    def hints_may_be_false(self) -> bool:
        return "lying-dealer" in self.options

    @property
    def cards_left(self) -> int:
        return len(DECK) - len(self.seen)

    @property
    def phase(self) -> Phase:
        if self.over:
            return "over"
        if self.turn is None:
            return "cut"
        if self.losses >= LOSSES_TO_PASS:
            return "pass"
        guesses = self.turn.guesses
        if guesses and guesses[-1].answer is None:
            return "suit" if len(guesses) == 3 and not guesses[-1].card.suit else "answer"
        if len(guesses) < self.most_guesses:
            return "guess"
        return "rank" if guesses[-1].rank else "recall"  # Only quick-fire gets here: its sips need both ranks.

    @property
    def may_pass(self) -> bool:
        return self.phase == "pass" or (self.kept and self.phase == "guess" and not self.current.guesses)

    def value(self, rank: Rank) -> int:
        return 1 if rank is Rank.ACE and "ace-low" in self.options else int(rank)

    @property
    def ranks(self) -> list[Rank]:
        return sorted(Rank, key=self.value)

    def left_of_rank(self, rank: Rank) -> int:
        return used_cards.left_of_rank(self.seen, rank)

    def bounds(self, turn: Turn) -> tuple[Rank | None, Rank | None]:
        """The ranks that the hints put the card above and below."""
        above = [guess.rank for guess in turn.guesses if guess.rank and guess.answer == "higher"]
        below = [guess.rank for guess in turn.guesses if guess.rank and guess.answer == "lower"]
        return max(above, key=self.value, default=None), min(below, key=self.value, default=None)

    def fits_hints(self, rank: Rank, turn: Turn) -> bool:
        above, below = (None, None) if self.hints_may_be_false else self.bounds(turn)
        return (self.value(above) if above else 0) < self.value(rank) < (self.value(below) if below else 15)

    def is_face_up(self, card: PartialCard) -> bool:
        return used_cards.is_used(self.seen, card)
