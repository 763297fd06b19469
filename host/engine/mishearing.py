"""What a game with real cards tells the dialogue, so that it can follow a table whose words go missing or double up."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from host.engine.actions import Action
from host.engine.meaning import Meaning
from host.engine.questions import Cue
from host.engine.replies import Check, Clarify

State = TypeVar("State")

# How often a lively table has each mishap. They only weigh one reading against another, so they needn't be exact.
SOMEONE_ELSE = 0.05  # For each move that is due, another player makes one too.
SAYS_SO, PUTS_RIGHT = 0.1, 0.001  # Something is said that the host has already, or that it has otherwise.


class Explanation(NamedTuple):
    """One thing that may have happened. With no actions, the words changed nothing."""

    actions: tuple[Action, ...]
    chance: float  # That it happens at this point, and sounds like this.
    mishap: bool = False  # At an orderly table that is heard well, it never does.
    someone_else: bool = False  # The words were a move, but not that of the player whose turn it is.
    unheard: int = 0  # How many moves it takes to have gone unheard. The dialogue knows how likely that is.
    unsaid: float = 0.0  # The chance that the last of those was only shown, and so needn't have been missed.


class TableQuestion(NamedTuple, Generic[State]):
    """A question to the table, and what the answer would be in any state."""

    asking: Check | Clarify
    answer: Callable[[State], Hashable]


@dataclass(frozen=True)
class MishearingModel(Generic[State]):
    explain: Callable[[State, Meaning, Cue], Sequence[Explanation] | None]  # None where there is nothing to weigh.
    unheard: Callable[[State, Meaning, Cue], Iterable[Explanation]]  # What may have been missed just before it.
    position: Callable[[State], Hashable]  # Two states with the same position play on alike.
    turns_begun: Callable[[State], int]  # A pause comes oftener before a move that raises this.
    sips: Callable[[State], Hashable]  # Who has been given what, the deck included.
    players: Callable[[State], tuple[str | None, ...]]  # Whose turn it is, and then who has any other part in it.
    questions: Callable[[State], Iterable[TableQuestion[State]]]  # What might be asked, if this state is the likeliest.
    answer_is_due: Callable[[State], bool]  # Someone is about to speak, and a yes or no would be theirs.
