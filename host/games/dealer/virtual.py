"""The hidden deck. It answers the rules just as a human dealer would; with real cards it stays out of the way."""

from dataclasses import dataclass

from host.engine.actions import GiveTurn, MarkGone, Reshuffle
from host.engine.cards import DECK, Card, PartialCard, shuffled, stacked
from host.engine.events import Burnt, Log
from host.engine.frozen import replace
from host.engine.game import Deal
from host.engine.lines import Refused
from host.games.dealer import rules
from host.games.dealer.actions import Answer, CatchUp, Cut, DealerAction, Reveal
from host.games.dealer.state import State


@dataclass(frozen=True)
class Table:
    state: State
    deck: tuple[Card, ...] = ()  # Empty with real cards.
    seed: str = ""  # Of the last shuffle.

    @property
    def real(self) -> bool:
        return not self.deck


REAL_ONLY = frozenset({"lying-dealer"})


def _options(deal: Deal) -> frozenset[str]:
    return deal.options if deal.real else deal.options - REAL_ONLY


def adopt(table: Table, deal: Deal) -> Table:
    """A turn that has begun keeps its variations."""
    state = table.state
    options = state.options if state.turn and state.turn.guesses else _options(deal)
    return replace(table, state=replace(state, seats=deal.seats, options=options, house=deal.house))


def start(deal: Deal, log: Log) -> Table:
    state = replace(rules.start(deal, log), options=_options(deal), house=deal.house)
    if deal.real:
        return Table(state)
    cut = 0
    while state.phase == "cut":
        for card in shuffled(DECK, f"{deal.seed}:cut{cut}")[: len(state.cutting)]:
            state = rules.apply(state, Cut(card.rank), log)
        cut += 1
    return Table(state, stacked(deal.top, deal.seed), deal.seed)


def apply(table: Table, action: DealerAction, log: Log) -> Table:
    if isinstance(action, MarkGone | CatchUp) and not table.real:
        raise Refused("marked-gone.virtual")
    mark = len(log)
    state = rules.apply(table.state, action, log)
    if table.real:
        return replace(table, state=state)
    if isinstance(action, GiveTurn) and len(state.seen) > len(table.state.seen):
        log.insert(mark, Burnt())
    if isinstance(action, Reshuffle):
        guessed_at = (table.deck[len(table.state.seen)],) if state.current.guesses else ()
        return Table(state, stacked(guessed_at, seed := f"{table.seed}:again"), seed)
    if state.phase == "answer":
        state = rules.apply(state, _answer(state, table.deck[len(state.seen)]), log)
    elif Burnt() in log[mark:]:
        card = PartialCard(*table.deck[len(state.seen) - 1])
        log[log.index(Burnt(), mark)] = Burnt(card)
        state = replace(state, seen=(*state.seen[:-1], card), scored=None)
    return replace(table, state=state)


def _answer(state: State, card: Card) -> Reveal | Answer:
    guesses = state.current.guesses
    guessed = guesses[-1].card.rank
    assert guessed
    if guessed is card.rank or len(guesses) == state.most_guesses:
        return Reveal(*card)
    return Answer("higher" if state.value(card.rank) > state.value(guessed) else "lower")
