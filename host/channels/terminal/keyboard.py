"""Typed lines. At a terminal we take the keys ourselves, so that a secret is never echoed."""

import codecs
import contextlib
import os
import re
import sys
from collections.abc import Callable, Iterator

LONGEST = 2000  # Characters kept of one line. The dialogue refuses well before this.
_ESCAPE = re.compile(r"\x1b(\[[0-9;]*[A-Za-z~]|O.|.)?")


def is_terminal() -> bool:
    return sys.stdin is not None and sys.stdin.isatty()


@contextlib.contextmanager
def keys_unechoed() -> Iterator[None]:
    if sys.platform == "win32" or not is_terminal():
        yield
        return
    import termios
    import tty

    before = termios.tcgetattr(0)
    tty.setcbreak(0, termios.TCSANOW)
    try:
        yield
    finally:
        with contextlib.suppress(termios.error):  # The terminal may have been closed.
            termios.tcsetattr(0, termios.TCSADRAIN, before)


def _latin(error: UnicodeError) -> tuple[str, int]:
    """What isn't UTF-8 was most likely saved by Windows."""
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", "replace"), error.end


codecs.register_error("partyhost", _latin)


def _text() -> Iterator[str]:
    """Straight from the descriptor: a thread blocked in sys.stdin would hang Python's exit."""
    if sys.platform == "win32" and is_terminal():
        import msvcrt

        while True:
            key = msvcrt.getwch()
            if key in "\0\xe0" and msvcrt.kbhit():  # An arrow or a function key comes as two.
                msvcrt.getwch()
            else:
                yield key
    decoder = None
    with contextlib.suppress(OSError):
        while chunk := os.read(0, 4096):
            if decoder is None:
                wide = chunk.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
                decoder = codecs.getincrementaldecoder("utf-16" if wide else "utf-8-sig")("partyhost")
            yield decoder.decode(chunk)


def lines(on_edit: Callable[[str], None]) -> Iterator[str]:
    """Until the input ends. `on_edit` gets the unfinished line after each key at a terminal."""
    line, editing = "", is_terminal()
    for text in _text():
        for key in _ESCAPE.sub("", text) if editing else text:
            if key in "\r\n":
                finished, line = line, ""
                if editing:
                    on_edit("")
                yield finished
            elif editing and key == "\x03":  # Only Windows passes Ctrl-C on as a key.
                raise KeyboardInterrupt
            elif editing and key in "\x04\x1a" and not line:
                return
            elif editing and key in "\x7f\b\x15":
                line = "" if key == "\x15" else line[:-1]
            elif len(line) < LONGEST and (key.isprintable() or not editing):
                line += key
        if editing:
            on_edit(line)
    if line:
        yield line
