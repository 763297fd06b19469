"""A table with real cards whose words go missing, double up or are barely heard."""

import random

import pytest

from host.engine.cards import DECK, Rank
from host.evening import history
from host.messages.hearing import Heard, HearingProbabilities, Overheard
from tests.chat import Chat

DEALER = "play dealer --players Ann,Bob,Cat,Dan --dealer Ann --cards real"
WORDS = {
    DEALER: """{rank}|{rank}|{rank}|{card}|{card}|higher|lower|higher|lower|correct|wrong|yes|no|second|keep|{name}
        |it's {name}'s go|{name} missed|{name} got it second go|that was his third guess|not your go|{name} drinks two
        |that was {name}'s turn|{name} says {rank}|the {card} is gone|no it was the {card}|I lied|pass to {name}""",
    "play bus --players Ann,Bob,Cat,Dan --cards real": """{card}|{card}|{card}|{card}|red|black|higher|lower|inside
        |hearts|yes|no|{name}|it's {name}'s go|{name} was wrong|{name} was right|not your go|no it was the {card}
        |{name} said red, it was the {card}|give it to {name}|{name} drinks one""",
}


def stored(chat):
    return history.replay(chat.first, chat.records, chat.context.rules).evening


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("command", WORDS, ids=["dealer", "bus"])
def test_whatever_is_heard_replays_exactly_and_each_step_can_be_undone(command, seed):
    chance, chat = random.Random(seed), Chat(command)
    for _ in range(150):
        before = chat.conversation.state.step
        values = {"rank": str(chance.choice(list(Rank))), "card": chance.choice(DECK)}
        words = (
            chance.choice(WORDS[command].split("|")).strip().format(name=chance.choice(chat.evening.seats), **values)
        )
        chat.type(words) if seed % 2 else chat.say(words.lower(), chance.choice(["act", "act", "ask"]), 2)
        if chat.evening.stage != "playing":
            break
        state = chat.conversation.state
        if state.step.previous is before and not (state.pending or state.undecided) and chance.random() < 0.1:
            chat.type("undo")
            assert state.step is before
    assert stored(chat) == chat.evening and chat.sips


def overhear(chat, words, likely):
    chat.now += 2
    faint = Overheard(chat.now - 0.7, chat.now - 0.2, HearingProbabilities(likely, 1 - likely, ((words, likely),)))
    return chat._note(chat.conversation.overheard(faint, chat.now))


def test_a_hint_that_was_only_overheard_settles_which_guess_won():
    asked, settled = Chat(DEALER), Chat(DEALER)
    for chat in asked, settled:
        chat.say("six")
        if chat is settled:
            assert overhear(chat, "higher", 0.45) == ""
        chat.say("ten", after=1.5)
        chat.say("correct", after=0.3)
    assert (asked.reply, asked.sips) == ("Which guess was that, Bob?", {})
    assert settled.sips == {"Ann": 2}


def test_what_was_only_overheard_gives_out_no_sips_and_leaves_an_orderly_turn_alone():
    chat = Chat(DEALER)
    chat.say("six")
    step = chat.conversation.state.step
    assert overhear(chat, "correct", 0.45) == "" and chat.conversation.state.step is step
    for words in "higher", "ten", "correct":
        chat.say(words, after=1)
    assert chat.sips == {"Ann": 2}


def test_hearings_second_choice_is_taken_where_its_first_cannot_be_right():
    chat = Chat(DEALER)
    chat.say("ace")
    chances = HearingProbabilities(0.55, 0.05, (("lower", 0.4),))
    heard = Heard(chat.conversation.state.question, 8.0, 8.5, "higher", "higher", "ask", chances=chances)
    chat._note(chat.conversation.heard(heard, 8.7))
    assert chat.named("hint") == [{"event": "hint", "direction": "lower"}]


def test_sips_that_wait_on_a_question_are_not_lost_when_the_table_quits():
    chat = Chat(DEALER)
    for words in "six", "ten", "correct":
        chat.type(words)
    chat._note(chat.conversation.close(chat.now, for_good=True))
    assert chat.sips == stored(chat).tally.sips == {"Ann": 2}


def test_the_host_asks_at_most_about_one_question_in_five_turns():
    chat, questions = Chat(DEALER), 0
    for turn in range(40):
        for words in str(DECK[(4 * turn + 20) % 52].rank), str(DECK[4 * turn % 52].rank), "correct", "I don't know":
            questions += chat.type(words).endswith("?")
    assert chat.evening.tally.drinks >= 39 and 4 <= questions <= 3 + 40 / 5


def test_a_host_that_is_lost_says_so_once():
    chat = Chat("play bus --players Ann,Bob,Cat --cards real")
    replies = [chat.type(words) for words in ("higher", "lower", "higher", "lower", "higher")]
    assert sum("I may have lost track" in reply for reply in replies) == 1


def test_an_older_turn_is_refunded_as_it_was_charged():
    chat = Chat(DEALER)
    for words in "double everything", "Bob missed", "no more doubling", "Cat missed", "Bob got it third go":
        chat.type(words)
    assert chat.sips == {"Ann": 1, "Cat": 2}


def after(command, *lines):
    chat = Chat(command)
    for line in lines:
        chat.type(line)
    return chat


def test_repeating_a_doubled_amount_corrects_nothing():
    messy = "double everything", "eight", "jack", "lower", "three", "correct"
    assert after(DEALER, *messy, "Ann drinks four").sips == {"Ann": 4}


def test_an_old_turn_keeps_the_rules_that_it_was_played_under():
    late = "Bob's card was the nine of hearts"
    assert after(DEALER, "Bob got it third go", "add quick fire", late).sips == {"Ann": 1}
    assert after(DEALER, "Bob missed", "a miss is three sips", late).sips == {"Bob": 2}


def test_a_virtual_card_that_was_guessed_at_is_shown_when_the_turn_moves_on():
    chat = after("play dealer --players Ann,Bob,Cat --dealer Ann --deck 9H", "seven", "it's Cat's go")
    assert "nine of hearts" in chat.reply and chat.table.state.left_of_rank(Rank.NINE) == 3


def test_a_number_may_come_twice_in_a_series():
    assert after(DEALER, "the dealer drinks 3, 3 and 1", "Bob got it second go").sips == {"Ann": 3}


def test_sips_that_a_correction_brings_back_are_said():
    lied = "seven higher ten lower 9c wrong", "I lied, it was the ten of hearts"
    chat = after(DEALER, *lied, "no, it was the eight of clubs")
    assert chat.sips == {"Bob": 2} and "Bob, two sips" in chat.reply
