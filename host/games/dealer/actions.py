"""What a person can do in Fuck the Dealer."""

from typing import ClassVar, Literal

from msgspec import UNSET, UnsetType

from host.engine.actions import Action, NamesCard, OldRuling, TableAction

Verdict = Literal["higher", "lower", "correct", "wrong"]


class Cut(NamesCard, frozen=True):
    player: str | UnsetType = UNSET  # Otherwise it is the next player's.


class NameDealer(Action, frozen=True):
    player: str


class MakeGuess(NamesCard, frozen=True):
    own_turn: ClassVar[bool] = True

    doubtful: bool | UnsetType = UNSET


class Answer(Action, frozen=True):
    answer: Verdict | Literal["unheard"]
    old_ruling: OldRuling = UNSET


class Reveal(NamesCard, frozen=True):
    pass


class GuessWasCard(Action, frozen=True):
    """The bare rank that was taken for this turn's first guess named the last turn's card."""


class LetCardGo(Action, frozen=True):
    """Nobody knows what the last card was."""


class Pass(Action, frozen=True):
    """Passing to oneself is keeping the deck."""

    to: str


class Tell(NamesCard, frozen=True, kw_only=True):
    """This player's coming or present turn has been played. It was won `on` that guess, or with 0 it was missed."""

    catches_up: ClassVar[bool] = True

    player: str
    on: int


class Retell(NamesCard, frozen=True, kw_only=True):
    """An earlier turn went otherwise. Turns are numbered from 0."""

    catches_up: ClassVar[bool] = True

    turn: int
    on: int


class NameOldCard(NamesCard, frozen=True, kw_only=True):
    catches_up: ClassVar[bool] = True

    turn: int


class Reassign(Action, frozen=True):
    """The last turn was played by this guesser, and dealt by this dealer."""

    catches_up: ClassVar[bool] = True

    guesser: str
    dealer: str


class CountGuesses(Action, frozen=True):
    """The latest guess of this turn has this number."""

    number: int


CatchUp = Tell | Retell | NameOldCard | Reassign | CountGuesses
DealerAction = TableAction | CatchUp | Cut | NameDealer | MakeGuess | Answer | Reveal | GuessWasCard | LetCardGo | Pass

SAVED_AS: dict[type[Action], str] = {
    Cut: "cut",
    NameDealer: "deals",
    MakeGuess: "guess",
    Answer: "answer",
    Reveal: "reveal",
    GuessWasCard: "guess-was-card",
    LetCardGo: "let-card-go",
    Pass: "pass",
    Tell: "tell",
    Retell: "retell",
    NameOldCard: "name-old-card",
    Reassign: "reassign",
    CountGuesses: "count-guesses",
}
