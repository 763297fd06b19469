"""Keeping the summary of the saved evenings level with the journals, without holding up the start."""

import contextlib
import logging
import os
import threading
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from host.dialogue.context import Context
from host.dialogue.regulars import Regulars
from host.evening.history import Step
from host.runtime import restoring, summaries
from host.storage import journal
from host.storage import regulars as stored

# Of the journals that aren't in the summary yet, as after an upgrade, so much is read before the first question.
FIRST_JOURNALS, FIRST_BYTES = 3, 100_000


def _journals() -> dict[str, os.stat_result]:
    """By name, newest first."""
    found = {}
    for path in journal.newest_first():
        with contextlib.suppress(OSError):
            found[path.name] = path.stat()
    return found


class RegularsIndex:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._index = stored.load()
        self._changed = self._stopped = False
        self._lock = threading.Lock()
        journals = _journals()
        self._drop_deleted(journals)
        self._unread = {name: file for name, file in journals.items() if self._index.read.get(name) != file.st_size}

    def added_to(self, context: Context, tonight: Path | None) -> Context:
        """Tonight's own journal, if it is an old one that goes on, is no earlier evening."""
        earlier = [each for each in self._index.evenings if not tonight or each.journal != tonight.name]
        regulars = Regulars(tuple(summaries.past_evening(each, context) for each in earlier))
        last_time = context.last_time or next((each.set_up for each in regulars.evenings), ())
        return replace(context, regulars=regulars, last_time=last_time)

    def add(self, path: Path, step: Step) -> None:
        """An evening that is at hand needn't be read."""
        with contextlib.suppress(OSError):
            self._keep(path, path.stat(), step)

    def read_latest(self) -> None:
        budget = FIRST_BYTES
        for name, file in list(self._unread.items())[:FIRST_JOURNALS]:
            if (budget := budget - file.st_size) >= 0:
                self._read(name, file)

    def read_the_rest(self, then: Callable[[], object]) -> None:
        """On a thread of its own, which calls `then` if there were any."""

        def run(unread: list[tuple[str, os.stat_result]]) -> None:
            for name, file in unread:
                if self._stopped:
                    return
                self._read(name, file)
            self._save()
            then()

        if self._unread:
            threading.Thread(target=run, args=(list(self._unread.items()),), name="regulars", daemon=True).start()

    def close(self) -> None:
        self._stopped = True
        self._save()

    def forget(self) -> None:
        with self._lock:
            self._index, self._unread, self._changed, self._stopped = stored.Index(), {}, False, True

    def _read(self, name: str, file: os.stat_result) -> None:
        path = journal.folder() / name
        try:
            saved = journal.read(path)
            step = restoring.restore(saved, self._context.rules) if saved else None
            self._keep(path, file, step, only_if_unread=True)
        except Exception as error:  # Whoever resumes it is told what is wrong with it.
            logging.getLogger(__name__).info("%s gives no regulars: %s", name, type(error).__name__)
            self._keep(path, file, None, only_if_unread=True)

    def _keep(self, path: Path, file: os.stat_result, step: Step | None, only_if_unread: bool = False) -> None:
        made = [summaries.summary(path, file.st_mtime_ns, step, self._context)] if step and step.evening.games else []
        with self._lock:
            if self._unread.pop(path.name, None) is None and only_if_unread:
                return
            index, self._changed = self._index, True
            index.evenings = summaries.pruned([*made, *(each for each in index.evenings if each.journal != path.name)])
            index.read[path.name] = file.st_size

    def _drop_deleted(self, journals: dict[str, os.stat_result]) -> None:
        """Deleting a journal takes its names away. An evening that it had made needless is then read again."""
        index = self._index
        kept = [each for each in index.evenings if each.journal in journals]
        still_read = journals if kept == index.evenings else {each.journal for each in kept}
        read = {name: size for name, size in index.read.items() if name in still_read}
        self._changed = self._changed or (kept, read) != (index.evenings, index.read)
        index.evenings, index.read = kept, read

    def _save(self) -> None:
        with self._lock:
            if self._changed:
                self._drop_deleted(_journals())  # Another host may have been told to forget.
                stored.save(self._index)
                self._changed = False
