import json
import os
import pty
import select
import subprocess
import sys
import time

import pytest

from host import cli
from tests.chat import Chat
from tests.conftest import partyhost

QUIET = ["--input", "text", "--voice", "none", "--no-screen"]
PLAY = ["play", "dealer", "--players", "Ann,Bob"]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ([*PLAY, "--frobnicate"], "--frobnicate"),
        (["dance"], "dance"),
        (["play", "poker"], 'unknown game "poker"'),
        ([*PLAY, "--rules", "quick-fier"], "did you mean quick-fire?"),
        ([*PLAY, "--rules", "flashbang"], "flashbang isn't a rule of dealer"),
        (["play", "dealer", "--players", "Ann"], "2 to 24 players"),
        (["play", "dealer", "--players", ""], "2 to 24 players"),
        (["play", "dealer", "--players", ",".join(f"P{n}" for n in range(25))], "names 25"),
        (["play", "dealer", "--players", "Zoë,zoe"], "two players are called zoe"),
        (["play", "dealer", "--players", "Ann," + "B" * 41], "too long"),
        ([*PLAY, "--deck", "7H ks 7h"], "7H is in --deck twice"),
        ([*PLAY, "--deck", "7H 1X"], '"1X"'),
        ([*PLAY, "--dealer", "Zed"], "Zed"),
        ([*PLAY, "--sober", "Zed"], "Zed"),
        ([*PLAY, "--hand", "3"], "--hand means nothing in dealer"),
        (["play", "blind", "--players", "Ann,Bob", "--hand", "25"], "one to 24"),
        ([*PLAY, "--max-sips", "-1"], "less than 0"),
        ([*PLAY, "--seed", "x"], "whole number"),
        ([*PLAY, "--events", "/no/such/folder/events"], "can't write events"),
        ([*PLAY, "--input", "/no/such.wav"], "No such file"),
        ([*PLAY, "--input", __file__], "isn't a recording"),
        ([*PLAY, "--mic", "no such thing"], 'no microphone has "no such thing"'),
        (["hear", "--expect", "rank", os.path.dirname(__file__)], "is a folder"),  # noqa: PTH120
        (["hear", "--expect", "rnak"], "did you mean rank?"),
        (["rules", "poker"], "choose from dealer, blind"),
    ],
)
def test_a_mistake_gets_one_line_that_names_it(arguments, cause, capsys, home):
    assert cli.main(arguments) == 2
    printed = capsys.readouterr()
    assert cause in printed.err and printed.err.count("\n") == 1 and not printed.out
    assert not list(home.glob("games/*.jsonl"))


@pytest.mark.parametrize(
    "command",
    [
        'play "Blind Bets" --players " Ann , Bob ," --rules "Dirty Pint; double or nothing" --deck "10h,k♠"',
        "PLAY blind bets --players Ann Bob --rules kings_cup --rules ALL-IN --deck TH KS --cards VIRTUAL",
        '--deck "ten of hearts, king of spades" play blind --players "Ann and Bob" --rules "King’s Cup and all in"',
    ],
)
def test_arguments_as_people_type_them(command):
    evening = Chat(command).evening
    assert (evening.seats, evening.plan.options) == (("Ann", "Bob"), ("kings-cup", "all-in"))
    assert {"10H", "KS"} <= {card.code for card in evening.table.hand("Ann")}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_typed_lines_in_any_usual_encoding(encoding):
    typed = "skip Zoë\r\n\r\n  SEVEN! \r\n".encode(encoding)
    done = partyhost(
        "play", "dealer", "--players", "Ann,Zoë,Cat", "--dealer", "Ann", "--deck", "7H", *QUIET, typed=typed
    )
    assert "Skipping Zoë" in done.stdout and "Ann, four sips" in done.stdout and "didn't get" not in done.stdout


def test_events_on_standard_output_leave_room_for_nothing_else():
    done = partyhost(
        *PLAY, "--dealer", "ann", "--deck", "7H", "--input", "text", "--events", "-", typed="5\n7\nquit\n8\n"
    )
    events = [json.loads(line) for line in done.stdout.splitlines()]
    assert all(isinstance(event.pop("t"), float) for event in events)
    assert [event for event in events if event["event"] != "say"] == [
        {"event": "dealer", "player": "Ann"},
        {"event": "ask", "player": "Bob", "expect": "rank"},
        {"event": "heard", "words": "5", "meaning": "five", "verdict": "act"},
        {"event": "hint", "direction": "higher"},
        {"event": "ask", "player": "Bob", "expect": "rank"},
        {"event": "heard", "words": "7", "meaning": "seven", "verdict": "act"},
        {"event": "drink", "player": "Ann", "sips": 2},
        {"event": "ask", "player": "Bob", "expect": "rank"},
        {"event": "heard", "words": "quit", "meaning": "quit", "verdict": "act"},
        {"event": "tally", "sips": {"Ann": 2, "Bob": 0}, "points": {"Ann": 0, "Bob": 0}},
    ]


def test_with_no_sound_at_all_it_says_so_and_plays_by_typing():
    done = partyhost(*PLAY, "--dealer", "Ann", "--deck", "7H", "--no-screen", typed="7\n")
    assert done.returncode == 0
    assert all(text in done.stdout for text in ("no microphone", "print my lines", "Ann, four sips"))


def test_an_endless_line_is_refused_and_the_game_goes_on():
    done = partyhost(*PLAY, "--dealer", "Ann", "--deck", "7H", *QUIET, typed="seven " * 500_000 + "\n7\n")
    assert "too long" in done.stdout and "Ann, four sips" in done.stdout


def test_a_name_the_terminal_cannot_show_or_would_obey_does_no_harm():
    environment = os.environ | {"PYTHONIOENCODING": "ascii"}
    done = partyhost("play", "dealer", "--players", "李明,\x1b[2JBob,{0}%s", *QUIET, typed="score\n", env=environment)
    assert done.returncode == 0 and "\x1b" not in done.stdout


def test_accents_in_arguments_survive_an_ascii_locale():
    assert Chat(["play", "dealer", "--players", "Ann,Zo\udcc3\udcab"]).evening.seats == ("Ann", "Zoë")


def test_clean_never_swears():
    typed = "Ann, Bob\nhelp\nteach us\ndealer\nno\ngo\nteach us\n"
    said = partyhost("--clean", *QUIET, typed=typed).stdout + partyhost("rules", "--clean").stdout
    assert "Screw the Dealer" in said and "fuck" not in said.lower()


def test_rules_prints_every_option():
    printed = partyhost("rules", "blind").stdout
    assert all(f"  {option} " in printed for option in Chat().context.rules["blind"].options)


def test_the_terminal_panel_shows_names_as_text_and_hides_a_secret_pick():
    ours, theirs = pty.openpty()
    arguments = ["play", "blind", "--players", "[red]x[/],Bob", "--rules", "blind-faith", "--deck", "KH", *QUIET]
    environment = os.environ | {"TERM": "xterm", "COLUMNS": "100"}
    child = subprocess.Popen(
        [sys.executable, "-m", "host", *arguments], stdin=theirs, stdout=theirs, stderr=theirs, env=environment
    )
    shown = b""

    def read_until(text):
        nonlocal shown
        end = time.monotonic() + 30
        while text.encode() not in shown:
            assert time.monotonic() < end, shown
            shown += os.read(ours, 65536) if select.select([ours], [], [], 0.1)[0] else b""

    try:
        read_until("pick the blind in secret")
        os.write(ours, b"king of heartz\x7fs")
        read_until("(hidden)")
        os.write(ours, b"\n")
        read_until("The blind is set.")
        os.write(ours, b"\x04")
        read_until("Good night")
        assert child.wait(10) == 0
    finally:
        child.kill()
    assert b"[red]x[/]" in shown and b"king of" not in shown
