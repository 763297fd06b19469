"""Whose phone is whose. A phone is known by the hash of its secret, here called its holder."""

from typing import TYPE_CHECKING

from host.dialogue import views
from host.messages import Problem
from host.runtime.session import Session
from host.storage import phones as stored

if TYPE_CHECKING:
    from host.channels.web.phone_server import Showing


class PhoneSeats:
    def __init__(self, session: Session) -> None:
        self._session = session
        self.saved: stored.SavedPhones | None = None
        self._writable = True  # Not over a file that couldn't be read.

    @property
    def by_name(self) -> dict[str, str]:
        return self.saved.seats if self.saved else {}

    @property
    def players(self) -> frozenset[str]:
        return frozenset(self.by_name)

    @property
    def by_holder(self) -> dict[str, str]:
        """Only of those who are on the evening's list."""
        present = {guest.name for guest in self._session.conversation.state.step.evening.guests}
        return {holder: name for name, holder in self.by_name.items() if holder and name in present}

    def give(self, name: str, holder: str) -> None:
        for earlier in [each for each, had in self.by_name.items() if had == holder]:
            self.by_name[earlier] = ""  # A player who was taken off the list. Put back, their hand is still private.
        self.by_name[name] = holder
        self.save()

    def showing(self) -> "Showing":
        from host.channels.web.phone_server import Showing

        moment, holders = self._session.conversation.twin(), self.by_holder
        names = [guest.name for guest in moment.state.step.evening.guests if guest.status != "gone"]
        free = [name for name in names if name not in holders.values()]
        return Showing(holders, free, [name for name in names if name not in free], lambda it: views.view(moment, it))

    def load(self) -> None:
        try:
            if journal := self._session.journal:
                self.saved = stored.load(stored.beside(journal.path)) or self.saved
        except Problem as problem:
            self._writable = False
            self._session.terminal.note(f"{problem}; it is left untouched, and phones must join again.")

    def save(self) -> None:
        try:
            if self._writable and (journal := self._session.journal):
                stored.save(stored.beside(journal.path), self.saved)
        except Problem as problem:
            self._session.terminal.note(f"{problem}; after a restart, phones will have to join again.")
