"""What players mean in Fuck the Dealer, besides the common intents."""

from host.engine.cards import PartialCard, Rank
from host.engine.meaning import AboutCard, AboutPlayers, AboutPlayersCard, Meaning


class Hint(Meaning, frozen=True):
    than: Rank | None = None  # The guess, where the dealer repeats it.


class Higher(Hint, frozen=True):
    pass


class Lower(Hint, frozen=True):
    pass


class Correct(Meaning, frozen=True):
    pass


class Wrong(Meaning, frozen=True):
    pass


class Keep(Meaning, frozen=True):
    pass


class Pass(AboutPlayers, frozen=True):
    pass


class Deals(AboutPlayers, frozen=True):
    pass


class GuessesSoFar(Meaning, frozen=True):
    pass


class Odds(Meaning, frozen=True):
    pass


class GuessRule(Meaning, frozen=True):
    pass


class PassRule(Meaning, frozen=True):
    pass


class CutCard(AboutPlayersCard, frozen=True):
    pass


class Told(AboutPlayersCard, frozen=True):
    """Something about a turn, said afterwards."""

    nth: int | None = None
    number: int | None = None

    @property
    def guess(self) -> int | None:
        return self.number if self.nth is None else self.nth


class ToldWon(Told, frozen=True):
    pass


class ToldMissed(Told, frozen=True):
    pass


class ToldGuessAndCard(Told, frozen=True):
    named: tuple[PartialCard, ...] = ()  # The guess, and then the card.

    @property
    def outcome(self) -> ToldWon | ToldMissed:
        guess, card = self.named
        return (ToldWon if guess.may_be(card) else ToldMissed)(self.who, *card)


class ToldWhose(Told, frozen=True):
    pass


class ToldCard(Told, frozen=True):
    pass


class WhichGuess(Told, frozen=True):
    pass


class NthGuess(Meaning, frozen=True):
    nth: int | None = None


class OwnUp(AboutCard, frozen=True):
    pass


class OwnUpHigher(OwnUp, frozen=True):
    pass


class OwnUpLower(OwnUp, frozen=True):
    pass
