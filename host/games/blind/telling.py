"""What the host says about Blind Bets. A result names the smaller group, so it is as short for twelve as for four."""

from collections.abc import Sequence
from itertools import takewhile
from typing import assert_never

from host.dialogue.telling import Due, dues, finish_lines
from host.engine.events import End, Event, Feat, Out, Pour
from host.engine.game import Deal, Line
from host.games.blind import events as happened
from host.games.blind.forecast import forecast
from host.games.blind.state import Showing
from host.games.blind.variations import Cost
from host.games.blind.virtual import Table

HEAVY_SIPS = 40
FEW = 3


def tell(events: Sequence[Event], table: Table) -> list[Line]:
    lines: list[Line] = []
    for place, event in enumerate(events):
        if isinstance(event, happened.PlayEvent):
            lines.append(_play_line(event, table))
        elif isinstance(event, happened.ResultEvent):
            lines += _result_lines(event, events, place, table)
    return lines


def _play_line(event: happened.PlayEvent, table: Table) -> Line:
    match event:
        case happened.Dealt(hand):
            return Line("blind.deal" if table.real else "blind.dealt", hand=hand)
        case happened.BetMade(player, suit):
            return Line("blind.bet.said", player=player, suit=suit)
        case happened.WentAllIn(player, cards):
            return Line("blind.all-in.said", player=player, cards=cards)
        case happened.Played(card=card, named=named):
            return Line("blind.played", card=card if named else card.suit)
        case happened.PlayedSame():
            return Line("blind.same-again.said")
        case happened.Picked():
            return Line("blind.picked.said")
        case happened.VictimNamed(player):
            return Line("blind.victim.said", player=player)
        case happened.Counted(player, cards):
            return Line("blind.count.said", player=player, cards=cards)
        case happened.HandKept(player):
            return Line("blind.hand-kept", player=player)
        case happened.Waiting(player):
            return Line("blind.waiting.said", player=player)
        case _:
            assert_never(event)


def _result_lines(event: happened.ResultEvent, events: Sequence[Event], place: int, table: Table) -> list[Line]:
    match event:
        case happened.BlindTurned(card):
            whole = "cruel-kings" in table.state.options or table.state.round.suitor
            key = "read-back" if table.real else "turned.card" if whole else "turned"
            return [Line(f"blind.{key}", card=card, suit=card.suit)]
        case happened.Result(showing, costs):
            own = takewhile(lambda later: not isinstance(later, happened.Result), events[place + 1 :])
            return _result(showing, costs, dues(own))
        case Out() | Pour():
            return _together(event, events[:place], events[place:])
        case happened.Drew(player, cards, "late"):
            return [Line("blind.dealt-in", player=player, cards=cards)]
        case happened.Drew(player, cards, why, misses):  # Only what differs from "miss one, draw one".
            return [] if why == "suitor" or cards == misses else [Line("blind.draws", player=player, cards=cards)]
        case happened.Discarded(player, cards):
            return [Line("blind.discard" if cards else "blind.redraw", player=player, cards=cards)]
        case happened.Tie(players, cause):
            return [Line(f"blind.tie.{cause}", players=players)]
        case happened.TieCard(player, rank):
            return [Line("blind.tie-card", player=player, rank=rank)]
        case happened.NewRound(blinds):
            return [Line("blind.bonus")] if blinds > 1 else _remarks(table)
        case happened.Lost(player):
            return [Line("blind.lost.said", player=player)]
        case End():
            return finish_lines(events)
        case happened.Cleared():
            return []
        case _:
            assert_never(event)


def _together(event: Out | Pour, earlier: Sequence[Event], onward: Sequence[Event]) -> list[Line]:
    """One line for a run of players who all go out, or all pour."""
    before = next((each for each in reversed(earlier) if not isinstance(each, Feat)), None)
    if type(before) is type(event):
        return []
    run = takewhile(lambda each: isinstance(each, (type(event), Feat)), onward)
    players = [each.player for each in run if isinstance(each, Out | Pour)]
    return [Line("blind.out" if isinstance(event, Out) else "blind.pour", players=players)]


def _result(showing: Showing, costs: list[Cost], owed: dict[str, Due]) -> list[Line]:
    matched, missed = showing.matched, showing.missed
    pointed = [name for name, due in owed.items() if due.points]
    dry = [name for name in missed if not owed[name].sips]
    drinkers = [name for name in missed if name not in dry]
    verb = Line("blind.and-drink" if drinkers else "blind.and-score")
    if not missed:
        lines = [Line("blind.all-safe" if len(matched) > 1 else "blind.safe", players=matched)]
    elif len(missed) <= max(FEW - 1, len(matched)):
        lines = [Line("blind.missed", players=drinkers or dry, verb=verb)]
        if drinkers and dry:
            lines.append(Line("blind.missed", players=dry, verb=Line("blind.and-score")))
        pointed = [name for name in pointed if name not in dry]
    elif matched:
        lines = [Line("blind.safe", players=matched), Line("blind.rest-missed", verb=verb)]
    else:
        lines = [Line("blind.all-missed", verb=verb)]
    lines += [_reason(cost) for cost in costs if cost.why != "miss"]
    if pointed and (drinkers or not set(pointed) <= set(missed)):
        lines.append(Line("blind.points", players=pointed) if len(pointed) <= FEW else Line("blind.points.many"))
    return lines


def _reason(cost: Cost) -> Line:
    many = len(cost.by if cost.why == "right-bet" else cost.players) > FEW
    key = f"blind.why.{cost.why}" + (".many" if many and cost.why in ("right-bet", "wrong-bet") else "")
    return Line(key, players=cost.players, sips=cost.sips, by=cost.by)


def _remarks(table: Table) -> list[Line]:
    state = table.state
    last_matched = {name for showing in state.last for name in showing.matched}
    close = [name for name in state.holders if state.counts[name] == 1 and name in last_matched]
    if len(close) == 1:
        return [Line("blind.remark.last-card", player=close[0])]
    if not last_matched and len(state.holders) > FEW:
        return [Line("blind.remark.all-missed")]
    return []


def left(table: Table) -> Line:
    state = table.state
    sizes = sorted(set(state.counts.values()))
    groups = [([name for name in state.holders if state.counts[name] == size], size) for size in sizes]
    return Line("blind.left", parts=[Line("blind.holding", players=names, cards=size) for names, size in groups])


def warning(deal: Deal) -> Line | None:
    sips = forecast(deal).sips
    return Line("blind.heavy", sips=5 * round(sips / 5)) if sips > HEAVY_SIPS else None
