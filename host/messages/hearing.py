"""What the dialogue asks hearing to listen for, and what hearing sends back."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from host.engine.meaning import Utterance

Verdict = Literal["act", "ask"]
Role = Literal["move", "checked", "lead-in", "chat"]
Phrases = frozenset[tuple[str, int]]  # Each with a weight: how often it is said, beside the others.


@dataclass(frozen=True)
class PhraseMeaning:
    """What some words would mean at one question."""

    label: str
    role: Role = "move"
    utterance: Utterance | None = None
    answers: bool = True  # It answers the question, and is no command or correction.
    rarity: float = 0.0  # Of its intents, in nats, as the grammar has it.
    listed: int = 0  # The weight of these very words among the question's phrases.
    newcomers: int = 0  # Names in it that could be anyone's.
    may_go_on: bool = False  # Like "six" where a whole card is due: a breath after it isn't the end.
    implausible: bool = False  # The hints or the open cards rule it out, or the table has just refused it.
    out_of_turn: bool = False  # Like a hint before any guess.
    passes_a_check: bool = False  # It answers the game, while a check is waiting for a yes or no.


@dataclass(frozen=True)
class Expectation:
    """What hearing should listen for."""

    id: int
    phrases: Phrases  # With everyday words among them, so that what is no move needn't be heard as one.
    without_talk: Callable[[], tuple[Phrases, Phrases]]  # The same without those, and the barest answers alone.
    read: Callable[[str], PhraseMeaning | None]
    longest: float  # Seconds. Speech that goes on for longer is talk.
    correcting: str  # The words that make a correction of whatever follows them.
    # Words that announce a newcomer's name, and the far longer list of phrases that has such names in it.
    cues: frozenset[str]
    with_newcomers: Callable[[], Phrases]
    wants_overheard: bool = False  # Whether what is only overheard is wanted too.


@dataclass(frozen=True)
class HearingProbabilities:
    """How likely it is that the words were said, that there was only talk, and that other words were said."""

    likely: float
    talk: float
    alternatives: tuple[tuple[str, float], ...] = ()


@dataclass(frozen=True)
class Overheard:
    """Speech that is too unclear to act on or to ask about. Any move that it may be is among the alternatives."""

    start: float
    end: float
    chances: HearingProbabilities


@dataclass(frozen=True)
class Heard:
    """An utterance that hearing wants acted on or checked."""

    question: int  # The question that was open when it began.
    start: float
    end: float
    words: str
    label: str
    verdict: Verdict
    utterance: Utterance | None = None  # As hearing parsed it, if `question` was still open then.
    chances: HearingProbabilities | None = None


@dataclass(frozen=True)
class Hush:
    """Someone seems to be answering over the host. It comes before hearing is sure enough to act."""
