"""What a person can do in any game. A game adds its own actions, and the evening those that outlive a game."""

from msgspec import UNSET, Struct, UnsetType

from host.engine.cards import PartialCard, Rank, Suit


class Action(Struct, frozen=True):
    """Something a person did. The journal stores its fields, but for any left `UNSET`."""


class NamesCard(Action, frozen=True):
    """An action about a card, as far as it was named."""

    rank: Rank | UnsetType | None = UNSET
    suit: Suit | UnsetType | None = UNSET

    @property
    def card(self) -> PartialCard:
        return PartialCard(self.rank or None, self.suit or None)


class Join(Action, frozen=True):
    player: str
    after: str | UnsetType | None = UNSET


class Leave(Action, frozen=True):
    player: str


class SitOut(Action, frozen=True):
    player: str


class Skip(Action, frozen=True):
    player: str


class LastRound(Action, frozen=True):
    pass


TableAction = Join | Leave | SitOut | Skip | LastRound
"""What every game's rules must take."""
