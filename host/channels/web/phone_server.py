"""The phones' server: the only thing that listens beyond loopback. Everything is under the join key.

It decides nothing. It passes on what a phone asks for, with the hash of that phone's secret, and sends each phone
the view that was made for its seat.

A phone opens `events`, whose first event is a random token, and posts its messages to `send/TOKEN` for as long as
that stream lasts. So its hello shows that both directions work.
"""

import asyncio
import hashlib
import logging
import secrets
import time
from collections.abc import AsyncGenerator, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, NamedTuple, Protocol

import msgspec

from host.channels.web import limits, serving, streams
from host.channels.web.phone_messages import Hello, Message, PhoneSnapshot, Pong, Press, Sit, Stand

PORTS = (*range(8762, 8770), 0)
HEARTBEAT = 4.0  # Seconds between events when there is no news.
PING_AFTER, GONE_AFTER = 6.0, 15.0  # Seconds without a message from a phone.
GATHER = 0.25  # Seconds for which others' face-down moves wait, so that many make one update.
# The game is told of messages once they pause, or have waited this long. Each telling costs a save and a redraw.
LULL, LONGEST_WAIT = 0.004, 0.025

_SHAPE: Any = Message
_ADVICE = "Send hello once, and then sit, stand or press."


@dataclass(eq=False)
class Phone:
    connection: Any
    holder: str = ""  # The SHA-256 of its secret, once it has said hello.
    notes: list[dict[str, str]] = field(default_factory=list)  # For it alone, ahead of its next view.
    changed: asyncio.Event = field(default_factory=asyncio.Event)
    urgent: asyncio.Event = field(default_factory=asyncio.Event)
    heard_at: float = field(default_factory=time.monotonic)
    allowance: limits.Allowance = field(default_factory=lambda: limits.Allowance(limits.PHONE_RATE, limits.PHONE_BURST))
    ended: bool = False

    def hurry(self) -> None:
        self.changed.set()
        self.urgent.set()

    def end(self) -> None:
        self.ended = True
        self.hurry()


class Request(NamedTuple):
    phone: Phone
    message: Sit | Stand | Press | None  # None when it has come or gone.


class Inbox(Protocol):
    def put(self, request: Request) -> bool:
        """Whether there was room."""

    def announce(self) -> None:
        """Have the game take what has been put."""


def _hashed(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()


class PhoneServer:
    def __init__(self, address: str, ports: Sequence[int], key: str, showing: PhoneSnapshot, inbox: Inbox) -> None:
        self._socket = serving.listening_socket(address, ports)
        self.address = address
        self.port: int = self._socket.getsockname()[1]
        self._origin = f"http://{address}:{self.port}"
        self.url = f"{self._origin}/{key}"
        self.greeted = False  # Some phone has said hello.
        self._key, self._showing, self._inbox = key, showing, inbox
        self._announcing: asyncio.TimerHandle | None = None
        self._announce_by = 0.0
        self._files = serving.files_used_by("phone.html")
        self._phones: Mapping[str, Phone] = {}  # By token. Replaced whole, since the game's thread reads it.
        self._strangers: dict[Any, asyncio.TimerHandle] = {}
        self._allowance = lru_cache(1024)(lambda _: limits.Allowance(limits.REQUEST_RATE, limits.REQUEST_BURST))
        self._thread = serving.ServerThread("phones", self._socket, self._serve)
        self._thread.start()

    @property
    def holders(self) -> set[str]:
        return {phone.holder for phone in self._phones.values()}

    def show(self, showing: PhoneSnapshot) -> None:
        before, self._showing = self._showing, showing
        if showing.question == before.question:
            self._thread.changed()
        else:
            self.hurry(self._phones.values())

    def hurry(self, phones: Iterable[Phone]) -> None:
        """Send these their screens without waiting for more news."""

        def wake() -> None:
            for phone in phones:
                phone.hurry()

        self._thread.call(wake)

    def dismiss(self) -> None:
        """Tell the phones that they aren't to come back."""
        for phone in self._phones.values():
            phone.notes.append({"dismissed": "The table has stopped using phones."})

    def close(self) -> None:
        self._thread.close()

    async def _serve(self) -> None:
        from aiohttp import web

        server = web.Server(
            self._handle, access_log=None, max_line_size=1024, max_field_size=4096, handler_cancellation=True
        )
        listener = await self._thread.loop.create_server(lambda: self._accept(server()), sock=self._socket)
        await self._thread.closing.wait()
        listener.close()
        for phone in self._phones.values():
            phone.end()
        await server.shutdown(0.5)

    def _accept(self, connection: Any) -> Any:
        if len(self._strangers) >= limits.MOST_STRANGERS:
            self._drop(next(iter(self._strangers)))
        self._strangers[connection] = self._thread.loop.call_later(limits.STRANGER_SECONDS, self._drop, connection)
        return connection

    def _drop(self, connection: Any) -> None:
        self._keep(connection)
        # A turn later, by when even the newest connection has its transport.
        self._thread.loop.call_later(0.01, connection.force_close)

    def _keep(self, connection: Any) -> None:
        if timer := self._strangers.pop(connection, None):
            timer.cancel()

    async def _handle(self, request: Any) -> Any:
        try:
            return await self._route(request)
        except streams.BadRequest as refusal:
            return _reply(refusal.status, refusal.advice)
        except Exception:
            logging.getLogger(__name__).exception("A phone's request met a bug")
            raise

    async def _route(self, request: Any) -> Any:
        key, _, name = request.path.removeprefix("/").partition("/")
        sending = name.startswith("send/")
        phone = self._phones.get(name.removeprefix("send/")) if sending else None
        # A connected phone has an allowance of its own, since many may share an address.
        if not (phone or self._allowance(request.remote).spend()):
            return _reply(429, "Too much at once.")
        if not secrets.compare_digest(key.encode(errors="replace"), self._key.encode()):
            return _reply(403, "Scan the code on the table's screen to join.")
        if request.headers.get("Origin", self._origin) != self._origin:
            return _reply(403, "Other sites may not use this page.")
        if request.method != ("POST" if sending else "GET"):
            return _reply(405, f"This address takes no {request.method}.")
        if sending:
            return await self._receive(request, phone) if phone else _reply(410, "That stream has ended.")
        if name == "events":
            return await self._connect(request)
        if not (file := serving.page_file(name or "phone.html") if name in self._files or not name else None):
            return _reply(404, "There is no such page.")
        content, kind = file
        return _reply(200, content if name else content.replace(b'="./', f'="/{key}/'.encode()), kind)

    async def _connect(self, request: Any) -> Any:
        if len(self._phones) >= limits.MOST_PHONES:
            return _reply(503, "Too many phones are connected.")
        token, phone = secrets.token_hex(16), Phone(request.protocol)
        self._phones = {**self._phones, token: phone}
        self._thread.watchers.add(phone.changed)
        try:
            return await streams.send_events(request, self._events(token, phone))
        finally:
            self._phones = {each: other for each, other in self._phones.items() if other is not phone}
            self._thread.watchers.discard(phone.changed)
            if phone.holder:
                self._post(Request(phone, None))

    async def _events(self, token: str, phone: Phone) -> AsyncGenerator[bytes, None]:
        yield msgspec.json.encode({"token": token})
        sent, sent_at = b"", time.monotonic()
        while time.monotonic() - phone.heard_at < GONE_AFTER:
            if news := await streams.is_set_within(phone.changed, sent_at + HEARTBEAT - time.monotonic()):
                await streams.is_set_within(phone.urgent, GATHER)
            phone.changed.clear()
            phone.urgent.clear()
            last = phone.ended
            while phone.notes:
                yield msgspec.json.encode(phone.notes.pop(0))
            if news and phone.holder and (screen := self._showing.screen(phone.holder)) != sent:
                yield (sent := screen)
            if last:
                return
            if (now := time.monotonic()) >= sent_at + HEARTBEAT:
                sent_at = now
                yield b'{"ping":true}' if phone.holder and now - phone.heard_at > PING_AFTER else b"{}"

    async def _receive(self, request: Any, phone: Phone) -> Any:
        try:
            self._take(phone, await streams.read_json(request, _SHAPE, limits.LARGEST_MESSAGE, _ADVICE))
        except streams.BadRequest:
            phone.end()
            raise
        self._keep(request.protocol)  # It closes with this reply.
        return _reply(204)

    def _take(self, phone: Phone, message: Message) -> None:
        if isinstance(message, Hello) == bool(phone.holder):
            raise streams.BadRequest(400, _ADVICE)
        if phone.ended or not phone.allowance.spend(limits.SEATING_COST if isinstance(message, Sit | Stand) else 1):
            raise streams.BadRequest(429, "Too much at once.")
        phone.heard_at = time.monotonic()
        if isinstance(message, Hello):
            secret = message.secret if self._showing.knows(_hashed(message.secret)) else secrets.token_urlsafe(24)
            phone.holder, self.greeted = _hashed(secret), True
            phone.notes.append({"secret": secret})
            phone.hurry()
            self._keep(phone.connection)
            self._post(Request(phone, None))
        elif not (isinstance(message, Pong) or self._post(Request(phone, message))):
            raise streams.BadRequest(503, "The host is busy.")

    def _post(self, request: Request) -> bool:
        now = self._thread.loop.time()
        if self._announcing:
            self._announcing.cancel()
        else:
            self._announce_by = now + LONGEST_WAIT
        self._announcing = self._thread.loop.call_at(min(now + LULL, self._announce_by), self._announce)
        return self._inbox.put(request)

    def _announce(self) -> None:
        self._announcing = None
        self._inbox.announce()


def _reply(status: int, content: str | bytes = b"", kind: str = "text/plain") -> Any:
    """It ends the connection, since a browser may not resend a POST that meets an idle one being dropped."""
    from aiohttp import web

    body = content.encode() if isinstance(content, str) else content
    response = web.Response(status=status, body=body, content_type=kind, charset="utf-8", headers=serving.HEADERS)
    response.force_close()
    return response
