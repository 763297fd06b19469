"""What can happen to the evening, whatever the game."""

from host.engine.events import Event
from host.engine.game import Deal
from host.evening.house_actions import HouseAction


class Joined(Event, frozen=True):
    player: str
    back: bool
    after: str | None


class Unseated(Event, frozen=True):
    """Taken off the list, as a name that was a mistake."""

    player: str


class Gone(Event, frozen=True):
    player: str


class SatOut(Event, frozen=True):
    player: str


class Nicknamed(Event, frozen=True):
    player: str
    nickname: str


class Renamed(Event, frozen=True):
    player: str
    name: str


class Unmatched(Event, frozen=True):
    """These were named as not drinking, and are nobody at the table."""

    names: tuple[str, ...]


class Sobered(Event, frozen=True):
    player: str
    on: bool


class Capped(Event, frozen=True):
    sips: int | None


class SipsGiven(Event, frozen=True):
    """The drinks themselves follow."""


class SipsTaken(Event, frozen=True):
    player: str
    sips: int
    points: int


class ScoresReset(Event, frozen=True):
    pass


class SeatsSwapped(Event, frozen=True):
    player: str
    other: str


class HouseRuleSet(Event, frozen=True):
    action: HouseAction


class GameLengthSet(Event, frozen=True):
    """The length of games was set."""


class Began(Event, frozen=True):
    deal: Deal


class SetUpAsLastTime(Event, frozen=True):
    """Tonight's game was set up as last time's was."""


class WaterDue(Event, frozen=True):
    pass


EveningEvent = (
    Joined
    | Unseated
    | Gone
    | SatOut
    | Nicknamed
    | Renamed
    | Unmatched
    | Sobered
    | Capped
    | GameLengthSet
    | SipsGiven
    | SipsTaken
    | ScoresReset
    | SeatsSwapped
    | Began
    | SetUpAsLastTime
    | WaterDue
)
