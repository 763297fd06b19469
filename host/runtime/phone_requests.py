"""What phones ask for, passed from their server's thread to the game's and carried out there."""

import queue
from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING

from host.channels.web import button_codec
from host.channels.web.limits import MOST_WAITING
from host.dialogue.screens import views
from host.dialogue.state.dialogue_state import Response
from host.engine.lines import Line, Refused
from host.engine.moves import Record
from host.messages.by_hand import Tapped
from host.runtime.phone_seats import PhoneSeats
from host.runtime.session import Session

if TYPE_CHECKING:
    from host.channels.web.phone_server import Phone, PhoneServer, Request

MOST_SEATS = 100


class PhoneRequests:
    def __init__(
        self,
        session: Session,
        seats: PhoneSeats,
        server: Callable[[], "PhoneServer | None"],
        later: Callable[[Callable[[], None]], bool],
        now: Callable[[], float],
    ) -> None:
        self._session, self._seats, self._server, self._later, self._now = session, seats, server, later, now
        self._waiting: queue.SimpleQueue[Request] = queue.SimpleQueue()
        self._announced = False  # The game has been told that some are waiting. They take one place in its inbox.

    def post(self, request: "Request") -> bool:
        if self._waiting.qsize() >= MOST_WAITING:
            return False
        self._waiting.put(request)
        if not self._announced:
            self._announced = True
            if not self._later(self._take):
                self._announced = False
        return True

    def count_connected(self) -> bool:
        """Whether anyone has come or gone."""
        state, here = self._session.conversation.state, server.holders if (server := self._server()) else ()
        before = state.connected
        state.connected = frozenset(name for holder, name in self._seats.by_holder.items() if holder in here)
        return state.connected != before

    def _take(self) -> None:
        """Face-down moves that came together are saved and shown together."""
        session, unsaved = self._session, list[Record]()
        self._announced = False
        for _ in range(self._waiting.qsize()):
            request = self._waiting.get()
            response = self._answer(request) if self._server() and not session.over else Response()
            unsaved += response.records
            if response.events:
                self.count_connected()
                session.deliver(replace(response, records=unsaved), self._now())
                unsaved = []
        if self.count_connected() and not unsaved:
            session.redraw()
        session.deliver(Response(records=unsaved), self._now())

    def _answer(self, request: "Request") -> Response:
        from host.channels.web.phone_server import Press, Sit, Stand

        conversation, seat = self._session.conversation, self._seats.by_holder.get(request.phone.holder)
        match request.message:
            case Press(question, picks) if seat:
                meanings = button_codec.read(picks, views.offer(conversation, seat)[1])
                return conversation.tapped(Tapped(question, meanings, seat), self._now())
            case Sit(name) if not seat:
                return self._sit(request.phone, name)
            case Stand() if seat:
                return self._stand(seat)
        return Response()

    def _stand(self, seat: str) -> Response:
        """Any phone can take a seat that is waiting, so only the table may open a hand."""
        seats = self._seats
        if closed := seats.hands_are_dealt:
            seats.by_name[seat] = ""
        else:
            seats.open_hand(seat)
        seats.save()
        line = Line("phones.stood" if closed else "phones.by-voice", player=seat)
        return self._session.conversation.with_phones(seats.players, [line], self._now())

    def _sit(self, phone: "Phone", typed: str) -> Response:
        conversation, seats = self._session.conversation, self._seats
        try:
            name = conversation.phone_name(typed)
            if name in seats.by_holder.values():
                raise Refused("phones.taken", player=name)
            if phone.holder in seats.shut_out.get(name, ()):
                raise Refused("phones.shut-out", player=name)
            if len(seats.players | {name}) > MOST_SEATS:
                raise Refused("table-full", most=MOST_SEATS)
            lines = [Line("phones.seated", player=name)]
            response = conversation.with_phones(seats.players | {name}, lines, self._now(), newcomer=name)
        except Refused as refusal:
            phone.notes.append({"error": conversation.context.lines.whole(refusal.line)})
            if server := self._server():
                server.wake()
            return Response()
        seats.give(name, phone.holder)
        return response
