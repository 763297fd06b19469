"""What hearing adds to the words at a table with real cards: garbled speech, pauses, and its doubts about names."""

from dataclasses import replace

import pytest

from bench.audio import mixing
from bench.audio.scenes import expectation
from host.dialogue.readings.question_budget import QuestionBudget
from host.dialogue.readings.rhythm import Rhythm, odds_of_a_new_turn
from host.hearing.listener import Listener
from host.hearing.overhearing import NO_MOVE, OverheardQueue
from host.messages.hearing import Heard, HearingProbabilities, Overheard
from tests import speech
from tests.chat import Chat

DEALER = "play dealer --players Ann,Bob,Cat,Dan --dealer Ann --cards real"
TURNS = [f"{first}|higher|{second}|correct" for first, second in zip("23456", "789JQ", strict=True)]
RANKS = dict(zip("23456789JQ", "two three four five six seven eight nine jack queen".split(), strict=True))


def garble(chat, after=1.0):
    chat.now += after + 0.5
    return chat._note(chat.conversation.overheard(Overheard(chat.now - 0.5, chat.now, NO_MOVE), chat.now))


def play(chat, turn, first_pause=1.0):
    for place, words in enumerate(turn.split("|")):
        garble(chat) if words == "~" else chat.say(RANKS.get(words, words), after=1.0 if place else first_pause)


def messy():
    """Cat is up."""
    chat = Chat(DEALER)
    play(chat, "eight|jack|lower|three|correct")
    assert chat.sips == {"Ann": 2} and chat.conversation.state.is_messy
    return chat


def chance_that(chat, holds):
    return sum(each.chance for each in chat.conversation.state.readings.rivals if holds(each.table.state))


def test_garbled_speech_between_two_guesses_was_probably_the_hint():
    two_guesses = []
    for turn in "six|ten", "six|~|ten":
        play(chat := messy(), turn)
        two_guesses.append(chance_that(chat, lambda state: len(state.current.guesses) == 2))
    assert two_guesses[0] + 0.1 < two_guesses[1]


def test_garbled_speech_changes_nothing_at_an_orderly_table():
    chat = Chat(DEALER)
    play(chat, "~|six|~|~|higher|~|ten|~|correct")
    assert chat.sips == {"Ann": 2} and not chat.conversation.state.is_messy and "?" not in chat.reply


def test_a_long_pause_shows_a_new_turn_only_at_a_table_that_pauses_between_turns():
    moved_on = []
    for between_turns in 1.0, 4.0:
        chat = Chat(DEALER)
        for turn in ("eight|jack|lower|three|correct", *TURNS, *TURNS[:4]):
            play(chat, turn, between_turns)
        assert chat.conversation.question.turn == "Cat" or chat.conversation.question.player == "Cat"
        play(chat, "ten|~", between_turns)
        play(chat, "five|higher", 4.0)
        moved_on.append(chance_that(chat, lambda state: state.current.guesser == "Dan"))
    assert moved_on[0] < 0.15 and moved_on[1] > 0.4


def test_pauses_say_nothing_until_both_sorts_have_been_heard_or_where_they_are_alike():
    rhythm = Rhythm().after(1.0, begins_a_turn=False)
    assert odds_of_a_new_turn(rhythm, 5.0) == 1
    for pause in 1.0, 2.0, 1.0:
        rhythm = rhythm.after(pause, begins_a_turn=True).after(pause, begins_a_turn=False)
    assert all(0.7 < odds_of_a_new_turn(rhythm, pause) < 1.4 for pause in (0.1, 1.0, 2.0, 9.0))


@pytest.mark.parametrize(("likely", "checked"), [(0.95, False), (0.8, True)])
def test_a_messy_table_that_says_whose_go_it_is_is_never_ignored(likely, checked):
    chat = messy()
    chat.say("it's bob's go", chances=HearingProbabilities(likely, 0.97 - likely, (("it's cat's go", 0.03),)))
    assert (chat.reply == "Bob's go?") == checked
    if checked:
        chat.say("yes", after=1)
    assert chat.conversation.question.player == "Bob"


def test_a_pass_that_was_garbled_is_asked_about_and_not_made_up():
    chat = Chat(DEALER)
    for player in "Bob", "Cat", "Dan":
        chat.type(f"{player} missed")
    play(chat, "~|six|higher")
    assert chat.reply == "Who has the deck?" and [each["player"] for each in chat.named("dealer")] == ["Ann"]
    chat.say("cat", "ask", after=1, chances=HearingProbabilities(0.8, 0.1))
    play(chat, "ten|correct")
    assert chat.sips["Cat"] == 2 + 2 and "Ann" not in chat.sips


def test_the_dealer_of_a_spoken_cut_is_asked_about_only_once_play_has_gone_wrong():
    orderly, muddled = (Chat("play dealer --players Ann,Bob,Cat,Dan --cards real") for _ in range(2))
    for chat, turn in (orderly, "six|higher|ten|correct"), (muddled, "higher|~|lower|ten of clubs|correct"):
        play(chat, "two|nine|jack|king")
        play(chat, turn)
    assert orderly.sips == {"Ann": 2} and "?" not in orderly.reply
    assert not muddled.sips and muddled.conversation.state.pending


def test_a_question_costs_more_the_fewer_are_in_hand():
    budgets = [QuestionBudget()]
    for _ in range(5):
        budgets.append(budgets[-1].spent(0))
    prices = [each.price(0) for each in budgets]
    assert prices == sorted(set(prices)) and prices[-1] == float("inf") and budgets[-1].price(50) == 0


def test_the_start_of_a_phrase_is_not_overheard_as_well_as_the_whole():
    queue, earlier = OverheardQueue(), Overheard(0.0, 0.5, NO_MOVE)
    for faint in earlier, Overheard(1.0, 1.3, HearingProbabilities(0.1, 0.9, (("jack", 0.1),))):
        queue.add(faint)
    assert list(queue.before_a_move(1.0, 1.9)) == [earlier]
    queue.add(Overheard(1.95, 2.2, NO_MOVE))  # The room is still ringing.
    assert list(queue.due(9.0, someone_speaking=False)) == []


@pytest.mark.parametrize("wanted", [True, False])
def test_talk_is_overheard_in_its_place_between_two_moves(recogniser, flite, wanted):
    words = "seven", "my sister lives near the station", "ten"
    sound = speech.recording(*(mixing.trimmed(speech.spoken(each)) for each in words), pause=1.5)
    messages = list(Listener(recogniser, replace(expectation("rank"), wants_overheard=wanted)).feed(sound))
    assert [type(each) for each in messages] == ([Heard, Overheard, Heard] if wanted else [Heard, Heard])
