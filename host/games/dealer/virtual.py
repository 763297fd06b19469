"""The hidden deck. It answers the rules just as a human dealer would; with real cards it stays out of the way."""

from dataclasses import dataclass

from host.engine.cards import DECK, Card, shuffled, stacked
from host.engine.frozen import replace
from host.engine.game import Action, Deal, Event
from host.games.dealer import rules
from host.games.dealer.state import State


@dataclass(frozen=True)
class Table:
    state: State
    deck: tuple[Card, ...] = ()  # Empty with real cards.

    @property
    def real(self) -> bool:
        return not self.deck


def start(deal: Deal, log: list[Event]) -> Table:
    state = rules.start(deal, log)
    if deal.real:
        return Table(state)
    cut = 0
    while state.phase == "cut":
        for card in shuffled(DECK, f"{deal.seed}:cut{cut}")[: len(state.cutting)]:
            state = rules.apply(state, Action("cut", rank=card.rank), log)
        cut += 1
    return Table(state, stacked(deal.top, deal.seed))


def apply(table: Table, action: Action, log: list[Event]) -> Table:
    state = rules.apply(table.state, action, log)
    if not table.real and state.phase == "answer":
        state = rules.apply(state, _answer(state, table.deck[len(state.seen)]), log)
    return replace(table, state=state)


def _answer(state: State, card: Card) -> Action:
    guesses = state.current.guesses
    guessed = guesses[-1].card.rank
    assert guessed
    if guessed is card.rank or len(guesses) == state.most_guesses:
        return Action("reveal", rank=card.rank, suit=card.suit)
    return Action("answer", answer="higher" if state.value(card.rank) > state.value(guessed) else "lower")
