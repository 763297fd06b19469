"""What a person can do in Blind Bets."""

from typing import ClassVar

from msgspec import UNSET, UnsetType

from host.engine.actions import Action, NamesCard, PrivateAction, TableAction
from host.engine.cards import Suit


class Bet(Action, frozen=True):
    player: str
    suit: Suit


class AllIn(Action, frozen=True):
    player: str
    cards: int


class TurnBlind(NamesCard, frozen=True):
    pass


class Matched(Action, frozen=True):
    players: tuple[str, ...]
    discards: int | UnsetType = UNSET  # The suitor's own limit.


class MatchedAce(Action, frozen=True):
    player: str | None


class NameVictim(Action, frozen=True):
    player: str


class DrawForTie(NamesCard, frozen=True):
    pass


class SetCount(Action, frozen=True):
    player: str
    cards: int


BlindAction = TableAction | Bet | AllIn | TurnBlind | Matched | MatchedAce | NameVictim | DrawForTie | SetCount


class Play(NamesCard, frozen=True, kw_only=True):
    own_turn: ClassVar[bool] = True

    player: str


class PlaySuit(Action, frozen=True):
    """All in, with every card of this suit."""

    player: str
    suit: Suit


class SameAgain(Action, frozen=True):
    pass


class Pick(NamesCard, frozen=True):
    """The suitor's blind. With no card named, the host draws one."""

    final: ClassVar[bool] = True


class Flip(Action, frozen=True):
    pass


class PlayDown(PrivateAction, frozen=True):
    """These cards, by their codes, in place of whatever the player had down."""

    round: int
    cards: tuple[str, ...]


class BetDown(PrivateAction, frozen=True):
    round: int
    suit: Suit | None  # None declines to bet.


class AllInDown(PrivateAction, frozen=True):
    round: int
    suit: Suit


class PickDown(PrivateAction, frozen=True):
    round: int
    card: str | None


PhoneAction = PlayDown | BetDown | AllInDown | PickDown
VirtualAction = Play | PlaySuit | SameAgain | Pick | Flip | PhoneAction

SAVED_AS: dict[type[Action], str] = {
    Bet: "bet",
    AllIn: "all-in",
    TurnBlind: "blind",
    Matched: "matched",
    MatchedAce: "ace",
    NameVictim: "victim",
    DrawForTie: "tie-card",
    SetCount: "count",
    Play: "play",
    PlaySuit: "play-suit",
    SameAgain: "same-again",
    Pick: "pick",
    Flip: "flip",
    PlayDown: "play-down",
    BetDown: "bet-down",
    AllInDown: "all-in-down",
    PickDown: "pick-down",
}
