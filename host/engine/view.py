"""What the table may see, in terms that the terminal and the page can draw for any game.

Cards are codes: `7H`, with `?` for what is unknown. `??` is a card's back. Nothing hidden belongs here.
"""

from dataclasses import dataclass
from typing import Literal

BACK = "??"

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
class Pile:
    cards: tuple[str, ...]
    label: str = ""
    possible: bool = True
    tap: str = ""


@dataclass(frozen=True)
class Seat:
    name: str
    cards: tuple[str, ...] = ()
    count: int | None = None
    badges: tuple[str, ...] = ()
    playing: bool = True


@dataclass(frozen=True)
class Board:
    """A game's public side."""

    status: str = ""
    centre: tuple[Pile, ...] = ()
    row: tuple[Pile, ...] = ()
    seats: tuple[Seat, ...] = ()


@dataclass(frozen=True)
class Tap:
    """A button. Pressing it says `text`; buttons that share a `group` are picked first and sent together."""

    label: str
    text: str
    group: str = ""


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
    extras: tuple[Tap, ...]
    board: Board
    scores: tuple[Score, ...]
    drinks: tuple[str, ...]
    captions: tuple[tuple[str, str], ...]
    paused: bool = False
    secret: bool = False
    hand_taps: bool = False  # Whether tapping one of the asked player's cards plays it.
    wants_text: bool = False
