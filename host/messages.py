"""What crosses between threads and packages. Anyone may import this; it imports only the engine."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from host.engine.meaning import Meaning, Utterance

RATE = 16_000
"""Samples a second, everywhere between the microphone's resampler and the recogniser."""

Verdict = Literal["act", "ask"]
Role = Literal["move", "checked", "lead-in", "chat"]


class Problem(Exception):
    """Something the user can mend. Its text is one line that names the cause."""


@dataclass(frozen=True)
class Reading:
    """What some words would mean at one question."""

    label: str
    rarity: float = 0.0  # How much less likely than a plain answer, in nats.
    role: Role = "move"
    rare: bool = False  # A command, a correction, a wordy answer or several: anything but a plain answer.
    may_go_on: bool = False  # Like "six" where a whole card is due: a breath after it isn't the end.
    utterance: Utterance | None = None
    unlikely: float = 0.0  # Nats against it for what the game knows, such as a hint that rules it out.
    listed: int = 0  # How often these very words are among the recogniser's phrases.
    follows: tuple[str, ...] = ()  # If it is out of turn, like a hint before any guess: the intents that were due.


@dataclass(frozen=True)
class Expectation:
    """What hearing should listen for."""

    id: int
    phrases: tuple[str, ...]
    talk: tuple[str, ...]  # Everyday words, so that what is no move needn't be heard as one.
    plain: tuple[str, ...]  # The barest answers alone, for a recogniser that gives only one guess.
    read: Callable[[str], Reading | None]
    longest: float  # Seconds. Speech that goes on for longer is talk.
    # Words that announce a newcomer's name, and the far larger expectation that can hear one.
    cues: frozenset[str] = frozenset()
    widen: Callable[[], "Expectation"] | None = None

    @cached_property
    def all_phrases(self) -> tuple[str, ...]:
        return self.phrases + self.talk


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


@dataclass(frozen=True)
class Hush:
    """Someone seems to be answering over the host. It comes before hearing is sure enough to act."""


@dataclass(frozen=True)
class Typed:
    text: str
    question: int | None = None  # If given, it counts only while that question is open.


@dataclass(frozen=True)
class Tapped:
    question: int | None  # None for a button that belongs to no question, such as undo.
    picks: tuple[Meaning, ...]
    actor: str | None = None


@dataclass(frozen=True)
class Fault:
    """A part failed or came back. `line` names the host's line about it, if any; `cause` is only printed."""

    line: str
    cause: str = ""


@dataclass(frozen=True)
class Sentence:
    text: str
    keep: bool  # Said to the end even when play has moved on.
    aloud: str  # For the voice, which calls some players by their seat.
    sound: str = ""  # An effect to play first.


SPEEDS = (0.7, 0.85, 1.0, 1.15, 1.3, 1.5)
VOICES = ("linda", "john", "cori")
MOST_PRONOUNCED = 200
VOLUMES = (0.15, 0.25, 0.4, 0.7, 1.0)


@dataclass(frozen=True)
class Manner:
    """How the table likes the host to talk."""

    terse: bool = False
    speed: float = 1.0
    volume: float = 0.7
    sounds: bool = True
    voice: str = VOICES[0]
    pronounced: tuple[tuple[str, str], ...] = ()  # Names in lower case, each with how it sounds.
