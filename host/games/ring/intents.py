"""What players mean in Ring of Fire, besides the common intents."""

from host.engine.cards import PartialCard, Rank, Suit
from host.engine.meaning import AboutPlayers, Meaning


class ByDrawer(Meaning, frozen=True):
    """Its "I" or "he" is left out, since it is whoever draws next, and not whoever was last asked."""

    names: tuple[str, ...] = ()

    @property
    def name(self) -> str | None:
        return next(iter(self.names), None)


class Draw(ByDrawer, frozen=True):
    pass


class Drew(ByDrawer, frozen=True):
    """A real card, said with who drew it or with what it means."""

    rank: Rank | None = None
    suit: Suit | None = None
    card_rule: str | None = None

    @property
    def card(self) -> PartialCard:
        return PartialCard(self.rank, self.suit)


class CardWas(Drew, frozen=True):
    pass


class Several(AboutPlayers, frozen=True):
    pass


class WholeTable(AboutPlayers, frozen=True):
    """But for `who`."""


class NoOne(Meaning, frozen=True):
    pass


class Picked(AboutPlayers, frozen=True):
    pass


class PickedFor(Picked, frozen=True):
    number: int = 1


class WasLast(AboutPlayers, frozen=True):
    pass


class LastThumb(AboutPlayers, frozen=True):
    pass


class Answered(AboutPlayers, frozen=True):
    pass


class Lost(AboutPlayers, frozen=True):
    pass


class RuleMade(Meaning, frozen=True):
    pass


class IsMaster(AboutPlayers, frozen=True):
    card_rule: str = ""


class AboutMates(AboutPlayers, frozen=True):
    pass


class MateIs(AboutMates, frozen=True):
    """The player, and then their mate."""


class IsMateOf(AboutMates, frozen=True):
    """The mate, and then whose they are."""


class HasNoMate(AboutMates, frozen=True):
    pass


class NotMates(AboutMates, frozen=True):
    pass


class WhoIsMaster(Meaning, frozen=True):
    card_rule: str | None = None


class WhoAreMates(AboutPlayers, frozen=True):
    pass


class CupCount(Meaning, frozen=True):
    pass
