"""Speech in files, through the real recognisers."""

import json

import numpy as np
import pytest
import soundfile
import soxr
import speech_recognition

import host
from bench.audio import corpus
from bench.audio.scenes import expectation
from host.channels.sound import recordings
from host.messages.audio import RATE
from tests import speech
from tests.conftest import partyhost

GAME = ("play", "dealer", "--players", "Ann,Bob,Cat", "--dealer", "Ann", "--voice", "none", "--no-screen")


def play(tmp_path, sound, *arguments):
    soundfile.write(file := tmp_path / "table.wav", sound, RATE)
    done = partyhost(*GAME, *arguments, "--input", file, "--events", "-")
    assert done.returncode == 0
    return [json.loads(line) for line in done.stdout.splitlines()], done.stderr


def outcomes(events):
    return [e.get("direction") or (e["player"], e["sips"]) for e in events if e["event"] in ("hint", "drink")]


@pytest.fixture(params=["Vosk", "PocketSphinx"])
def either(request, tmp_path, monkeypatch, vosk):
    if request.param == "PocketSphinx":
        monkeypatch.delenv("PARTYHOST_VOSK_MODEL")
        monkeypatch.setenv("PARTYHOST_CACHE", str(tmp_path / "empty"))
    return request.param


def test_recorded_people_play_the_game(either, tmp_path):
    ten, seven = speech.recorded("ten of clubs"), speech.recorded("seven of clubs")
    events, printed = play(tmp_path, speech.recording(ten, seven, ten, seven, pause=7.0), "--deck", "7H 3S")
    assert outcomes(events) == ["lower", ("Ann", 2), "lower", "lower"]
    assert ("PocketSphinx" in printed and "PARTYHOST_VOSK_MODEL" in printed) == (either == "PocketSphinx")


def test_the_corpus_speakers_play_the_game(either, shared_corpus, tmp_path):
    guesses = ["nine", "five", "seven", "six"]
    clips = [next(clip.sound for clip in corpus.clips("rank") if clip.text == text) for text in guesses]
    events, _ = play(tmp_path, speech.recording(*clips), "--deck", "7H 6S")
    assert outcomes(events) == ["lower", "higher"]
    assert [event["meaning"] for event in events if event["event"] == "heard"][:3] == guesses[:3]


def test_a_reaction_to_the_turned_card_is_no_guess(vosk, flite, tmp_path):
    parts = speech.spoken("seven"), 0.5, speech.spoken("a seven!"), speech.spoken("I knew it!")
    events, _ = play(tmp_path, speech.recording(*parts, pause=0.2), "--deck", "7H 7S")
    assert outcomes(events) == [("Ann", 4)]


def test_a_fast_table_with_real_cards(vosk, flite, tmp_path):
    breath = np.concatenate([speech.spoken(word, voice) for word, voice in [("seven", "slt"), ("higher", "rms")]])
    parts = breath, speech.spoken("ten lower"), speech.spoken("nine of hearts", "slt"), speech.spoken("correct")
    events, _ = play(tmp_path, speech.recording(*parts), "--cards", "real")
    assert outcomes(events) == ["higher", "lower", ("Ann", 1)]
    meanings = [event["meaning"] for event in events if event["event"] == "heard"]
    assert ", ".join(meanings) == "seven, higher, ten, lower, nine of hearts, correct"


def test_a_simulated_failure_of_the_recogniser_is_survived(vosk, tmp_path, monkeypatch, capsys):
    from host.cli import main
    from host.hearing.scorers.vosk_scorer import VoskScorer

    def throw(*_):
        raise RuntimeError("simulated")

    monkeypatch.setattr(VoskScorer, "score", throw)
    soundfile.write(file := tmp_path / "table.wav", speech.recording(*[speech.recorded("ten of clubs")] * 4), RATE)
    assert main([*GAME, "--deck", "10H", "--input", str(file)]) == 0
    printed = capsys.readouterr().out
    assert all(text in printed for text in ("My hearing slipped", "PocketSphinx", "Ann, four sips"))


@pytest.mark.parametrize(
    ("name", "kind", "subtype", "rate", "channels", "gain"),
    [
        ("a.wav", "WAV", "PCM_U8", 8_000, 1, 1),
        ("a.WAV", "WAVEX", "PCM_24", 48_000, 6, 0.1),
        ("é 李.wav", "WAV", "FLOAT", 44_100, 2, 1),
        ("a.flac", "FLAC", "PCM_24", 96_000, 2, 1),
        ("a.aiff", "AIFF", "PCM_16", 22_050, 2, 10),
        ("a.mp3", "MP3", None, 44_100, 2, 1),
        ("wrong.raw", "OGG", None, 48_000, 1, 1),
    ],
)
def test_any_usual_format_rate_and_level(recogniser, tmp_path, name, kind, subtype, rate, channels, gain):
    from bench.audio.scenes import expectation
    from host.commands.hear import decisions
    from host.hearing.listener import Listener

    sound = np.clip(gain * soxr.resample(speech.recording(speech.recorded("seven of clubs")), RATE, rate), -1, 1)
    soundfile.write(tmp_path / name, np.tile(sound[:, None], channels), rate, subtype, format=kind)
    found = decisions(Listener(recogniser, expectation("rank")), recordings.open_file(tmp_path / name))
    assert [decision[1:] for decision in found] == [("act", "seven of clubs")]


def test_hear_prints_a_decision_even_when_the_file_is_only_the_word(vosk):
    speech.recorded("ten of clubs")
    (decision,) = map(json.loads, partyhost("hear", "--expect", "Card", speech.CARDS / "001.wav").stdout.splitlines())
    assert (decision["verdict"], decision["meaning"]) == ("act", "ten of clubs") and 0.5 < decision["t"] < 2


def test_an_empty_file_is_named(tmp_path):
    (tmp_path / "empty.wav").touch()
    done = partyhost("hear", "--expect", "rank", tmp_path / "empty.wav")
    assert done.returncode == 2 and done.stderr.endswith("empty.wav is empty\n")


def test_a_speech_recognition_audio_source_is_heard_and_played(vosk, tmp_path, capsys):
    soundfile.write(
        file := tmp_path / "a.wav",
        soxr.resample(speech.recording(speech.recorded("ten of clubs")), RATE, 44_100),
        44_100,
    )
    assert [each["meaning"] for each in host.hear(speech_recognition.AudioFile(str(file)))] == ["ten of clubs"]
    with speech_recognition.AudioFile(str(file)) as source:
        assert host.play(source, *GAME, "--deck", "10S") == 0
    assert "Ann, four sips" in capsys.readouterr().out


def test_the_same_sound_is_always_heard_the_same(recogniser):
    ten, seven = speech.recorded("ten of clubs"), speech.recorded("seven of clubs")
    wanted = expectation("rank")
    first, _, again = (recogniser.score(sound, wanted.phrases) for sound in (ten, seven, ten))
    assert first and first == again
