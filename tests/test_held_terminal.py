"""A terminal that takes no output, as when text is selected in a Windows console. Flow control simulates it."""

import contextlib
import io
import os
import pty
import select
import subprocess
import sys
import termios
import threading
import time

import pytest

from host.channels.terminal import background
from host.channels.terminal.plain import Terminal
from tests.chat import Chat

GAME = ("play", "dealer", "--players", "Ann,Bob", "--dealer", "Ann", "--deck", "7H KS")
QUIET = ("--input", "text", "--voice", "none", "--no-screen")


def until(holds):
    end = time.monotonic() + 60
    while not holds():
        assert time.monotonic() < end
        time.sleep(0.02)


@contextlib.contextmanager
def held_in_mid_game(events, term):
    ours, theirs = pty.openpty()
    command = [sys.executable, "-m", "host", *GAME, *QUIET, "--events", events]
    shown = bytearray()

    def shows(text):
        shown.extend(os.read(ours, 65536) if select.select([ours], [], [], 0)[0] else b"")
        return text in shown

    with subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs, env=os.environ | {"TERM": term}) as host:
        try:
            until(lambda: shows(b"Ann deals"))
            termios.tcflow(theirs, termios.TCOOFF)
            os.write(ours, b"7\nking\n")
            until(lambda: events.read_text().count('"drink"') == 2)
            yield host, ours, theirs, shows
        finally:
            host.kill()
            os.close(ours), os.close(theirs)


@pytest.mark.parametrize("term", ["xterm", "dumb"])
def test_the_game_goes_on_and_the_terminal_gets_every_line_later(tmp_path, term):
    with held_in_mid_game(tmp_path / "events", term) as (host, ours, theirs, shows):
        os.write(ours, b"quit\n")
        until(lambda: "Good night" in (tmp_path / "events").read_text())
        termios.tcflow(theirs, termios.TCOON)
        until(lambda: shows(b"Good night") and host.poll() is not None)
        assert host.returncode == 0 and shows(b"> 7") and shows(b"> king")


def test_ctrl_c_ends_a_host_whose_terminal_is_held(tmp_path):
    with held_in_mid_game(tmp_path / "events", "xterm") as (host, ours, *_):
        os.write(ours, b"\x03")
        assert host.wait(60) == 130 and '"tally"' in (tmp_path / "events").read_text()


def test_a_long_hold_drops_old_lines_and_shows_no_secret(monkeypatch):
    monkeypatch.setattr(background, "MOST_BEHIND", 20)
    released = threading.Event()

    class Held(io.StringIO):
        def write(self, text):
            released.wait()
            return super().write(text)

    terminal = background.BackgroundTerminal(Terminal(screen := Held(), screen), is_screen=True)
    terminal.show(Chat("play blind --players Ann,Bob --rules blind-faith").view, "typing")
    for number in range(100):
        terminal.say(f"line {number}")
        terminal.editing("king", "")
    released.set()
    terminal.close()
    shown = screen.getvalue()
    assert background.LEFT_OUT in shown and "line 99" in shown and "line 50" not in shown and "king" not in shown
