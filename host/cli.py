"""The `partyhost` command."""

import contextlib
import gc
import importlib
import io
import os
import sys
from collections.abc import Sequence

from host import log, quiet
from host.commands import arguments
from host.language.text import printable
from host.messages.faults import Problem

YOUNG_OBJECTS = 30_000  # At the usual 700, a tenth of start-up goes on looking for garbage among what it builds.


def main(argv: Sequence[str] | None = None) -> int:
    # The maths here is tiny, and a pool of threads for it only spins.
    for variable in "OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS":
        os.environ.setdefault(variable, "1")
    gc.set_threshold(YOUNG_OBJECTS)
    quiet.spare_our_own()
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, io.TextIOWrapper):  # A name that the terminal can't show must not stop the game.
            stream.reconfigure(errors="replace")
    try:
        parsed = arguments.parse(sys.argv[1:] if argv is None else argv)
        from host.commands import outputs  # --help needn't wait for it.

        outputs.check(parsed)
        name = "play" if parsed.command in (None, "resume") else parsed.command
        # Imported late, since most commands need only a part of the libraries.
        with log.kept(name):
            return int(importlib.import_module(f"host.commands.{name}").run(parsed))
    except Problem as problem:
        print(f"partyhost: {printable(str(problem))}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        return 0
    finally:
        _flush()


def _flush() -> None:
    """If the reader has gone, Python's own flush at exit would complain."""
    try:
        if sys.stdout:
            sys.stdout.flush()
    except OSError:
        with contextlib.suppress(OSError):
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
