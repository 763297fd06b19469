"""The hidden deck. It says which card is drawn; with real cards it stays out of the way."""

from dataclasses import dataclass

from msgspec import structs

from host.engine.actions import MarkGone, NewCard, Reshuffle
from host.engine.cards import DECK, Card, PartialCard, shuffled, stacked
from host.engine.events import Log
from host.engine.frozen import replace
from host.engine.game import Deal
from host.engine.lines import Refused
from host.games.ring import rules
from host.games.ring.actions import Draw, RingAction
from host.games.ring.state import State


@dataclass(frozen=True)
class Table:
    state: State
    seed: str  # Of the last shuffle.
    order: tuple[Card, ...] = ()  # All 52, the used ones too. Empty with real cards.

    @property
    def real(self) -> bool:
        return not self.order

    @property
    def top(self) -> PartialCard:
        """As far as the host knows it."""
        used = {card.whole for card in self.state.used}
        return next((PartialCard(*card) for card in self.order if card not in used), PartialCard())


def start(deal: Deal, log: Log) -> Table:
    return Table(rules.start(deal, log), deal.seed, () if deal.real else stacked(deal.top, deal.seed))


def adopt(table: Table, deal: Deal) -> Table:
    return replace(table, state=rules.adopt(table.state, deal))


def apply(table: Table, action: RingAction, log: Log) -> Table:
    if not table.real:
        match action:
            case Draw():
                action = structs.replace(action, rank=table.top.rank, suit=table.top.suit)
            case MarkGone():
                raise Refused("marked-gone.virtual")
            case NewCard():
                return replace(table, state=rules.ended_if_over(rules.burn(table.state, table.top, log), log))
            case Reshuffle():
                table = Table(table.state, seed := f"{table.seed}:again", shuffled(DECK, seed))
    return replace(table, state=rules.apply(table.state, action, log))
