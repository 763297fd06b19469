"""Where a conversation stands, what comes into it, and what it sends back."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from host.dialogue.lines.remarks import Remarked
from host.dialogue.readings.question_budget import QuestionBudget
from host.dialogue.readings.turn_readings import TurnReadings
from host.dialogue.state import modes
from host.dialogue.state.modes import Checking, Mode, Offering, Paused, Query
from host.engine.events import Published
from host.engine.lines import Line
from host.engine.meaning import Meaning, Utterance
from host.engine.moves import Record
from host.engine.questions import Cue, Question
from host.engine.replies import Check, Clarify
from host.engine.view import Invitation
from host.evening.history import Step
from host.language.script import WordingRotation
from host.messages.hearing import Heard
from host.messages.speech import Manner, Sentence

CAPTIONS, REJECTIONS = 4, 4


class Input(NamedTuple):
    """A meaning from someone, whether it was said, typed or tapped."""

    utterance: Utterance
    words: str
    cue: Cue


class Numbered(NamedTuple):
    number: int
    question: Question


@dataclass(slots=True)
class DialogueState:
    """Every field holds an immutable value, so a shallow copy is a separate conversation."""

    step: Step
    script: WordingRotation
    manner: Manner
    mode: Mode = field(default_factory=modes.SettingUp)
    unsaved: bool = False  # The session has moves that aren't on the disk.
    forgotten: bool = False  # The table has asked that nothing of tonight be kept.

    # Numbers tell an answer to the open question from one that play has overtaken.
    question: int = 0
    by_seat: Mapping[str, Numbered] = field(default_factory=dict)  # These outlast what other players do.
    seat_numbers: int = 0  # The last of those that was given out.
    by_hand: int = 0  # The question that the last typed or tapped move opened. Older speech is out of date.

    # How hearing has been going.
    queried: str = ""  # The answer last queried at this question. Given again, it stands.
    rejected: tuple[tuple[Step, str], ...] = ()  # What the table undid or said no to, and where. It seldom recurs.
    surely_heard: Step | None = None  # The last spoken move, if hearing had next to no doubt of its words.
    let_pass_at: Step | None = None  # Where a move was last let pass as being out of turn.
    failures: int = 0
    typing_suggested_at: float = float("-inf")

    # Following a table with real cards.
    readings: TurnReadings | None = None
    question_budget: QuestionBudget = field(default_factory=QuestionBudget)
    lost_score: float = 0.0
    said_lost: bool = False

    # Timers.
    held: Heard | None = None  # A list that may not be finished.
    after_quiet: Literal["ask", "nudge", "wait"] = "nudge"
    moved_at: float = float("-inf")
    voice_ended: float = 0.0  # The last that any guest was heard.
    quiet_since: float = 0.0
    played: float = 0.0  # Seconds of this game, or since its length was set.
    counted_at: float | None = None

    # What has been said.
    last_told: tuple[Sentence, ...] = ()
    remarked: Remarked = field(default_factory=Remarked)
    noticed: tuple[Line, ...] = ()  # Said once, and not again.
    captions: tuple[tuple[str, str], ...] = ()
    reading: str = ""  # The last reply, if it moved nothing.
    closed: bool = False

    # Phones.
    invitation: Invitation | None = None
    connected: frozenset[str] = frozenset()

    def change(self, change: modes.Change) -> None:
        self.mode = modes.after(self.mode, change)

    @property
    def pending(self) -> Query | None:
        return self.mode.query if isinstance(self.mode, Checking) else None

    @property
    def undecided(self) -> bool:
        """Whether words have been heard that the evening hasn't gone by yet."""
        return bool(self.readings and self.readings.step is self.step and self.readings.undecided)

    @property
    def likelier_has_sips(self) -> bool:
        return bool(self.readings and self.readings.step is self.step and self.readings.likelier_has_sips)

    @property
    def is_messy(self) -> bool:
        return bool(self.readings and not self.readings.rivals[0].is_orderly)

    @property
    def paused(self) -> bool:
        return isinstance(modes.after(self.mode, "settled"), Paused)

    def kinds(self, question: Question) -> tuple[str, ...]:
        """The kinds of question that may be answered now, the one in front first."""
        behind = ("paused",) if self.paused else question.kinds
        match self.mode:
            case Checking(Query(Check(implied_by=implied))):
                return tuple(filter(None, ("yes-no", *behind, implied)))
            case Checking(Query(Clarify(kind=kind))):
                return kind, *behind
            case Offering():
                return "yes-no", *behind
        return behind

    @property
    def rejected_here(self) -> list[str]:
        return [label for step, label in self.rejected if step is self.step]

    def pause_before(self, start: float, end: float) -> float:
        """Takes note of a guest's speech."""
        pause, self.voice_ended = start - self.voice_ended, end
        return pause

    def reject(self, label: str) -> None:
        self.rejected = (*self.rejected[1 - REJECTIONS :], (self.step, label))

    def caption(self, who: str, text: str) -> None:
        self.captions = (*self.captions[1 - CAPTIONS :], (who, text))


@dataclass
class Response:
    """To be carried out in this order: save, send the events, speak."""

    records: list[Record] = field(default_factory=list)
    events: list[Published] = field(default_factory=list)
    lines: list[Line] = field(default_factory=list)
    sentences: list[Sentence] = field(default_factory=list)
    interrupts_speech: bool = False  # Whatever the host was saying is out of date.
    resumed: bool = False  # The table took up the unfinished evening.
    quit: bool = False
    saves_recap: bool = False
    forgets: bool = False  # All that is stored about people is to be deleted.
    tick: bool = False  # A move was taken without a word.
    # What the table wants done about phones, which takes the network and the disk.
    phones: list[Meaning] = field(default_factory=list)
