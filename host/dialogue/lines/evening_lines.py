"""Lines for what happens to the evening, whatever the game: drinks, comings and goings, the tally."""

from collections.abc import Iterable, Sequence
from typing import assert_never

from host.dialogue.lines.merging import SEVERAL
from host.engine.drinks import Due, drink_lines, grouped
from host.engine.events import (
    Burnt,
    End,
    Event,
    LastRoundCalled,
    MarkedGone,
    PassedOver,
    Published,
    Reshuffled,
    Skipped,
    Totals,
)
from host.engine.lines import Line
from host.engine.moves import Limits
from host.evening import events as happened
from host.evening.state import Evening


def for_events(events: Sequence[Event], evening: Evening) -> list[Line]:
    if happened.Began in map(type, events):
        return _before_the_deal(events, evening)
    told = happened.EveningEvent | Skipped | LastRoundCalled | PassedOver | MarkedGone
    lines = filter(None, (_line(event) for event in events if isinstance(event, told)))
    welcome = _welcome([event for event in events if isinstance(event, happened.Joined)], evening)
    return [*welcome, *lines, *_ruling_lines(events, evening)]


def _before_the_deal(events: Sequence[Event], evening: Evening) -> list[Line]:
    """What the table didn't say itself, and so should hear before anyone drinks."""
    unmatched = filter(None, (_line(event) for event in events if isinstance(event, happened.Unmatched)))
    if happened.SetUpAsLastTime() in events:
        limits = limit_lines(Limits(), evening.tally.limits, evening.seats)
        return [Line("same-as-last-time", players=evening.seats), *limits, *unmatched]
    sober = frozenset(event.player for event in events if isinstance(event, happened.Sobered) and event.on)
    return [*limit_lines(Limits(), Limits(sober), evening.seats), *unmatched]


def limit_lines(before: Limits, after: Limits, names: Sequence[str]) -> list[Line]:
    lines = [
        Line(key + SEVERAL, players=players) if len(players) > 1 else Line(key, player=players[0])
        for key, changed in (("sober", after.sober - before.sober), ("drinking", before.sober - after.sober))
        if (players := [name for name in names if name in changed])
    ]
    return lines if before.cap == after.cap else [*lines, _cap_line(after.cap)]


def _cap_line(sips: int | None) -> Line:
    return Line("no-cap" if sips is None else "cap", sips=sips)


def _ruling_lines(events: Sequence[Event], evening: Evening) -> list[Line]:
    lines = drink_lines(events) if happened.SipsGiven() in events else []
    if Reshuffled() in events:
        return [*lines, Line("reshuffled.real" if evening.plan.real else "reshuffled")]
    burnt = [event.card for event in events if isinstance(event, Burnt)]
    return lines + [Line("burnt.card" if card.whole else "burnt", card=card) for card in burnt]


def _line(event: happened.EveningEvent | Skipped | LastRoundCalled | PassedOver | MarkedGone) -> Line | None:
    match event:
        case happened.Unseated(player):
            return Line("unseated", player=player)
        case happened.Gone(player):
            return Line("gone", player=player)
        case happened.SatOut(player):
            return Line("sitting-out", player=player)
        case happened.Nicknamed(player, nickname):
            return Line("nickname", player=player, nickname=nickname)
        case happened.Renamed(name=name):
            return Line("renamed", name=name)
        case happened.Unmatched(names):
            return Line("sober.unmatched", names=names)
        case happened.Sobered(player, on):
            return Line("sober" if on else "drinking", player=player)
        case happened.Capped(sips):
            return _cap_line(sips)
        case happened.SipsTaken(player, sips, points):
            return Line("sips.taken", player=player, due=Due(sips, points).line)
        case happened.ScoresReset():
            return Line("scores-reset")
        case happened.SeatsSwapped(player, other):
            return Line("swapped", player=player, other=other)
        case Skipped(player):
            return Line("skipped", player=player)
        case PassedOver(players):
            return Line("passed-over", players=players)
        case MarkedGone(cards):
            return Line("marked-gone.one" if len(cards) == 1 else "marked-gone", cards=len(cards), card=cards[0])
        case LastRoundCalled():
            return Line("last-round")
        case (
            happened.Joined()
            | happened.SipsGiven()
            | happened.Began()
            | happened.GameLengthSet()
            | happened.WaterDue()
            | happened.SetUpAsLastTime()
        ):
            return None  # These have places of their own in the reply.
        case _:
            assert_never(event)


def _welcome(joined: list[happened.Joined], evening: Evening) -> list[Line]:
    names = [event.player for event in joined]
    if not joined:
        return []
    if not evening.games:
        return [Line("seated", players=names)]
    if len(joined) == 1 and joined[0].after:
        return [Line("joined.after", player=names[0], after=joined[0].after)]
    groups = {"joined.back": [e.player for e in joined if e.back], "joined": [e.player for e in joined if not e.back]}
    return [Line(key, players=players) for key, players in groups.items() if players]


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


def totals(evening: Evening) -> Totals:
    names, tally = [guest.name for guest in evening.guests], evening.tally
    return Totals(*({name: each.get(name, 0) for name in names} for each in (tally.sips, tally.points)))


def public(events: Iterable[Event], evening: Evening) -> list[Published]:
    shown: list[Published] = []
    for event in events:
        if isinstance(event, Published):
            shown.append(event)
        if isinstance(event, End | happened.SipsTaken | happened.ScoresReset):
            shown.append(totals(evening))
    return shown
