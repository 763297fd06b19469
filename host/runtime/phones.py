"""The phones of one evening: letting them in, whose each is, and passing their taps to the conversation."""

import base64
import queue
import secrets
import threading
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from host.dialogue import views
from host.dialogue.buttons import tap
from host.dialogue.state import Response
from host.engine.events import Asked, PhonesLetIn
from host.engine.game import Line, Record, Refused
from host.engine.meaning import Meaning
from host.engine.view import Invitation
from host.messages import Problem, Tapped
from host.runtime.session import Session
from host.storage import phones as stored

if TYPE_CHECKING:
    from host.channels.web.phone_server import Phone, PhoneServer, Request, Showing

NOBODY_CAME = 45.0  # Seconds after which the host says what to try.
MOST_SEATS = 100


class Phones:
    """Only `_post` and the timer run on other threads, and they hand their work to the game's with `later`."""

    def __init__(self, session: Session, later: Callable[[Callable[[], None]], bool], now: Callable[[], float]):
        self._session, self._later, self._now = session, later, now
        self._saved: stored.SavedPhones | None = None
        self._writable = True
        self._server: PhoneServer | None = None
        self._requests: queue.SimpleQueue[Request] = queue.SimpleQueue()
        self._announced = False  # The game has been told that requests are waiting.
        self._timer: threading.Timer | None = None
        self._asked = 0

    def start(self, address: str | None) -> Response:
        """Take up the evening's phones, and with `--phones` let more in. It raises for an address that won't do."""
        response = Response()
        self._load()
        if address and address.strip():
            from host.channels.web import network

            self._open(response, *network.named_address(address))
        elif address is not None:
            self._invite(response)
        elif self._saved:
            self._reopen(response)
        conversation = self._session.conversation
        conversation.context = replace(conversation.context, phones=frozenset(self._seats))
        return response

    def follow(self, response: Response, now: float) -> Response:
        """Do what a response asks about phones, and give it back with the outcome."""
        outcome = Response()
        if response.resumed and self._take_up(outcome):
            outcome.lines.clear()
        elif response.phones:
            self._carry_out(response.phones, outcome)
        else:
            return response
        told = self._session.conversation.with_phones(frozenset(self._seats), outcome.lines, now)
        asked = [event for event in (*response.events, *told.events) if isinstance(event, Asked)][-1:]
        events = [event for event in (*response.events, *outcome.events, *told.events) if not isinstance(event, Asked)]
        return replace(response, events=[*events, *asked], sentences=response.sentences + told.sentences)

    def show(self) -> None:
        if self._server:
            self._server.show(self._showing())

    def close(self) -> None:
        self._shut()
        state = self._session.conversation.state
        if self._saved and not (self._session.journal and self._session.journal.started and state.step.evening.games):
            self._saved = None  # There will be nothing to resume.
            self._save()

    # Letting phones in.

    def _take_up(self, outcome: Response) -> bool:
        """The table went on with an unfinished evening. Phones that it had come back, at the address they know."""
        before, was_open = self._saved, bool(self._server)
        self._load()
        if self._saved is before:
            self._save()
            return False
        self._shut()
        if was_open:
            self._invite(outcome)
        else:
            self._reopen(outcome)
        return True

    def _reopen(self, outcome: Response) -> None:
        from host.channels.web import network

        if self._saved and network.is_ours(self._saved.address):
            self._invite(outcome)
        else:
            self._note('The laptop has changed networks. Say "host, use phones" for a new code, or "no more phones".')

    def _invite(self, outcome: Response, address: str | None = None) -> None:
        from host.channels.web import network

        try:
            address = address or (self._saved.address if self._saved else None)
            self._open(outcome, address if address and network.is_ours(address) else network.best_address())
        except Problem as problem:
            self._note(advice := f"Phones can't join: {problem}.")
            self._asked += 1
            self._session.conversation.state.invitation = Invitation("", (), advice, asked=self._asked)
            outcome.lines.append(Line("phones.no-network"))

    def _open(self, outcome: Response, address: str, port: int | None = None) -> None:
        from host.channels.web import network, phone_server

        saved = self._saved
        if not (self._server and saved and saved.address == address):
            self._shut()
            key = saved.key if saved else base64.b32encode(secrets.token_bytes(16)).decode().rstrip("=").lower()
            ports = (port,) if port else (*([saved.port] if saved else []), *phone_server.PORTS)
            self._server = phone_server.PhoneServer(address, ports, key, self._showing(), self._post)
            # A browser keeps a secret for one address only, so after a move the seats wait to be taken again.
            moved = saved and (saved.address, saved.port) != (address, self._server.port)
            seats = dict.fromkeys(self._seats, "") if moved else self._seats
            self._saved = stored.SavedPhones(stored.VERSION, address, self._server.port, key, seats)
            self._save()
            self._timer = threading.Timer(NOBODY_CAME, self._later, [self._nobody_came])
            self._timer.daemon = True
            self._timer.start()
        url, loopback = self._server.url, network.is_loopback(address)
        others = [] if loopback else [each for each in network.local_addresses() if each != address]
        advice = self._words("phones.advice.loopback" if loopback else "phones.advice.several" if others else "nothing")
        self._asked += 1
        taps = tuple(tap(f"Try {each}", "phones", address=each) for each in others)
        invitation = Invitation(url, network.qr_code(url), advice, taps, self._asked)
        self._session.conversation.state.invitation = invitation
        self._session.terminal.code(invitation.code)
        self._note(f"Phones join at {url}")
        if others:
            self._note(f"{advice} Tap one on the table screen, or give it to --phones: {', '.join(others)}")
        outcome.events.append(PhonesLetIn(url))
        outcome.lines.append(Line("phones.open"))

    def _nobody_came(self) -> None:
        state = self._session.conversation.state
        if self._server and not self._server.visited and state.invitation:
            self._note(advice := self._words("phones.advice.nobody"))
            self._asked += 1
            state.invitation = replace(state.invitation, advice=advice, asked=self._asked)
            self._tell([Line("phones.nobody")])

    def _shut(self) -> None:
        if self._timer:
            self._timer.cancel()
        if self._server:
            self._server.close()
        self._server = None

    def _carry_out(self, meaning: Meaning, outcome: Response) -> None:
        state, name = self._session.conversation.state, meaning.name or ""
        if meaning.intent == "phones":
            self._invite(outcome, meaning.one("address"))
        elif meaning.intent == "phones-off":
            outcome.lines.append(Line("phones.closed" if self._saved else "phones.none"))
            if self._server:
                self._server.dismiss()
            self._shut()
            self._saved, state.invitation = None, None
        elif name not in self._seats:
            outcome.lines.append(Line("phones.has-none", player=name))
        elif meaning.intent == "by-voice":
            del self._seats[name]
            outcome.lines.append(Line("phones.by-voice", player=name))
        else:
            self._seats[name] = ""
            self._invite(outcome)
            if self._server:
                outcome.lines[:] = [Line("phones.moving", player=name)]
        self._save()
        self._count_connected()

    # What phones ask for.

    def _post(self, request: "Request") -> bool:
        from host.channels.web.limits import MOST_WAITING

        if self._requests.qsize() >= MOST_WAITING:
            return False
        self._requests.put(request)
        if not self._announced:
            self._announced = True
            if not self._later(self._take_requests):
                self._announced = False
        return True

    def _take_requests(self) -> None:
        """Face-down moves that came together are saved and shown together."""
        from host.channels.web.phone_server import Press, Sit, Stand

        session, unsaved = self._session, list[Record]()
        self._announced = False
        for _ in range(self._requests.qsize()):
            phone, message = self._requests.get()
            seat, response = self._seat_of(phone), Response()
            if session.over or not self._server:
                return
            match message:
                case Press(question, picks) if seat:
                    response = session.conversation.tapped(Tapped(question, picks, seat), self._now())
                case Sit(name) if not seat:
                    response = self._sit(phone, name)
                case Stand() if seat:
                    del self._seats[seat]
                    self._save()
                    lines = [Line("phones.by-voice", player=seat)]
                    response = session.conversation.with_phones(frozenset(self._seats), lines, self._now())
            unsaved += response.records
            if response.events:
                self._count_connected()
                session.deliver(replace(response, records=unsaved), self._now())
                unsaved = []
        self._count_connected()
        session.deliver(Response(records=unsaved), self._now())
        if not unsaved:
            session.redraw()

    def _sit(self, phone: "Phone", typed: str) -> Response:
        conversation = self._session.conversation
        try:
            name = conversation.phone_name(typed)
            if self._seats.get(name) and conversation.state.step.evening.guest(name):
                raise Refused("phones.taken", player=name)
            if len(self._seats) >= MOST_SEATS:
                raise Refused("table-full", most=MOST_SEATS)
            lines = [Line("phones.seated", player=name)]
            response = conversation.with_phones(frozenset({*self._seats, name}), lines, self._now(), newcomer=name)
        except Refused as refusal:
            phone.notes.append({"error": conversation.context.lines.whole(refusal.line)})
            return Response()
        for earlier in [each for each, holder in self._seats.items() if holder == phone.holder]:
            self._seats[earlier] = ""  # A player who was taken off the list. Put back, their hand is still private.
        self._seats[name] = phone.holder
        self._save()
        return response

    def _tell(self, lines: Sequence[Line]) -> None:
        now = self._now()
        self._session.deliver(self._session.conversation.with_phones(frozenset(self._seats), lines, now), now)

    # Whose phone is whose.

    @property
    def _seats(self) -> dict[str, str]:
        return self._saved.seats if self._saved else {}

    def _holders(self) -> dict[str, str]:
        evening = self._session.conversation.state.step.evening
        present = {guest.name for guest in evening.guests}
        return {holder: name for name, holder in self._seats.items() if holder and name in present}

    def _seat_of(self, phone: "Phone") -> str | None:
        return self._holders().get(phone.holder)

    def _count_connected(self) -> None:
        here = self._server.holders if self._server else set()
        connected = frozenset(name for holder, name in self._holders().items() if holder in here)
        self._session.conversation.state.connected = connected

    def _showing(self) -> "Showing":
        from host.channels.web.phone_server import Showing

        moment, holders = self._session.conversation.twin(), self._holders()
        names = [guest.name for guest in moment.state.step.evening.guests if guest.status != "gone"]
        free = [name for name in names if name not in holders.values()]
        return Showing(holders, free, [name for name in names if name not in free], lambda it: views.view(moment, it))

    def _load(self) -> None:
        try:
            if journal := self._session.journal:
                self._saved = stored.load(stored.beside(journal.path)) or self._saved
        except Problem as problem:
            self._writable = False
            self._note(f"{problem}; it is left untouched, and phones must join again.")

    def _save(self) -> None:
        try:
            if self._writable and (journal := self._session.journal):
                stored.save(stored.beside(journal.path), self._saved)
        except Problem as problem:
            self._note(f"{problem}; after a restart, phones will have to join again.")

    def _words(self, key: str) -> str:
        return self._session.conversation.context.lines.plain(Line(key))

    def _note(self, text: str) -> None:
        self._session.terminal.note(text)
