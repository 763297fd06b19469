"""The regulars on the disk: where they come from, what is read to start, and "forget us"."""

import json
import os
import shutil
import time
from pathlib import Path

import numpy as np
import pytest

from bench.harness.running import RunningHost
from host import log
from host.runtime.regulars_index import FIRST_JOURNALS, RegularsIndex
from host.storage import erasing, journal, regulars, settings
from host.voice.cache import SpeechCache
from tests.chat import CONTEXT, Chat
from tests.conftest import PHONES, partyhost

QUIET = ("--input", "text", "--voice", "none", "--no-screen")
GAME = ("play", "dealer", "--players", "Quentin,Xavier", "--dealer", "Quentin", "--deck", "7H KS", *QUIET)
FIXTURES = Path(__file__).with_name("fixtures")
# Prints how many journals are opened before the first question.
WATCH = """import sys, host.commands.play as play
opened, real = set(), play._read_older_evenings
sys.addaudithook(lambda event, it: event == "open" and str(it[0]).endswith(".jsonl") and opened.add(str(it[0])))
play._read_older_evenings = lambda *given: (print("opened", len(opened), file=sys.stderr), real(*given))"""


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("PARTYHOST_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


def save_evening(players, *lines, day=0):
    chat = Chat(f"play dealer --players {players}")
    for line in (*lines, "new game", "quit"):
        chat.type(line)
    kept = journal.Journal.new(chat.evening.seed, CONTEXT.codec.write_move(chat.first.move))
    kept.append(chat.records)
    kept.close()
    os.utime(kept.path, (day, day))
    return kept.path


def known():
    (index := RegularsIndex(CONTEXT)).read_latest()
    index.close()
    return index.added_to(CONTEXT, None).regulars.names()


def traces(*folders):
    files = [file for folder in folders for file in folder.rglob("*") if file.is_file()]
    return [file.name for file in files if file.suffix == ".wav" or b"quentin" in file.read_bytes().lower()]


@pytest.mark.parametrize("leave", ["quit", "kill"])
def test_a_second_night_has_the_house_rules_and_no_count_of_drinks(leave):
    with RunningHost(*GAME) as host:
        host.type("7\ndouble everything\nscore")
        host.wait_for("tally")
        if leave == "quit":
            host.type("quit")
            host.finish()
    said = partyhost(*QUIET, typed="no\nsame as last time\nscore\n").stdout
    assert "with Quentin and Xavier. Everything counts double." in said and "Nobody has had a sip" in said
    assert "sip" not in regulars.path().read_text()


def test_a_resumed_evening_does_not_beat_its_own_record():
    partyhost(*GAME[:6], "--deck", "2H 3H 4H 5H 6H", *QUIET, typed="2\n3\n4\n")
    assert "record" not in partyhost(*QUIET, typed="yes\n5\nnew game\n").stdout
    assert "Quentin, four turns" in partyhost(*QUIET, typed="what's the record\n").stdout


@pytest.mark.parametrize(
    "release", [FIXTURES / "format-1", *sorted((FIXTURES / "releases").iterdir())], ids=lambda p: p.name
)
def test_what_earlier_releases_saved_gives_regulars_and_is_left_as_it_was(home, release):
    shutil.copytree(release, home)
    seated = [each["player"] for each in settings.load().last_time if each["do"] == "join"]
    before = journal.newest_first()[0].read_bytes()
    assert seated and set(known()) >= set(seated) and journal.newest_first()[0].read_bytes() == before


def test_starting_reads_as_little_after_200_evenings_as_after_one():
    def opened(ready=lambda: True):
        with RunningHost(*QUIET, prelude=WATCH) as host:
            end = time.monotonic() + 60
            while not ready() and time.monotonic() < end:
                time.sleep(0.05)
            host.type("who do you know\nquit")
            assert host.finish() == 0
        return int(next(line for line in host.printed if line.startswith("opened")).split()[1])

    save_evening("Old,Timer")
    usual = save_evening("Ann,Bob", "7", day=1)
    for day in range(2, 200):
        os.utime(shutil.copy(usual, usual.with_stem(str(day))), (day, day))
    assert opened(ready=regulars.path().exists) == FIRST_JOURNALS, "the first time, the rest are read later"
    assert opened() == 1, "the newest, to see whether it is unfinished"
    assert len(regulars.load().evenings) <= 4 and known() == ("Ann", "Bob", "Old", "Timer")


def test_the_summary_follows_the_journals():
    save_evening("Ann,Bob")
    other = save_evening("Cat,Dan", day=1)
    other.with_stem("damaged").write_text("junk\n")
    assert known() == ("Cat", "Dan", "Ann", "Bob")
    regulars.path().write_text('{"version": 1, "evenings": [7]}')
    assert known() == ("Cat", "Dan", "Ann", "Bob")
    other.unlink()
    assert known() == ("Ann", "Bob") and "Cat" not in regulars.path().read_text()
    regulars.path().write_text(newer := '{"version": 99}')
    assert known() == ("Ann", "Bob") and regulars.path().read_text() == newer


def leave_traces(home):
    partyhost(*GAME, *PHONES, typed="7\npronounce Quentin as Kwen tin\nless talk\nnew game\nsave the recap\nagain\n")
    SpeechCache(16_000).put("Quentin, four sips.", np.ones(99, np.float32))
    log.path().with_suffix(".log.1").write_text("Quentin")
    (home / "events.jsonl").write_text("theirs")


def test_forget_us_in_mid_game_removes_everything_and_the_game_goes_on_unsaved(home, cache):
    leave_traces(home)
    assert {Path(name).suffix for name in traces(home, cache)} >= {".jsonl", ".json", ".svg", ".wav", ".1"}
    assert list(home.rglob("*.phones"))
    done = partyhost(*GAME, *PHONES, typed="7\nforget us\nyes\nking\nXavier's driving\nnew game\nagain\nquit\n")
    assert "Quentin is on eight sips" in done.stdout and "saved." not in done.stdout and "can't save" not in done.stdout
    assert traces(home, cache) == [] and list(journal.folder().iterdir()) == []
    assert settings.load().manner.terse and (home / "events.jsonl").exists()
    assert "don't remember a last time" in partyhost(*QUIET, typed="same as last time\n").stdout


def test_after_forgetting_at_the_start_nothing_is_on_offer_and_the_next_group_is_saved(home, cache):
    leave_traces(home)
    before = traces(home, cache)
    partyhost(*QUIET, typed="forget us\nno\n")
    assert traces(home, cache) == before != []
    said = partyhost(*QUIET, typed="forget us\nyes\nyes\nsame as last time\nAnn, Bob\ngo\n").stdout
    assert "Quentin" not in said.partition("forgotten everyone")[2] and "The game is saved" in said
    assert traces(home, cache) == [] and known() == ("Ann", "Bob")


def test_no_speech_is_left_by_a_host_that_is_talking(home, cache, sound_server, piper):
    shutil.copytree(piper, cache / "models" / piper.name)
    with RunningHost(*GAME, "--voice", "piper") as host:
        end = time.monotonic() + 60
        while not list(cache.glob("speech/*/*.wav")):
            assert time.monotonic() < end
            time.sleep(0.05)
        host.type("forget us\nyes\n7\nquit")  # It exits once the tally has been spoken.
        assert host.finish() == 0
    assert "Done." in "".join(host.printed) and traces(home, cache / "speech") == []


def test_what_cannot_be_forgotten_is_named(home):
    with RunningHost(*GAME) as other:
        other.wait_for("ask")
        settings.path().write_text('{"last_time": "Quentin"')
        done = partyhost(*QUIET, typed="forget us\nyes\n")
    assert "couldn't delete everything" in done.stdout and len(journal.newest_first()) == 1
    assert "is being played by another host.\n" in done.stderr and done.stderr.count("settings.json") == 2


def test_names_go_even_from_settings_with_a_bad_value(home):
    home.mkdir()
    settings.path().write_text(json.dumps({"manner": {"speed": "x", "pronounced": {"quentin": "q"}}, "last_time": []}))
    assert erasing.erase_everyone() == [] and json.loads(settings.path().read_text()) == {"manner": {"speed": "x"}}


def test_speech_is_still_prepared_once_it_must_stay_off_the_disk(cache):
    (speech := SpeechCache(16_000)).keep_off_the_disk()
    speech.put("Quentin.", np.full(99, 0.5, np.float32))
    assert speech.has("Quentin.") and len(speech.get("Quentin.")) == 99 and not cache.exists()
