"""Answers that come in two breaths, twice over, or hard on the heels of talk."""

import numpy as np
import pytest

from bench.audio import mixing
from bench.audio.scenes import expectation
from host.commands.hear import decisions
from host.hearing.listener import Listener
from host.hearing.utterances.segmenter import Segmenter
from host.messages.audio import RATE
from host.messages.hearing import Heard
from tests import speech
from tests.chat import Chat


def said(text, voice="rms"):
    return mixing.trimmed(speech.spoken(text, voice))


def heard(recogniser, kind, *parts):
    return [each[1:] for each in decisions(Listener(recogniser, expectation(kind)), [speech.recording(*parts)])]


@pytest.mark.parametrize("breath", [0.15, 0.4, 0.7])
def test_a_breath_does_not_split_a_card_that_is_due(recogniser, flite, breath):
    assert heard(recogniser, "card", said("seven"), breath, said("of diamonds")) == [("act", "seven of diamonds")]


def test_half_a_card_is_passed_on_when_no_more_comes(recogniser, flite):
    assert heard(recogniser, "card", said("seven")) == [("act", "seven")]


def test_a_correction_may_pause_before_its_card(recogniser, flite):
    assert heard(recogniser, "rank", said("I said"), 0.6, said("nine")) == [("act", "i said nine")]


@pytest.mark.parametrize(("words", "verdicts"), [("I said", ["ask"]), ("hey host", ["ask"]), ("sorry", []), ("no", [])])
def test_only_an_opening_that_is_meant_for_the_host_is_answered_when_no_more_comes(recogniser, flite, words, verdicts):
    assert [verdict for verdict, _ in heard(recogniser, "rank", said(words))] == verdicts


def test_a_guess_is_heard_right_after_a_neighbours_remark(recogniser, flite):
    remark = said("the bus simply stopped and everybody had to walk in the rain", "slt")
    assert heard(recogniser, "rank", remark, 0.15, said("seven")) == [("act", "seven")]


def test_a_card_word_inside_a_remark_is_left_alone(recogniser, flite):
    assert heard(recogniser, "rank", said("we waited for seven hours at the station last week")) == []


def test_a_late_s_is_no_second_move(recogniser, flite):
    time = np.arange(RATE // 5) / RATE
    s = 0.03 * np.hanning(len(time)) * sum(np.sin(2 * np.pi * pitch * time) for pitch in (4500, 5500, 6500))
    assert heard(recogniser, "rank", said("nine"), 0.3, s) == [("act", "nine")]


def test_endless_speech_grows_no_segment(flite):
    talk = np.tile(said("and then we all went round again"), 15)
    segments = filter(None, map(Segmenter().feed, speech.recording(talk).reshape(-1, 160)))
    lengths = [len(span.sound) for segment in segments for span in segment.spans]
    assert lengths and max(lengths) < 8 * RATE


@pytest.mark.parametrize("words", ["nine lower", "queen higher"])
def test_a_guess_and_its_hint_in_one_breath_are_both_taken(recogniser, flite, words):
    assert heard(recogniser, "dealer-guess", said(words, "slt")) == [("act", words.replace(" ", ", "))]


def played(recogniser, command, *parts):
    """The moves that stand once a game has heard all this."""
    talk = Chat(command, knows=recogniser.knows).conversation
    listener = Listener(recogniser, talk.expectation)
    for each in listener.feed(speech.recording(*parts)):
        if isinstance(each, Heard):
            talk.heard(each, listener.now)
            listener.expect(talk.expectation)
    return [step.move.said for step, _ in talk.state.step.recent(9)][::-1]


DEALER = "play dealer --players Ann,Bob,Cat --dealer Ann --deck KH"


@pytest.mark.parametrize("breath", [0.1, 0.3, 0.6])
@pytest.mark.parametrize(
    ("first", "rest", "move"),
    [
        ("seven", "no wait, nine", "nine"),
        ("ooh", "queen", "queen"),
        ("six", "of clubs", "six"),
        ("nine", "mate", "nine"),
    ],
)
def test_what_one_player_says_across_a_breath_is_one_guess(recogniser, flite, first, rest, move, breath):
    (guess,) = played(recogniser, DEALER, said(first), breath, said(rest))
    assert guess.split()[0] == move


def test_a_ruling_that_goes_on_after_a_breath_is_done_whole(recogniser, flite):
    rulings = played(recogniser, DEALER, said("give Bob two sips"), 0.3, said("and give Cat three"))
    assert ", ".join(rulings) == "give Bob 2, give Cat 3"


def test_a_whole_turn_of_real_cards_is_followed(recogniser, flite):
    turn = said("seven"), 0.3, said("higher", "slt"), 0.8, said("ten"), 0.3, said("correct", "slt")
    assert played(recogniser, f"{DEALER} --cards real", *turn) == ["seven", "higher", "ten", "correct"]
