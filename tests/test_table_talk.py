"""Things that guests say, which are easily done wrong or in part."""

import pytest

from host.runtime import restoring
from tests.chat import CONTEXT, Chat

DEALER = "play dealer --players Ann,Bob,Cat,Dan --dealer Ann --deck 9H,4C"
BLIND = "play blind --players Ann,Bob,Cat,Dan --cards real"
SETTLED = "seven of hearts|Ann and Bob"


def after(command, lines, **context):
    chat = Chat(command, **context)
    for line in filter(None, lines.split("|")):
        chat.type(line)
    return chat


@pytest.mark.parametrize(
    ("command", "before", "said", "plainly"),
    [
        (DEALER, "", "seven|make it eight instead", "eight"),
        (DEALER, "", "seven|can I change to eight", "eight"),
        (DEALER, "", "seven|I said eight not seven", "eight"),
        (BLIND, "seven of hearts", "Ann and Bob|take Bob off, he missed", "Ann"),
        (DEALER, "", "make it eight instead", "eight"),
        (DEALER, "seven", "make it eight", "eight"),
        (DEALER, "seven", "I'll go eight instead", "eight"),
        (DEALER, "seven", "give Bob two|make it three", "give Bob 3"),
        (DEALER, "seven", "give Bob and Cat two|no, make that three instead", "give Bob and Cat 3"),
        (DEALER, "give Bob 4", "take one off Bob|make it two", "take 2 off Bob"),
        (DEALER, "", "cap at twenty|make it ten", "cap at 10"),
        (DEALER, "", "five because it's my birthday", "five"),
        (DEALER, "", "play for 1.5 hours", "play for 90 minutes"),
        (DEALER, "", "it's Anne not Ann", "call Ann Anne"),
        (DEALER, "", "it's Cat not Bob", ""),
        (DEALER, "", "let's take five", ""),
        (DEALER, "", "Eve joins and Eve is not drinking", "Eve joins|Eve is sober"),
        (BLIND, "seven of hearts", "Cat had a heart, Dan had a heart", "Cat and Dan"),
        (BLIND, "seven of hearts", "no hearts", "nobody"),
        (BLIND, SETTLED, "Bob has three cards not four", "Bob has 3 cards"),
        (BLIND, "seven of hearts", "Ann and Bob|not Ann, it was Dan", "Bob and Dan"),
        (BLIND, "seven of hearts", "Ann and Bob|it was Dan not Ann", "Bob and Dan"),
        (BLIND, "seven of hearts", "Ann and Bob|Dan too but not Ann", "Bob and Dan"),
    ],
)
def test_it_comes_to_the_same_as_the_plain_words(command, before, said, plainly):
    chat = after(command, f"{before}|{said}")
    assert chat.evening == after(command, f"{before}|{plainly}").evening
    assert chat.reply.count("Correction") <= 1


def test_aloud_a_new_amount_is_checked_since_it_may_be_a_guess():
    chat = after(DEALER, "give Bob two")
    assert chat.say("make it three").endswith("?") and chat.sips == {"Bob": 2}
    chat.say("yes", after=1)
    assert chat.sips == {"Bob": 3}


@pytest.mark.parametrize(
    "said",
    [
        "Cat had a heart, Dan had a club",
        "Cat had a club, everyone else had a heart",
        "Cat matched, Dan had a spade",
        "Dan had a club",
        "everyone but Dan had a spade",
        "clubs for Dan",
        "no clubs",
    ],
)
def test_another_suit_than_the_blinds_is_no_match(said):
    chat = after(BLIND, f"seven of hearts|{said}")
    assert chat.reply.startswith("Only hearts match.") and chat.evening == after(BLIND, "seven of hearts").evening
    chat.type("Cat")
    assert chat.sips == {"Ann": 1, "Bob": 1, "Dan": 1}


def test_nor_is_it_one_afterwards():
    chat = after(BLIND, f"{SETTLED}|Cat had a club too")
    assert chat.reply.startswith("That blind was hearts") and chat.sips == {"Cat": 1, "Dan": 1}
    chat.type("Cat had a heart too")
    assert chat.sips == {"Dan": 1}


@pytest.mark.parametrize(
    ("command", "said", "sober"),
    [
        (DEALER, "nobody's drinking except Bob", "Ann Cat Dan"),
        (DEALER, "nobody's drinking except Bob|undo", ""),
        (DEALER, "no one but Bob and Cat is drinking", "Ann Dan"),
        (DEALER, "nobody's drinking except me|Cat", "Ann Bob Dan"),
        (DEALER, "only Ann and Bob are drinking tonight", "Cat Dan"),
        (DEALER, "only Bob is drinking", ""),
        (DEALER, "only Bob is drinking|yes", "Ann Cat Dan"),
        (DEALER, "nobody's drinking the wine except Bob", ""),
        (DEALER, "Bob's driving|everyone is drinking", "Bob"),
        (DEALER, "Bob's driving|everyone is drinking|yes", ""),
        ("", "Ann, Bob and Cat, but Cat's not drinking", "Cat"),
        ("", "Ann, Bob, Cat. Bob and Cat aren't drinking", "Bob Cat"),
        ("", "Ann, Will and Bob, but Will is not drinking", "Will"),
        ("", "I'm Ann and I'm not drinking", "Ann"),
        ("", "Ann|Eve, but she's not drinking", "Eve"),
    ],
)
def test_who_is_not_drinking(command, said, sober):
    assert after(command, said).evening.tally.sober == set(sober.split())


@pytest.mark.parametrize("said", ["Ann, Bob and Cat who isn't drinking", "Ann and Bob, but Zed's not drinking"])
def test_a_non_drinker_is_never_dropped_from_a_list_of_names(said):
    chat = after("", said)
    assert chat.reply.startswith("I couldn't place") and not chat.evening.seats


def test_the_table_can_ask_about_its_limits():
    assert after(DEALER, "what's the cap").reply.startswith("Everyone is on sips. No cap.")
    reply = after(DEALER, "Bob and Cat are driving|cap at 9|who's not drinking").reply
    assert reply.startswith("Bob and Cat get points instead of sips. Capped at nine sips each")


@pytest.mark.parametrize("said", ["Bob and Zed are not drinking", "give Zed 2"])
def test_a_name_that_is_nobodys_is_pointed_out(said):
    chat = after(DEALER, said)
    assert chat.reply.startswith("I don't know Zed.") and chat.evening == chat.first.evening


def test_going_out_is_said_once():
    reply = after(BLIND, f"{SETTLED}|Ann is out of cards").reply
    assert reply.count("Ann") == 1 and "out" in reply


@pytest.mark.parametrize(("undone", "sober"), [("", {"Bob", "Dan"}), ("undo", {"Dan"})])
def test_not_drinking_is_remembered_from_a_set_up_that_came_to_nothing(undone, sober):
    stored = restoring.as_last_time(after(DEALER, "Dan's driving").conversation.state.step, CONTEXT.codec)
    at_launch, chat = restoring.last_time(stored, CONTEXT.rules), Chat()
    assert restoring.during_set_up(stored, at_launch, chat.evening, CONTEXT.codec) == stored
    for line in filter(None, ("Ann, Bob", "Bob's not drinking", undone)):
        chat.type(line)
        stored = restoring.during_set_up(stored, at_launch, chat.evening, CONTEXT.codec)
    evening = after("", "same as last time", last_time=restoring.last_time(stored, CONTEXT.rules)).evening
    assert evening.seats == ("Ann", "Bob", "Cat", "Dan") and evening.tally.sober == sober
