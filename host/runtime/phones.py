"""The phones of one evening: letting them in, saying what to try, and shutting them out."""

import base64
import secrets
import threading
from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from host.dialogue.lines.merging import merged
from host.dialogue.state.dialogue_state import Response
from host.engine import intents
from host.engine.events import Asked, PhonesLetIn
from host.engine.lines import Line
from host.engine.meaning import Meaning
from host.engine.view import Invitation
from host.messages.faults import Problem
from host.runtime.phone_requests import PhoneRequests
from host.runtime.phone_seats import PhoneSeats
from host.runtime.session import Session
from host.storage import phones as stored

if TYPE_CHECKING:
    from host.channels.web.phone_server import PhoneServer
    from host.runtime.phone_addresses import PhoneAddresses

NOBODY_CAME = 45.0  # Seconds after which the host says what to try.


class Phones:
    """Other threads hand their work to the game's with `later`."""

    def __init__(self, session: Session, later: Callable[[Callable[[], None]], bool], now: Callable[[], float]):
        self._session, self._later, self._now = session, later, now
        self._seats = PhoneSeats(session)
        self._server: PhoneServer | None = None
        self._requests = PhoneRequests(session, self._seats, lambda: self._server, later, now, self._got_through)
        self._timer: threading.Timer | None = None
        self._asked = 0

    @cached_property
    def _addresses(self) -> "PhoneAddresses":
        from host.runtime.phone_addresses import PhoneAddresses  # Here, so that a table with no phones doesn't wait.

        return PhoneAddresses()

    def start(self, address: str | None) -> Response:
        """Take up the evening's phones, and with `--phones` let more in. It raises for an address that won't do."""
        response = Response()
        self._seats.load()
        if address and address.strip():
            from host.channels.web import network

            self._addresses.named, port = network.named_address(address)
            self._open(response, self._addresses.named, port)
        elif address is not None:
            self._invite(response)
        elif self._seats.saved or self._seats.players:
            self._reopen(response)
        conversation = self._session.conversation
        conversation.context = replace(conversation.context, phones=self._seats.players)
        return response

    def follow(self, response: Response, now: float) -> Response:
        """Do what a response asks about phones, and give it back with the outcome."""
        response = self._follow(response, now)
        self._requests.review()
        return response

    def _follow(self, response: Response, now: float) -> Response:
        outcome, renamed = Response(), not response.resumed and self._seats.follow_names()
        if response.resumed and self._take_up(outcome):
            outcome.lines[:] = [line for line in outcome.lines if line.name == "phones.lost"]
        elif response.phones:
            self._requests.review()  # A phone with a claim may have only just come back.
            for meaning in response.phones:
                self._carry_out(meaning, outcome)
            outcome.lines[:] = merged(outcome.lines, self._session.conversation.context.lines)
        elif not renamed:
            return response
        told = self._session.conversation.with_phones(self._seats.players, outcome.lines, now)
        asked = [event for event in (*response.events, *told.events) if isinstance(event, Asked)][-1:]
        events = [event for event in (*response.events, *outcome.events, *told.events) if not isinstance(event, Asked)]
        return replace(response, events=[*events, *asked], sentences=response.sentences + told.sentences)

    def show(self) -> None:
        if self._server:
            self._server.show(self._seats.showing(self._requests.refusals.shown))

    def close(self) -> None:
        self._shut()
        state = self._session.conversation.state
        if self._seats.saved and not (
            self._session.journal and self._session.journal.started and state.step.evening.games
        ):
            self._seats.saved = None  # There will be nothing to resume.
            self._seats.save()

    def _take_up(self, outcome: Response) -> bool:
        """The table went on with an unfinished evening. Phones that it had come back, at the address they know."""
        was_open = bool(self._server)
        if not self._seats.load():
            if was_open:
                self._seats.save()
            return False
        self._shut()
        if was_open:
            self._invite(outcome)
        else:
            self._reopen(outcome)
        return True

    def _reopen(self, outcome: Response) -> None:
        from host.channels.web import network

        if self._seats.saved and network.is_ours(self._seats.saved.address):
            self._invite(outcome)
        elif not self._seats.saved:
            outcome.lines += [Line("phones.lost")] if self._seats.hands_are_dealt else []
        else:
            self._note('The laptop has changed networks. Say "host, use phones" for a new code, or "no more phones".')

    def _invite(self, outcome: Response, chosen: str | None = None) -> None:
        """At the first address that can be opened, starting with any that the table chose."""
        from host.channels.web import network
        from host.runtime import phone_addresses

        current, problem = self._seats.saved.address if self._seats.saved else None, None
        addresses = self._addresses.to_try(current, seats_held=bool(self._seats.by_holder))
        for address in ([chosen] if chosen and network.is_ours(chosen) else []) + addresses:
            try:
                return self._open(outcome, address)
            except Problem as failure:
                problem = problem or failure
        self._note(advice := f"Phones can't join: {problem or network.no_network()}.")
        self._asked += 1
        others = () if problem else phone_addresses.others(None)
        self._session.conversation.state.invitation = Invitation("", (), advice, others, self._asked)
        self._note_others()
        outcome.lines.append(Line("phones.no-network"))
        return None

    def _open(self, outcome: Response, address: str, port: int | None = None) -> None:
        from host.channels.web import network
        from host.runtime import phone_addresses

        again = bool(self._server)
        server = self._server if self._server and self._server.address == address else self._listen(address, port)
        # One code is all that most tables need. A table that asks twice may be in trouble.
        others = phone_addresses.others(address) if again else ()
        advice = "phones.advice.several" if others else "nothing"
        if network.is_loopback(address):
            advice = "phones.advice.loopback"
        if self._addresses.has_failed(address):
            advice = "phones.advice.nobody"
        self._asked += 1
        invitation = Invitation(server.url, network.qr_code(server.url), self._words(advice), others, self._asked)
        self._session.conversation.state.invitation = invitation
        self._session.terminal.code(invitation.code)
        self._note(f"Phones join at {server.url}")
        self._note_others()
        outcome.events.append(PhonesLetIn(server.url))
        outcome.lines.append(Line("phones.open"))

    def _listen(self, address: str, port: int | None) -> "PhoneServer":
        """If this address can't be opened, the one that is open stays so."""
        from host.channels.web import phone_server

        seats, saved = self._seats, self._seats.saved
        key = saved.key if saved else base64.b32encode(secrets.token_bytes(16)).decode().rstrip("=").lower()
        ports = (port,) if port else (*([saved.port] if saved else []), *phone_server.PORTS)
        server = phone_server.PhoneServer(address, ports, key, seats.showing({}), self._requests)
        self._shut()
        self._server = server
        # A browser keeps a secret for one address only, so after a move the seats wait to be taken again.
        if saved and (saved.address, saved.port) != (address, server.port):
            seats.by_name = dict.fromkeys(seats.by_name, "")
        seats.saved = stored.SavedPhones(stored.VERSION, address, server.port, key, {})
        seats.save()
        self._timer = threading.Timer(NOBODY_CAME, self._later, [lambda: self._nobody_came(server)])
        self._timer.daemon = True
        self._timer.start()
        return server

    def _nobody_came(self, server: "PhoneServer") -> None:
        from host.runtime import phone_addresses

        conversation, state, now = self._session.conversation, self._session.conversation.state, self._now()
        if server is self._server and not server.greeted and state.invitation:
            self._addresses.note_failure(server.address)
            self._note(advice := self._words("phones.advice.nobody"))
            self._asked += 1
            others = phone_addresses.others(server.address)
            state.invitation = replace(state.invitation, advice=advice, taps=others, asked=self._asked)
            self._note_others()
            self._session.deliver(conversation.with_phones(self._seats.players, [Line("phones.nobody")], now), now)

    def _got_through(self) -> bool:
        """Take back "no phone has got through", if it was said and one now has."""
        server, state = self._server, self._session.conversation.state
        if not (server and server.greeted and state.invitation and self._addresses.has_failed(server.address)):
            return False
        self._addresses.note_success(server.address)
        said = self._words("phones.nobody")
        state.invitation = replace(state.invitation, advice="", taps=())
        state.captions = tuple((who, text) for who, text in state.captions if said not in text)
        state.reading = "" if said in state.reading else state.reading
        self._note("A phone has got through.")
        return True

    def _note_others(self) -> None:
        if (invitation := self._session.conversation.state.invitation) and invitation.taps:
            others = ", ".join(tap.label.removeprefix("Try ") for tap in invitation.taps)
            self._note(f"This laptop is also at {others}. Tap one on the table screen, or give it to --phones.")

    def _shut(self) -> None:
        if self._timer:
            self._timer.cancel()
        if self._server:
            self._server.close()
        self._server = None

    def _carry_out(self, meaning: Meaning, outcome: Response) -> None:
        state, name = self._session.conversation.state, meaning.name or ""
        if isinstance(meaning, intents.Phones):
            self._invite(outcome, meaning.address)
        elif isinstance(meaning, intents.PhonesOff):
            outcome.lines.append(Line("phones.closed" if self._seats.saved or self._seats.players else "phones.none"))
            if self._server:
                self._server.dismiss()
            self._shut()
            self._seats.saved, self._seats.by_name, self._seats.shut_out, state.invitation = None, {}, {}, None
        elif name not in self._seats.players:
            outcome.lines.append(Line("phones.has-none", player=name))
        elif isinstance(meaning, intents.ByVoice):
            self._seats.open_hand(name)
            outcome.lines.append(Line("phones.by-voice", player=name))
        elif self._requests.refusals.grant(name):
            outcome.lines.append(Line("phones.moved", player=name))
        else:
            self._seats.move(name)
            told = len(outcome.lines)
            self._invite(outcome)
            if self._server:
                outcome.lines[told:] = [Line("phones.moving", player=name)]
        self._seats.save()

    def _words(self, key: str) -> str:
        return self._session.conversation.context.lines.plain(Line(key))

    def _note(self, text: str) -> None:
        self._session.terminal.note(text)
