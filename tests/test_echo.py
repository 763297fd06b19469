"""The front end in simulated rooms: slips, drift, late speakers and noise gates."""

import contextlib
from functools import cache
from types import SimpleNamespace

import numpy as np
import pytest
import soxr
from scipy.signal import oaconvolve

from bench.hearing import echo, scoring
from host.channels.sound.microphone import Microphone
from host.channels.sound.speaker import PlayedSamples
from host.hearing.front_end.echo import EchoRemover
from host.hearing.front_end.echo_path import decibels
from host.hearing.front_end.gate import DeadInputFiller
from host.hearing.listener import Listener
from host.messages.audio import RATE
from tests import speech

LINES = (
    "One of you deals, and the rest take turns to guess the top card.",
    "After three misses in a row, the dealer may pass the deck.",
    "Whoever is furthest from their bet finishes the glass.",
)


@cache
def lesson():
    sound = np.concatenate([speech.spoken(line, "slt") for line in LINES])
    return sound[: len(sound) // 320 * 320].astype(np.float32)


def in_a_room(sound, late=0.1):
    response = np.random.default_rng(0).normal(0, 0.02, 2400) * np.geomspace(1, 0.01, 2400)
    response[0] = 0.6
    heard = oaconvolve(np.pad(sound, (round(late * RATE), RATE)), response)[: len(lesson())]
    return (heard + speech.hiss(len(heard) / RATE, 0.0008)).astype(np.float32)


def through(heard, played_by=lambda end: end):
    """What is kept, when `played_by` says how much has been played as each block is heard."""
    front, kept, given = EchoRemover(), [], 0
    for end in range(320, len(heard) + 1, 320):
        due = max(played_by(end), given)
        kept += [frame for frame, _ in front.feed(heard[end - 320 : end], lesson()[given:due])]
        given = due
    return np.concatenate(kept), front


def removed(heard, kept):
    return decibels(heard[-3 * RATE :]) - decibels(kept[-3 * RATE :])


@pytest.mark.parametrize("late", [0.02, 0.7, 3.0])
def test_the_echo_is_found_and_removed_however_late(flite, late):
    kept, front = through(heard := in_a_room(lesson(), late))
    assert front.lag == pytest.approx(late, abs=0.002) and removed(heard, kept) > 20
    assert front.still_to_come == (late > 0.5)


@pytest.mark.parametrize("ppm", [-300, 100])
def test_two_clocks_that_drift_apart(flite, ppm):
    heard = in_a_room(soxr.resample(lesson(), RATE * (1 + ppm / 1e6), RATE, "VHQ"))
    assert removed(heard, through(heard)[0]) > 20


def test_callbacks_that_come_in_bursts_change_nothing(flite):
    rng, heard = np.random.default_rng(0), in_a_room(lesson())
    assert removed(heard, through(heard, lambda end: (end + int(rng.integers(1500))) // 960 * 960)[0]) > 20


@pytest.mark.parametrize("slip", [-480, 3, 1111, 2 * RATE])
def test_the_room_is_not_learnt_again_after_a_simulated_slip(flite, slip):
    at = len(lesson()) - 4 * RATE - max(slip, 0)
    heard = np.concatenate([in_a_room(lesson())[:at], in_a_room(lesson(), 0.1 + slip / RATE)[at:]])
    assert removed(heard, through(heard)[0]) > 20


def test_the_echo_is_followed_across_sound_that_the_microphone_lost(flite):
    whole, at, lost = in_a_room(lesson()), 4 * RATE, 4 * RATE
    heard = np.concatenate([whole[:at], whole[at + lost :]])
    kept, _ = through(heard, lambda end: end + lost * (end > at))
    after = slice(at + RATE // 5, at + RATE)
    assert decibels(heard[after]) - decibels(kept[after]) > 15


def test_a_backlog_that_is_dropped_keeps_what_was_played():
    played = PlayedSamples()
    with contextlib.closing(Microphone("", print, played)) as microphone:
        callback = microphone._callback(SimpleNamespace(_device=SimpleNamespace(sampleRate=RATE)))
        next(callback)
        for block in range(260):  # Over five seconds that nobody reads, with a line in the fourth.
            played.add(np.full(960, 0.5 * (170 <= block < 190), np.float32))
            callback.send(bytes(4 * 320))
        given = np.concatenate([microphone.read(0)[1] for _ in range(260)])
    assert (given > 0.25).sum() == pytest.approx(20 * 320, abs=20)


def test_with_no_echo_a_player_is_left_untouched(flite):
    heard = np.resize(speech.recording(speech.spoken("seven of hearts"), pause=0.5), len(lesson()))
    kept, front = through(heard)
    assert front.lag is None and np.array_equal(kept, heard)


@pytest.mark.parametrize(
    "setting", [echo.Setting(10, 3000, 0.6), echo.Setting(5, 60, 0.9, distorted=True, later_ms=(2000, 700))]
)
def test_it_never_acts_on_its_own_voice(recogniser, shared_corpus, piper, setting):
    assert echo.hear(echo.scene(setting, 0), recogniser).own == []


def test_it_hears_interruptions(recogniser, shared_corpus, piper):
    setting = echo.Setting(0, 200, 2, interrupted=True, drift_ppm=100)
    # One scene has only 21, and scores anywhere from 70 to 95.
    score = sum((echo.hear(echo.scene(setting, seed), recogniser).score for seed in range(3)), scoring.Score())
    assert score.percent("right") >= 74 and score.percent("wrong") <= 6.5


def test_where_the_echo_cannot_be_cancelled_it_stops_listening_while_it_speaks(recogniser, shared_corpus, piper):
    """A simulated Bluetooth link whose delay changes every second.

    It takes up to a minute to give up, depending on the voice's exact sound, which differs between processors.
    """
    delays = tuple(np.random.default_rng(0).integers(60, 3000, 120))
    result = echo.hear(echo.scene(echo.Setting(5, 60, 2, later_ms=delays), 0), recogniser)
    assert result.own == [] and result.gave_up


def warnings(*stretches):
    """How often a microphone is called muted. Stretches are seconds of zeros and of sound, by turns."""
    gate, count = DeadInputFiller(), 0
    for number, seconds in enumerate(stretches):
        block = speech.hiss(0.1, 0.01 * (number % 2))
        for _ in range(round(seconds * 10)):
            was_muted = gate.muted
            assert gate.fill(block).std() > 1e-4
            count += gate.muted and not was_muted
    return count, gate.muted


def test_a_noise_gate_is_not_a_muted_microphone():
    assert warnings(1, 0.6, 30, 20, 30) == (0, False)
    assert warnings(20, 0.6, 20, 0.6, 20) == (1, False)


def test_a_microphone_that_is_muted_is_reported_each_time():
    assert warnings(0.2, 30, 10, 30, 10) == (2, True)


def test_a_microphone_with_noise_of_its_own_is_given_none():
    assert np.array_equal(DeadInputFiller().fill(sound := speech.hiss(1, 0.0001)), sound)


def test_echo_that_is_nothing_like_a_move_never_stops_it_listening(recogniser, shared_corpus, piper, monkeypatch):
    """The same hopeless link, with a simulated decision that takes none of the host's words for a move."""
    decide = Listener._decide

    def doubting(listener, segment):
        decision = decide(listener, segment)
        return decision and decision._replace(probability=0.05, verdict=None)

    monkeypatch.setattr(Listener, "_decide", doubting)
    delays = tuple(np.random.default_rng(0).integers(60, 3000, 30))
    assert not echo.hear(echo.scene(echo.Setting(5, 60, 0.7, later_ms=delays), 0), recogniser).gave_up
