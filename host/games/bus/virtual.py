"""The hidden deck. It turns a card whenever the rules need one; with real cards it stays out of the way."""

from dataclasses import dataclass

from host.engine.actions import GiveTurn, MarkGone, NewCard
from host.engine.cards import DECK, Card, PartialCard, shuffled, stacked
from host.engine.events import Log
from host.engine.frozen import replace
from host.engine.game import Deal
from host.engine.lines import Refused
from host.games.bus import rules
from host.games.bus.actions import BusAction, CatchUp, Settle, TurnCard
from host.games.bus.state import State


@dataclass(frozen=True)
class Table:
    state: State
    seed: str
    order: tuple[Card, ...] = ()  # All 52 as last shuffled, the used ones too. Empty with real cards.

    @property
    def real(self) -> bool:
        return not self.order

    @property
    def top(self) -> Card:
        used = {card.whole for card in self.state.used}
        return next(card for card in self.order if card not in used)


def start(deal: Deal, log: Log) -> Table:
    return Table(rules.start(deal, log), deal.seed, () if deal.real else stacked(deal.top, deal.seed))


def adopt(table: Table, deal: Deal) -> Table:
    return replace(table, state=replace(table.state, seats=deal.seats, house=deal.house))


def apply(table: Table, action: BusAction, log: Log) -> Table:
    if isinstance(action, MarkGone) and not table.real:
        raise Refused("marked-gone.virtual")
    if isinstance(action, CatchUp) and not table.real:
        raise Refused("told.virtual")
    if isinstance(action, GiveTurn) and table.real:  # The table has dealt those who were passed over.
        state = rules.apply(table.state, action, log)
        while state.called and state.called.player != action.player and not state.called.call:
            state = rules.apply(state, Settle(), log)
        return _with(table, state)
    if isinstance(action, NewCard) and not table.real:
        return _with(table, rules.burn(table.state, PartialCard(*table.top), log))
    table = _with(table, rules.apply(table.state, action, log))
    while not table.real and table.state.due == "card":
        table = _with(table, rules.apply(table.state, TurnCard(*table.top), log))
    return table


def _with(table: Table, state: State) -> Table:
    if table.real or state.shuffles == table.state.shuffles:
        return Table(state, table.seed, table.order)
    return Table(state, table.seed, shuffled(DECK, f"{table.seed}:shuffle{state.shuffles}"))
