"""What phones ask for, passed from their server's thread to the game's and carried out there."""

import queue
import threading
from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING

from host.channels.web import button_codec
from host.channels.web.limits import MOST_WAITING
from host.channels.web.phone_messages import Press, Sit, Stand
from host.dialogue.inputs import phone_seating
from host.dialogue.screens import views
from host.dialogue.state.dialogue_state import Response
from host.engine.lines import Line, Refused
from host.engine.moves import Record
from host.messages.by_hand import Tapped
from host.runtime.phone_refusals import PhoneRefusals
from host.runtime.phone_seats import PhoneSeats
from host.runtime.session import Session

if TYPE_CHECKING:
    from host.channels.web.phone_server import PhoneServer, Request


class PhoneRequests:
    def __init__(
        self,
        session: Session,
        seats: PhoneSeats,
        server: Callable[[], "PhoneServer | None"],
        later: Callable[[Callable[[], None]], bool],
        now: Callable[[], float],
        on_hello: Callable[[], bool],
    ) -> None:
        """`on_hello` is called when a phone may have got through, and says whether the screens are to change."""
        self.refusals = PhoneRefusals(seats, session.conversation.context.lines)
        self._on_hello = on_hello
        self._lapse: threading.Timer | None = None
        self._typed_in: dict[str, str] = {}  # For a name that came to the table by being typed on a phone, its holder.
        self._session, self._seats, self._server, self._later, self._now = session, seats, server, later, now
        self._waiting: queue.SimpleQueue[Request] = queue.SimpleQueue()
        self._announced = False  # The game has been told that some are waiting. They take one place in its inbox.

    def put(self, request: "Request") -> bool:
        if self._waiting.qsize() >= MOST_WAITING:
            return False
        self._waiting.put(request)
        return True

    def announce(self) -> None:
        if not self._announced:
            self._announced = True
            if not self._later(self._take):
                self._announced = False

    def review(self) -> bool:
        """Bring up to date who is connected, refused or claiming a seat. Says whether the screens are to change."""
        state, here = self._session.conversation.state, server.holders if (server := self._server()) else set()
        before = state.connected
        state.connected = frozenset(name for holder, name in self._seats.by_holder.items() if holder in here)
        changed = self.refusals.review(here)
        if state.invitation and state.invitation.claims != (claims := self.refusals.taps):
            state.invitation = replace(state.invitation, claims=claims)
        if not self._lapse and (seconds := self.refusals.seconds_to_next_lapse) is not None:
            self._lapse = threading.Timer(seconds, self._lapsed)
            self._lapse.daemon = True
            self._lapse.start()
        return changed or state.connected != before

    def _lapsed(self) -> None:
        self._lapse = None
        self.announce()

    def _take(self) -> None:
        """Face-down moves that came together are saved and shown together."""
        session, unsaved = self._session, list[Record]()
        self._announced = False
        requests = [self._waiting.get() for _ in range(self._waiting.qsize())]
        advised = self._on_hello()
        for request in requests:
            response = self._answer(request) if self._server() and not session.over else Response()
            unsaved += response.records
            if response.events:
                session.deliver(replace(response, records=unsaved), self._now())
                unsaved = []
        if unsaved:
            session.deliver(Response(records=unsaved), self._now())
        elif self.review() or advised:
            session.redraw()
        if server := self._server():
            server.hurry([request.phone for request in requests if request.message])

    def _answer(self, request: "Request") -> Response:
        conversation, seat = self._session.conversation, self._seats.by_holder.get(request.phone.holder)
        match request.message:
            case Press(question, picks) if seat:
                meanings = button_codec.read(picks, views.offer(conversation, seat)[1])
                return conversation.tapped(Tapped(question, meanings, seat), self._now())
            case Sit(name) if not seat:
                return self._sit(request.phone.holder, name)
            case Stand() if seat:
                return self._stand(seat)
        return Response()

    def _stand(self, seat: str) -> Response:
        """Any phone can take a seat that is waiting, so only the table may open a hand."""
        conversation, seats = self._session.conversation, self._seats
        state, context = conversation.state, conversation.context
        own = self._typed_in.pop(seat, None) == seats.by_name[seat]
        mistake = own and phone_seating.was_a_mistake(state.step, context, seat)
        if closed := seats.hands_are_dealt and not mistake:
            seats.by_name[seat] = ""
        else:
            seats.open_hand(seat)
        seats.save()
        if mistake:
            conversation.context = replace(context, phones=seats.players)
            return phone_seating.unseat(conversation.context, state, seat, self._now())
        line = Line("phones.stood" if closed else "phones.by-voice", player=seat)
        return conversation.with_phones(seats.players, [line], self._now())

    def _sit(self, holder: str, typed: str) -> Response:
        conversation, seats = self._session.conversation, self._seats
        try:
            name = seats.name_for(holder, typed)
        except Refused:
            self.refusals.add(holder, typed)
            return Response()
        if not (guest := conversation.state.step.evening.guest(name)):
            self._typed_in[name] = holder
        line = Line("phones.seated-out" if guest and guest.status == "sitting-out" else "phones.seated", player=name)
        response = conversation.with_phones(seats.players | {name}, [line], self._now(), newcomer=name)
        seats.give(name, holder)
        return response
