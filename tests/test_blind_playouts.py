import random

import pytest

from host.engine.cards import DECK
from host.engine.events import Drink, End, Finish, Out, Pour
from host.engine.game import Deal
from host.games.blind import actions, virtual
from host.games.blind import events as happened
from host.games.blind.forecast import forecast
from host.games.blind.state import largest_hand
from host.games.blind.variations import INCLUDES
from tests.chat import Chat
from tests.playouts import blind_action, of_kind, seats

PUBLIC = (Drink, Finish, Pour, Out, End)


def all_cards(table):
    cards = table.cards
    held = [card for hand in cards.hands.values() for card in hand]
    return sorted([*held, *cards.live, *cards.blinds, *cards.discards, *cards.graveyard])


def as_told(events):
    """What a table with real cards would have said."""
    for event in events:
        match event:
            case happened.BetMade(player, suit):
                yield actions.Bet(player, suit)
            case happened.WentAllIn(player, cards):
                yield actions.AllIn(player, cards)
            case happened.VictimNamed(player):
                yield actions.NameVictim(player)
            case happened.BlindTurned(card):
                yield actions.TurnBlind(*card)
            case happened.Result(showing):
                yield actions.Matched(showing.matched)
                yield actions.MatchedAce(showing.ace)
            case happened.TieCard(rank=rank):
                yield actions.DrawForTie(rank)


def play_out(number):
    chance, players = random.Random(number), 2 + number % 23
    chosen = [option for bit, option in enumerate(INCLUDES) if number >> bit & 1]
    options = frozenset(each for option in chosen for each in (option, *INCLUDES[option]))
    hand = chance.choice([None, 1, 2, min(largest_hand(players), 8)])
    log, real_log = [], []
    table = virtual.start(Deal(seats(players), options, seed=str(number), hand=hand), log)
    real = virtual.start(Deal(seats(players), options, real=True, hand=hand), real_log)
    while not table.state.over:
        assert table.state.round.number < 2000
        mark = len(log)
        table = virtual.apply(table, blind_action(table, chance), log)
        for action in as_told(log[mark:]):
            if not isinstance(action, actions.MatchedAce) or real.state.phase == "ace":
                real = virtual.apply(real, action, real_log)
        if of_kind(log[mark:], happened.Result):
            assert all_cards(table) == sorted(DECK)
            assert real.state.counts == table.state.counts
            if not table.state.over:
                assert {name: len(table.hand(name)) for name in table.state.counts} == table.state.counts
                assert len(table.cards.blinds) + bool(table.state.round.suitor) == table.state.round.blinds
                assert all(table.state.counts.values())
    (end,) = of_kind(log, End)
    assert sorted([end.loser, *(event.player for event in of_kind(log, Out))]) == sorted(seats(players))
    assert of_kind(real_log, *PUBLIC) == of_kind(log, *PUBLIC)


@pytest.mark.parametrize("first", range(0, 512, 64))
def test_every_combination_conserves_cards_ends_with_one_loser_and_agrees_with_real_cards(first):
    for number in range(first, first + 64):
        play_out(number)


def test_the_forecast_matches_an_independent_trial_of_eight_players():
    plain, flashbang = (forecast(Deal(seats(8), frozenset(options)), games=100) for options in ((), ["flashbang"]))
    assert plain.rounds == pytest.approx(27, rel=0.1)
    assert plain.sips == pytest.approx(15, rel=0.1)
    assert flashbang.sips == pytest.approx(84, rel=0.1)


@pytest.mark.parametrize("players", [4, 6, 8, 12])
@pytest.mark.parametrize("options", [["flashbang"], ["flashbang", "betting", "all-in", "blind-leading"]], ids=len)
def test_the_default_hand_costs_about_forty_sips_at_most(players, options):
    chat = Chat(f"play blind --players {','.join(seats(players))} --rules {','.join(options)}")
    hand = chat.table.state.counts["P0"]
    assert forecast(Deal(seats(players), frozenset(options), hand=hand), games=600 // players).sips < 44
    assert ("keep the sips down" in chat.reply) == (hand < min(5, largest_hand(players)))
    assert "warning" not in chat.reply


@pytest.mark.parametrize(
    ("arguments", "hand", "words"),
    [
        ("8", 5, "Five cards each."),
        ("12", 4, "Just four cards each, so that the deck goes round."),
        ("8 --rules flashbang --hand 5", 5, "Fair warning"),
        ("6 --rules flashbang --cards real --max-sips 9", 3, "Deal just three cards each, to keep the sips down"),
        ("24 --rules flashbang", 1, "Just one card each"),
    ],
)
def test_the_host_says_why_a_hand_is_smaller_and_warns_of_a_heavy_one_that_was_chosen(arguments, hand, words):
    players, *rest = arguments.split()
    chat = Chat(["play", "blind", "--players", ",".join(seats(int(players))), *rest])
    assert chat.table.state.counts["P0"] == hand and words in chat.reply
