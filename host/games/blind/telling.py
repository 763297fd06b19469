"""What the host says about Blind Bets. A result names the smaller group, so it is as short for twelve as for four."""

from collections.abc import Sequence

from host.dialogue.telling import Due, dues, finish_lines
from host.engine.game import Deal, Event, Line
from host.games.blind.forecast import forecast
from host.games.blind.state import Showing
from host.games.blind.variations import Charge
from host.games.blind.virtual import Table

HEAVY_SIPS = 40
FEW = 3
_SAID_AS_THEY_COME = frozenset({"bet", "all-in", "victim", "count", "waiting", "picked", "same-again", "lost"})


def tell(events: Sequence[Event], table: Table) -> list[Line]:
    lines: list[Line] = []
    for place, event in enumerate(events):
        match event.name:
            case name if name in _SAID_AS_THEY_COME:
                lines.append(Line(f"blind.{name}.said", **event.fields))
            case "dealt":
                lines.append(Line("blind.deal" if table.real else "blind.dealt", hand=event["hand"]))
            case "played":
                card = event["card"]
                lines.append(Line("blind.played", card=card if event["named"] else card.suit))
            case "blind" if table.real:
                lines.append(Line("blind.read-back", card=event["card"]))
            case "blind":
                whole = "cruel-kings" in table.state.options or table.state.round.suitor
                lines.append(
                    Line("blind.turned.card" if whole else "blind.turned", card=event["card"], suit=event["card"].suit)
                )
            case "result":
                lines += _result(event["showing"], event["charges"], dues(_until_next_result(events, place)))
            case "out" | "pour":
                earlier = lines.pop()["players"] if lines and lines[-1].name == f"blind.{event.name}" else []
                lines.append(Line(f"blind.{event.name}", players=[*earlier, event["player"]]))
            case "draw" | "discard":
                lines += _cards_moved(event)
            case "tie":
                lines.append(Line(f"blind.tie.{event['why']}", players=event["players"]))
            case "tie-card":
                lines.append(Line("blind.tie-card", **event.fields))
            case "round":
                lines += _remarks(event, table)
            case "end":
                lines += finish_lines(events)
    return lines


def _until_next_result(events: Sequence[Event], place: int) -> Sequence[Event]:
    later = events[place + 1 :]
    return later[: next((at for at, event in enumerate(later) if event.name == "result"), len(later))]


def _result(showing: Showing, charges: list[Charge], owed: dict[str, Due]) -> list[Line]:
    matched, missed = showing.matched, showing.missed
    pointed = [name for name, due in owed.items() if due.points]
    dry = [name for name in missed if not owed[name].sips]
    drinkers = [name for name in missed if name not in dry]
    verb = Line("blind.and-drink" if drinkers else "blind.and-score")
    if not missed:
        lines = [Line("blind.all-safe" if len(matched) > 1 else "blind.safe", players=matched)]
    elif len(missed) <= max(FEW - 1, len(matched)):
        lines = [Line("blind.missed", players=drinkers or dry, verb=verb)]
        lines += [Line("blind.missed", players=dry, verb=Line("blind.and-score"))] * bool(drinkers and dry)
        pointed = [name for name in pointed if name not in dry]
    elif matched:
        lines = [Line("blind.safe", players=matched), Line("blind.rest-missed", verb=verb)]
    else:
        lines = [Line("blind.all-missed", verb=verb)]
    lines += [_reason(charge) for charge in charges if charge.why != "miss"]
    if pointed and (drinkers or not set(pointed) <= set(missed)):
        lines.append(Line("blind.points", players=pointed) if len(pointed) <= FEW else Line("blind.points.many"))
    return lines


def _reason(charge: Charge) -> Line:
    many = len(charge.by if charge.why == "right-bet" else charge.players) > FEW
    key = f"blind.why.{charge.why}" + (".many" if many and charge.why in ("right-bet", "wrong-bet") else "")
    return Line(key, players=charge.players, sips=charge.sips, by=charge.by)


def _cards_moved(event: Event) -> list[Line]:
    """Only what differs from "miss one, draw one"."""
    player, cards = event["player"], event["cards"]
    if event.name == "discard":
        return [Line("blind.discard" if cards else "blind.redraw", player=player, cards=cards)]
    if event["why"] == "late":
        return [Line("blind.dealt-in", player=player, cards=cards)]
    usual = event["why"] == "suitor" or cards == event["misses"]
    return [] if usual else [Line("blind.draws", player=player, cards=cards)]


def _remarks(event: Event, table: Table) -> list[Line]:
    if event["blinds"] > 1:
        return [Line("blind.bonus")]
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
