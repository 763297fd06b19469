"""The phones' server: the only thing that listens beyond loopback. Everything is under the join key.

It decides nothing. It passes on what a phone asks for, with the hash of that phone's secret, and sends each phone
the view that was made for its seat.
"""

import asyncio
import contextlib
import hashlib
import logging
import secrets
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, NamedTuple

import msgspec

from host.channels.web import button_codec, limits, serving
from host.engine.view import View

PORTS = (*range(8762, 8770), 0)
FILES = frozenset("phone.js phone.css base.css cards.css cards.js dom.js link.js taps.js recap.js icon.svg".split())
HEARTBEAT, STALLED = 4.0, 10.0  # Seconds.
GATHER = 0.1  # Seconds before the phones are redrawn: the table goes first, and many taps make one update.
REST = 0.6  # Seconds after a redraw before the next, unless the phone itself was tapped. Its views slow the table's.
FEW_PHONES = 8  # So few need no rest.


class _Message(msgspec.Struct, tag_field="do", tag=str.lower):
    pass


class Hello(_Message):
    secret: str = ""


class Sit(_Message):
    name: str


class Stand(_Message):
    pass


class Press(_Message):
    question: int
    picks: tuple[button_codec.Pick, ...]


_DECODER = msgspec.json.Decoder(Hello | Sit | Stand | Press)


@dataclass(eq=False)
class Phone:
    holder: str = ""  # The SHA-256 of its secret, once it has said hello.
    notes: list[dict[str, str]] = field(default_factory=list)  # For it alone, ahead of its next view.
    tapped: asyncio.Event = field(default_factory=asyncio.Event)


class Request(NamedTuple):
    phone: Phone
    message: Sit | Stand | Press | None  # None when it has come or gone.


class Showing(NamedTuple):
    """One moment of the evening."""

    seats: Mapping[str, str]  # The player for each holder.
    free: Sequence[str]  # The names that a new phone may take.
    taken: Sequence[str]
    shut_out: Mapping[str, Sequence[str]]  # For a name, the holders that may not take it.
    view: Callable[[str], View]

    def knows(self, holder: str) -> bool:
        """A phone that is shut out keeps its secret too, or a reload would make it a new phone."""
        return holder in self.seats or any(holder in holders for holders in self.shut_out.values())


def _hashed(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()


class PhoneServer:
    def __init__(
        self, address: str, ports: Sequence[int], key: str, showing: Showing, post: Callable[[Request], bool]
    ) -> None:
        self._socket = serving.listening_socket(address, ports)
        self.port: int = self._socket.getsockname()[1]
        self._host = f"{address}:{self.port}"
        self.url = f"http://{self._host}/{key}"
        self.visited = False
        self._key, self._showing, self._post = key, showing, post
        self._phones: frozenset[Phone] = frozenset()  # Replaced whole, since the game's thread reads it.
        self._strangers: dict[Any, asyncio.TimerHandle] = {}
        self._allowance = lru_cache(1024)(lambda _: limits.Allowance(limits.REQUEST_RATE, limits.REQUEST_BURST))
        self._thread = serving.ServerThread("phones", self._socket, self._serve)
        self._thread.start()

    @property
    def holders(self) -> set[str]:
        return {phone.holder for phone in self._phones}

    def show(self, showing: Showing) -> None:
        self._showing = showing
        self._thread.changed()

    def wake(self) -> None:
        """Send any notes."""
        self._thread.changed()

    def dismiss(self) -> None:
        """Tell the phones that they aren't to come back."""
        for phone in self._phones:
            phone.notes.append({"dismissed": "The table has stopped using phones."})

    def close(self) -> None:
        self._thread.close()

    async def _serve(self) -> None:
        from aiohttp import web

        server = web.Server(self._handle, access_log=None, max_line_size=1024, max_field_size=4096)
        listener = await self._thread.loop.create_server(lambda: self._accept(server()), sock=self._socket)
        await self._thread.closing.wait()
        listener.close()
        self._thread.wake()
        await server.shutdown(0.5)

    def _accept(self, connection: Any) -> Any:
        if len(self._strangers) >= limits.MOST_STRANGERS:
            self._drop(next(iter(self._strangers)))
        self._strangers[connection] = self._thread.loop.call_later(limits.STRANGER_SECONDS, self._drop, connection)
        return connection

    def _drop(self, connection: Any) -> None:
        self._strangers.pop(connection).cancel()
        # A turn later, by when even the newest connection has its transport.
        self._thread.loop.call_later(0.01, connection.force_close)

    async def _handle(self, request: Any) -> Any:
        key, _, name = request.path.removeprefix("/").partition("/")
        if not self._allowance(request.remote).spend():
            return _reply(429, "Too much at once.")
        if not secrets.compare_digest(key.encode(errors="replace"), self._key.encode()):
            return _reply(403, "Scan the code on the table's screen to join.")
        if request.headers.get("Origin", f"http://{self._host}") != f"http://{self._host}":
            return _reply(403, "Other sites may not use this page.")
        if request.method != "GET":
            return _reply(405, "There is nothing to send here.")
        self.visited = True
        if name == "socket":
            return await self._connect(request)
        if not (file := serving.page_file(name or "phone.html") if name in FILES or not name else None):
            return _reply(404, "There is no such page.")
        content, kind = file
        return _reply(200, content if name else content.replace(b'="./', f'="/{key}/'.encode()), kind, self._host)

    async def _connect(self, request: Any) -> Any:
        from aiohttp import web

        socket = web.WebSocketResponse(
            timeout=0.2, heartbeat=2 * HEARTBEAT, max_msg_size=limits.LARGEST_MESSAGE, compress=False
        )
        if len(self._phones) >= limits.MOST_PHONES:
            return _reply(503, "Too many phones are connected.")
        if not socket.can_prepare(request):
            return _reply(400, "This address takes a WebSocket.")
        phone, changed = Phone(), asyncio.Event()
        self._phones |= {phone}
        self._thread.watchers.add(changed)
        tasks: list[asyncio.Task[None]] = []
        try:
            await socket.prepare(request)
            work = self._read(socket, phone, changed, request.protocol), self._write(socket, phone, changed)
            tasks += map(asyncio.create_task, work)
            for task in (await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED))[0]:
                if (error := task.exception()) and not isinstance(error, OSError):
                    logging.getLogger(__name__).error("A phone's connection met a bug", exc_info=error)
        finally:
            self._phones -= {phone}
            self._thread.watchers.discard(changed)
            self._post(Request(phone, None))
            for task in tasks:
                task.cancel()
            self._thread.loop.call_later(1.0, request.protocol.force_close)
        return socket

    async def _read(self, socket: Any, phone: Phone, changed: asyncio.Event, connection: Any) -> None:
        allowance = limits.Allowance(limits.PHONE_RATE, limits.PHONE_BURST)
        async for frame in socket:
            try:
                message = _DECODER.decode(frame.data)
            except (msgspec.DecodeError, ValueError, TypeError, RecursionError):
                message = None
            if message is None or isinstance(message, Hello) == bool(phone.holder):
                await socket.close(code=1003, message=b"Send hello once, and then sit, stand or press.")
            elif not allowance.spend(limits.SEATING_COST if isinstance(message, Sit | Stand) else 1):
                await socket.close(code=1008, message=b"Too much at once.")
            elif isinstance(message, Hello):
                secret = message.secret if self._showing.knows(_hashed(message.secret)) else secrets.token_urlsafe(24)
                phone.holder = _hashed(secret)
                phone.notes.append({"secret": secret})
                if timer := self._strangers.pop(connection, None):
                    timer.cancel()
                self._post(Request(phone, None))
                changed.set()
            elif self._post(Request(phone, message)):
                phone.tapped.set()
            else:
                await socket.close(code=1013, message=b"The host is busy.")

    async def _write(self, socket: Any, phone: Phone, changed: asyncio.Event) -> None:
        sent = b""
        with contextlib.suppress(OSError, TimeoutError):
            while True:
                with contextlib.suppress(TimeoutError):
                    await asyncio.wait_for(changed.wait(), HEARTBEAT)
                if news := changed.is_set():
                    await asyncio.sleep(GATHER)
                changed.clear()
                last, messages = self._thread.closing.is_set(), [] if news else [b"{}"]
                while phone.notes:
                    messages.append(msgspec.json.encode(phone.notes.pop(0)))
                if news and phone.holder and (screen := self._screen(phone)) != sent:
                    messages.append(sent := screen)
                for message in messages:
                    await asyncio.wait_for(socket.send_str(message.decode()), STALLED)
                if last:
                    return
                if news and len(self._phones) > FEW_PHONES:
                    with contextlib.suppress(TimeoutError):
                        await asyncio.wait_for(phone.tapped.wait(), REST)
                phone.tapped.clear()

    def _screen(self, phone: Phone) -> bytes:
        showing = self._showing
        if seat := showing.seats.get(phone.holder):
            return msgspec.json.encode({"seat": seat, "view": showing.view(seat)})
        barred = [name for name in showing.free if phone.holder in showing.shut_out.get(name, ())]
        free = [name for name in showing.free if name not in barred]
        return msgspec.json.encode({"free": free, "taken": [*showing.taken, *barred]})


def _reply(status: int, content: str | bytes, kind: str = "text/plain", host: str = "") -> Any:
    from aiohttp import web

    headers = dict(serving.HEADERS)
    if host:  # Older Safari doesn't count a WebSocket as 'self'.
        headers["Content-Security-Policy"] += f"; connect-src ws://{host}"
    body = content.encode() if isinstance(content, str) else content
    response = web.Response(status=status, body=body, content_type=kind, charset="utf-8", headers=headers)
    response.force_close()
    return response
