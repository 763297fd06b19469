"""How the table changes its house rules."""

from host.engine.actions import Action
from host.engine.cards import Rank
from host.engine.house import Unit


class HouseAction(Action, frozen=True):
    pass


class SetAmount(HouseAction, frozen=True):
    amount: str
    sips: int | None  # None for each game's usual one.


class Multiply(HouseAction, frozen=True):
    times: int


class SetHalf(HouseAction, frozen=True):
    player: str
    on: bool


class SetUnit(HouseAction, frozen=True):
    unit: Unit


class AddRule(HouseAction, frozen=True):
    text: str


class DropRule(HouseAction, frozen=True):
    text: str


class SetCardRule(HouseAction, frozen=True):
    rank: Rank
    rule: str | None  # None for the usual one.
    text: str = ""
    sips: int | None = None
    for_drawer: bool = False


class EndHouseRules(HouseAction, frozen=True):
    """All but the halves, which belong to the person."""


class SetOption(HouseAction, frozen=True):
    """Add or drop a variation of the game that is being played."""

    option: str
    on: bool


SAVED_AS: dict[type[Action], str] = {
    SetAmount: "set-amount",
    Multiply: "multiply",
    SetHalf: "set-half",
    SetUnit: "set-unit",
    AddRule: "add-rule",
    DropRule: "drop-rule",
    SetCardRule: "set-card-rule",
    EndHouseRules: "end-house-rules",
    SetOption: "set-option",
}
