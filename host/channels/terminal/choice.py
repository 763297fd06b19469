"""The live panel where a terminal can draw it, and plain lines elsewhere."""

import os
from typing import TextIO

from host.channels.terminal.plain import Terminal


def open_terminal(stream: TextIO, keyboard_is_terminal: bool) -> Terminal:
    if stream and stream.isatty() and keyboard_is_terminal and os.environ.get("TERM") != "dumb":
        from host.channels.terminal.panel import PanelTerminal

        return PanelTerminal(stream)
    return Terminal(stream)
