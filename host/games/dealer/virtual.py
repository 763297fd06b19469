"""The hidden deck. It answers the rules just as a human dealer would; with real cards it stays out of the way."""

from dataclasses import dataclass

from host.engine.cards import DECK, Card, shuffled, stacked
from host.engine.events import Log
from host.engine.frozen import replace
from host.engine.game import Deal
from host.games.dealer import rules
from host.games.dealer.actions import Answer, Cut, DealerAction, Reveal
from host.games.dealer.state import State


@dataclass(frozen=True)
class Table:
    state: State
    deck: tuple[Card, ...] = ()  # Empty with real cards.

    @property
    def real(self) -> bool:
        return not self.deck


def start(deal: Deal, log: Log) -> Table:
    state = rules.start(deal, log)
    if deal.real:
        return Table(state)
    cut = 0
    while state.phase == "cut":
        for card in shuffled(DECK, f"{deal.seed}:cut{cut}")[: len(state.cutting)]:
            state = rules.apply(state, Cut(card.rank), log)
        cut += 1
    return Table(state, stacked(deal.top, deal.seed))


def apply(table: Table, action: DealerAction, log: Log) -> Table:
    state = rules.apply(table.state, action, log)
    if not table.real and state.phase == "answer":
        state = rules.apply(state, _answer(state, table.deck[len(state.seen)]), log)
    return replace(table, state=state)


def _answer(state: State, card: Card) -> Reveal | Answer:
    guesses = state.current.guesses
    guessed = guesses[-1].card.rank
    assert guessed
    if guessed is card.rank or len(guesses) == state.most_guesses:
        return Reveal(*card)
    return Answer("higher" if state.value(card.rank) > state.value(guessed) else "lower")
