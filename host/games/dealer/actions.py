"""What a person can do in Fuck the Dealer."""

from typing import Literal

from msgspec import UNSET, UnsetType

from host.engine.actions import Action, NamesCard, TableAction

Verdict = Literal["higher", "lower", "correct", "wrong"]


class Cut(NamesCard, frozen=True):
    pass


class NameDealer(Action, frozen=True):
    player: str


class MakeGuess(NamesCard, frozen=True):
    doubtful: bool | UnsetType = UNSET


class Answer(Action, frozen=True):
    answer: Verdict


class Reveal(NamesCard, frozen=True):
    pass


class Pass(Action, frozen=True):
    """Passing to oneself is keeping the deck."""

    to: str


DealerAction = TableAction | Cut | NameDealer | MakeGuess | Answer | Reveal | Pass

SAVED_AS: dict[type[Action], str] = {
    Cut: "cut",
    NameDealer: "deals",
    MakeGuess: "guess",
    Answer: "answer",
    Reveal: "reveal",
    Pass: "pass",
}
