"""Through a real PulseAudio server: speech in by the microphone, the host's voice out by the speaker, and faults."""

import contextlib
import gc
import queue
import shutil
import signal
import subprocess
import sys
import time

import miniaudio
import numpy as np
import psutil
import pytest

from bench.harness.running import RunningHost
from host.channels.sound import sound_card
from host.channels.sound.microphone import Microphone
from host.channels.sound.speaker import Speaker
from host.storage import settings
from host.voice.engine import Engine, speakable
from tests import speech
from tests.conftest import partyhost, program

GAME = ("play", "dealer", "--players", "Ann,Bob,Cat", "--dealer", "Ann", "--deck", "7H 10S", "--no-screen")
pytestmark = pytest.mark.xdist_group("sound")


@pytest.fixture
def room(sound_server, vosk, flite):
    sound_server.hum(speech.hiss(5))
    return sound_server


@pytest.fixture
def own_cache(tmp_path, monkeypatch, piper):
    """A cache with the voice in it and no speech, so that the voice has to work."""
    shutil.copytree(piper, tmp_path / "cache" / "models" / piper.name)
    monkeypatch.setenv("PARTYHOST_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


def await_speech(speaker, since):
    end = time.monotonic() + 30
    while len(speaker.loud(since)) < 30:
        assert time.monotonic() < end, "the host made no sound"
        time.sleep(0.05)
    speaker.wait_for_quiet(1.2)


def bring_back(room):
    """Start the sound server again, and give a recording of its speaker."""
    room.start()
    room.hum(speech.hiss(5))
    return room.record("speaker")


def words_in(recogniser, sound):
    phrases = "ten", "seven", "lower", "higher", "four sips", "two sips", "[unk]"
    return recogniser.score(sound, frozenset((phrase, 1) for phrase in phrases))[0].words


@pytest.mark.parametrize("voice", ["piper", "system"])
def test_turns_are_played_aloud_with_the_host_echoing_in_the_room(room, own_cache, recogniser, voice):
    program("espeak-ng")
    speaker = room.record("speaker")
    room.add_echo()
    with RunningHost(*GAME, "--voice", voice) as host:
        host.wait_for("ask")
        await_speech(speaker, host.started)
        replies = []
        for sound, event, holding in [
            (speech.recorded("ten of clubs"), "hint", "lower"),
            (speech.recorded("seven of clubs"), "drink", '"sips": 2'),
            (speech.spoken("ten"), "drink", '"sips": 4'),
        ]:
            began = time.monotonic()
            room.play(sound)
            host.wait_for(event, holding)
            await_speech(speaker, began)
            replies.append(speaker.since(began))
    # Only the rank is asked for, so the host may act before the suit has been said.
    assert [e["meaning"].split()[0] for e in host.events if e["event"] == "heard"] == ["ten", "seven", "ten"]
    assert not any("voice" in line for line in host.printed)
    assert voice == "system" or "lower" in words_in(recogniser, replies[0])


def test_real_cards_live(room):
    with RunningHost(*GAME[:6], "--cards", "real", "--voice", "none", "--no-screen") as host:
        host.wait_for("ask")
        room.play(speech.recording(*map(speech.spoken, ("seven", "higher", "ten", "correct", "spades")), pause=0.5))
        assert host.wait_for("drink")["sips"] == 2
        host.wait_for("say", "Ten of spades")
        room.play(speech.recording(*map(speech.spoken, ("queen", "lower")), pause=0.2))
        host.wait_for("say", "Below queen.")


def test_an_answer_cuts_the_lesson_short_and_chatter_does_not(room, piper):
    speaker = room.record("speaker")
    with RunningHost(*GAME) as host:
        host.wait_for("ask")
        await_speech(speaker, host.started)
        host.type("teach us")
        room.play(speech.recording(speech.spoken("did anybody order the pizza yet"), pause=2.0))
        assert speaker.loud(time.monotonic() - 1.5)
        room.play(speech.recorded("ten of clubs"))
        decided = host.wait_for("hint")["arrived"]
        speaker.wait_for_quiet(1.2)
    assert len(speaker.loud(decided)) < 500, "the rest of the lesson is over fifteen seconds"


def test_the_sound_server_goes_away_and_comes_back(room, piper):
    with RunningHost(*GAME) as host:
        host.wait_for("ask")
        room.stop()
        host.wait_for("say", "lost the microphone")
        host.type("5")
        host.wait_for("hint", "higher")
        speaker = bring_back(room)
        host.wait_for("say", "I can hear you again")
        host.type("repeat")
        await_speech(speaker, host.started)
        room.play(speech.recorded("seven of clubs"))
        assert host.wait_for("drink")["sips"] == 2


def test_a_microphone_and_speaker_that_are_plugged_in_late_are_taken_up(room, piper):
    room.stop()
    with RunningHost(*GAME) as host:
        host.wait_for("say", "I have no microphone")
        host.type("5")
        host.wait_for("hint", "higher")
        speaker = bring_back(room)
        found = [host.wait_for("say", "I've found a")["text"] for _ in range(2)]  # In either order.
        assert any("found a microphone" in text for text in found)
        host.type("whose turn")  # So that no line is still to come when the card is said.
        await_speech(speaker, host.wait_for("say", "second guess")["arrived"])
        room.play(speech.recorded("seven of clubs"))
        assert host.wait_for("drink")["sips"] == 2


def test_a_late_speaker_whose_delay_changes_never_plays_for_the_table(room, piper):
    speaker = room.record("speaker")
    with RunningHost(*GAME[:6], "--cards", "real", "--no-screen") as host:
        host.wait_for("ask")
        for late_ms, typed in (2000, "seven higher"), (600, "ten lower"):
            room.add_echo(late_ms)
            began = time.monotonic()
            host.type(typed)
            await_speech(speaker, began)
            time.sleep(late_ms / 1000)
    assert len([event for event in host.events if event["event"] == "heard"]) == 2


def test_guesses_are_heard_through_a_noise_gate_which_is_never_called_muted(sound_server, vosk):
    prelude = "import host.hearing.front_end.gate as e; e.ZEROS_BEFORE_WARNING = 1"
    with RunningHost(*GAME, "--voice", "none", prelude=prelude) as host:
        host.wait_for("say", "only silence")  # Until the gate first opens, there is no telling.
        for card, event in ("ten of clubs", "hint"), ("seven of clubs", "drink"):
            sound_server.play(speech.recorded(card))
            host.wait_for(event)
            time.sleep(1.5)
    assert sum("only silence" in event.get("text", "") for event in host.events) == 1


@pytest.mark.parametrize(("device", "streams"), [(Speaker, "sink-inputs"), (Microphone, "source-outputs")])
def test_a_chosen_device_is_gone_back_to_when_it_is_plugged_in_again(sound_server, device, streams):
    usb, news = sound_server.plug_in("usb"), queue.Queue()
    with contextlib.closing(device("usb", news.put)) as chosen:
        chosen.on_switch = lambda fault: news.put(fault.line)
        assert chosen.open() and sound_server.in_use(streams) == ["usb"]
        sound_server.control("unload-module", usb)
        assert news.get(timeout=15) == f"fault.{chosen.kind}-default"
        assert sound_server.in_use(streams) in (["speaker"], ["room"])
        sound_server.plug_in("usb")
        assert news.get(timeout=15) == f"fault.{chosen.kind}-chosen"
        assert sound_server.in_use(streams) == ["usb"]


def test_devices_that_cannot_be_queried_or_listed_do_not_hide_the_default(sound_server, monkeypatch):
    def refuse(*_):
        raise miniaudio.MiniaudioError("simulated")

    monkeypatch.setattr(miniaudio.Devices, "_get_info", refuse)
    assert {found.name for found in sound_card.available("speaker")} == {"room", "speaker"}
    monkeypatch.setattr(miniaudio.Devices, "get_playbacks", refuse)
    with contextlib.closing(Speaker("", print)) as speaker:
        assert speaker.open()


@pytest.mark.parametrize("step", ["ma_device_init", "ma_device_start"])
@pytest.mark.parametrize("device", [Speaker, Microphone])
def test_a_device_that_will_not_open_leaves_no_client_behind(sound_server, monkeypatch, device, step):
    """The refusal is simulated."""
    real = miniaudio.lib

    class Refusing:
        def __getattr__(self, name):
            return (lambda *_: real.MA_ERROR) if name == step else getattr(real, name)

    monkeypatch.setattr(miniaudio, "lib", Refusing())
    gc.disable()
    try:
        for _ in range(3):
            with contextlib.closing(device("", print)) as refused:
                assert not refused.open()
        assert "Partyhost" not in subprocess.check_output(["pactl", "list", "clients"], text=True)
    finally:
        gc.enable()


def test_an_idle_speaker_is_kept_awake_inaudibly(sound_server):
    with contextlib.closing(Speaker("", print)) as speaker:
        assert speaker.open()
        recording = sound_server.record("speaker")
        while len(recording.frames) < 150:
            time.sleep(0.05)
        assert not speaker.played.take().any(), "hearing would think that the host never stops"
    hum = recording.since(0)[-16_000:]
    power = np.abs(np.fft.rfft(hum)) ** 2  # A bin for each hertz.
    assert 0.0003 < np.abs(hum).max() < 0.001 and power[:20].sum() > 0.8 * power.sum()


def test_a_line_printed_while_a_library_is_silenced_is_not_lost():
    program = "import os, sys; from host import quiet; quiet.spare_our_own()\n"
    program += "with quiet.native_stderr_to_log(): os.write(2, b'theirs'); print('ours', file=sys.stderr)"
    assert subprocess.run([sys.executable, "-c", program], capture_output=True, text=True).stderr == "ours\n"


def test_a_microphone_that_gives_only_zeros(sound_server, vosk):
    with RunningHost(
        *GAME, "--voice", "none", prelude="import host.hearing.front_end.gate as e; e.ZEROS_BEFORE_WARNING = 1"
    ) as host:
        host.wait_for("say", "only silence")
        sound_server.hum(speech.hiss(5))
        host.wait_for("say", "I can hear you again")
        sound_server.play(speech.recorded("seven of clubs"))
        assert host.wait_for("drink")["sips"] == 4


def test_a_simulated_hour_of_sleep(room):
    clock = "import signal, time; real = time.time\n"
    clock += "signal.signal(signal.SIGCONT, lambda *_: setattr(time, 'time', lambda: real() + 3600))"
    with RunningHost(*GAME, "--voice", "none", prelude=clock) as host:
        host.type("5")
        host.wait_for("hint")
        host.process.send_signal(signal.SIGSTOP)
        time.sleep(2.5)
        host.process.send_signal(signal.SIGCONT)
        host.wait_for("say", "asleep")
        room.play(speech.recording(speech.recorded("seven of clubs"), pause=0.5))
        assert host.wait_for("drink")["sips"] == 2


@pytest.mark.parametrize(("fault", "cause"), [(signal.SIGKILL, "crashed"), (signal.SIGSTOP, "hung")])
def test_a_voice_that_crashes_or_hangs_is_revived(sound_server, own_cache, fault, cause):
    speaker = sound_server.record("speaker")
    with RunningHost(*GAME, "--input", "text", prelude="import host.voice.engine as e; e.LINE_SECONDS = 3") as host:
        host.wait_for("ask")
        await_speech(speaker, host.started)
        psutil.Process(host.process.pid).children()[0].send_signal(fault)
        host.type("7\nscore\nteach us")
        host.wait_for("drink")
        back = host.wait_for("say", "voice is back")["arrived"]
        host.type("that's enough\nwhose turn")
        await_speech(speaker, back)
    assert any(cause in line for line in host.printed)


def test_the_cache_is_deleted_in_mid_game(sound_server, own_cache):
    program("espeak-ng")
    speaker = sound_server.record("speaker")
    with RunningHost(*GAME, "--input", "text") as host:
        host.wait_for("ask")
        await_speech(speaker, host.started)
        shutil.rmtree(own_cache, ignore_errors=True)
        host.type("7")
        await_speech(speaker, host.wait_for("drink")["arrived"])
        psutil.Process(host.process.pid).children()[0].kill()
        host.type("score")
        await_speech(speaker, host.wait_for("say", "system voice")["arrived"])


def test_check_hears_a_card_measures_the_echo_and_remembers_the_devices(room, piper):
    room.add_echo(100)
    command = [sys.executable, "-m", "host", "check", "--mic", "ROOM", "--speaker", "speak"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as child:
        printed = ""
        while "Say a card" not in printed:
            printed += (line := child.stdout.readline())
            assert line, printed
        room.play(speech.recording(speech.recorded("seven of clubs"), pause=0.1))
        printed += child.stdout.read()
    assert child.returncode == 0, printed
    assert all(
        text in printed for text in ("* Monitor of room", "level [", "I heard seven of clubs", "ms late", "Ready")
    )
    assert (settings.load().microphone, settings.load().speaker) == ("Monitor of room", "speaker")


def test_hearing_without_a_microphone_ends_with_one_line(vosk):
    done = partyhost("hear", "--expect", "rank")
    assert done.returncode == 2 and done.stderr.count("\n") == 1 and "no microphone" in done.stderr


def test_a_live_game_ends_with_nothing_after_good_night(room, piper):
    with RunningHost(*GAME) as host:
        host.wait_for("ask")
        time.sleep(0.5)
        host.process.send_signal(signal.SIGINT)
        assert host.finish() == 130
    assert "Good night" in host.printed[-1]


def test_check_without_sound_fails_and_says_what_to_do(vosk):
    done = partyhost("check")
    assert done.returncode == 1 and "There is no microphone.\n  Fix:" in done.stdout


def test_a_name_in_brackets_is_spoken_as_text(piper):
    assert speakable("[[a]], <b>x</b>.") == "a , b x b ."
    engine = Engine("piper", piper)
    try:
        assert len(engine.render("[[Frank]], one sip.", 1.0, 16_000)) > 8_000
    finally:
        engine.stop()
