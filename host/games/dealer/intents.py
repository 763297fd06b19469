"""What players mean in Fuck the Dealer, besides the common intents."""

from host.engine.cards import Rank
from host.engine.meaning import AboutPlayers, Meaning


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


class GuessRule(Meaning, frozen=True):
    pass


class PassRule(Meaning, frozen=True):
    pass
