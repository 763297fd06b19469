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
Link = Literal["", "here", "away"]  # Of a player's phone, if they have one.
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
    """A button. Those in a `group` are picked first, one from each in their `section`; the last says what all mean."""

    label: str
    meaning: Meaning
    group: str = ""
    section: str = ""  # A heading, which the buttons of one purpose share.
    chosen: bool = False  # It is the answer that stands, and can still be changed.
    seat: str = ""  # The player on whose seat the table's page draws it.
    seat_label: str = ""  # What it says there, unless the whole seat is the button.
    forward: bool = False  # It is the usual way on, among buttons that change or ask something first.


@dataclass(frozen=True)
class Pile:
    cards: tuple[str, ...]
    label: str = ""
    possible: bool = True


@dataclass(frozen=True)
class Seat:
    name: str
    cards: tuple[str, ...] = ()
    count: int | None = None
    badges: tuple[str, ...] = ()
    playing: bool = True
    played: tuple[str, ...] = ()  # In front of the player: this round's cards, or the last round's.
    safe: bool | None = None  # How those did, once that is known.


@dataclass(frozen=True)
class Board:
    """A game's side of the view."""

    status: str = ""
    centre: tuple[Pile, ...] = ()
    row: tuple[Pile, ...] = ()
    seats: tuple[Seat, ...] = ()


@dataclass(frozen=True)
class Amount:
    sips: int = 0
    points: int = 0
    finish: bool = False  # Their whole drink.


@dataclass(frozen=True)
class Score:
    name: str
    sips: int
    points: int
    note: str = ""
    taps: tuple[Tap, ...] = ()
    asked: bool = False  # The game is waiting for this player.
    due: str = ""  # What they are to drink now.
    phone: Link = ""
    nickname: str = ""  # Shown in place of the name.
    amount: Amount | None = None  # `due` in figures.
    right: bool | None = None  # How their guess or card has just done.
    result: str = ""  # That in words, with how many times running it has happened.
    past: bool = False  # A move has been made since `due` and `result`.
    sober: bool = False  # They get points in place of drinks.
    gone: bool = False  # They have left for the night.


@dataclass(frozen=True)
class Award:
    title: str
    winners: str
    detail: str


@dataclass(frozen=True)
class Recap:
    """The evening so far, for the screens that follow a game and close the night."""

    title: str
    subtitle: str
    scores: tuple[Score, ...]  # Most sips first.
    awards: tuple[Award, ...] = ()
    moments: tuple[str, ...] = ()
    sip: str = "sip"  # What the table calls one.
    point: str = "point"


@dataclass(frozen=True)
class Invitation:
    """How phones join. It is for the table's eyes, since the address holds the key."""

    url: str
    code: tuple[str, ...]  # The QR code's rows, with 1 for dark.
    advice: str = ""
    taps: tuple[Tap, ...] = ()  # The laptop's other addresses.
    asked: int = 0  # How often the table has asked for it, so that a page shows it afresh.
    claims: tuple[Tap, ...] = ()  # One for each taken seat that another phone is asking for. A tap hands it over.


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
    drinks_past: bool = False  # A move has been made since `drinks`.
    paused: bool = False
    secret: bool = False
    wants_text: bool = False
    reading: str = ""  # The host's last reply, if it was an answer to read and no move.
    recap: Recap | None = None
    closed: bool = False  # The host has said good night.
    invitation: Invitation | None = None
    game: str = ""  # The title without its `variations`.
    variations: tuple[str, ...] = ()
    house_rules: tuple[str, ...] = ()  # Each in a few words.
    unit: tuple[str, str] = ("sip", "sips")  # What one and several are called.
    checking: bool = False  # The host is asking about what it was told, and the game's question waits.
    picture: str = ""  # The recap as SVG, so that a page can save it once the host has gone.

    @property
    def every_tap(self) -> tuple[Tap, ...]:
        joining = (*self.invitation.taps, *self.invitation.claims) if self.invitation else ()
        return (
            *self.taps,
            *filter(None, [self.undo]),
            *self.extras,
            *joining,
            *(tap for score in self.scores for tap in score.taps),
        )
