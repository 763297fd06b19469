import errno
import gc
import json
import os
import random
import shutil
import signal
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bench.harness.running import RunningHost
from bench.reliability import kills
from host.messages.faults import Problem
from host.messages.speech import Manner
from host.runtime import restoring
from host.storage import journal
from host.storage import settings as stored
from tests.chat import CONTEXT, Chat
from tests.conftest import partyhost

QUIET = ("--input", "text", "--voice", "none", "--no-screen")
GAME = ("play", "dealer", "--players", "Ann,Bob,Zoë", "--dealer", "Ann", "--deck", "7H KS", *QUIET)
FIXTURES = Path(__file__).with_name("fixtures")


def events(done, name):
    return [event for event in map(json.loads, done.stdout.splitlines()) if event["event"] == name]


def saved_game(*lines):
    chat = Chat('play dealer --players Ann,Bob,Zoë --dealer Ann --deck "7H KS"')
    evenings = [chat.evening]
    for line in lines:
        chat.type(line)
        evenings.append(chat.evening)
    kept = journal.Journal.new(chat.evening.seed, CONTEXT.codec.write_move(chat.first.move))
    kept.append(chat.records)
    kept.close()
    return kept.path, evenings


def test_a_journal_cut_at_any_byte_resumes_to_a_prefix():
    path, evenings = saved_game("7", "9", "no, 10", "undo", "k", "Dan joins")
    whole = path.read_bytes()
    for size in range(len(whole) + 1):
        path.write_bytes(whole[:size])
        lines = whole[: size + 1].count(b"\n")
        saved = journal.read(path)
        assert (restoring.restore(saved, CONTEXT.rules).evening if saved else None) == [None, *evenings][lines]


@pytest.mark.parametrize("tail", [b'{"back":0,"mo', b"\0" * 300, b'{"ba\0\0\0\0\n'])
def test_play_goes_on_after_a_torn_line(tail):
    path, _ = saved_game("7")
    path.write_bytes(path.read_bytes() + tail)
    partyhost("resume", *QUIET, typed="king\n")
    assert events(partyhost("resume", *QUIET, "--events", "-"), "tally")[-1]["sips"]["Ann"] == 8


def test_resume_recaps_and_asks_the_same_question_and_undo_reaches_back():
    partyhost(*GAME, typed="7\n9\n")
    done = partyhost("resume", *QUIET, typed="undo\nundo\n7\nking\n")
    assert done.stdout.startswith("Back to Fuck the Dealer, with Ann, Bob and Zoë. Zoë, second guess: above nine.")
    assert "Ann is on eight sips." in done.stdout


@pytest.mark.parametrize(("answer", "expected"), [("yes", "Zoë, your first guess."), ("no", "Who's playing?")])
def test_plain_partyhost_offers_the_unfinished_game(answer, expected):
    partyhost(*GAME, typed="7\n")
    done = partyhost(*QUIET, typed=f"{answer}\nking\n")
    assert "Go on with it?" in done.stdout.splitlines()[0] and expected in done.stdout.splitlines()[2]
    assert ("Ann is on eight sips" in partyhost("resume", *QUIET).stdout) == (answer == "yes")


def test_the_offer_to_resume_outlasts_help_repeat_and_undo():
    partyhost(*GAME, typed="7\n")
    assert "Ann is on eight sips" in partyhost(*QUIET, typed="help\nrepeat\nundo\nyes\nking\n").stdout


def test_an_evening_that_was_called_a_night_is_not_resumed():
    partyhost(*GAME, typed="new game\nquit\n")
    done = partyhost("resume", *QUIET)
    assert (done.returncode, done.stderr) == (2, "partyhost: there is no unfinished game to resume\n")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (b'"rank":7', b'"rank":8', "damaged at line 2"),
        (b'"version":3', b'"version":4', "newer"),
        (b'{"f', b"PK", "line 1"),
    ],
)
def test_a_damaged_or_newer_file_is_named_and_left_untouched(old, new, cause):
    path, _ = saved_game("7", "9")
    path.write_bytes(damaged := path.read_bytes().replace(old, new, 1))
    done = partyhost("resume", *QUIET)
    assert done.returncode == 2 and path.name in done.stderr and cause in done.stderr
    done = partyhost(*QUIET)
    assert done.returncode == 0 and path.name in done.stderr and "Who's playing?" in done.stdout
    assert path.read_bytes() == damaged


def test_whole_lines_that_make_no_game_are_damage_too():
    kept = journal.Journal.new("1", {"said": "", "actions": []})
    kept.append([{"back": 3, "moves": [{"said": "x", "actions": [{"do": "guess", "rank": "banana"}]}]}])
    kept.close()
    assert "don't make a game" in partyhost("resume", *QUIET).stderr


def test_a_journal_that_windows_has_saved_again_still_opens():
    path, evenings = saved_game("7", "9")
    path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n") + b"\r\n")
    assert restoring.restore(journal.read(path), CONTEXT.rules).evening == evenings[-1]


@settings(max_examples=200)
@given(st.data())
def test_no_change_to_a_journal_breaks_the_reader_or_invents_a_state(data):
    path, evenings = saved_game("7", "9", "undo", "k")
    whole = path.read_bytes()
    at, length = data.draw(st.integers(0, len(whole))), data.draw(st.integers(0, 30))
    changed = whole[:at] + data.draw(st.binary(max_size=20) | st.just(b"[" * 5000)) + whole[at + length :]
    path.write_bytes(changed)
    problems = []
    found = restoring.latest(CONTEXT.rules, problems.append, only_newest=True)
    path.unlink()
    if found:
        found.journal.close()
        assert found.step.evening in evenings and problems == []
    else:
        assert len(problems) == 1 and path.name in problems[0]


def test_a_line_too_long_to_be_a_move_is_refused():
    path, _ = saved_game("7")
    os.truncate(path, 100 * journal.LONGEST_LINE)
    with pytest.raises(Problem, match="line 3, which is too long"):
        journal.read(path)


def test_a_journal_that_has_grown_past_twenty_megabytes_opens():
    partyhost(*GAME, typed="7\n")
    kept = restoring.latest(CONTEXT.rules, print).journal
    kept.append([{"back": 0, "moves": [{"said": "x" * 100_000, "actions": [{"do": "cap", "sips": None}]}]}] * 201)
    kept.close()
    assert kept.path.stat().st_size > 20_000_000
    partyhost("resume", *QUIET, typed="king\n")
    assert "Ann is on eight sips" in partyhost("resume", *QUIET).stdout


def test_a_disk_that_cannot_be_written_gets_one_warning(home):
    home.write_text("a file where the folder should be")
    done = partyhost(*GAME, typed="7\nking\nless talk\n")
    assert done.returncode == 0 and done.stdout.count("can't save") == 1 and "Ann is on eight sips" in done.stdout


def test_moves_made_while_the_disk_was_full_are_saved_once_it_is_not(monkeypatch):
    chat = Chat("play dealer --players Ann,Bob")
    chat.type("2"), chat.type("3")
    kept = journal.Journal.new(chat.evening.seed, CONTEXT.codec.write_move(chat.first.move))

    def simulated_full_disk(descriptor):
        os.ftruncate(descriptor, 17)
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as patch, pytest.raises(Problem, match="No space left"):
        patch.setattr(os, "fsync", simulated_full_disk)
        kept.append(chat.records[:1])
    kept.append(chat.records[1:])
    assert restoring.restore(journal.read(kept.path), CONTEXT.rules).evening == chat.evening


def test_a_journal_deleted_in_mid_game_is_written_again(home):
    with RunningHost(*GAME) as host:
        host.type("7")
        host.wait_for("drink")
        shutil.rmtree(home)
        host.type("king")
        host.wait_for("drink")
    assert "Ann is on eight sips" in partyhost("resume", *QUIET).stdout


def test_resuming_leaves_the_callers_garbage_collector_as_it_was():
    saved_game("7")
    restoring.latest(CONTEXT.rules, print).journal.close()
    assert gc.isenabled() and gc.get_freeze_count() == 0


def test_two_hosts_never_write_to_one_file():
    with RunningHost(*GAME) as first:
        first.wait_for("ask")
        assert "another host" in partyhost("resume", *QUIET).stderr
        partyhost(*GAME, typed="7\n")
    assert [len(journal.read(path).records) for path in journal.newest_first()] == [1, 0]


@pytest.mark.parametrize(("number", "code"), [(signal.SIGINT, 130), (signal.SIGTERM, 0), (signal.SIGHUP, 0)])
def test_a_signal_saves_and_gives_the_tally(number, code):
    with RunningHost(*GAME) as host:
        host.type("7")
        host.wait_for("drink")
        host.process.send_signal(number)
        assert host.wait_for("tally")["sips"] == {"Ann": 4, "Bob": 0, "Zoë": 0}
        assert host.finish() == code
    assert "Zoë, your first guess" in partyhost("resume", *QUIET).stdout


def test_killed_at_random_moments_it_keeps_every_announced_move():
    assert kills.lost_moves(8, random.Random(0)) == 0


def test_manner_and_last_time_are_remembered():
    partyhost(
        "play",
        "blind",
        "--players",
        "Ann,Bob",
        "--rules",
        "betting",
        "--sober",
        "bob",
        *QUIET,
        typed="less talk\nslower\nnew game\n",
    )
    assert stored.load().manner == Manner(terse=True, speed=0.85)
    done = partyhost(*QUIET, "--events", "-", typed="same as last time\n" + "same again\nflip\n" * 300)
    assert "Blind Bets with betting! Five cards each. Your turn, Ann." in done.stderr
    assert "Bob" not in {event["player"] for event in events(done, "drink")}


@pytest.mark.parametrize("content", ["{", '{"version": 9}', "[]", '{"version": 1, "manner": {"speed": "x"}}'])
def test_settings_that_cannot_be_read_are_named_and_left_untouched(home, content):
    home.mkdir()
    stored.path().write_text(content)
    done = partyhost(*GAME, typed="less talk\n")
    assert done.returncode == 0 and "settings.json" in done.stderr and stored.path().read_text() == content


def test_what_format_one_stored_still_opens(home):
    """The fixtures are as the first release wrote them. Never make them again."""
    shutil.copytree(FIXTURES / "format-1", home)
    done = partyhost("resume", *QUIET, "--events", "-")
    expected = json.loads((FIXTURES / "format-1" / "expected.json").read_text(encoding="utf-8"))
    assert {key: events(done, "tally")[-1][key] for key in ("sips", "points")} == expected["tally"]
    assert events(done, "ask")[0]["player"] == expected["player"]
    assert stored.load().manner == Manner(terse=True) and restoring.last_time(stored.load().last_time, CONTEXT.rules)
