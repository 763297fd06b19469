"""What the host does for a table that it knows. Each earlier evening goes through the summary that is stored."""

from pathlib import Path

import msgspec
import pytest

from host.dialogue.regulars import Regulars
from host.runtime import summaries
from host.storage.regulars import Summary
from tests import speech
from tests.chat import CONTEXT, Chat

DEALER = "play dealer --players Ann,Ben,Cat --dealer Ann --deck 2H,3H,4H,5H,6H,7H,8H"


def played(chat, lines):
    for line in filter(None, lines.split("|")):
        chat.type(line)
    return chat


def summary(command, lines="", day=0):
    made = summaries.summary(Path(str(day)), day, played(Chat(command), lines).conversation.state.step, CONTEXT)
    return msgspec.json.decode(msgspec.json.encode(made), type=Summary)


def tonight(*earlier, command="", lines="", **more):
    """`earlier` is newest first."""
    evenings = tuple(summaries.past_evening(each, CONTEXT) for each in earlier)
    return played(Chat(command, regulars=Regulars(evenings), last_time=evenings[0].set_up, **more), lines)


@pytest.fixture(scope="module")
def friends():
    command = "play blind --players Ann,Ben,Cat,Tom --rules betting --sober Tom"
    return summary(command, "a miss is three sips|Ben drinks half|new rule no hats|call Cat Kitty")


@pytest.fixture(scope="module")
def family():
    return summary("play bus --players Mum,Dad,Ann --max-sips 9", "double everything")


@pytest.mark.parametrize(
    ("change", "seats"),
    [
        ("", "Ann Ben Cat Tom"),
        (", without Ben", "Ann Cat Tom"),
        (" with Dan", "Ann Ben Cat Tom Dan"),
        (" with Ann and Dan", "Ann Ben Cat Tom Dan"),
        (" with Ann, Ben, Cat and Tom", "Ann Ben Cat Tom"),
        (" with Dan after Ann", "Ann Dan Ben Cat Tom"),
        (" but Ben's not here", "Ann Cat Tom"),
        (" but Ben and Cat can't make it", "Ann Tom"),
        (" but no Ben and Dan is here", "Ann Cat Tom Dan"),
        (" without Ben and Cat, plus Dan and Eve", "Ann Tom Dan Eve"),
        (" with Dan instead of Ben", "Ann Dan Cat Tom"),
        (", swap Tom for Dan", "Ann Ben Cat Dan"),
    ],
)
def test_same_as_last_time_deals_at_once_with_the_house_rules_and_is_one_undo(friends, change, seats):
    chat = tonight(friends, lines=f"same as last time{change}")
    evening = chat.evening
    assert (evening.stage, evening.seats, evening.plan.options) == ("playing", tuple(seats.split()), ("betting",))
    assert evening.house.standing == ("no hats",) and "A miss costs three sips" in chat.reply
    assert evening.tally.sober & set(evening.seats) == {"Tom"} & set(evening.seats)
    assert played(chat, "undo").evening == chat.first.evening


def test_other_changes_to_last_time(friends):
    def after(change):
        return tonight(friends, lines=f"same as last time but {change}").evening

    assert after("Cat's driving").tally.sober == {"Cat", "Tom"}
    assert after("ride the bus").plan.game == "bus" and after("with real cards").plan.real
    assert dict(after("a miss is two sips").house.amounts) == {"miss": 2}
    assert not after("no house rules").house.amounts
    other = after("a different game")
    assert (other.stage, len(other.seats), other.house.standing) == ("game", 4, ("no hats",))


@pytest.mark.parametrize("answer", ["yes", "same again", "same as last time", "go"])
def test_a_group_that_gives_its_names_gets_its_own_last_time_in_two_utterances(friends, family, answer):
    chat = tonight(family, friends, lines="ann, ben, cat")
    assert chat.reply.endswith(
        "Ann, Ben and Cat. Last time it was Blind Bets with betting, by your house rules. Same again?"
    )
    evening = played(chat, answer).evening
    assert (evening.stage, evening.plan.game, evening.tally.cap) == ("playing", "blind", None)
    assert (evening.house.times, evening.house.standing) == (1, ("no hats",))


def test_two_spoken_utterances_and_three_taps_do_too(friends, family):
    spoken, tapped = tonight(family, friends, terse=False), tonight(family, friends)
    assert "same as last time" in spoken.say("ann and ben and cat")
    spoken.say("same as last time")
    for label in "+ Ben", "+ Cat", "Same as last time":
        tapped.tap(label)
    assert spoken.evening.house == tapped.evening.house and tapped.evening.house.standing == ("no hats",)
    assert spoken.evening.stage == tapped.evening.stage == "playing"


def test_house_rules_come_back_only_when_asked_for(friends):
    chat = tonight(friends, lines="Ann, Ben, Cat|no|ride the bus|go")
    assert chat.evening.house == Chat().evening.house and "our usual rules" in chat.reply
    assert played(chat, "our usual rules").evening.house.standing == ("no hats",)
    assert "our usual rules" not in played(chat, "undo|new game|again").reply


def test_a_corrected_yes_is_about_the_last_question(friends):
    plan = tonight(friends, lines="Ann, Ben, Cat|ride the bus|no, hang on, yes").evening.plan
    assert (plan.game, plan.real) == ("bus", True)
    assert tonight(friends, lines="Ann, Ben, Cat|no|I said yes").evening.stage == "playing"


def test_tonights_house_rules_beat_remembered_ones(friends):
    house = tonight(friends, lines="a miss is five sips|same as last time").evening.house
    assert (dict(house.amounts), house.standing) == ({"miss": 5}, ("no hats",))


@pytest.mark.parametrize("names", ["Ann, Yan, Zed", "Ann, Ben, Uma, Yan, Zed"])
def test_another_group_is_offered_nothing(friends, names):
    assert "Last time" not in tonight(friends, lines=names).reply


def test_strangers_get_no_house_rules_and_no_nicknames(friends):
    assert tonight(friends, lines="Yan, Zed|same as last time").evening.house == Chat().evening.house
    assert "no house rules of yours" in tonight(friends, lines="Yan, Zed|our usual rules").reply
    aloud = [tonight(friends, lines=names).response.sentences[0].aloud for names in ("Cat, Zed", "Cat, Ben")]
    assert aloud == ["Hello, Cat and Zed.", "Hello, Kitty and Ben."]


def test_seat_numbers_are_nobodys_name():
    numbered = summary("", "three players|go|double everything")
    assert "Last time" not in tonight(numbered, lines="three players").reply
    assert "don't know anyone" in tonight(numbered, lines="who do you know").reply
    assert tonight(numbered, lines="same as last time").evening.house.times == 2


def test_a_record_is_brought_up_once_when_it_is_fresh_and_once_when_it_falls():
    record, quiet = summary(DEALER, "2|3|4"), summary(DEALER)
    chat = tonight(record, command=DEALER, terse=False)
    assert "Longest run as dealer: Ann, three turns." in chat.reply
    assert "Longest run" not in tonight(record, command=DEALER).reply, "not after less talk"
    assert "Longest run" not in tonight(quiet, record, command=DEALER, terse=False).reply
    assert "new record! Longest run as dealer: Ann, four turns." in played(chat, "2|3|4|5|new game").reply
    assert "Longest run" not in played(chat, "again").reply + played(chat, "new game").reply
    assert "Ann, three turns" in tonight(quiet, record, command=DEALER, lines="what's the record").reply
    assert "no records" in tonight(record, lines="Yan, Zed|what's the record").reply


def test_only_the_evenings_that_still_tell_something_are_kept(family):
    record, with_rules, plain = summary(DEALER, "2|3|4", 1), summary(DEALER, "double everything", 2), summary(DEALER)
    others = [msgspec.structs.replace(plain, journal=str(day), ended=day) for day in range(3, 200)]
    kept = summaries.pruned([family, record, with_rules, *others])
    assert [each.ended for each in kept] == [199, 198, 2, 1, 0]
    assert tonight(*kept, command=DEALER, lines="our usual rules").evening.house.times == 2


def best_reading(chat, recogniser, words):
    expectation, sound = chat.conversation.expectation, speech.recording(speech.spoken(words), pause=0.3)
    heard = recogniser.score(sound, expectation.phrases)[0].words
    if expectation.cues.intersection(heard.split()):
        heard = recogniser.score(sound, expectation.with_newcomers())[0].words
    chat.say(heard)
    return chat.evening.seats


def test_a_regulars_unusual_name_is_heard_at_the_start_and_when_they_come_late(recogniser, flite):
    """The speech is synthetic."""
    earlier = summary("play bus --players Mum,Dad"), summary("play bus --players Cornelius,Bartek,Zoë")
    assert best_reading(Chat(knows=recogniser.knows), recogniser, "Cornelius") != ("Cornelius",)
    chat = tonight(*earlier, knows=recogniser.knows)
    assert best_reading(chat, recogniser, "Cornelius and Zoe") == ("Cornelius", "Zoë")
    played(chat, "ride the bus|go")
    assert best_reading(chat, recogniser, "Bartek is joining") == ("Cornelius", "Zoë", "Bartek")


def test_any_text_as_a_regulars_name_gives_only_words_that_the_recogniser_has(recogniser):
    odd = summary(["play", "bus", "--players", "李明,[unk],<eps>,{name},Seven,Undo,DJ K"])
    for lines in "", "Ann, Bob|fuck the dealer|go":
        expectation = tonight(summary(DEALER), odd, lines=lines, knows=recogniser.knows).conversation.expectation
        usual = played(Chat(knows=recogniser.knows), lines).conversation.expectation
        added = {word for phrase, _ in expectation.with_newcomers() for word in phrase.split()}
        added -= {word for phrase, _ in usual.with_newcomers() for word in phrase.split()}
        assert added and [word for word in added if "<" in word or not recogniser.knows(word)] == []
    assert expectation.read("seven").label == "seven"


@pytest.mark.parametrize("words", ["forget us", "host forget us"])
def test_forgetting_always_needs_a_yes(friends, words):
    for ask in Chat.say, Chat.type:
        chat = tonight(friends, command=DEALER)
        assert "can't be undone" in ask(chat, words) and not chat.response.forgets
        chat.type("score")
        assert "can't be undone" in ask(chat, words) and not chat.response.forgets
        chat.say("yes", "ask")
        assert not chat.response.forgets
        chat.say("yes")
        assert chat.response.forgets
