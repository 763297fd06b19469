"""What can happen in Ring of Fire."""

from host.engine.events import Event
from host.games.ring.state import Drawn


class Began(Event, frozen=True):
    pass


class Drew(Event, frozen=True):
    drawn: Drawn


class Penalised(Event, frozen=True):
    """The drinks themselves follow."""

    players: tuple[str, ...]
    mates: tuple[str, ...]


class NobodyNamed(Event, frozen=True):
    drawn: Drawn


class Mated(Event, frozen=True):
    player: str
    mate: str


class Freed(Event, frozen=True):
    player: str
    mate: str


class MadeMaster(Event, frozen=True):
    master: str
    player: str


class LastCup(Event, frozen=True):
    player: str


RingEvent = Began | Drew | Penalised | NobodyNamed | Mated | Freed | MadeMaster | LastCup
