"""What players mean in Fuck the Dealer, besides the common intents."""

from host.engine.meaning import AboutPlayers, Meaning


class Higher(Meaning, frozen=True):
    pass


class Lower(Meaning, frozen=True):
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
