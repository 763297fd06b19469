"""What a person can do to the evening, whatever the game."""

from typing import Literal

from msgspec import UNSET, UnsetType

from host.engine.actions import (
    Action,
    GiveTurn,
    Join,
    LastRound,
    Leave,
    MakeDealer,
    MarkGone,
    NewCard,
    OldRuling,
    Reshuffle,
    SitOut,
    Skip,
    TableAction,
)
from host.evening import house_actions
from host.evening.house_actions import HouseAction

Stage = Literal["players", "game", "cards", "ready", "playing", "next"]


class Nickname(Action, frozen=True):
    player: str
    nickname: str


class Rename(Action, frozen=True):
    player: str
    name: str


class Sober(Action, frozen=True):
    player: str
    on: bool


class SoberAhead(Action, frozen=True):
    """For someone who may have no seat yet. The name can be spelt any way, or be several names in a row."""

    player: str
    remembered: bool | UnsetType = UNSET  # From before, so it is no mistake if they don't come.


class Cap(Action, frozen=True):
    sips: int | None


class GiveSips(Action, frozen=True):
    player: str
    sips: int


class TakeSips(Action, frozen=True):
    player: str
    sips: int
    old_ruling: OldRuling = UNSET


class BreakRule(Action, frozen=True):
    player: str
    sips: int | UnsetType = UNSET  # Where the rule names its own amount.


class FinishDrink(Action, frozen=True):
    player: str


class ResetScores(Action, frozen=True):
    pass


class Unseat(Action, frozen=True):
    """Take a name that was a mistake off the list, so that no tally or recap has it."""

    player: str


class SwapSeats(Action, frozen=True):
    player: str
    other: str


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


class AsLastTime(Action, frozen=True):
    """The move that this is part of draws on last time, and so is read back."""


class LightHand(Action, frozen=True):
    """The hand that the host chose for the next game, in place of a usual one that would cost too many sips."""

    cards: int


class Begin(Action, frozen=True):
    old_ruling: OldRuling = UNSET


class Stop(Action, frozen=True):
    """End the game at once."""


class Close(Action, frozen=True):
    """End the evening for good."""


LimitAction = Sober | SoberAhead | Cap
PlanAction = ChangePlan | AsLastTime | LightHand | Limit
TallyAction = GiveSips | TakeSips | BreakRule | FinishDrink | ResetScores
GuestAction = Nickname | Rename | SwapSeats | Unseat
EveningAction = TableAction | GuestAction | LimitAction | PlanAction | TallyAction | HouseAction | Begin | Stop | Close

SAVED_AS: dict[type[Action], str] = {
    Join: "join",
    Leave: "leave",
    SitOut: "sit-out",
    Skip: "skip",
    LastRound: "last-round",
    NewCard: "new-card",
    Reshuffle: "reshuffle",
    MakeDealer: "make-dealer",
    GiveTurn: "give-turn",
    MarkGone: "mark-gone",
    GiveSips: "give-sips",
    TakeSips: "take-sips",
    BreakRule: "break-rule",
    FinishDrink: "finish-drink",
    ResetScores: "reset-scores",
    Unseat: "unseat",
    SwapSeats: "swap-seats",
    Nickname: "nickname",
    Rename: "rename",
    Sober: "sober",
    SoberAhead: "sober-ahead",
    Cap: "cap",
    Limit: "limit",
    ChangePlan: "plan",
    AsLastTime: "as-last-time",
    LightHand: "light-hand",
    Begin: "begin",
    Stop: "stop",
    Close: "close",
    **house_actions.SAVED_AS,
}
