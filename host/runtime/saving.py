"""Getting the journal, the settings and the phones' seats onto the disk, and trying again for as long as it refuses."""

from collections.abc import Callable
from typing import Any

from host.messages.faults import Fault, Problem
from host.restarter import Restarter
from host.storage.journal import Journal
from host.storage.settings import Settings

RETRY_SECONDS = 2.0


class Saving:
    def __init__(self, journal: Callable[[], Journal | None], settings: Settings) -> None:
        self._journal, self._settings = journal, settings
        self._journal_due = self._settings_due = False
        self._phones_due: Callable[[], None] | None = None
        self._restarter = Restarter("Saving", self._write, self._changed, RETRY_SECONDS)
        self.news: list[Fault] = []  # For the table, once the move in hand has been announced.

    @property
    def behind(self) -> bool:
        return not self._restarter.working

    def save(self, records: list[dict[str, Any]] | None, settings: bool) -> None:
        """With no `records`, not even an empty list, a journal that hasn't been started stays so."""
        if records is not None and (journal := self._journal()):
            journal.add(records)
            self._journal_due = True
        self._settings_due = self._settings_due or settings
        if self.behind:
            self._restarter.poll(at_once=True)
        else:
            self._write()

    def save_phones(self, write: Callable[[], None] | None) -> None:
        """With what the journal has been told about them, unless it has no move yet."""
        self._phones_due, journal = write, self._journal()
        self.save([] if journal and journal.started else None, settings=False)

    def catch_up(self, at_once: bool) -> None:
        """`at_once` is for when the host may be about to say that the game is saved."""
        if at_once:
            journal = self._journal()
            self.save([] if journal and journal.shrunk else None, settings=False)
        else:
            self._restarter.poll()

    def _write(self) -> bool:
        try:
            if self._journal_due and (journal := self._journal()):
                journal.append([])
            self._journal_due = False
            if self._phones_due:
                self._phones_due()
            self._phones_due = None
            if self._settings_due:
                self._settings.save()
            self._settings_due = False
        except Problem as problem:
            self._restarter.failed(f"{problem}.")
            return False
        return True

    def _changed(self, works: bool) -> None:
        self.news.append(Fault("fault.saving-again") if works else Fault("fault.not-saving", self._restarter.cause))
