"""What a person can do in Fuck the Dealer."""

from typing import Literal

from msgspec import UNSET, UnsetType

from host.engine.actions import Action, NamesCard, OldRuling, TableAction

Verdict = Literal["higher", "lower", "correct", "wrong"]


class Cut(NamesCard, frozen=True):
    pass


class NameDealer(Action, frozen=True):
    player: str


class MakeGuess(NamesCard, frozen=True):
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


DealerAction = TableAction | Cut | NameDealer | MakeGuess | Answer | Reveal | GuessWasCard | LetCardGo | Pass

SAVED_AS: dict[type[Action], str] = {
    Cut: "cut",
    NameDealer: "deals",
    MakeGuess: "guess",
    Answer: "answer",
    Reveal: "reveal",
    GuessWasCard: "guess-was-card",
    LetCardGo: "let-card-go",
    Pass: "pass",
}
