import random
from collections import Counter
from itertools import combinations

import pytest

from host.engine.cards import DECK, Rank
from host.engine.events import Drink, End, Hint
from host.engine.game import Deal
from host.games.dealer import OPTIONS, virtual
from host.games.dealer.actions import Answer, Pass, Reveal
from host.games.dealer.events import CardCut
from tests.playouts import dealer_action, of_kind, seats

COMBINATIONS = [frozenset(each) for size in range(5) for each in combinations(OPTIONS, size)]


def value(rank, options):
    return 1 if rank is Rank.ACE and "ace-low" in options else int(rank)


def due(guesses, card, options):
    """From the rules' table: who drinks, and how much. None while the turn goes on."""
    last = guesses[-1]
    if last.rank is card.rank and (last.suit or card.suit) is card.suit:
        return "dealer", ([10, 5, 1] if "ten-five" in options else [4, 2, 1])[len(guesses) - 1]
    if "quick-fire" in options and len(guesses) == 2:
        return "guesser", abs(value(last.rank, options) - value(card.rank, options))
    return ("guesser", 2) if len(guesses) == 3 else None


@pytest.mark.parametrize("options", COMBINATIONS, ids=lambda options: ",".join(sorted(options)))
@pytest.mark.parametrize("players", [2, 5, 24])
def test_hints_are_true_sips_add_up_and_real_cards_agree(options, players):
    chance, log, real_log = random.Random(f"{players}{sorted(options)}"), [], []
    table = virtual.start(Deal(seats(players), options, seed=str(chance.random())), log)
    real = virtual.start(Deal(seats(players), options, real=True, dealer=table.state.current.dealer), real_log)
    assert sorted(table.deck) == sorted(DECK)
    guesses, expected = [], Counter()
    while not table.state.over:
        turn, card, mark = table.state.current, table.deck[len(table.state.seen)], len(log)
        action = dealer_action(table, chance)
        table, real = virtual.apply(table, action, log), virtual.apply(real, action, real_log)
        if isinstance(action, Pass):
            continue
        assert turn.guesser != turn.dealer
        guesses.append(action)
        truth = "higher" if value(card.rank, options) > value(action.rank, options) else "lower"
        if not (result := due(guesses, card, options)):
            assert [event.direction for event in of_kind(log[mark:], Hint)] == [truth]
            real = virtual.apply(real, Answer(truth), real_log)
            continue
        expected[getattr(turn, result[0])] += result[1]
        guesses = []
        real = virtual.apply(real, Answer("correct" if result[0] == "dealer" else "wrong"), real_log)
        if real.state.scored or real.state.phase == "rank":
            real = virtual.apply(real, Reveal(*card), real_log)
    drunk = Counter()
    for event in of_kind(log, Drink):
        drunk[event.player] += event.sips
    assert drunk == expected
    assert [card.whole for card in table.state.seen] == list(table.deck)
    assert of_kind(real_log, Drink, Hint, End) == of_kind(log, Drink, Hint, End)


@pytest.mark.parametrize("options", [frozenset(), frozenset({"ace-low"})])
def test_only_those_tied_for_lowest_cut_again(options):
    ties = 0
    for seed in range(40):
        log = []
        table = virtual.start(Deal(seats(8), options, seed=str(seed)), log)
        cutting, cuts = seats(8), {}
        for event in of_kind(log, CardCut):
            cuts[event.player] = value(event.rank, options)
            if tuple(cuts) == cutting:
                cutting, cuts = tuple(name for name in cuts if cuts[name] == min(cuts.values())), {}
                ties += len(cutting) > 1
        assert cutting == (table.state.current.dealer,)
    assert ties
