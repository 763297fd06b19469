"""Where a conversation stands, and what it sends back."""

from dataclasses import dataclass, field

from host.dialogue.talk import Check, Clarify, Question
from host.engine.game import Event, Line, Record
from host.engine.meaning import Utterance
from host.evening.history import Step
from host.language.script import Script
from host.messages import Heard, Manner, Sentence

CAPTIONS, REJECTIONS = 4, 4


@dataclass(frozen=True)
class Pending:
    """A question of the dialogue's own, standing in front of the game's."""

    asking: Check | Clarify
    utterance: Utterance  # What it is about, from the move in doubt onwards.
    spoken: bool = True
    offer: Step | None = None  # An unfinished evening, which a yes takes up.


@dataclass(slots=True)
class DialogueState:
    """Every field holds an immutable value, so a shallow copy is a separate conversation."""

    step: Step
    script: Script
    manner: Manner
    question: int = 0
    by_hand: int = 0  # The question that the last typed or tapped move opened. Older speech is out of date.
    pending: Pending | None = None
    queried: str = ""  # The answer last queried at this question. Given again, it stands.
    rejected: tuple[tuple[Step, str], ...] = ()  # What the table undid or said no to, and where. It seldom recurs.
    held: Heard | None = None  # A list that may not be finished.
    paused: bool = False
    unsaved: bool = False  # The session has moves that aren't on the disk.
    owes_question: bool = False
    nudged: bool = False
    failures: int = 0
    moved_at: float = float("-inf")
    quiet_since: float = 0.0
    last_told: tuple[Sentence, ...] = ()
    noticed: tuple[Line, ...] = ()  # Said once, and not again.
    captions: tuple[tuple[str, str], ...] = ()

    def kinds(self, question: Question) -> tuple[str, ...]:
        """The kinds of question that may be answered now, the one in front first."""
        behind = "paused" if self.paused else question.kind
        match self.pending and self.pending.asking:
            case Check(implied_by=implied):
                return tuple(filter(None, ("yes-no", behind, implied)))
            case Clarify(kind=kind):
                return kind, behind
        return (behind,)

    @property
    def rejected_here(self) -> list[str]:
        return [label for step, label in self.rejected if step is self.step]

    def reject(self, label: str) -> None:
        self.rejected = (*self.rejected[1 - REJECTIONS :], (self.step, label))

    def caption(self, who: str, text: str) -> None:
        self.captions = (*self.captions[1 - CAPTIONS :], (who, text))


@dataclass
class Response:
    """To be carried out in this order: save, send the events, speak."""

    records: list[Record] = field(default_factory=list)
    events: list[Event] = field(default_factory=list)
    lines: list[Line] = field(default_factory=list)
    sentences: list[Sentence] = field(default_factory=list)
    overtakes: bool = False  # Whatever the host was saying is out of date.
    resumed: bool = False  # The table took up the unfinished evening.
    quit: bool = False
