"""The live panel where a terminal can draw it, and plain lines elsewhere."""

import contextlib
import io
import os
import stat
import sys
from typing import TextIO

from host.channels.terminal.background import BackgroundTerminal
from host.channels.terminal.plain import Terminal


def open_terminal(stream: TextIO, keyboard_is_terminal: bool) -> Terminal:
    transcript, notes = _reopened(stream), _reopened(sys.stderr)
    if stream and stream.isatty() and keyboard_is_terminal and os.environ.get("TERM") != "dumb":
        from host.channels.terminal.panel import PanelTerminal

        terminal: Terminal = PanelTerminal(transcript or stream)
    else:
        terminal = Terminal(transcript or stream, notes)
    if not (transcript or notes):
        return terminal
    return BackgroundTerminal(terminal, is_screen=any(each and each.isatty() for each in (transcript, notes)))


def _reopened(stream: TextIO | None) -> TextIO | None:
    """A file object of our own for a stream that can block, or Python's exit would wait for the stream's lock."""
    with contextlib.suppress(OSError, ValueError):
        if isinstance(stream, io.TextIOWrapper) and not stat.S_ISREG(os.fstat(stream.fileno()).st_mode):
            stream.flush()
            return os.fdopen(stream.fileno(), "w", encoding=stream.encoding, errors="replace", closefd=False)
    return None
