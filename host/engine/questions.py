"""What a game is waiting for, and how an answer arrived."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from host.engine.actions import Action
from host.engine.events import Event
from host.engine.lines import Line
from host.engine.meaning import Meaning
from host.engine.view import Tap

TABLE_PAUSE, STALL = 0.6, 5.0  # Seconds of quiet that show that the table has paused, or that play has stalled.
SURELY_HEARD = 0.9  # The probability of some words, over which they are hardly ever misheard.


@dataclass(frozen=True)
class Listening:
    """How to listen for an answer."""

    likely: tuple[Meaning, ...] = ()  # Answers whose replies are worth preparing, if not the taps.
    plausible: Callable[[Meaning], bool] = lambda _: True  # By public knowledge only.
    patient: bool = False  # After speech, the question is asked only once the table pauses.
    reminder: bool = False  # The table knows what comes next, so the question is asked only if play stalls.
    gathers: tuple[type[Meaning], ...] = ()  # Answers that may go on after a breath.
    nudge: float | None = None  # Seconds of quiet before the one nudge, if not the usual.
    for_who_drinks: bool = False  # So "Bob drinks" is a part of the answer, and no extra sip.
    amid_talk: bool = False  # The table is playing with words, so speech counts only if it is plainly for the host.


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
    amid_other_words: bool = False  # Some of them were more than fillers, and no part of the answer.
    since: float = float("inf")  # Seconds from the last move, or the host's words about it, to the first word.
    pause: float | None = None  # Seconds since any guest was last heard speaking, if it was spoken.
    same_breath: bool = False  # It followed another move in one utterance.
    last: tuple[Event, ...] = ()  # What the last move did.
    replaces: Action | None = None
    asked: bool = False  # The host asked for it, to fill in what was missing.
    tapped: bool = False
    whose: str | None = None  # The player whose move it is said to be.
    subject: str | None = None  # The player whom its wording is about, as in "Dan got it".
    listed: tuple[str, ...] = ()  # All the players whom it was said of, where it is made for each in turn.
    past: bool = False  # It looks back, like "it was a nine" or "no, nine".
    reports: bool = False  # It says what happens, like "Bob drinks two", and doesn't ask for it.
    # How likely hearing thinks it that this was said, that each other move was, and that it was only talk.
    likely: float = 1.0
    alternatives: tuple[tuple[Meaning, float], ...] = ()
    talk: float = 0.0
