"""What players mean in Blind Bets, besides the common intents."""

from host.engine.cards import PartialCard, Suit
from host.engine.intents import HeadCount
from host.engine.meaning import AboutCard, AboutPlayers, Meaning


class Played(AboutCard, frozen=True):
    pass


class BlindIs(AboutCard, frozen=True):
    pass


class TwoCards(Meaning, frozen=True):
    picks: tuple[PartialCard, ...]

    @property
    def card(self) -> PartialCard:
        return self.picks[0]

    @property
    def cards(self) -> tuple[PartialCard, ...]:
        return self.picks


class Bet(AboutPlayers, frozen=True, kw_only=True):
    bet: Suit


class BetAndPlay(AboutCard, frozen=True, kw_only=True):
    bet: Suit


class AllIn(AboutPlayers, frozen=True):
    suit: Suit | None = None

    @property
    def card(self) -> PartialCard:
        return PartialCard(suit=self.suit)


class AllInWith(AboutPlayers, frozen=True):
    number: int | None = None
    suit: Suit | None = None  # With real cards it makes no difference.


class Has(AboutPlayers, frozen=True):
    number: int | None = None


class Discards(AboutPlayers, frozen=True):
    number: int | None = None


class SameAgain(Meaning, frozen=True):
    pass


class NoBets(Meaning, frozen=True):
    pass


class Flip(Meaning, frozen=True):
    pass


class AnyCard(Meaning, frozen=True, tag="any"):
    pass


class Missed(HeadCount, frozen=True):
    pass


class Also(HeadCount, frozen=True):
    drops: tuple[str, ...] = ()  # Those taken off in the same breath: "Cat too, but not Ann".


class Except(HeadCount, frozen=True):
    pass


class MatchedBefore(Also, frozen=True):
    pass


class MissedBefore(Except, frozen=True):
    pass


class ReadHand(AboutPlayers, frozen=True):
    pass


class CountCards(AboutPlayers, frozen=True):
    pass


class DrawRule(Meaning, frozen=True):
    pass


class BetRule(Meaning, frozen=True):
    pass


class WhoIsOut(Meaning, frozen=True):
    pass


class Cup(Meaning, frozen=True):
    pass


# Only a phone's buttons mean these.


class TakeBack(Meaning, frozen=True):
    pass


class NoBet(Meaning, frozen=True):
    pass
