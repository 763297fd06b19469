"""No output lands on an input or a save."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import soundfile
import speech_recognition

import host
from host.cli import main
from host.engine.view import Recap
from host.storage import recap_picture
from tests.conftest import partyhost

GAME = ("play", "dealer", "--players", "Ann,Bob", "--dealer", "Ann", "--voice", "none", "--no-screen")
KEPT = ["rec.wav", "home/settings.json", "home/my-words.yaml", "home/games/a.jsonl", "home/games/a.phones"]


@pytest.fixture
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("home/games").mkdir(parents=True)
    for name in KEPT:
        Path(name).write_text("precious")


def refused(capsys, *arguments):
    return main(arguments) == 2 and "would write over" in capsys.readouterr().err


@pytest.mark.parametrize("command", [GAME, ("resume",), ("demo",), ()], ids=["play", "resume", "demo", "none"])
@pytest.mark.parametrize("name", KEPT)
def test_events_land_on_nothing_kept_under_any_name(files, tmp_path, monkeypatch, capsys, command, name):
    monkeypatch.setenv("HOME", str(tmp_path))
    os.link(name, "hard")
    Path("soft").symlink_to(name)
    Path("folder").symlink_to(tmp_path)
    for alias in name, f"home/../{name}", str(tmp_path / name), f"~/{name}", "hard", "soft", f"folder/{name}":
        assert refused(capsys, *command, "--input", "rec.wav", "--events", alias), alias
    assert Path(name).read_text() == "precious"


@pytest.mark.parametrize("name", ["settings.json", "my-words.yaml", "games/new.jsonl", "partyhost.log"])
def test_events_take_no_name_that_is_ours(home, capsys, name):
    assert refused(capsys, *GAME, "--input", "text", "--events", str(home / name))


def test_a_saved_game_is_spared_wherever_it_lies(home, tmp_path, capsys):
    partyhost(*GAME, "--input", "text", typed="seven\n")
    copy = shutil.copy(next(home.glob("games/*.jsonl")), tmp_path / "copy")
    assert refused(capsys, *GAME, "--input", "text", "--events", str(copy))


@pytest.mark.parametrize("events", ["moves.txt", "-"])
def test_redirected_input_is_spared(files, events):
    (moves := Path("moves.txt")).write_text("seven\n")
    command = [sys.executable, "-m", "host", *GAME, "--input", "text", "--events", events]
    with moves.open("rb") as given, Path(moves if events == "-" else os.devnull).open("ab") as printed:
        done = subprocess.run(command, stdin=given, stdout=printed, stderr=subprocess.PIPE, timeout=120)
    assert done.returncode == 2 and b"standard input" in done.stderr and moves.read_text() == "seven\n"


def test_an_audio_source_is_spared(tmp_path):
    soundfile.write(file := tmp_path / "a.wav", np.zeros(1600), 16_000)
    with pytest.raises(host.Problem, match="the recording"):
        host.play(speech_recognition.AudioFile(str(file)), *GAME, "--events", str(file))
    assert soundfile.info(file).frames == 1600


def test_other_files_are_written_even_in_the_home(home):
    home.mkdir()
    (events := home / "events.jsonl").write_text("from last time\n")
    assert partyhost(*GAME, "--input", "text", "--events", events).returncode == 0
    assert events.read_text().startswith('{"event"')


def test_recaps_saved_together_are_all_kept():
    paths = [recap_picture.save(Recap(title, "", (), (), ())) for title in ("One", "Two", "Three")]
    assert all(title in path.read_text() for title, path in zip(("One", "Two", "Three"), paths, strict=True))
