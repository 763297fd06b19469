"""The table page's server, on loopback. Whoever reaches it has all the table's powers."""

import asyncio
import secrets
from collections.abc import AsyncGenerator, Callable
from typing import Any

import msgspec

from host.channels.web import button_codec, serving, streams
from host.engine.view import STATUS_WORDS, Status, View
from host.messages.by_hand import Tapped, Typed

PORT = 8752
LARGEST_REQUEST = 8192
MOST_WATCHERS = 32
HEARTBEAT = 5.0  # Seconds.


class _Tap(msgspec.Struct):
    picks: tuple[button_codec.Pick, ...]
    question: int | None = None


class TableServer:
    def __init__(self, post: Callable[[Tapped | Typed], bool]) -> None:
        self._post = post
        self._socket = serving.listening_socket("127.0.0.1", (*range(PORT, PORT + 8), 0))
        port = self._socket.getsockname()[1]
        self.url = f"http://127.0.0.1:{port}/"
        self._hosts = {f"127.0.0.1:{port}", f"localhost:{port}"}
        self._run = secrets.token_hex(8)  # A page may outlive its host, and find another on the same port.
        self._latest: tuple[View, Status] | None = None
        self._thread = serving.ServerThread("page", self._socket, self._serve)
        self._thread.start()

    def show(self, view: View, status: Status) -> None:
        if (view, status) != self._latest:  # A change of mind on a phone, for one, shows nothing new.
            self._latest = view, status
            self._thread.changed()

    def close(self) -> None:
        self._thread.close()

    async def _serve(self) -> None:
        from aiohttp import web  # Here, so that the first question doesn't wait for it.

        app = web.Application(middlewares=[web.middleware(_guard(self._hosts))])
        app.add_routes([web.post("/say", self._say), web.post("/tap", self._tap)])
        app.add_routes([web.get("/events", self._events), web.get("/{name:.*}", _file)])
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.2, handler_cancellation=True)
        await runner.setup()
        await web.SockSite(runner, self._socket).start()
        await self._thread.closing.wait()
        self._thread.wake()
        await runner.cleanup()

    async def _events(self, request: Any) -> Any:
        from aiohttp import web

        if len(self._thread.watchers) >= MOST_WATCHERS:
            return web.Response(status=503, text="Too many screens are open.")
        self._thread.watchers.add(changed := asyncio.Event())
        try:
            return await streams.send_events(request, self._views(changed))
        finally:
            self._thread.watchers.discard(changed)

    async def _views(self, changed: asyncio.Event) -> AsyncGenerator[bytes, None]:
        while True:
            changed.clear()
            last = self._thread.closing.is_set()
            if self._latest:
                view, status = self._latest
                yield msgspec.json.encode(
                    vars(view) | {"status": status, "sign": STATUS_WORDS[status], "run": self._run}
                )
            if last:
                return
            await streams.is_set_within(changed, HEARTBEAT)

    async def _say(self, request: Any) -> Any:
        return await self._receive(request, Typed, 'Send {"text": "seven"}.')

    async def _tap(self, request: Any) -> Any:
        return await self._receive(request, _Tap, "Send the question's number, and the meanings of the picks.")

    def _pressed(self, tap: _Tap) -> Tapped:
        latest = self._latest
        return Tapped(tap.question, button_codec.read(tap.picks, latest[0].every_tap if latest else ()))

    async def _receive(self, request: Any, shape: type[Typed | _Tap], advice: str) -> Any:
        from aiohttp import web

        if request.query.get("run", self._run) != self._run:
            return web.Response(status=409, text="That was meant for a host that has stopped.")
        try:
            given = await streams.read_json(request, shape, LARGEST_REQUEST, advice)
        except streams.BadRequest as refusal:
            return web.Response(status=refusal.status, text=refusal.advice)
        if not self._post(given if isinstance(given, Typed) else self._pressed(given)):
            return web.Response(status=429, text="Too much at once.")
        return web.Response(status=204)


def _guard(hosts: set[str]) -> Any:
    async def guard(request: Any, handler: Any) -> Any:
        from aiohttp import web

        origin = request.headers.get("Origin")
        if request.headers.get("Host", "").lower() not in hosts:
            return web.Response(status=403, text="This page answers only to 127.0.0.1 and localhost.")
        if origin is not None and origin.removeprefix("http://") not in hosts:
            return web.Response(status=403, text="Other sites may not use this page.")
        return await handler(request)

    return guard


async def _file(request: Any) -> Any:
    from aiohttp import web

    if not (file := serving.page_file(request.match_info["name"] or "index.html")):
        return web.Response(status=404, text="There is no such page.")
    return web.Response(body=file[0], content_type=file[1], charset="utf-8", headers=serving.HEADERS)
