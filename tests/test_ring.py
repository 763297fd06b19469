"""Ring of Fire at the table, and random play against a count that is kept apart from the rules."""

import json
import random

import pytest

from host.dialogue.screens import views
from host.engine.cards import DECK
from host.evening import history
from host.messages.by_hand import Tapped
from host.simulation import ring
from tests.chat import CONTEXT, Chat
from tests.test_house_rules import after

REAL = "play ring --players Ann,Bob,Cat,Dan --cards real"
SEATS = ("Ann", "Bob", "Cat", "Dan")


@pytest.mark.parametrize(
    ("lines", "sips"),
    [
        (["ace"], dict.fromkeys(SEATS, 3)),
        (["two, Cat", "three"], {"Bob": 1, "Cat": 1}),
        (["four", "nobody", "seven", "Cat and Dan were last"], {"Cat": 1, "Dan": 1}),
        (["four", "three", "Dan was last"], {"Bob": 1, "Dan": 1}),
        (["Bob was last", "five", "Ann was last", "Cat was last", "five", "Ann was last"], {"Ann": 1, "Cat": 1}),
        (["queen", "nine", "Bob answered", "Cat lost"], {"Bob": 1, "Cat": 1}),
        (["eight, Bob", "eight, Cat", "eight, Ann", "two, Bob"], {"Ann": 1, "Bob": 1, "Cat": 1}),
        (["eight, Bob", "six"], dict.fromkeys(SEATS, 1)),
        (["eight, Bob", "three"], {"Bob": 1}),
        (["eight, Bob", "Ann broke a rule", "Bob sits out", "Ann broke a rule"], {"Ann": 2, "Bob": 1}),
        (["double everything", "Bob drinks half", "eight, Bob", "Ann broke a rule"], {"Ann": 2, "Bob": 1}),
        (["three", "I said six"], dict.fromkeys(SEATS, 1)),
        (["Cat drew a three", "three"], {"Cat": 1, "Dan": 1}),
        (["three", "Ann drew a three", "five", "Ann had the three of clubs", "three"], {"Ann": 1, "Cat": 1}),
        (["three", "Ann drew a six", "yes"], dict.fromkeys(SEATS, 1)),
        (["four", "it's Dan's go", "Bob was last", "three"], {"Bob": 1, "Dan": 1}),
        (["three", "not your go"], {}),
        (["five", "two", "Cat", "Dan was last", "no, it was a seven"], {"Cat": 1, "Dan": 1}),
        (["two", "I drew a three"], {"Bob": 1}),
        (["skip Bob", "five", "three"], {"Cat": 1}),
        (["sevens are the same as threes", "seven"], {"Ann": 1}),
        (["swap threes and sixes", "three"], dict.fromkeys(SEATS, 1)),
        (["make fours girls", "four", "Ann and Cat", "four"], {"Ann": 2, "Cat": 2}),
        (["aces mean swap a sock", "ace", "Dan"], {"Dan": 1}),
        (["a waterfall is five sips", "ace"], dict.fromkeys(SEATS, 5)),
        (["Ann drinks"], {"Ann": 1}),
        (["eight, Bob", "Ann, drink", "give Ann two"], {"Ann": 3, "Bob": 1}),
        (["eight, Bob", "everyone drink"], dict.fromkeys(SEATS, 1)),
        (["eight, Dan", "eight, Dan", "Ann and Bob drink"], {"Ann": 1, "Bob": 1, "Dan": 1}),
        (["double everything", "eight, Bob", "two", "give Ann three", "Cat was last"], {"Ann": 3, "Bob": 3}),
        (["two", "Cat drinks two", "Dan"], {"Cat": 2}),
        (["Bob broke two rules", "Cat broke the rule twice", "Dan broke 50 rules"], {"Bob": 2, "Cat": 2}),
        (["six", "the last card was a three"], {"Ann": 1}),
        (["three", "three", "Ann's card was a five"], {"Bob": 1}),
        (["six", "oops that's a three", "yes"], {"Ann": 1}),
        (["three", "wait it's a six", "no"], {"Ann": 1}),
        (["five", "wait, three"], {"Bob": 1}),
        (["Cat is the thumb master", "Bob was last"], {"Bob": 1}),
        (["eight, Bob", "Ann's mate is Cat", "two, Ann"], {"Ann": 1, "Cat": 1}),
        (["Ann's mate is me", "Dan", "three"], {"Ann": 1, "Dan": 1}),
        (["Dan is Ann's mate", "three"], {"Ann": 1, "Dan": 1}),
        (["eight, Bob", "Bob and Ann aren't mates any more", "two, Ann"], {"Ann": 1}),
        (["eight, Bob", "Ann has no mate", "undo", "two, Ann"], {"Ann": 1, "Bob": 1}),
    ],
)
def test_who_drinks(lines, sips):
    assert after(REAL, *lines).sips == sips


def test_two_rules_in_the_tables_own_words_can_share_a_line():
    chat = after(REAL, "aces mean salt and pepper and twos mean sing, threes mean dance")
    assert chat.reply.startswith("Aces mean salt and pepper. Twos mean sing. Threes mean dance.")


def test_a_mate_and_a_master_are_put_right_by_tap():
    chat = Chat(REAL)
    for label in "Is question master", "Their mate is…":
        view = views.view(chat.conversation)
        tap = next(tap for tap in view.every_tap if tap.label == label and tap.meaning.name == "Cat")
        chat.conversation.tapped(Tapped(view.question, (tap.meaning,), None), chat.now)
    chat.tap("Dan")
    assert (chat.table.state.masters, chat.table.state.mates) == ({"question-master": "Cat"}, (("Cat", "Dan"),))


def test_three_pour_and_the_fourth_drinks_the_cup():
    chat = after("play ring --players Ann,Bob,Cat --deck KH,KS,KD,KC", *["draw"] * 4)
    told = [list(event.values()) for event in chat.named("pour", "drink", "end")]
    assert told == [["pour", "Ann"], ["pour", "Bob"], ["pour", "Cat"], ["drink", "Ann", "cup"], ["end", "Ann"]]
    assert "Ann, drink the cup." in chat.reply


def test_a_fourth_king_can_be_corrected():
    chat = after(REAL, *["king"] * 4, "I said queen")
    assert (chat.evening.stage, chat.table.state.cups, chat.view.player) == ("playing", 3, "Ann")


def test_kings_that_went_unheard_count_towards_the_cup():
    chat = after(REAL, "king", "the two red kings are gone", "king")
    assert (chat.table.state.cups, chat.evening.stage) == (3, "playing")
    chat.type("king")
    assert chat.table.state.loser == "Cat"


def test_with_no_cup_the_game_ends_with_the_deck():
    chat = after("play ring --players Ann,Bob", "kings are nothing")
    while chat.evening.stage == "playing":
        chat.type("nobody" if chat.table.state.open else "draw")
    assert len(chat.table.state.used) == len(DECK) and chat.named("end") == [{"event": "end", "loser": None}]


def test_a_jack_is_kept_as_a_standing_rule():
    chat = after(REAL, "jack", "no saying the number seven", "jack")
    chat.say("no pointing")
    assert chat.evening.house.standing == ("no saying the number seven", "no pointing") and chat.view.player == "Cat"


@pytest.mark.parametrize("cards", ["real", "virtual"])
def test_nothing_said_in_a_round_is_a_move(cards):
    chat = after(f"play ring --players Ann,Bob,Cat --deck 9H --cards {cards}", "nine" if cards == "real" else "draw")
    step = chat.conversation.state.step
    for words in (
        "ten",
        "queen",
        "cat",
        "bob and cat",
        "score",
        "skip",
        "pause",
        "no ten",
        "yes",
        "reshuffle",
        "bob's turn",
        "not your go",
        "skip bob",
        "everyone",
    ):
        assert (chat.say(words), chat.conversation.state.step) == ("", step), words
    for words in "draw", "king of hearts":
        chat.say(words)
        assert chat.conversation.state.step is step
    chat.say("cat lost")
    assert chat.sips == {"Cat": 1}


def test_a_round_that_was_misheard_can_be_corrected_or_left():
    chat = Chat(REAL)
    for words in "nine", "i said ten", "king of hearts", "yes":
        chat.say(words)
    assert [card.code for card in chat.table.state.used] == ["10?", "KH"]


def test_a_catch_that_several_people_call_counts_once():
    chat = after(REAL, "queen")
    for pause in 7, 0.5, 7:
        chat.say("bob answered", after=pause)
    assert chat.sips == {"Bob": 2}


def test_the_table_shouting_a_card_draws_no_other():
    chat = Chat(REAL)
    for words in "three", "three", "three is me":
        chat.say(words, after=0.5)
    assert chat.sips == {"Ann": 1} and chat.say("three") == "Another three?"


@pytest.mark.parametrize(
    ("lines", "game", "options"),
    [
        (["kings cup"], "ring", ()),
        (["the dealer", "let's play king's cup"], "ring", ()),
        (["blind bets", "kings cup"], "blind", ("kings-cup",)),
        (["blind bets, kings cup"], "blind", ("kings-cup",)),
        (["blind bets", "go", "new game", "kings cup"], "ring", ()),
    ],
)
def test_kings_cup_is_the_variation_only_while_blind_bets_is_being_set_up(lines, game, options):
    plan = after("", "Ann, Bob", *lines).evening.plan
    assert (plan.game, plan.options) == (game, options)


@pytest.mark.parametrize("cards", ["virtual", "real"])
def test_a_whole_game_is_tapped_on_phones_and_replays_from_its_journal(cards):
    chat, chance, actors = Chat(f"play ring --players Ann,Bob,Cat --cards {cards}"), random.Random(2), set()
    while chat.evening.stage == "playing":
        offered = {name: views.view(chat.conversation, name).taps for name in chat.evening.seats}
        actor = chance.choice([name for name, taps in offered.items() if taps])
        actors.add(actor == chat.view.player)
        chat.tap(chance.choice(offered[actor]).label, actor=actor)
    assert chat.table.state.loser and chat.sips and actors == {True, False}
    assert history.replay(chat.first, json.loads(json.dumps(chat.records)), CONTEXT.rules).evening == chat.evening


class Typists:
    """Stands in for the simulated table, with nothing misheard."""

    def __init__(self, chat):
        self.chat = chat

    def say(self, who, words):
        self.chat.type(words)

    def speak(self, *parts):
        self.chat.say(parts[0][1].lower())


@pytest.mark.parametrize("players", [2, 3, 7, 24])
def test_the_host_agrees_with_a_table_that_keeps_its_own_count(players):
    seats = [f"P{number}" for number in range(players)]
    chat = Chat(f"play ring --cards real --players {','.join(seats)}")
    game = ring.RealGame(Typists(chat), seats, random.Random(players))
    list(game.turns())
    assert (chat.sips, chat.table.state.loser) == (game.sips, game.loser)
