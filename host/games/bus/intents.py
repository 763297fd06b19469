"""What players mean in Ride the Bus, besides the common intents."""

from host.engine.meaning import AboutPlayers, AboutPlayersCard, Meaning
from host.games.bus.actions import Call


class Calling(Meaning, frozen=True):
    call: Call


class Colour(Calling, frozen=True):
    pass


class HigherLower(Calling, frozen=True):
    pass


class InsideOutside(Calling, frozen=True):
    pass


class Give(AboutPlayers, frozen=True):
    number: int | None = None


class Split(AboutPlayers, frozen=True):
    """Each number goes with the name in its place. One number is for each of them, and none shares it evenly."""

    numbers: tuple[str, ...] = ()


class SplitWithRest(Split, frozen=True):
    """The last player has no number, and gets what is left."""


class ReadHand(AboutPlayers, frozen=True):
    pass


class CountCards(AboutPlayers, frozen=True):
    pass


class WhoRides(Meaning, frozen=True):
    pass


class RideCount(Meaning, frozen=True):
    pass


class LevelRule(Meaning, frozen=True):
    pass


class Told(AboutPlayersCard, frozen=True):
    """How a call went, said afterwards."""


class ToldRight(Told, frozen=True):
    pass


class ToldWrong(Told, frozen=True):
    pass


class ToldCall(Told, frozen=True):
    call: Call | None = None


class Rides(AboutPlayers, frozen=True):
    pass


class ToldCard(AboutPlayersCard, frozen=True):
    pass


class OnRow(Meaning, frozen=True):
    row: int = 1


class RowWorth(Meaning, frozen=True):
    number: int = 1
