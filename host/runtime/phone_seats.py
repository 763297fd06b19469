"""Whose phone is whose. A phone is known by the hash of its secret, here called its holder.

A hand stays closed for as long as its player is in `by_name`, with a phone or waiting for one.
"""

from collections.abc import Mapping
from functools import partial

from msgspec import structs

from host.channels.web.phone_messages import PhoneSnapshot, Refusal
from host.dialogue.screens import views
from host.engine.actions import PrivateAction
from host.engine.lines import Refused
from host.evening.history import Step
from host.messages.faults import Problem
from host.runtime.session import Session
from host.storage import phones as stored

MOST_SEATS = 100
MOST_SHUT_OUT = 16  # Phones, for one seat.


class PhoneSeats:
    def __init__(self, session: Session) -> None:
        self._session = session
        self.saved: stored.SavedPhones | None = None  # Where phones join.
        self.by_name: dict[str, str] = {}
        self.shut_out: dict[str, list[str]] = {}
        self._names: dict[int, str] = {}  # Of the guests when last looked at, by their numbers.
        self._writable = True  # Not over a file that couldn't be read.

    @property
    def players(self) -> frozenset[str]:
        return frozenset(self.by_name)

    @property
    def by_holder(self) -> dict[str, str]:
        """Only of those who are on the evening's list."""
        present = set(self._step.evening.names)
        return {holder: name for name, holder in self.by_name.items() if holder and name in present}

    @property
    def hands_are_dealt(self) -> bool:
        """Whether there are hands for a phone to hide, in play or within reach of an undo."""
        evening = self._step.evening
        rules = self._session.conversation.context.rules.get(evening.plan.game)
        return bool(evening.games and rules and rules.hides_hands and not evening.plan.real)

    @property
    def _step(self) -> Step:
        return self._session.conversation.state.step

    def name_for(self, holder: str, typed: str) -> str:
        """The seat that this phone gets by asking for this name. Raises `Refused`."""
        name = self._session.conversation.phone_name(typed)
        if holder in self.shut_out.get(name, ()):
            raise Refused("phones.shut-out", player=name)
        if name in self.by_holder.values():
            raise Refused("phones.taken", player=name)
        if len(self.players | {name}) > MOST_SEATS:
            raise Refused("phones.too-many", most=MOST_SEATS)
        return name

    def give(self, name: str, holder: str) -> None:
        for earlier in [each for each, had in self.by_name.items() if had == holder]:
            self.by_name[earlier] = ""  # A player who was taken off the list. Put back, their hand is still private.
        self.by_name[name] = holder
        self.save()

    def follow_names(self) -> bool:
        """A seat goes along with a name that is mended. Says whether any did."""
        before, self._names = self._names, {guest.number: guest.name for guest in self._step.evening.guests}
        gone = {number: name for number, name in before.items() if name not in self._names.values()}
        mended = {old: self._names[number] for number, old in gone.items() if number in self._names}
        if mended.keys().isdisjoint(self.by_name):
            return False
        self.by_name = {mended.get(name, name): holder for name, holder in self.by_name.items()}
        self.shut_out = {mended.get(name, name): holders for name, holders in self.shut_out.items()}
        self.save()
        return True

    def move(self, name: str) -> None:
        """Keep the seat for any phone but the one that has it."""
        if holder := self.by_name[name]:
            self.shut_out[name] = [*self.shut_out.get(name, []), holder][-MOST_SHUT_OUT:]
        self.by_name[name] = ""

    def open_hand(self, name: str) -> None:
        del self.by_name[name]
        self.shut_out.pop(name, None)

    def showing(self, refusals: Mapping[str, Refusal]) -> PhoneSnapshot:
        moment, holders = self._session.conversation.trial_copy(), self.by_holder
        names = [guest.name for guest in moment.state.step.evening.guests if guest.status != "gone"]
        free = [name for name in names if name not in holders.values()]
        taken = [name for name in names if name not in free]
        view = partial(views.view, moment)
        return PhoneSnapshot(moment.state.question, holders, free, taken, dict(self.shut_out), refusals, view)

    def load(self) -> bool:
        """Whether the evening's files say anything of phones."""
        if not (journal := self._session.journal):
            return False
        found, closed, self._writable = None, journal.closed_hands, True
        self._names = {guest.number: guest.name for guest in self._step.evening.guests}
        try:
            found = stored.load(stored.beside(journal.path))
        except Problem as problem:
            self._writable = False
            self._session.terminal.note(f"{problem}; it is left untouched, and phones must join again.")
        if closed is None and not found:
            closed = self._in_doubt()
        self.by_name = dict.fromkeys(closed or (), "") | (found.seats if found else {})
        self.saved, self.shut_out = found or self.saved, found.shut_out if found else {}
        return bool(found or closed)

    def _in_doubt(self) -> frozenset[str]:
        """When no file says whose hands are closed: all if one is damaged, or else those who played face down."""
        step, evening, players = self._step, self._step.evening, set[str]()
        if not self._writable:
            return frozenset(evening.names if self.hands_are_dealt else ())
        while step.previous and step.evening.games == evening.games:
            players.update(action.player for action in step.move.actions if isinstance(action, PrivateAction))
            step = step.previous
        return frozenset(players)

    def save(self) -> None:
        if not (journal := self._session.journal):
            return
        journal.close_hands(self.players)
        seats, shut_out = dict(self.by_name), dict(self.shut_out)
        phones = self.saved and structs.replace(self.saved, version=stored.VERSION, seats=seats, shut_out=shut_out)
        write = partial(stored.save, stored.beside(journal.path), phones)
        self._session.saving.save_phones(write if self._writable else None)
