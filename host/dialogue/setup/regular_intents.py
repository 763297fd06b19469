"""The intents of grammars/en/phrases/regulars.yaml."""

from host.engine.intents import Control, Naming
from host.engine.meaning import AboutPlayers, Meaning


class UsualRules(Meaning, frozen=True):
    pass


class Records(Meaning, frozen=True):
    pass


class WhoIsKnown(Meaning, frozen=True):
    pass


class PastTally(Meaning, frozen=True):
    pass


class ForgetUs(Control, frozen=True):
    pass


class ForgetOne(Meaning, frozen=True):
    guest: str = ""


class SameButFor(AboutPlayers, frozen=True):
    guests: tuple[str, ...] = ()  # Those who join, where `who` are left out.

    @property
    def newcomers(self) -> tuple[str, ...]:
        return self.guests


class SamePeople(Meaning, frozen=True):
    pass


class StandIn(Naming, frozen=True):
    """A guest takes the seat of one of last time's players."""
