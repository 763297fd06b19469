"""The table page's server, on loopback. The game only ever hands it the latest view, so no browser can hold it up."""

import asyncio
import contextlib
import json
import logging
import socket
import sys
import threading
from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path
from typing import Any

import msgspec

from host.engine.meaning import Meaning
from host.engine.view import STATUS_WORDS, Status, View
from host.messages import Problem, Tapped, Typed

PORT = 8752
LARGEST_REQUEST = 8192
MOST_WATCHERS = 32
HEARTBEAT, STALLED = 5.0, 10.0  # Seconds.
FILES = Path(__file__).with_name("page")
TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
HEADERS = {
    "Content-Security-Policy": "default-src 'self'; frame-ancestors 'none'; base-uri 'none'; form-action 'none'",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


def _listening_socket() -> socket.socket:
    failure = None
    for port in (*range(PORT, PORT + 8), 0):
        try:
            return socket.create_server(("127.0.0.1", port))
        except OSError as error:
            failure = error
    raise Problem(f"no port could be opened ({failure and failure.strerror})")


class _Tap(msgspec.Struct):
    picks: tuple[Meaning, ...]
    question: int | None = None


class Page:
    def __init__(self, post: Callable[[Tapped | Typed], bool]) -> None:
        self._post = post
        self._socket = _listening_socket()
        port = self._socket.getsockname()[1]
        self.url = f"http://127.0.0.1:{port}/"
        self._hosts = {f"127.0.0.1:{port}", f"localhost:{port}"}
        self._latest: tuple[View, Status] | None = None
        self._watchers: set[asyncio.Event] = set()
        self._loop = asyncio.SelectorEventLoop() if sys.platform == "win32" else asyncio.new_event_loop()
        self._closing = asyncio.Event()
        self._thread = threading.Thread(target=self._run, name="page", daemon=True)
        self._thread.start()

    def show(self, view: View, status: Status) -> None:
        self._latest = view, status
        if self._watchers:
            self._loop.call_soon_threadsafe(self._wake)

    def close(self) -> None:
        with contextlib.suppress(RuntimeError):
            self._loop.call_soon_threadsafe(self._closing.set)
        self._thread.join(2.0)

    def _wake(self) -> None:
        for watcher in self._watchers:
            watcher.set()

    def _run(self) -> None:
        with contextlib.closing(self._loop), self._socket:
            self._loop.run_until_complete(self._serve())

    async def _serve(self) -> None:
        from aiohttp import web  # Here, so that the first question doesn't wait for it.

        logging.getLogger("aiohttp").disabled = logging.getLogger("aiohttp.server").disabled = True
        app = web.Application(client_max_size=LARGEST_REQUEST, middlewares=[web.middleware(_guard(self._hosts))])
        app.add_routes([web.post("/say", self._say), web.post("/tap", self._tap)])
        app.add_routes([web.get("/events", self._events), web.get("/{name:.*}", _file)])
        runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.2, handler_cancellation=True)
        await runner.setup()
        await web.SockSite(runner, self._socket).start()
        await self._closing.wait()
        self._wake()
        await runner.cleanup()

    async def _events(self, request: Any) -> Any:
        from aiohttp import web

        if len(self._watchers) >= MOST_WATCHERS:
            return web.Response(status=503, text="Too many screens are open.")
        response = web.StreamResponse(headers={"Content-Type": "text/event-stream", **HEADERS})
        self._watchers.add(changed := asyncio.Event())
        try:
            await response.prepare(request)
            await response.write(b"retry: 500\n\n")
            while True:
                changed.clear()
                if self._latest:
                    view, status = self._latest
                    data = json.dumps(asdict(view) | {"status": status, "sign": STATUS_WORDS[status]})
                    await asyncio.wait_for(response.write(f"data: {data}\n\n".encode()), STALLED)
                if self._closing.is_set():
                    return response
                with contextlib.suppress(TimeoutError):
                    await asyncio.wait_for(changed.wait(), HEARTBEAT)
        except (OSError, TimeoutError):
            if request.transport:
                request.transport.abort()
            return response
        finally:
            self._watchers.discard(changed)

    async def _say(self, request: Any) -> Any:
        return await self._receive(request, Typed, 'Send {"text": "seven"}.')

    async def _tap(self, request: Any) -> Any:
        return await self._receive(request, _Tap, "Send the question's number, and the meanings of the picks.")

    async def _receive(self, request: Any, shape: type[Typed] | type[_Tap], advice: str) -> Any:
        from aiohttp import web

        if request.content_type != "application/json":  # Another site's form can't send this without asking first.
            return web.Response(status=415, text="Send application/json.")
        try:
            given = msgspec.json.decode(await asyncio.wait_for(request.read(), STALLED), type=shape)
        except (ValueError, msgspec.DecodeError, RecursionError, TimeoutError, web.RequestPayloadError):
            return web.Response(status=400, text=advice)
        if not self._post(given if isinstance(given, Typed) else Tapped(given.question, given.picks)):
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

    wanted = request.match_info["name"] or "index.html"
    if not (file := next((file for file in FILES.iterdir() if file.name == wanted), None)):
        return web.Response(status=404, text="There is no such page.")
    return web.Response(body=file.read_bytes(), content_type=TYPES[file.suffix], charset="utf-8", headers=HEADERS)
