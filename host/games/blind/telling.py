"""What the host says about Blind Bets. A result names the smaller group, so it is as short for twelve as for four."""

from collections.abc import Sequence
from itertools import takewhile
from typing import assert_never

from host.engine.drinks import Due, dues, finish_lines, grouped
from host.engine.events import End, Event, Feat, Out, Pour
from host.engine.game import Deal
from host.engine.lines import Line
from host.games.blind import events as happened
from host.games.blind.forecast import HEAVY_SIPS, sips_each
from host.games.blind.variations import Cost
from host.games.blind.virtual import Table

FEW = 3


def tell(events: Sequence[Event], table: Table) -> list[Line]:
    lines: list[Line] = []
    for place, event in enumerate(events):
        if isinstance(event, happened.Counted) and not event.cards:
            continue  # Going out says it all.
        if isinstance(event, happened.PlayEvent):
            lines.append(_play_line(event, table))
        elif isinstance(event, happened.ResultEvent):
            lines += _result_lines(event, events, place, table)
    return lines


def _play_line(event: happened.PlayEvent, table: Table) -> Line:
    match event:
        case happened.Dealt(hand, why):
            key = "blind.deal" if table.real else "blind.dealt"
            return Line(f"{key}.fewer", hand=hand, why=Line(f"blind.fewer.{why}")) if why else Line(key, hand=hand)
        case happened.BetMade(player, suit):
            return Line("blind.bet.said", player=player, suit=suit)
        case happened.WentAllIn(player, cards):
            return Line("blind.all-in.said", player=player, cards=cards)
        case happened.Played(card=card, named=named):
            played = card if named else card.suit
            return Line("blind.played", card=played, played=played)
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
        case happened.BlindTurned(card) if not card.suit:
            return []
        case happened.BlindTurned(card):
            whole = "cruel-kings" in table.state.options or table.state.round.suitor
            key = "read-back" if table.real else "turned.card" if whole else "turned"
            if not table.real and happened.BlindTurned in map(type, events[:place]):
                key = "turned.second"
            return [Line(f"blind.{key}", card=card, suit=card.suit)]
        case happened.Result():  # Two blinds that are turned in one move make one sum.
            results = [each for each in events if isinstance(each, happened.Result)]
            return _result(results, dues(events), table.real) if event is results[-1] else []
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
            return [Line("blind.bonus")] if blinds > 1 else []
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


def _result(results: list[happened.Result], owed: dict[str, Due], real: bool) -> list[Line]:
    """The reasons, with no numbers in them, and then each player's whole amount, once."""
    showings = [result.showing for result in results]
    missed = {name for showing in showings for name in showing.missed}
    safe = [name for name in showings[0].players if name not in owed]
    reasons: dict[str, Line] = {}
    for cost in (cost for result in results for cost in result.costs if cost.why != "miss"):
        reasons.setdefault(cost.why, _reason(cost))
    # With real cards a miss also means drawing, which a suitor or a victim who matched doesn't do.
    drawing = grouped({name: due for name, due in owed.items() if name in missed or not real})
    others = grouped({name: due for name, due in owed.items() if name not in missed and real})
    crowd = max(drawing, key=lambda group: len(group[0]), default=None)
    if crowd and len(crowd[0]) <= max(FEW if safe and not real else FEW - 1, len(safe)):
        crowd = None
    mode = "" if real else ".dealt"

    def amount(key: str, players: list[str], due: Due) -> Line:
        verb = Line("blind.and-drink" if due.sips else "blind.and-score", due=due.line)
        return Line(f"blind.{key}{mode}", players=players, due=due.line, verb=verb)

    lines = list(reasons.values())
    if not missed:
        everyone = showings[0].matched
        lines.insert(0, Line("blind.all-safe" if len(everyone) > 1 else "blind.matched-alone", players=everyone))
    elif crowd and safe:
        lines.append(Line("blind.safe", players=safe))
    lines += [Line("drink", players=players, due=due.line) for players, due in others]
    lines += [amount("missed", *group) for group in drawing if group is not crowd]
    if crowd:
        whole_table = len(drawing) == 1 and not any(showing.matched for showing in showings)
        lines.append(amount("all-missed" if whole_table else "rest-missed" if missed else "missed", *crowd))
    return lines


def _reason(cost: Cost) -> Line:
    many = len(cost.by if cost.why == "right-bet" else cost.players) > FEW
    key = f"blind.why.{cost.why}" + (".many" if many and cost.why in ("right-bet", "wrong-bet") else "")
    return Line(key, players=cost.players, sips=cost.sips, by=cost.by)


def physical_corrections(undone: Sequence[Event], redone: Sequence[Event], table: Table) -> list[Line]:
    drew, draw = (
        [event.player for event in events if isinstance(event, happened.Drew) and event.why == "miss"]
        for events in (undone, redone)
    )
    players = [name for name in dict.fromkeys(drew) if name not in draw]
    return [Line("blind.put-back", players=players)] if players and table.real else []


def left(table: Table) -> Line:
    state = table.state
    sizes = sorted(set(state.counts.values()))
    groups = [([name for name in state.holders if state.counts[name] == size], size) for size in sizes]
    return Line("blind.left", parts=[Line("blind.holding", players=names, cards=size) for names, size in groups])


def warning(deal: Deal) -> Line | None:
    """Of a hand that the table chose. The host's own is light enough."""
    sips = sips_each(deal) if deal.hand else 0
    return Line("blind.heavy", sips=5 * round(sips / 5)) if sips > HEAVY_SIPS else None
