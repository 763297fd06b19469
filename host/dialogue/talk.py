"""What a game tells the dialogue: its open questions, what an answer does, and what to say about events."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Generic, Literal, NamedTuple

from host.engine.actions import Action
from host.engine.events import Event
from host.engine.game import Deal, Line, Refused, Rules, State
from host.engine.meaning import Meaning
from host.engine.view import Tap

TABLE_PAUSE, STALL = 0.6, 5.0  # Seconds of quiet that show that the table has paused, or that play has stalled.


@dataclass(frozen=True)
class Listening:
    """How to listen for an answer."""

    likely: tuple[Meaning, ...] = ()  # Answers whose replies are worth preparing, if not the taps.
    plausible: Callable[[Meaning], bool] = lambda _: True  # By public knowledge only.
    patient: bool = False  # After speech, the question is asked only once the table pauses.
    reminder: bool = False  # The table knows what comes next, so the question is asked only if play stalls.
    gathers: tuple[type[Meaning], ...] = ()  # Answers that may go on after a breath.
    nudge: float | None = None  # Seconds of quiet before the one nudge, if not the usual.


@dataclass(frozen=True)
class Question:
    """`key` names the lines `.full` and `.help`, and `.ask` for after a move if there is one."""

    kind: str  # In the grammar's `questions`.
    key: str
    player: str | None = None
    fields: Mapping[str, Any] = field(default_factory=dict)
    taps: tuple[Tap, ...] = ()
    listening: Listening = field(default=Listening(), compare=False)
    reach: int = 1  # How many moves back "I said" may look.
    # A secret is never echoed, nor is a refused answer where a secret may be repeated by mistake ("guarded").
    # Only its player's phone can answer a private question, with `PrivateAction`s. Any typed text can be names.
    entry: Literal["open", "secret", "guarded", "private", "names"] = "open"
    needed: bool = True  # Otherwise play can go on without an answer.
    also: tuple[str, ...] = ()  # Kinds of answer that are taken, though not asked for.
    turn: str | None = None  # Whose turn it is, when someone else is asked.

    @property
    def kinds(self) -> tuple[str, ...]:
        return self.kind, *self.also

    @property
    def secret(self) -> bool:
        return self.entry == "secret"

    def line(self, part: str) -> Line:
        return Line(f"{self.key}.{part}", player=self.player, **self.fields)


@dataclass(frozen=True)
class Cue:
    """How an answer arrived."""

    actor: str | None = None  # Who gave it, where that is known.
    spoken: bool = False
    sure: bool = True
    confirmed: bool = False  # It was queried, and the table stood by it.
    addressed: bool = False  # It had "host" in it.
    padded: bool = False  # There were more words than the bare answer.
    since: float = float("inf")  # Seconds from the last move, or the host's words about it, to the first word.
    same_breath: bool = False  # It followed another move in one utterance.
    last: tuple[Event, ...] = ()  # What the last move did.
    replaces: Action | None = None


@dataclass(frozen=True)
class Do:
    actions: tuple[Action, ...]
    takes_doubt: bool = False  # It needs no check even when hearing is unsure.
    said: str = ""  # What to call the move, where the words alone would say too little.


@dataclass(frozen=True)
class Amend:
    """Change the latest action of this class, and play on from there."""

    action: type[Action]
    change: Callable[[Action], Action]
    not_past: type[Action]  # An action that puts earlier ones out of reach.


@dataclass(frozen=True)
class Complete:
    """The last move and this answer were one phrase with a breath in it. This is what the whole means."""

    meaning: Meaning


@dataclass(frozen=True)
class Check:
    """Ask first. Unless told otherwise, yes takes the answer as confirmed and no drops it."""

    line: Line
    yes: Meaning | None = None
    no: Meaning | None = None
    implied_by: str = ""  # A kind of answer that only makes sense after a yes.
    expect: str = ""  # What it asks for, if that is the answer again and not a yes.
    about: str = ""  # The answer that confirms it by being given, if not the one that was queried.
    choices: tuple[Tap, ...] = ()  # In place of yes and no.
    for_all: bool = False  # In a list of players, one yes does for them all.
    again: tuple[Tap, ...] = ()  # Beside them, for giving the answer again.


@dataclass(frozen=True)
class Clarify:
    """Ask for what is missing. The answer fills the meaning's empty slots, or `fill` makes the whole from it."""

    line: Line
    kind: str
    taps: tuple[Tap, ...] = ()
    fill: Callable[[Meaning], Meaning] | None = None


@dataclass(frozen=True)
class Say:
    lines: tuple[Line, ...]
    then_ask: bool = False
    tally: bool = False


@dataclass(frozen=True)
class Control:
    """Something about the conversation itself, such as undo or pause."""

    meaning: Meaning


@dataclass(frozen=True)
class AboutPhones:
    """Let phones in or out, or move a seat. The session does it, and no undo takes it back."""


Reply = AboutPhones | Do | Amend | Complete | Check | Clarify | Say | Control | None


def do(*actions: Action) -> Do:
    return Do(actions)


def say(key: str, /, **fields: Any) -> Say:
    return Say((Line(key, **fields),))


def named(meaning: Meaning) -> str:
    """The player whom a meaning is about, where it makes no sense without one."""
    if meaning.name is None:
        raise Refused("who")
    return meaning.name


class Moment(NamedTuple, Generic[State]):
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
    # Whether a "no" in front of this belongs to the answer, and is no correction.
    owns_no: Callable[[State, Meaning], bool] = lambda *_: False
    warning: Callable[[Deal], Line | None] = lambda _: None
    # What might be remarked on, best first, given this game's moves from the latest backwards.
    remarks: Callable[[Iterable[Moment[State]]], Iterable[Line]] = lambda _: ()
    round: Callable[[State], int] | None = None  # Which round is being played, from 1, if the game has rounds.
    # What the table must put right with its own cards, given the events taken back and those made instead.
    put_right: Callable[[Sequence[Event], Sequence[Event], State], list[Line]] = lambda *_: []
    late_taps: Callable[[State], tuple[Tap, ...]] = lambda _: ()  # For what a finished game still takes.
    # The state as it is asked about and shown when these players have phones. The rules are never given this one.
    with_phones: Callable[[State, frozenset[str]], State] = lambda table, _: table
