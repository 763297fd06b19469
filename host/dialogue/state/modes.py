"""The modes of the conversation, and every way from one to another."""

from dataclasses import dataclass
from typing import Literal

from host.engine.meaning import Utterance
from host.engine.replies import Check, Clarify
from host.evening.history import Step
from host.evening.state import Evening


class SettingUp:
    """Before a game, or between two."""


class Playing:
    pass


@dataclass(frozen=True)
class Offering:
    """Asking whether to go on with an unfinished evening."""

    unfinished: Step


@dataclass(frozen=True)
class Paused:
    behind: SettingUp | Playing | Offering


@dataclass(frozen=True)
class Query:
    """A question of the dialogue's own about something that was said."""

    asking: Check | Clarify
    utterance: Utterance  # From the move in doubt onwards.
    spoken: bool = True
    actor: str | None = None
    place: int = 0  # Which of its moves is in doubt, where they stand or fall together.


@dataclass(frozen=True)
class Checking:
    query: Query
    behind: SettingUp | Playing | Offering | Paused


Mode = SettingUp | Playing | Offering | Paused | Checking
Change = Query | Evening | Offering | Literal["settled", "pause", "resume"]


def after(mode: Mode, change: Change) -> Mode:
    """Any change settles a check. An `Evening` is the table moving on to it, which also turns down an offer."""
    if isinstance(mode, Checking):
        mode = mode.behind
    match mode, change:
        case _, Query() as query:
            return Checking(query, behind=mode)
        case Paused(behind), "resume":
            return behind
        case Paused(), _:
            return mode
        case (SettingUp() | Playing() | Offering()) as running, "pause":
            return Paused(behind=running)
        case _, Evening() as evening:
            return Playing() if evening.stage == "playing" else SettingUp()
        case _, Offering() as offer:
            return offer
    return mode
