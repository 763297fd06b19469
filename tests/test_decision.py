"""The decision's parts: costs, joining, what it remembers of a table, and the files that were fitted for it."""

import numpy as np
import pytest

from bench.audio import mixing
from bench.audio.scenes import expectation
from host.hearing.decision import network
from host.hearing.decision.candidates import candidates
from host.hearing.decision.costs import COSTS, Costs, Probabilities, cheapest
from host.hearing.decision.decider import Decider, choose
from host.hearing.decision.history import DecidedSegment, History, Prefix
from host.hearing.listener import Listener
from host.hearing.scorers import vosk_patch
from host.hearing.scorers.scorer import Hypothesis
from host.hearing.utterances import turn_network
from host.hearing.utterances.segment import Segment, SegmentStage, Span
from tests import speech
from tests.chat import Chat
from training import provenance


@pytest.mark.parametrize(
    ("said", "early", "final"),
    [
        ((0.98, 0.01, 0.01, 0), "act", "act"),
        ((0.85, 0.12, 0.03, 0), None, "act"),
        ((0.55, 0.44, 0.01, 0), None, "ask"),
        ((0.4, 0.1, 0.5, 0), None, None),
        ((0.4, 0, 0, 0.6), None, None),
    ],
)
def test_the_cheapest_verdict(said, early, final):
    assert [cheapest(Probabilities(*said), stage) for stage in (False, True)] == [early, final]


def test_the_thresholds_follow_from_the_costs():
    doubtful, talkish = Probabilities(0.85, 0.12, 0.03, 0), Probabilities(0.4, 0.1, 0.5, 0)
    assert cheapest(doubtful, True, Costs(wrong_act=5 * COSTS.wrong_act)) == "ask"
    assert cheapest(talkish, True, Costs(miss=5 * COSTS.miss)) == "ask"


def segment(start, end=None):
    return Segment(SegmentStage.FINAL, (Span(start, end or start + 0.4, np.zeros(0), {}),))


def earlier(words, kind="rank", start=0.0, move=0.5, taken=None, decibels=0.0):
    opening = Prefix(words, start, 0.0)
    return DecidedSegment(
        start, start + 0.4, decibels, (opening,), {words: move}, move, 1 - move, expectation(kind).read, taken
    )


def meanings(first, rest, gap=0.3, kind="rank", then=None, taken=None):
    before = earlier(first, kind, taken=taken)
    return [
        it.meaning for it in candidates(segment(0.4 + gap), [[Hypothesis(rest)]], before, expectation(then or kind))
    ]


@pytest.mark.parametrize(
    ("first", "rest", "whole"),
    [("seven", "no wait nine", "nine"), ("six", "of clubs", "six of clubs"), ("don't say", "seven", "")],
)
def test_words_are_read_alone_and_with_those_a_breath_before(first, rest, whole):
    assert meanings(first, rest)[1:] == [whole]
    assert meanings(first, rest, gap=2.0)[1:] == []


@pytest.mark.parametrize(
    ("first", "rest", "whole"),
    [
        ("seven", "no wait nine", "i said nine"),
        ("seven", "mate", ""),
        ("seven", "of clubs", ""),
    ],
)
def test_the_rest_of_what_was_taken_corrects_it_or_adds_nothing(first, rest, whole):
    assert meanings(first, rest, taken="act")[1:] == [whole]


def test_a_move_right_after_one_that_was_only_checked_stands_by_itself():
    assert meanings("two", "queen", taken="ask") == ["queen"]


def test_the_rest_of_a_ruling_that_was_taken_replaces_it_and_never_repeats_it():
    first, rest = earlier("give bob two sips", taken="act"), [[Hypothesis("and cat three")]]
    (chat := Chat("play dealer --players Ann,Bob,Cat --dealer Ann")).type("give Bob two sips")
    (whole,) = candidates(segment(0.7), rest, first, chat.conversation.expectation)[1:]
    chat.say(whole.words, after=0.3)
    assert chat.sips == {"Bob": 2, "Cat": 3}
    assert not candidates(segment(0.7), rest, first, expectation("rank"))[1:]


def test_a_hint_after_a_guess_that_was_taken_stands_by_itself():
    assert meanings("seven", "higher", kind="dealer-guess", then="hint", taken="act") == ["higher"]


def test_a_hint_out_of_turn_is_joined_to_the_guess_that_was_let_go_even_after_a_pause():
    assert meanings("nine", "lower", 2.0, "dealer-guess") == ["lower", "nine, lower"]
    assert meanings("nine", "ten", 2.0, "dealer-guess") == ["ten"]


@pytest.mark.parametrize(("alone", "joined", "taken"), [(0.04, 0.95, "nine, lower"), (0.44, 0.55, "lower")])
def test_a_sure_hint_is_taken_even_if_the_guess_before_it_is_in_doubt(alone, joined, taken):
    found = candidates(segment(1), [[Hypothesis("lower")]], earlier("nine"), expectation("dealer-guess"))
    chosen, _, verdict = choose(found, [alone, joined, 0.01, 0, 0], final=True)
    assert (chosen.meaning, verdict) == (taken, "act")


def test_a_first_try_is_remembered_for_a_while_and_until_a_move_is_taken():
    (history := History()).add(earlier("nine"))
    assert history.first_tries(segment(3)) == {"nine": 0.5} and not history.first_tries(segment(30))
    history.add(earlier("five", start=2.0, taken="act"))
    assert not history.first_tries(segment(4))


def test_only_talk_that_is_about_as_near_counts_against_an_answer():
    def after_talk(decibels):
        history = History()
        for second in range(12):
            history.add(earlier("", start=second, move=0.0, decibels=decibels))
        return history.measure(segment(30), 0.0, 0.0)["brief moves"]

    assert after_talk(0) < after_talk(-15) == History().measure(segment(30), 0.0, 0.0)["brief moves"]


def test_what_the_game_knows_against_an_answer_reaches_hearing():
    guess, hint = expectation("dealer-guess").read, expectation("hint").read
    assert guess("lower").out_of_turn and not (guess("nine").out_of_turn or guess("nine lower").out_of_turn)
    assert hint("nine").out_of_turn and not (hint("lower").out_of_turn or guess("i said lower").out_of_turn)
    (chat := Chat("play dealer --players Ann,Bob --dealer Ann")).say("nine", "ask")
    checking = chat.conversation.expectation.read
    assert checking("ace").passes_a_check and not checking("yes").passes_a_check


def test_no_in_front_of_a_hint_is_a_correction_only_once_a_hint_was_given():
    assert expectation("hint").read("no higher").label == "higher"
    assert expectation("dealer-guess").read("no higher").label == "i said higher"


@pytest.fixture
def given(recogniser, flite, monkeypatch):
    """The candidates for a spoken "nine", and their inputs."""
    seen, probabilities = [], Decider._probabilities
    monkeypatch.setattr(Decider, "_probabilities", lambda *each: seen.append(each[2:]) or probabilities(*each))
    list(Listener(recogniser, expectation("rank")).feed(speech.recording(mixing.trimmed(speech.spoken("nine")))))
    return seen[0]


def test_the_network_was_fitted_to_the_inputs_that_it_is_given(given):
    _, inputs = given
    with np.load(network.FILE) as fitted:
        assert fitted["own names"].tolist() == list(inputs.own[0])
        assert fitted["shared names"].tolist() == list(inputs.shared)


def test_it_has_learnt_to_doubt_a_chatting_table_and_to_believe_a_second_try(given):
    found, inputs = given

    def talk(own=None, **shared):
        rows = [
            each | (own or {}) if it.meaning == "nine" else each for it, each in zip(found, inputs.own, strict=True)
        ]
        changed = inputs.shared | {name.replace("_", " "): value for name, value in shared.items()}
        return choose(found, network.fitted().probabilities(inputs._replace(own=rows, shared=changed)), True)[1].talk

    chatting = {"brief_moves": -2.5, "moves": -3.0, "talk_just_now": 1.5}
    assert talk(brief_moves=2.5, moves=3.0) < talk(**chatting)
    assert talk({"tried before": 0.8}, **chatting) < talk(**chatting)


@pytest.mark.parametrize(
    ("file", "now"),
    [
        (vosk_patch.FILE, provenance.of_patch),
        (turn_network.FILE, provenance.of_turns),
        (network.FILE, provenance.of_decision),
    ],
)
def test_no_fitted_file_is_stale(file, now):
    assert provenance.recorded(file) == now(), f"{file.name} must be fitted again: see docs/contributors/fitting.md"
