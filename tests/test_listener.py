"""Answers that come in two breaths, twice over, or hard on the heels of talk."""

import numpy as np
import pytest

from bench import mixing
from bench.scenes import expectation
from host.commands.hear import decisions
from host.hearing import evidence, odds
from host.hearing.judge import Judge
from host.hearing.listener import Listener
from host.hearing.odds import Chances, Option
from host.hearing.recogniser import Guess
from host.hearing.spans import Span, Stage
from host.hearing.spotter import Look, Spotter
from host.messages import RATE, Reading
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


@pytest.mark.parametrize(("opening", "due"), [("I said", True), ("good evening", False)])
def test_what_follows_the_opening_of_a_correction_is_due(recogniser, flite, monkeypatch, opening, due):
    dues, rule = [], Judge.rule
    monkeypatch.setattr(Judge, "rule", lambda *given, due: dues.append(due) or rule(*given, due))
    heard(recogniser, "rank", said(opening), 0.6, said("nine"))
    assert dues[-1] == due


def test_a_guess_is_heard_right_after_a_neighbours_remark(recogniser, flite):
    remark = said("the bus simply stopped and everybody had to walk in the rain", "slt")
    assert heard(recogniser, "rank", remark, 0.15, said("seven")) == [("act", "seven")]


def test_a_card_word_inside_a_remark_is_left_alone(recogniser, flite):
    assert heard(recogniser, "rank", said("we waited for seven hours at the station last week")) == []


def test_a_late_s_is_no_second_move(recogniser, flite):
    time = np.arange(RATE // 5) / RATE
    s = 0.03 * np.hanning(len(time)) * sum(np.sin(2 * np.pi * pitch * time) for pitch in (4500, 5500, 6500))
    assert heard(recogniser, "rank", said("nine"), 0.3, s) == [("act", "nine")]


def test_endless_speech_grows_no_look(flite):
    talk, spotter = np.tile(said("and then we all went round again"), 15), Spotter()
    lengths = [len(look.sound) for frame in speech.recording(talk).reshape(-1, 160) for look in spotter.feed(frame)]
    assert lengths and max(lengths) < 8 * RATE


@pytest.mark.parametrize("words", ["nine lower", "queen higher"])
def test_a_guess_and_its_hint_in_one_breath_are_both_taken(recogniser, flite, words):
    assert heard(recogniser, "dealer-guess", said(words, "slt")) == [("act", words.replace(" ", ", "))]


def look(start, end, stage=Stage.LAST, after=20):
    return Look(Span(start, end, stage, 0.1), np.zeros(0), {"peak": 3, "over after": after})


def ruled(judging, at, label, right, other=0.0, due=False):
    chances = Chances([Option(label, Reading(label), right)], other, 1 - right - other)
    ruling = judging.rule(look(at, at + 0.4), chances, due)
    judging.note(look(at, at + 0.4), ruling)
    return ruling.verdict


@pytest.mark.parametrize(("later", "label", "verdict"), [(3, "nine", "act"), (3, "five", "ask"), (30, "nine", None)])
def test_a_second_try_is_judged_with_the_first(later, label, verdict):
    judging = Judge()
    assert ruled(judging, 0, "nine", 0.3) is None
    assert ruled(judging, later, label, 0.3) == verdict


def test_an_early_look_at_the_second_try_does_not_put_the_first_out_of_mind():
    judging, chances = Judge(), Chances([Option("nine", Reading("nine"), 0.3)], 0.0, 0.7)
    assert ruled(judging, 0, "nine", 0.3) is None
    judging.note(early := look(3, 3.4, Stage.FIRST), judging.rule(early, chances))
    assert ruled(judging, 3, "nine", 0.3) == "act"


@pytest.mark.parametrize(
    ("kind", "first", "share", "then", "later", "verdict"),
    [
        ("dealer-guess", "nine", 0.9, "lower", 0.1, "act"),
        ("dealer-guess", "i'll go with nine", 0.6, "correct", 2, "ask"),
        ("dealer-guess", "nine", 0.3, "lower", 0.1, None),
        ("dealer-guess", "nine", 0.9, "lower", 5, None),
        ("dealer-guess", "nine", 0.9, "ten", 0.1, None),
        ("dealer-guess", "undo", 0.9, "lower", 0.1, None),
        ("hint", "higher", 0.9, "ten", 1, "act"),
        ("hint", "yeah", 0.9, "ten", 1, None),
    ],
)
def test_a_move_out_of_turn_bears_out_the_one_that_was_let_go(kind, first, share, then, later, verdict):
    judging, read, talked_over = Judge(), expectation(kind).read, look(0, 0.4, after=0)
    chances = Chances([Option(first, read(first), 0.2 * share)], 0.2 * (1 - share), 0.8)
    judging.note(talked_over, ruling := judging.rule(talked_over, chances))
    missed = judging.borne_out(look(0.4 + later, 0.9 + later).span, read(then))
    assert not ruling.verdict and (missed and missed.ruling.verdict) == verdict


def test_what_is_out_of_turn_or_behind_a_check_is_less_likely_than_the_answer():
    guess, hint = expectation("dealer-guess").read, expectation("hint").read
    assert guess("lower").unlikely > guess("nine").unlikely == guess("nine lower").unlikely
    assert hint("nine").unlikely > hint("lower").unlikely == guess("i said lower").unlikely
    (chat := Chat("play dealer --players Ann,Bob --dealer Ann")).say("nine", "ask")
    assert chat.conversation.expectation.read("ace").unlikely > chat.conversation.expectation.read("yes").unlikely


def test_no_in_front_of_a_hint_is_a_correction_only_once_a_hint_was_given():
    assert [expectation(kind).read("no higher").label for kind in ("hint", "dealer-guess")] == [
        "higher",
        "i said higher",
    ]


def test_being_due_earns_no_check_for_a_wild_reading():
    assert [ruled(Judge(), 0, "nine", right, 0.3 - right, due=True) for right in (0.05, 0.22)] == [None, "ask"]


def test_a_chatting_table_is_not_pestered_unless_an_answer_is_due():
    def amid_talk(due):
        (judging := Judge()).note(look(0, 2), None)
        return ruled(judging, 3, "nine", 0.3, 0.2, due)

    assert (amid_talk(due=False), amid_talk(due=True)) == (None, "ask")


def test_a_table_whose_brief_sounds_were_all_talk_gets_less_benefit_of_the_doubt_unless_an_answer_is_due():
    def after_brief_talk(times, due=False):
        judging = Judge()
        for second in range(times):
            judging.note(look(second, second + 0.4), None)
        return ruled(judging, 30, "nine", 0.45, due=due)

    assert (after_brief_talk(0), after_brief_talk(12), after_brief_talk(12, due=True)) == ("act", None, "act")


def test_neither_faint_talk_nor_a_chatty_table_is_held_against_a_guest_who_repeats_an_answer():
    def after_brief_talk(peak):
        judging = Judge()
        for second in range(12):
            judging.note(look(second, second + 0.4)._replace(features={"peak": peak}), None)
        return [ruled(judging, at, "nine", 0.45) for at in (30, 33)]

    assert (after_brief_talk(peak=2), after_brief_talk(peak=3)) == (["act", "act"], [None, "act"])


def test_a_toss_up_is_never_acted_on():
    assert ruled(Judge(), 0, "nine", 0.55, 0.44) == "ask"


def test_the_judge_was_fitted_to_the_features_that_it_is_given():
    (candidate,) = evidence.weigh(look(0, 0.4), [Guess("nine", 1.0, 1.0)], expectation("rank").read).candidates
    with np.load(odds.FILE) as fitted:
        assert fitted["own names"].tolist() == list(candidate.features)
