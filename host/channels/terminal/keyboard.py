"""Typed lines: from a terminal, with editing, or from whatever is piped in."""

import contextlib
import io
import sys
import threading
from collections.abc import Callable

from host import decoding

LONGEST = 8000  # Bytes kept of one line. The dialogue refuses well before this.


def is_terminal() -> bool:
    return sys.stdin is not None and sys.stdin.isatty()


def reading(
    on_line: Callable[[str], None], on_edit: Callable[[str, str], None], on_end: Callable[[bool], None]
) -> contextlib.AbstractContextManager[None]:
    """The callbacks are an `Editor`'s, and are called from another thread."""
    if is_terminal():
        from host.channels.terminal.editor import Editor

        return Editor(on_line, on_edit, on_end).running()
    threading.Thread(target=_read_piped, args=(on_line, on_end), name="keyboard", daemon=True).start()
    return contextlib.nullcontext()


def _read_piped(on_line: Callable[[str], None], on_end: Callable[[bool], None]) -> None:
    """Straight from the descriptor: a thread blocked in sys.stdin would hang Python's exit."""
    with contextlib.suppress(OSError):
        for line in decoding.lines(io.BufferedReader(io.FileIO(0, closefd=False)), LONGEST):
            on_line(line)
    on_end(False)
