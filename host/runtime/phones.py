"""The phones of one evening: letting them in, saying what to try, and shutting them out."""

import base64
import secrets
import threading
from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING

from host.dialogue.lines.merging import merged
from host.dialogue.state.dialogue_state import Response
from host.engine import intents
from host.engine.events import Asked, PhonesLetIn
from host.engine.lines import Line
from host.engine.meaning import Meaning
from host.engine.view import Invitation, Tap
from host.messages.faults import Problem
from host.runtime.phone_requests import PhoneRequests
from host.runtime.phone_seats import PhoneSeats
from host.runtime.session import Session
from host.storage import phones as stored

if TYPE_CHECKING:
    from host.channels.web.phone_server import PhoneServer

NOBODY_CAME = 45.0  # Seconds after which the host says what to try.


class Phones:
    """Other threads hand their work to the game's with `later`."""

    def __init__(self, session: Session, later: Callable[[Callable[[], None]], bool], now: Callable[[], float]):
        self._session, self._later, self._now = session, later, now
        self._seats = PhoneSeats(session)
        self._server: PhoneServer | None = None
        self._requests = PhoneRequests(session, self._seats, lambda: self._server, later, now)
        self._timer: threading.Timer | None = None
        self._asked = 0

    def start(self, address: str | None) -> Response:
        """Take up the evening's phones, and with `--phones` let more in. It raises for an address that won't do."""
        response = Response()
        self._seats.load()
        if address and address.strip():
            from host.channels.web import network

            self._open(response, *network.named_address(address))
        elif address is not None:
            self._invite(response)
        elif self._seats.saved or self._seats.players:
            self._reopen(response)
        conversation = self._session.conversation
        conversation.context = replace(conversation.context, phones=self._seats.players)
        return response

    def follow(self, response: Response, now: float) -> Response:
        """Do what a response asks about phones, and give it back with the outcome."""
        outcome, renamed = Response(), not response.resumed and self._seats.follow_names()
        if response.resumed and self._take_up(outcome):
            outcome.lines[:] = [line for line in outcome.lines if line.name == "phones.lost"]
        elif response.phones:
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
            self._server.show(self._seats.showing())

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

    def _invite(self, outcome: Response, address: str | None = None) -> None:
        from host.channels.web import network

        try:
            address = address or (self._seats.saved.address if self._seats.saved else None)
            self._open(outcome, address if address and network.is_ours(address) else network.best_address())
        except Problem as problem:
            self._note(advice := f"Phones can't join: {problem}.")
            self._asked += 1
            self._session.conversation.state.invitation = Invitation("", (), advice, asked=self._asked)
            outcome.lines.append(Line("phones.no-network"))

    def _open(self, outcome: Response, address: str, port: int | None = None) -> None:
        from host.channels.web import network, phone_server

        saved = self._seats.saved
        if not (self._server and saved and saved.address == address):
            self._shut()
            key = saved.key if saved else base64.b32encode(secrets.token_bytes(16)).decode().rstrip("=").lower()
            ports = (port,) if port else (*([saved.port] if saved else []), *phone_server.PORTS)
            self._server = phone_server.PhoneServer(address, ports, key, self._seats.showing(), self._requests.post)
            # A browser keeps a secret for one address only, so after a move the seats wait to be taken again.
            moved = saved and (saved.address, saved.port) != (address, self._server.port)
            self._seats.by_name = dict.fromkeys(self._seats.by_name, "") if moved else self._seats.by_name
            self._seats.saved = stored.SavedPhones(stored.VERSION, address, self._server.port, key, {})
            self._seats.save()
            self._timer = threading.Timer(NOBODY_CAME, self._later, [self._nobody_came])
            self._timer.daemon = True
            self._timer.start()
        url, loopback = self._server.url, network.is_loopback(address)
        others = [] if loopback else [each for each in network.local_addresses() if each != address]
        advice = self._words("phones.advice.loopback" if loopback else "phones.advice.several" if others else "nothing")
        self._asked += 1
        taps = tuple(Tap(f"Try {each}", intents.Phones(each)) for each in others)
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
            conversation, now = self._session.conversation, self._now()
            self._session.deliver(conversation.with_phones(self._seats.players, [Line("phones.nobody")], now), now)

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
        else:
            self._seats.move(name)
            told = len(outcome.lines)
            self._invite(outcome)
            if self._server:
                outcome.lines[told:] = [Line("phones.moving", player=name)]
        self._seats.save()
        self._requests.count_connected()

    def _words(self, key: str) -> str:
        return self._session.conversation.context.lines.plain(Line(key))

    def _note(self, text: str) -> None:
        self._session.terminal.note(text)
