"""What a game or a command can make of an answer."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from msgspec import structs

from host.engine.actions import Action, NamesCard
from host.engine.cards import PartialCard
from host.engine.events import Event
from host.engine.lines import Line, Refused
from host.engine.meaning import Meaning
from host.engine.view import Tap


@dataclass(frozen=True)
class Do:
    actions: tuple[Action, ...]
    needs_no_check: bool = False  # It needs no check even when hearing is unsure.
    said: str = ""  # What to call the move, where the words alone would say too little.


@dataclass(frozen=True)
class Amend:
    """Change the latest action of this class, and play on from there."""

    action: type[Action]
    change: Callable[[Action], Action]
    not_past: type[Action]  # An action that puts earlier ones out of reach.
    shown_by: Callable[[Event], bool] | None = None  # Only a move with such an event counts.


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
    agrees: bool = False  # The host has it so already. Tables say such things all the time, and need no answer.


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


def rename_card(action: type[NamesCard], card: PartialCard, not_past: type[Action]) -> Amend:
    return Amend(action, lambda old: structs.replace(old, rank=card.rank, suit=card.suit), not_past)


def say(key: str, /, **fields: Any) -> Say:
    return Say((Line(key, **fields),))


def named(meaning: Meaning) -> str:
    """The player whom a meaning is about, where it makes no sense without one."""
    if meaning.name is None:
        raise Refused("who")
    return meaning.name
