"""House rules, and the rulings that came with them, as a table would say them."""

import json
from dataclasses import replace

import pytest

from host.dialogue.lines import house_lines
from host.engine.house import House
from host.engine.moves import Move
from host.evening import history, house_rules
from host.language.units import in_unit
from tests.chat import CONTEXT, Chat

PLAYERS = "--players Ann,Bob,Cat"
DEALER = f"play dealer {PLAYERS} --dealer Ann --deck 7H,9S,KD"
REAL_DEALER = f"play dealer {PLAYERS} --dealer Ann --cards real"
BLIND = f"play blind {PLAYERS} --cards real"
MISS = "2", "3", "4 of clubs"
EVERYTHING = (
    "the dealer drinks six and three",
    "a miss is three sips",
    "double everything",
    "Ann drinks half",
    "count in gulps",
    "new rule: hats stay on",
    "sevens mean do a dance",
)


def after(command, *lines):
    chat = Chat(command)
    for line in lines:
        chat.type(line)
    return chat


@pytest.mark.parametrize(
    ("command", "lines", "sips"),
    [
        (DEALER, ["the dealer drinks six and three", "7", "2", "9"], {"Ann": 9}),
        (DEALER, ["dealer drinks 6, 3 and 2", "2", "3", "7h"], {"Ann": 2}),
        (DEALER, ["a miss is three sips", "make it four", *MISS], {"Bob": 4}),
        (DEALER, ["a miss is three sips and double everything", *MISS, "stop doubling", "9"], {"Bob": 6, "Ann": 4}),
        (DEALER, ["a miss is 3", "Bob drinks half", *MISS], {"Bob": 2}),
        (DEALER, ["double everything", "give Bob two sips", "Cat broke a rule"], {"Bob": 2, "Cat": 2}),
        (DEALER, ["the dealer drinks six and three", "add ten and five", "7"], {"Ann": 10}),
        (f"{DEALER} --rules ten-five", ["the dealer drinks six and three", "7"], {"Ann": 6}),
        (f"{DEALER} --rules quick-fire", ["double everything", "2", "4"], {"Bob": 6}),
        (DEALER, ["2", "add quick fire", "3", "4c", "2", "3"], {"Bob": 2, "Cat": 6}),
        (BLIND, ["a miss is three sips", "7h", "Ann and Bob"], {"Cat": 3}),
        (BLIND, ["7h", "add flashbang", "Ann", "7s", "Ann"], {"Bob": 3, "Cat": 3}),
        (
            BLIND,
            ["7h", "nobody", "add betting", "Ann bets spades", "drop betting", "7h", "everyone"],
            {"Ann": 3, "Bob": 1, "Cat": 1},
        ),
        (BLIND, ["add blind faith", "7h", "everyone", "drop blind faith", "7s", "Bob and Cat"], {"Ann": 3}),
        (f"play bus {PLAYERS} --deck 7H", ["misses are worth two", "black"], {"Ann": 2}),
        (DEALER, ["7", "Bob takes Ann's sips"], {"Bob": 4}),
        (DEALER, ["7", "give Ann's sips to Cat"], {"Cat": 4}),
        (DEALER, ["7", "reset the scores"], {"Ann": 4}),
        (DEALER, ["7", "reset the scores", "yes"], {}),
        (
            DEALER,
            ["no swearing", "give Bob two because he swore", "Cat broke a rule, give her three"],
            {"Bob": 2, "Cat": 3},
        ),
        (DEALER, ["give Bob two sips, he broke a rule", "Cat broke a rule so she drinks"], {"Bob": 2, "Cat": 1}),
        (DEALER, ["Bob swore", "no swearing", "Cat swore"], {"Cat": 1}),
    ],
)
def test_who_drinks_how_much(command, lines, sips):
    chat = after(command, *lines)
    assert chat.sips == sips
    assert history.replay(chat.first, json.loads(json.dumps(chat.records)), CONTEXT.rules).evening == chat.evening


@pytest.mark.parametrize("said", [*EVERYTHING, "add quick fire", "Ann and Bob swap seats", "Bob broke a rule"])
def test_each_is_read_back_and_one_undo_takes_it_back(said):
    chat = after(DEALER, said)
    assert len(chat.records) == 1 and len(chat.response.sentences) > 1
    chat.type("undo")
    assert chat.evening == chat.first.evening


def test_caps_and_non_drinkers_apply_to_the_result():
    chat = after(f"{DEALER} --sober Bob --max-sips 5", "double everything", "Bob drinks half", *MISS, "9")
    assert (chat.sips, chat.evening.tally.points) == ({"Ann": 5}, {"Bob": 2, "Ann": 3})


def test_a_reset_gives_nobody_more_room_under_the_cap():
    chat = after(f"{DEALER} --max-sips 5", "7", "reset the scores", "yes", "9")
    assert (chat.sips, chat.evening.tally.points) == ({"Ann": 1}, {"Ann": 3})


def test_a_finished_drink_is_points_for_a_non_drinker():
    chat = after(f"{DEALER} --sober Cat", "Bob finishes his drink", "Cat finishes her drink")
    assert [list(event.values())[1:] for event in chat.named("drink", "points")] == [["Bob", "drink"], ["Cat", 5]]


@pytest.mark.parametrize(
    ("said", "why"),
    [
        ("a miss is 0 sips", "from one to twenty"),
        ("a miss is 500 sips", "from one to twenty"),
        ("a miss is 1.5 sips", "Whole numbers"),
        ("the dealer drinks 4, 3, 2 and 1", "only three numbers"),
        ("everything times ten", "double or triple"),
        ("count in shots", "won't count in shots"),
        ("Bob drinks double", "whole table"),
        ("add flashbang", "doesn't have flashbang"),
        ("add lying dealer", "needs real cards"),
        ("drop quick fire", "aren't playing with quick fire"),
        (f"new rule: {'no hats ' * 11}", "80 characters"),
        ("Bob takes Ann's sips", "nothing to drink"),
    ],
)
def test_nonsense_is_refused_with_the_reason(said, why):
    chat = after(DEALER, said)
    assert why in chat.reply and chat.evening == chat.first.evening


@pytest.mark.parametrize(
    "said",
    [
        "dealer drinks four",
        "first go dealer drinks four",
        "my first guess is eight",
        "my last guess is nine",
        "seven for my first guess",
        "is everything doubled",
        "does Ann drink half",
        "sevens are lucky",
        "Bob pointed",
    ],
)
def test_talk_and_guesses_change_no_house_rule(said):
    spoken, typed = Chat(DEALER), after(DEALER, said)
    spoken.say(said.lower())
    assert spoken.evening.house == typed.evening.house == House() and not spoken.sips


def test_lessons_and_answers_use_the_tables_numbers():
    chat = after(DEALER, *EVERYTHING)
    assert "drinks twelve, six or two. Miss, and you drink six." in chat.type("teach us")
    assert chat.type("how much is a miss") == "A miss costs six gulps."
    assert chat.type("what are our rules?") == " ".join(["We're playing Fuck the Dealer.", *chat.view.house_rules])
    assert chat.view.house_rules == (
        "We count in gulps.",
        "The dealer drinks six, three or one.",
        "A miss costs three gulps.",
        "Everything counts double.",
        "Ann drinks half.",
        "Rule: hats stay on.",
    )


def test_the_unit_is_in_every_line_but_never_in_a_name_or_a_typed_rule():
    texts = [text for entry in in_unit(CONTEXT.lines, "fingers").entries.values() for text in (*entry.say, entry.first)]
    assert [text for text in texts if "sip" in text.lower().replace("{sips", "").replace("{_sips", "")] == []
    chat = after("play dealer --players Sip,Bob --dealer Sip --deck 7H", "count in fingers", "new rule: no sips at all")
    assert "no sips at all" in chat.reply and "Sip, four fingers." in chat.type("7")


@pytest.mark.parametrize("text", ['no saying "card"', "Bob drinks two if he laughs", "{player} <b>hats</b>", "不许指"])
def test_a_typed_rule_stays_text(text):
    for lines in [f"New rule: {text}"], ["new rule", text]:
        chat = after(DEALER, *lines)
        assert chat.evening.house.standing == (text,) and text in chat.reply and not chat.sips


def test_house_rules_can_be_tapped():
    chat = Chat(DEALER)
    for label in (
        "Change the house rules",
        "An amount",
        "A miss",
        "3",
        "Change the house rules",
        "New rule",
        "No pointing",
    ):
        chat.tap(label)
    assert chat.evening.house == House(amounts=(("miss", 3),), standing=("no pointing",))
    for label in "Change the house rules", "No house rules":
        chat.tap(label)
    assert chat.evening.house == House()


def test_they_hold_for_the_evening_and_can_be_restored_on_another_night():
    chat = after("", *EVERYTHING[:3], "Ann, Bob", *EVERYTHING[3:], "the dealer", "go", "new game", "ring of fire", "go")
    assert "Sevens mean do a dance." in house_lines.shown(chat.evening, CONTEXT)
    another = history.opening("", Move("", house_rules.restoring(chat.evening.house)), CONTEXT.rules)
    assert another.evening.house == chat.evening.house != replace(chat.evening.house, halves=())


def test_a_correction_passes_over_a_house_rule():
    chat = after(DEALER, "8", "double everything", "I said 7")
    assert chat.evening.house.times == 2 and chat.sips == {"Ann": 4}


def test_a_lying_dealer_is_never_pointed_out():
    turn = "7", "higher", "3", "lower", "9h", "it was the 7 of clubs"
    assert not after(REAL_DEALER, *turn).sips
    assert after(f"{REAL_DEALER} --rules lying-dealer", *turn).sips == {"Bob": 2}


def test_swapped_seats_change_who_is_next():
    chat = after("play dealer --players Ann,Bob,Cat,Dan --dealer Ann --deck 7H", "Cat and Dan swap seats", "7")
    assert (chat.evening.seats, chat.view.player) == (("Ann", "Bob", "Dan", "Cat"), "Dan")


def test_the_guest_who_is_one_too_many_for_the_evening_is_told_so():
    chat = Chat("play dealer --players Ann,Bob")
    for _ in range(98):
        chat.type("new player")
        chat.type(f"{chat.evening.seats[-1]} leaves")
    assert "100 guests a night" in chat.type("Zed joins") and len(chat.evening.seats) == 2
    assert "Welcome back" in chat.type("Player 3 is back")
