"""A small rotating log, for finding out afterwards what went wrong. Nothing that the table says or picks goes in."""

import contextlib
import logging
import platform
import sys
import threading
import traceback
from collections import deque
from collections.abc import Iterator
from logging.handlers import RotatingFileHandler
from pathlib import Path
from typing import Any

from host.messages.faults import Problem
from host.storage import paths

LARGEST, OLDER_FILES = 250_000, 1
LONGEST_ENTRY = 8000


def path() -> Path:
    return paths.home() / "partyhost.log"


def closed_files() -> list[Path]:
    """So that they can be deleted. The next entry starts a new one."""
    for handler in logging.getLogger().handlers:
        if isinstance(handler, _File):
            with contextlib.suppress(OSError):
                handler.close()
    return list(path().parent.glob(f"{path().name}*"))


class _Format(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        record.exc_text = None  # Another handler may have left its own there.
        return super().format(record)[:LONGEST_ENTRY]

    def formatException(self, ei: Any) -> str:
        """Where it happened and its type. Its message may quote a hand or a secret pick."""
        return "".join(traceback.format_tb(ei[2], -20)) + str(ei[0].__name__)


class _File(RotatingFileHandler):
    def __init__(self) -> None:
        super().__init__(path(), "a", LARGEST, OLDER_FILES, "utf-8", delay=True, errors="replace")
        self.setFormatter(_Format("%(asctime)s %(levelname)s %(name)s: %(message)s"))
        self._recent: deque[str] = deque(maxlen=4)

    def emit(self, record: logging.LogRecord) -> None:
        """A missing device is tried every second, and its complaint would soon push out everything else."""
        if record.exc_info or record.getMessage() not in self._recent:
            self._recent.append(record.getMessage())
            with contextlib.suppress(OSError):
                Path(self.baseFilename).parent.mkdir(parents=True, exist_ok=True)
                super().emit(record)

    def handleError(self, record: logging.LogRecord) -> None:
        """A full disk is announced by the game, and not by a traceback from here."""


@contextlib.contextmanager
def kept(command: str) -> Iterator[None]:
    """Ours, and the libraries' warnings, for as long as a command runs."""
    root, ours, file = logging.getLogger(), logging.getLogger("host"), _File()
    level, hook = ours.level, threading.excepthook

    def thread_died(death: Any) -> None:
        ours.error("A bug ended a thread", exc_info=(death.exc_type, death.exc_value, death.exc_traceback))
        hook(death)

    root.addHandler(file)
    ours.setLevel(logging.INFO)
    threading.excepthook = thread_died
    ours.info("%s, on %s %s with Python %s", command, sys.platform, platform.machine(), platform.python_version())
    try:
        yield
    except (Problem, BrokenPipeError):
        raise  # These are the user's to mend, and one may quote the deck.
    except Exception:
        ours.exception("A bug ended the command")
        raise
    finally:
        threading.excepthook = hook
        ours.setLevel(level)
        root.removeHandler(file)
        with contextlib.suppress(OSError):
            file.close()
