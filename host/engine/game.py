"""All that a game declares and must offer: its `Rules`, and the `Game` that adds their words."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Generic, Literal, NamedTuple, TypeVar

from host.engine.actions import Action
from host.engine.cards import Card, PartialCard, Rank
from host.engine.events import Event, Log
from host.engine.house import House
from host.engine.lines import Line
from host.engine.meaning import Meaning
from host.engine.mishearing import MishearingModel
from host.engine.questions import Cue, Question
from host.engine.replies import Reply
from host.engine.seats import FEWEST, MOST
from host.engine.view import Board, Tap

State = TypeVar("State")
CardMode = Literal["virtual", "real"]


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
    house: House = field(default_factory=House)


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
    real_only: frozenset[str] = frozenset()  # The options that mean nothing with virtual cards.
    # What house rules can change: the usual amounts under some options, and those that can be given in one breath.
    amounts: Callable[[frozenset[str]], Mapping[str, int]] = lambda _: {}
    series: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    card_rules: Mapping[Rank, str] = field(default_factory=dict)  # What each rank usually stands for.
    other_card_rules: tuple[str, ...] = ()
    # Takes on the deal's `seats`, `options` and `house` as they now are, as far as the turn allows. Once any has
    # changed, it is called after every action. Without it, a change waits for the next game.
    adopt: Callable[[State, Deal], State] = lambda table, _: table
    drinks_with: Callable[[State, str], Iterable[str]] = lambda *_: ()  # Who shares this player's penalties.

    @property
    def every_card_rule(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys((*self.card_rules.values(), *self.other_card_rules)))


class PastMove(NamedTuple, Generic[State]):
    """One move's events, and the game's state after them."""

    events: Sequence[Event]
    table: State


@dataclass(frozen=True)
class Game(Generic[State]):
    """A game with its words. Under its name, the lines need `.title`, `.gist`, `.teach` and `.rules`."""

    rules: Rules[State]
    words: Path  # A folder with its `phrases` and its `lines`.
    questions: Callable[[State], tuple[Question, ...]]  # The first is asked aloud. A seat's last is its own.
    interpret: Callable[[State, Meaning, Cue], Reply]
    tell: Callable[[Sequence[Event], State], list[Line]]  # One move's events, and the state after them.
    left: Callable[[State], Line]
    turned: Callable[[State], Sequence[PartialCard]] = lambda _: ()  # The cards that all have seen, oldest first.
    mishearing: MishearingModel[State] | None = (
        None  # With it, a table with real cards is followed through missed words.
    )
    # Whether a "no" in front of this belongs to the answer, and is no correction. The flag is set by a "was".
    no_is_part_of_answer: Callable[[State, Meaning, bool], bool] = lambda *_: False
    warning: Callable[[Deal], Line | None] = lambda _: None
    # What might be remarked on, best first, given this game's moves from the latest backwards.
    remarks: Callable[[Iterable[PastMove[State]]], Iterable[Line]] = lambda _: ()
    round: Callable[[State], int] | None = None  # Which round is being played, from 1, if the game has rounds.
    # What the table must put right with its own cards, given the events taken back and those made instead.
    physical_corrections: Callable[[Sequence[Event], Sequence[Event], State], list[Line]] = lambda *_: []
    # With real cards, for telling the host what it missed: buttons about one player, or with None about the table.
    catch_up_taps: Callable[[State, str | None], tuple[Tap, ...]] = lambda *_: ()
    counts_cards: bool = True  # Its rules take `MarkGone`.
    late_taps: Callable[[State], tuple[Tap, ...]] = lambda _: ()  # For what a finished game still takes.
    # The state as it is asked about and shown when these players have phones. The rules are never given this one.
    with_phones: Callable[[State, frozenset[str]], State] = lambda table, _: table
    # Whose guess, call or card one move's events showed to be right, and whose wrong.
    judged: Callable[[Sequence[Event]], Mapping[str, bool]] = lambda _: {}
