"""What a person can do in any game. A game adds its own actions, and the evening those that outlive a game."""

from typing import ClassVar

from msgspec import UNSET, Struct, UnsetType

from host.engine.cards import PartialCard, Rank, Suit

# Set on an action that an older journal stored, where the ruling has changed since. It is played as it was then.
OldRuling = bool | UnsetType


class Action(Struct, frozen=True):
    """Something a person did. The journal stores its fields, but for any left `UNSET`."""

    final: ClassVar[bool] = False  # No correction replaces it, since the host can't tell who is asking.
    catches_up: ClassVar[bool] = False  # It is about one particular state, and means nothing in another reading.
    own_turn: ClassVar[bool] = False  # A player makes it in their turn, so "not your go" takes it back.


class NamesCard(Action, frozen=True):
    """An action about a card, as far as it was named."""

    rank: Rank | UnsetType | None = UNSET
    suit: Suit | UnsetType | None = UNSET

    @property
    def card(self) -> PartialCard:
        return PartialCard(self.rank or None, self.suit or None)


class PrivateAction(Action, frozen=True):
    """Done face down on a player's own phone. Nobody else may correct it, and its fields are never shown."""

    player: str


class Join(Action, frozen=True):
    player: str
    after: str | UnsetType | None = UNSET
    old_ruling: OldRuling = UNSET
    in_play: bool | UnsetType = UNSET  # Set during a game. Older journals lack it, and their latecomers wait.


class Leave(Action, frozen=True):
    player: str
    old_ruling: OldRuling = UNSET


class SitOut(Action, frozen=True):
    player: str
    old_ruling: OldRuling = UNSET


class Skip(Action, frozen=True):
    player: str
    old_ruling: OldRuling = UNSET


class LastRound(Action, frozen=True):
    pass


class NewCard(Action, frozen=True):
    """Turn the card in play face up, and start the turn again."""


class Reshuffle(Action, frozen=True):
    """Put every used card back."""


class MakeDealer(Action, frozen=True):
    player: str


class GiveTurn(Action, frozen=True):
    """It is this player's go. Nobody drinks for the turns that are passed over."""

    player: str


class MarkGone(Action, frozen=True):
    """These cards are out of the table's own deck."""

    cards: tuple[PartialCard, ...]


TableAction = Join | Leave | SitOut | Skip | LastRound | NewCard | Reshuffle | MakeDealer | GiveTurn | MarkGone
"""What every game's rules must take or refuse."""
