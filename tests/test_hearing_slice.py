"""A seeded slice of the benchmark. The floors sit a little under what it measures, so that worse hearing fails."""

import random
from collections import Counter
from itertools import islice

import numpy as np
import pytest

from bench.audio import scenes, split
from bench.games import by_voice as simulated
from bench.games import guests
from bench.hearing import scoring
from host.commands.hear import decisions
from host.hearing.listener import Listener
from host.simulation import dealer
from host.simulation.room import Room
from tests import speech
from tests.conftest import partyhost

FLITE = ("flite:rms", "flite:slt", "flite:awb")


def score(recogniser, name, share):
    kind, scene = scenes.scene(name, share=share)
    found = scoring.score(scene.labels, decisions(Listener(recogniser, scenes.expectation(kind)), [scene.sound]))
    print(name, found)
    return found


@pytest.mark.parametrize(
    ("name", "right", "wrong", "delay"), [("quiet", 88, 2.5, 230), ("party", 77, 2.5, 230), ("loud", 59, 4.5, 280)]
)
def test_ranks(recogniser, shared_corpus, name, right, wrong, delay):
    found = score(recogniser, name, 0.3)
    assert found.percent("right") >= right and found.percent("wrong") <= wrong and found.delay_ms() <= delay


def test_talk_and_stray_words(recogniser, shared_corpus):
    found = score(recogniser, "talk", 0.05) + score(recogniser, "stray", 0.3)
    assert found.false["act"] <= 2 and found.false["ask"] <= 4


@pytest.mark.parametrize(("name", "right"), [("faces", 83), ("hint-words", 73), ("suits", 70)])
def test_other_questions_in_synthetic_speech(recogniser, shared_corpus, flite, monkeypatch, name, right):
    monkeypatch.setitem(split.VOICES, "test", ("flite:rms",))
    assert score(recogniser, name, 1).percent("right") >= right


def seat(*command):
    noise = Room.murmuring(speech.spoken, 15, np.random.default_rng(0)).quiet(20)
    return simulated.seat(command, 0, FLITE, noise)


PLAYERS = ("--players", ",".join(simulated.SEATS))


def test_the_simulated_table_plays_dealer_with_real_cards_to_the_right_tally(vosk, flite):
    (table, session), sips = seat("play", "dealer", *PLAYERS, "--cards", "real", "--dealer", "Emily"), Counter()
    assert len(list(islice(dealer.play_real(table, simulated.SEATS, random.Random(0), sips), 16))) == 16
    evening = session.conversation.state.step.evening
    assert evening.tally.sips == sips
    assert table.counts["typed"] <= 0.03 * table.counts["moves"], table.counts


def test_the_simulated_table_plays_blind_bets_with_real_cards(vosk, flite):
    (table, session), sips = seat("play", "blind", *PLAYERS, "--cards", "real", "--hand", "2"), Counter()
    loser = guests.blind_real(table, simulated.SEATS, 2, random.Random(0), sips)
    evening = session.conversation.state.step.evening
    assert (evening.table.state.loser, evening.tally.sips) == (loser, sips) and table.counts["typed"] <= 2


def test_the_simulated_table_runs_an_evening_by_voice_alone(vosk, flite):
    table, session = seat()
    guests.evening(table, simulated.SEATS, simulated.LATE, random.Random(0))
    evening = session.conversation.state.step.evening
    assert session.over and evening.games == 2
    # A guest whose name it can't catch takes a seat number, as the host suggests.
    names = (*simulated.SEATS, simulated.LATE)
    assert all(
        seat in (name, f"Player {n}") for n, (seat, name) in enumerate(zip(evening.seats, names, strict=True), 1)
    )
    assert table.counts["numbered"] <= 2
    assert table.counts["typed"] == 0, table.counts


def test_the_demo_needs_no_microphone_or_speaker(vosk, piper):
    done = partyhost("demo")
    assert done.returncode == 0 and done.stdout.count("(hears: ") >= 10 and "sips" in done.stdout
