"""Variations, house rules and seats that change in the middle of a game."""

from host.engine.frozen import replace
from host.engine.game import Deal
from host.games.blind.state import State
from host.games.blind.virtual import Table, open_round


def adopt(table: Table, deal: Deal) -> Table:
    """A blind that has been turned is settled under the variations that it was turned under."""
    state = replace(table.state, seats=deal.seats, house=deal.house)
    if state.round.open:
        return replace(table, state=state)
    return _with_or_without_suitor(replace(table, state=_with_options(state, deal.options)))


def _with_options(state: State, options: frozenset[str]) -> State:
    missed = frozenset(name for showing in state.last for name in showing.missed)
    state = replace(state, round=replace(state.round, may_bet=missed if "betting" in options else frozenset()))
    if "blind-luck" not in options:
        state = replace(state, victim=None, namer=None)
    return replace(state, options=options)


def _with_or_without_suitor(table: Table) -> Table:
    """Only a round in which nothing has been put down can gain or lose one."""
    state, current = table.state, table.state.round
    begun = table.plays or current.bets or current.all_in or current.settled or current.skipped or state.tied
    if begun or bool(current.suitor) == ("blind-faith" in state.options):
        return table
    state = replace(state, round=replace(current, suitor=None if current.suitor else state.holders[0]))
    if table.real:
        return replace(table, state=state)
    return open_round(replace(table, state=state, cards=table.deck.bury(None)))
