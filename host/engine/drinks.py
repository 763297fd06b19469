"""Who drinks how much for some events, and the lines that say so."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from host.engine.events import (
    Drink,
    Event,
    Finish,
    Points,
)
from host.engine.lines import Line


class Due(NamedTuple):
    sips: int = 0
    points: int = 0

    @property
    def line(self) -> Line:
        key = "due.both" if self.sips and self.points else "due.points" if self.points else "due.sips"
        return Line(key, sips=self.sips, points=self.points)


def dues(events: Iterable[Event]) -> dict[str, Due]:
    """What each player takes for these events, leaving out finished drinks."""
    owed: dict[str, Due] = {}
    for event in events:
        match event:
            case Drink(player, sips):
                had = owed.get(player, Due())
                owed[player] = Due(had.sips + sips, had.points)
            case Points(player, points, None):
                had = owed.get(player, Due())
                owed[player] = Due(had.sips, had.points + points)
    return owed


def finishes(events: Iterable[Event]) -> list[Finish | Points]:
    return [event for event in events if isinstance(event, Finish | Points) and event.vessel]


def grouped(owed: dict[str, Due]) -> list[tuple[list[str], Due]]:
    """Players who take the same, most first."""
    amounts = sorted(set(owed.values()), reverse=True)
    return [([name for name, due in owed.items() if due == amount], amount) for amount in amounts]


def drink_lines(events: Sequence[Event]) -> list[Line]:
    lines = [Line("drink", players=players, due=due.line) for players, due in grouped(dues(events))]
    return lines + finish_lines(events)


def finish_lines(events: Sequence[Event]) -> list[Line]:
    finishing = finishes(events)
    if points := sum(event.points for event in finishing if isinstance(event, Points)):
        return [Line("drink", players=[finishing[0].player], due=Due(points=points).line)]
    key = "cup-alone" if finishing and finishing[0].vessel == "cup" else finishing and finishing[-1].vessel
    return [Line(f"finish.{key}", player=finishing[0].player)] if finishing else []


def refund_lines(events: Sequence[Event]) -> list[Line]:
    lines = [Line("refund", players=players, due=due.line) for players, due in grouped(dues(events))]
    return lines + [Line("refund.finish", player=event.player) for event in finishes(events)[:1]]
