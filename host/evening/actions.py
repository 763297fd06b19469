"""What a person can do to the evening, whatever the game."""

from typing import Literal

from msgspec import UNSET, UnsetType

from host.engine.actions import (
    Action,
    Join,
    LastRound,
    Leave,
    MakeDealer,
    NewCard,
    Reshuffle,
    SitOut,
    Skip,
    TableAction,
)

Stage = Literal["players", "game", "cards", "ready", "playing", "next"]


class Nickname(Action, frozen=True):
    player: str
    nickname: str


class Sober(Action, frozen=True):
    player: str
    on: bool


class SoberAhead(Action, frozen=True):
    """For someone who has no seat yet."""

    player: str
    on: bool = True


class Cap(Action, frozen=True):
    sips: int | None


class GiveSips(Action, frozen=True):
    player: str
    sips: int


class TakeSips(Action, frozen=True):
    player: str
    sips: int


class Limit(Action, frozen=True):
    """How long games are from now on. With both, whichever comes first; with neither, to their end."""

    rounds: int | None = None
    minutes: int | None = None


class ChangePlan(Action, frozen=True):
    """Change these parts of the plan, and mark some stages of set-up as `settled`."""

    game: str | UnsetType = UNSET
    real: bool | UnsetType = UNSET
    options: tuple[str, ...] | UnsetType = UNSET
    hand: int | UnsetType | None = UNSET
    dealer: str | UnsetType | None = UNSET
    settled: tuple[Stage, ...] | UnsetType = UNSET
    top: tuple[str, ...] | UnsetType = UNSET  # Cards, by their codes.


class Begin(Action, frozen=True):
    pass


class Stop(Action, frozen=True):
    """End the game at once."""


class Close(Action, frozen=True):
    """End the evening for good."""


EveningAction = (
    TableAction | Nickname | Sober | SoberAhead | Cap | Limit | GiveSips | TakeSips | ChangePlan | Begin | Stop | Close
)

SAVED_AS: dict[type[Action], str] = {
    Join: "join",
    Leave: "leave",
    SitOut: "sit-out",
    Skip: "skip",
    LastRound: "last-round",
    NewCard: "new-card",
    Reshuffle: "reshuffle",
    MakeDealer: "make-dealer",
    GiveSips: "give-sips",
    TakeSips: "take-sips",
    Nickname: "nickname",
    Sober: "sober",
    SoberAhead: "sober-ahead",
    Cap: "cap",
    Limit: "limit",
    ChangePlan: "plan",
    Begin: "begin",
    Stop: "stop",
    Close: "close",
}
