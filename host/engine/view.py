"""What one viewer may see, in terms that the terminal and the page can draw for any game.

Cards are codes: `7H`, with `?` for what is unknown. `??` is a card's back. Nothing hidden belongs here.
"""

from dataclasses import dataclass
from typing import Literal

from host.engine.meaning import Meaning

BACK = "??"
MANY = "many"  # The group whose buttons can be picked several at a time.
HAND = "hand"  # The group that is drawn as the cards in a hand, each labelled with its code.

Status = Literal["listening", "hearing", "speaking", "paused", "deaf", "typing"]
STATUS_WORDS: dict[Status, str] = {
    "listening": "Listening",
    "hearing": "Listening…",
    "speaking": "Speaking",
    "paused": "Paused",
    "deaf": "Hearing nothing",
    "typing": "Type or tap",
}


@dataclass(frozen=True)
class Tap:
    """A button. Those in a `group` are picked first, one from each group, and the last pick says what all mean."""

    label: str
    meaning: Meaning
    group: str = ""


@dataclass(frozen=True)
class Pile:
    cards: tuple[str, ...]
    label: str = ""
    possible: bool = True
    tap: Tap | None = None


@dataclass(frozen=True)
class Seat:
    name: str
    cards: tuple[str, ...] = ()
    count: int | None = None
    badges: tuple[str, ...] = ()
    playing: bool = True


@dataclass(frozen=True)
class Board:
    """A game's side of the view."""

    status: str = ""
    centre: tuple[Pile, ...] = ()
    row: tuple[Pile, ...] = ()
    seats: tuple[Seat, ...] = ()


@dataclass(frozen=True)
class Score:
    name: str
    sips: int
    points: int
    note: str = ""
    taps: tuple[Tap, ...] = ()


@dataclass(frozen=True)
class View:
    question: int
    title: str
    player: str | None
    prompt: str
    examples: str
    taps: tuple[Tap, ...]
    undo: Tap | None
    extras: tuple[Tap, ...]
    board: Board
    scores: tuple[Score, ...]
    drinks: tuple[str, ...]
    captions: tuple[tuple[str, str], ...]
    paused: bool = False
    secret: bool = False
    wants_text: bool = False

    @property
    def every_tap(self) -> tuple[Tap, ...]:
        loose = filter(None, (self.undo, *(pile.tap for pile in self.board.row)))
        return (*self.taps, *loose, *self.extras, *(tap for score in self.scores for tap in score.taps))
