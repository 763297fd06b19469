"""An evening outlives a full disk, a bug, and a reader that stops. The faults are simulated."""

import fcntl
import json
import os
import resource
import shutil
import signal
import subprocess
import sys
import time

import pytest

from bench.harness.running import RunningHost
from host import log
from tests.conftest import partyhost

QUIET = ("--input", "text", "--voice", "none", "--no-screen")
GAME = ("play", "dealer", "--players", "Ann,Bob,Cat", "--dealer", "Ann", "--deck", "7H KS 2D 9C", *QUIET)
NO_TIMER = "import host.runtime.saving as s; s.RETRY_SECONDS = 3600"
linux = pytest.mark.skipif(sys.platform != "linux", reason="it needs Linux's prlimit and pipe sizes")


def resumed_sips():
    events = map(json.loads, partyhost("resume", *QUIET, "--events", "-").stdout.splitlines())
    return next(event for event in events if event["event"] == "tally")["sips"]["Ann"]


def limit_files(host, size):
    resource.prlimit(host.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))


def two_moves_on_a_full_disk(host):
    host.type("7")
    host.wait_for("drink")
    limit_files(host, 1)
    host.type("king")
    host.wait_for("say", "can't save")
    host.type("two")
    host.wait_for("drink")


@linux
def test_saving_is_tried_again_on_a_timer():
    with RunningHost(*GAME) as host:
        two_moves_on_a_full_disk(host)
        limit_files(host, resource.RLIM_INFINITY)
        host.wait_for("say", "save again")
    assert resumed_sips() == 12


@linux
@pytest.mark.parametrize("leave", [lambda host: host.type("quit"), lambda host: host.process.terminate()])
def test_saving_is_tried_again_at_exit(leave):
    with RunningHost(*GAME, prelude=NO_TIMER) as host:
        two_moves_on_a_full_disk(host)
        limit_files(host, resource.RLIM_INFINITY)
        leave(host)
        host.wait_for("say", "The game is saved")
    assert resumed_sips() == 12


@linux
def test_a_game_that_is_not_saved_is_not_called_so():
    with RunningHost(*GAME) as host:
        two_moves_on_a_full_disk(host)
        host.type("quit")
        host.wait_for("say", "couldn't save the last moves")
        assert host.finish() == 0 and "is saved" not in json.dumps(host.events)


@linux
def test_a_move_that_is_refused_in_the_same_breath_as_quit_is_not_called_saved():
    together = """from host.dialogue.conversation import Conversation
real = Conversation.typed
def typed(self, text, *rest):
    move, goodbye = real(self, text, *rest), real(self, "quit", *rest)
    goodbye.records += move.records
    return goodbye
Conversation.typed = typed"""
    with RunningHost(*GAME, prelude=together) as host:
        host.wait_for("ask")
        limit_files(host, 1)
        host.type("7")
        host.wait_for("say", "couldn't save the last moves")
        assert host.finish() == 0 and "is saved" not in json.dumps(host.events)


@linux
def test_nothing_is_said_after_good_night_on_a_full_disk():
    with RunningHost(*GAME) as host:
        host.type("7\nnew game")
        host.wait_for("end")
        limit_files(host, 1)
        host.type("quit")
        assert host.finish() == 0
    assert "Good night" in host.events[-1]["text"] and "Good night" in host.printed[-1]
    assert "can't be written" in "".join(host.printed) and "play on" not in "".join(host.printed)


def test_a_journal_deleted_before_the_goodbye_is_written_again(home):
    with RunningHost(*GAME) as host:
        host.type("7")
        host.wait_for("drink")
        shutil.rmtree(home)
        host.type("quit")
        host.wait_for("say", "The game is saved")
    assert resumed_sips() == 4


# The move is made in full, and then the bug strikes.
BUG = """from host.dialogue.conversation import Conversation
real = Conversation.typed
def typed(self, text, *rest):
    response = real(self, text, *rest)
    if text == "king":
        raise KeyError("the blind is the " + "ace of spades")
    return response
Conversation.typed = typed"""


def test_a_bug_costs_one_input_and_is_logged_without_its_secrets(monkeypatch):
    monkeypatch.setenv("PARTYHOST_STRICT", "0")
    with RunningHost(*GAME, prelude=BUG) as host:
        for line in "7", "king", "a king", "quit":
            host.type(line)
        host.wait_for("say", "Sorry")
        assert "Cat" in host.wait_for("say")["text"], "it says whose turn it still is"
        assert host.wait_for("tally")["sips"]["Ann"] == 8 and host.finish() == 0
    assert "Traceback" not in "".join(host.printed) and resumed_sips() == 8
    logged = log.path().read_text()
    assert "KeyError" in logged and "in typed" in logged and "ace of spades" not in logged


def test_a_bug_in_a_timer_gets_one_apology(monkeypatch):
    monkeypatch.setenv("PARTYHOST_STRICT", "0")
    bug = "from host.dialogue.conversation import Conversation as C; C.tick = lambda *_, **__: 1 / 0"
    with RunningHost(*GAME, prelude=bug) as host:
        host.wait_for("say", "Sorry")
        time.sleep(0.5)
        host.type("7")
        host.wait_for("drink")
        assert sum("Sorry" in event.get("text", "") for event in host.events) == 1


def test_under_test_a_bug_is_fatal():
    with RunningHost(*GAME, prelude=BUG) as host:
        host.type("king")
        assert host.finish() == 1 and "KeyError" in host.printed[-1]


def unread(*arguments, lines):
    """A host whose standard output is a small pipe that nobody reads."""
    reader, writer = os.pipe()
    fcntl.fcntl(writer, fcntl.F_SETPIPE_SZ, 4096)
    program = "import sys, host.cli, host.runtime.signals as s; s.GRACE = 3; sys.exit(host.cli.main())"
    pipe = subprocess.PIPE
    child = subprocess.Popen([sys.executable, "-c", program, *GAME, *arguments], stdin=pipe, stdout=writer, stderr=pipe)
    os.close(writer)
    child.stdin.write(b"help\n" * 60 + lines)
    child.stdin.flush()
    return child, os.fdopen(reader, "rb")


@linux
@pytest.mark.parametrize(("number", "code"), [(signal.SIGINT, 130), (signal.SIGTERM, 0)])
def test_the_game_and_signals_go_on_past_an_event_reader_that_has_stopped(number, code):
    child, events = unread("--events", "-", lines=b"7\n")
    with child, events:
        assert any(b"four sips" in line for line in child.stderr)
        child.send_signal(number)
        assert child.wait(30) == code and b"Good night" in child.stderr.read()
        assert all(json.loads(line) for line in events)


@linux
def test_a_late_reader_gets_every_event():
    child, events = unread("--events", "-", lines=b"quit\n")
    with child, events:
        assert any(b"Good night" in line for line in child.stderr)
        assert sum(json.loads(line)["event"] == "heard" for line in events) == 61


@linux
def test_a_signal_ends_a_host_that_is_stuck_behind_its_transcript():
    child, transcript = unread(lines=b"")
    with child, transcript:
        transcript.read(1)
        time.sleep(1)
        child.terminate()
        assert child.wait(30) == 0
