"""Answers to what people ask in Ring of Fire."""

from host.engine import intents as common
from host.engine.lines import Line
from host.engine.meaning import Meaning
from host.games.ring import intents
from host.games.ring.card_rules import AMOUNTS, KINDS, LAST_CUP
from host.games.ring.state import State
from host.games.ring.telling import spoken_card
from host.games.ring.virtual import Table


def answer(state: State, meaning: Meaning) -> list[Line]:
    match meaning:
        case intents.WhoIsMaster(asked):
            masters = [rule for rule, kind in KINDS.items() if kind == "master"]
            return [_master(state, rule) for rule in ([asked] if asked in masters else masters)]
        case intents.WhoAreMates():
            pairs = [pair for pair in state.mates if meaning.name in (None, *pair)]
            nobody = Line("ring.no-mate" if meaning.name else "ring.no-mates", player=meaning.name)
            return [Line("ring.mated", player=player, mate=mate) for player, mate in pairs] or [nobody]
        case intents.CupCount():
            return [_cup(state)]
        case common.LastCard() if last := state.last:
            return [Line("ring.last-was", player=last.player, card=spoken_card(last.card), rule=last.rule.line)]
        case common.Left() if (rank := meaning.card.rank) and not state.over:
            count = state.left_of_rank(rank)
            return [Line("ring.rank.left" if count else "ring.rank.gone", rank=rank, count=count)]
        case common.SipsRule():
            return [Line("ring.sips-rule", **state.house.fields(AMOUNTS))]
    return []


def left(table: Table) -> Line:
    return Line("ring.left", cards=table.state.cards_left, cup=_cup(table.state))


def _master(state: State, rule: str) -> Line:
    holder = state.masters.get(rule)
    return Line("ring.is-master" if holder else "ring.no-master", player=holder, title=Line(f"card-rule.{rule}"))


def _cup(state: State) -> Line:
    to_go = min(LAST_CUP - state.cups, state.cups_left)
    return Line("ring.cup.to-go" if to_go > 0 else "ring.cup.none", count=to_go, ranks=state.ranks_for("cup"))
