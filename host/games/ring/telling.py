"""What the host says about Ring of Fire."""

from collections.abc import Sequence
from typing import assert_never

from host.engine.cards import PartialCard
from host.engine.drinks import drink_lines, finish_lines
from host.engine.events import Event, Pour
from host.engine.house import OWN_RULE
from host.engine.lines import Line
from host.games.ring import events as happened
from host.games.ring.card_rules import AMOUNTS, LAST_CUP
from host.games.ring.virtual import Table


def spoken_card(card: PartialCard) -> Line:
    return Line("ring.the-card", card=card) if card.suit else Line("ring.a-rank", rank=card.rank)


def tell(events: Sequence[Event], table: Table) -> list[Line]:
    ours = [event for event in events if isinstance(event, happened.RingEvent | Pour)]
    return [line for event in ours for line in _told(event, events, table)]


def _told(event: happened.RingEvent | Pour, events: Sequence[Event], table: Table) -> list[Line]:
    match event:
        case happened.Began():
            return [Line("ring.begin.real" if table.real else "ring.begin")]
        case happened.Drew():
            return _drew(event, table)
        case happened.Penalised(_, mates):
            return [*([Line("ring.mates-too")] if mates else []), *drink_lines(events)]
        case happened.NobodyNamed(drawn):
            return (
                [] if drawn.kind == "rule" else [Line("ring.no-mate-picked" if drawn.kind == "mate" else "ring.nobody")]
            )
        case happened.Mated(player, mate):
            return [Line("ring.mated", player=player, mate=mate)]
        case happened.Freed(player, mate):
            return [Line("ring.freed", player=player, mate=mate)]
        case happened.MadeMaster(master, player):
            return [Line("ring.is-master", player=player, title=Line(f"card-rule.{master}"))]
        case Pour(player):
            to_go = min(LAST_CUP - table.state.cups, table.state.cups_left)
            return [Line("ring.pour.next-drinks" if to_go == 1 else "ring.pour", player=player, count=to_go)]
        case happened.LastCup(player):
            return [Line("ring.last-cup", player=player), *finish_lines(events)]
        case _:
            assert_never(event)


def _drew(event: happened.Drew, table: Table) -> list[Line]:
    player, card, rule = drawn = event.drawn
    lines = [Line("ring.drawn", card=card.rank if table.real else card, rule=rule.line)]
    if rule.name != OWN_RULE:
        lines.append(Line(f"ring.explain.{rule.name}", **table.state.house.fields(AMOUNTS)))
    if drawn.kind == "waterfall":
        lines.append(Line("ring.starts", player=player))
    elif drawn.kind == "master":
        lines.append(Line("ring.is-master", player=player, title=rule.line))
    return lines
