"""Sounds and a change of voice, through a real sound server."""

import shutil
import time

import pytest

from bench.harness.running import RunningHost
from host.storage import models, settings

GAME = ("play", "dealer", "--players", "Ann,Bob", "--dealer", "Ann", "--input", "text", "--no-screen")
pytestmark = pytest.mark.xdist_group("sound")


@pytest.fixture(scope="session")
def john():
    return models.fetch(models.manifest()["john"])


def await_sound(speaker, since):
    end = time.monotonic() + 60
    while not len(speaker.loud(since)):
        assert time.monotonic() < end, "the host made no sound"
        time.sleep(0.05)
    speaker.wait_for_quiet(2.0)


def test_the_voice_changes_in_mid_game_and_one_that_cannot_be_had_is_not_kept(
    sound_server, piper, john, tmp_path, monkeypatch
):
    for folder in piper, john:
        shutil.copytree(folder, tmp_path / "cache" / "models" / folder.name)
    monkeypatch.setenv("PARTYHOST_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("PARTYHOST_OFFLINE", "1")
    speaker = sound_server.record("speaker")
    with RunningHost(*GAME) as host:
        host.wait_for("ask")
        host.type("man's voice")
        host.wait_for("say", "How's this?")
        await_sound(speaker, time.monotonic())
        host.type("british voice")
        host.wait_for("say", "couldn't get that voice")
    assert settings.load().manner.voice == "john"


@pytest.mark.parametrize("sounds", ["on", "off"])
def test_a_real_card_guess_gets_a_tick_unless_sounds_are_off(sound_server, piper, sounds):
    speaker = sound_server.record("speaker")
    with RunningHost(*GAME, "--cards", "real", "--sounds", sounds) as host:
        host.wait_for("ask")
        hushed = time.monotonic()
        host.type("that's enough")
        host.wait_for("ask")
        await_sound(speaker, hushed)  # Its "Okay" comes late on a busy machine.
        began = time.monotonic()
        host.type("seven")
        host.wait_for("ask", "hint")
        time.sleep(1.5)
        assert (abs(speaker.since(began)).max() > 0.02) == (sounds == "on")
