"""Lines for what happens to the evening, whatever the game: drinks, comings and goings, the tally."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from host.engine.game import Event, Line
from host.evening.state import Evening

_OWN_LINES = frozenset({"unseated", "gone", "sitting-out", "nickname", "sober", "drinking", "cap", "no-cap"})
_SHARED_BY_GAMES = frozenset({"skipped", "last-round"})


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
        if event.name in ("drink", "points") and not event.get("finish"):
            had = owed.get(event["player"], Due())
            owed[event["player"]] = Due(had.sips + event.get("sips", 0), had.points + event.get("points", 0))
    return owed


def grouped(owed: dict[str, Due]) -> list[tuple[list[str], Due]]:
    """Players who take the same, most first."""
    amounts = sorted(set(owed.values()), reverse=True)
    return [([name for name, due in owed.items() if due == amount], amount) for amount in amounts]


def drink_lines(events: Sequence[Event]) -> list[Line]:
    lines = [Line("drink", players=players, due=due.line) for players, due in grouped(dues(events))]
    return lines + finish_lines(events)


def finish_lines(events: Sequence[Event]) -> list[Line]:
    finishing = [event for event in events if event.get("finish")]
    if finishing and finishing[0].name == "points":
        total = Due(points=sum(event["points"] for event in finishing))
        return [Line("drink", players=[finishing[0]["player"]], due=total.line)]
    return [Line(f"finish.{finishing[-1]['finish']}", player=finishing[0]["player"])] if finishing else []


def refund_lines(events: Sequence[Event]) -> list[Line]:
    lines = [Line("refund", players=players, due=due.line) for players, due in grouped(dues(events))]
    finishing = next((event for event in events if event.get("finish")), None)
    return lines + ([Line("refund.finish", player=finishing["player"])] if finishing else [])


def evening_lines(events: Sequence[Event], evening: Evening) -> list[Line]:
    lines = [Line(event.name, **event.fields) for event in events if event.name in _OWN_LINES | _SHARED_BY_GAMES]
    joined = [event for event in events if event.name == "joined"]
    names = [event["player"] for event in joined]
    if joined and not evening.games:
        return [Line("seated", players=names), *lines]
    if len(joined) == 1 and joined[0]["after"]:
        return [Line("joined.after", player=names[0], after=joined[0]["after"]), *lines]
    return [Line("joined.back" if joined[0]["back"] else "joined", players=names), *lines] if joined else lines


def tally_lines(evening: Evening) -> list[Line]:
    tally = evening.tally
    owed = {guest.name: Due(tally.sips.get(guest.name, 0), tally.points.get(guest.name, 0)) for guest in evening.guests}
    if not any(map(any, owed.values())):
        return [Line("tally.empty")]
    return [
        Line("tally" if any(due) else "tally.nothing", players=players, due=due.line) for players, due in grouped(owed)
    ]


def award_lines(evening: Evening) -> list[Line]:
    return [Line(f"award.{award}", players=winners, mark=mark) for award, winners, mark in evening.tally.awards()]


def tally_event(evening: Evening) -> Event:
    names, tally = [guest.name for guest in evening.guests], evening.tally
    sips, points = ({name: totals.get(name, 0) for name in names} for totals in (tally.sips, tally.points))
    return Event("tally", sips=sips, points=points)


PUBLIC_FIELDS = {
    "hint": ("direction",),
    "drink": ("player", "sips", "finish"),
    "points": ("player", "points"),
    "dealer": ("player",),
    "out": ("player",),
    "pour": ("player",),
    "end": ("loser",),
}


def public(events: Iterable[Event], evening: Evening) -> list[Event]:
    """The events that programs may rely on, with only their documented fields."""
    shown = []
    for event in events:
        if event.name == "refund":
            shown.append(Event("undo"))
        elif fields := PUBLIC_FIELDS.get(event.name):
            shown.append(Event(event.name, **{name: event[name] for name in fields if name in event.fields}))
        if event.name == "end":
            shown.append(tally_event(evening))
    return shown
