"""What the table's server and the phones' have in common: a port, a thread, and the page's files."""

import asyncio
import contextlib
import logging
import re
import socket
import sys
import threading
from collections.abc import Callable, Coroutine, Iterable
from pathlib import Path
from typing import Any

from host.messages.faults import Problem

FILES = Path(__file__).with_name("page")
TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; frame-ancestors 'none'; base-uri 'none'; form-action 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-store",
}


def listening_socket(address: str, ports: Iterable[int]) -> socket.socket:
    """On the first of these ports that is free."""
    failure = None
    for port in ports:
        try:
            return socket.create_server((address, port))
        except OSError as error:
            failure = error
    raise Problem(f"no port could be opened at {address} ({failure and failure.strerror})")


def page_file(name: str) -> tuple[bytes, str] | None:
    """Its content and type."""
    file = next((file for file in FILES.iterdir() if file.name == name), None)
    return (file.read_bytes(), TYPES[file.suffix]) if file else None


def files_used_by(page: str) -> set[str]:
    """Those that it names as "./name", and so on from them."""
    found, unread = set[str](), [page]
    while unread:
        content, _ = page_file(unread.pop()) or (b"", "")
        fresh = set(re.findall(r'"\./([\w.-]+)"', content.decode(errors="replace"))) - found
        found |= fresh
        unread += fresh
    return found


class ServerThread:
    """Runs a server until it is closed. The game only ever leaves it the latest view, so no browser holds that up."""

    def __init__(self, name: str, listening: socket.socket, serve: Callable[[], Coroutine[Any, Any, None]]) -> None:
        self.loop = asyncio.SelectorEventLoop() if sys.platform == "win32" else asyncio.new_event_loop()
        self.closing = asyncio.Event()
        self.watchers: set[asyncio.Event] = set()  # One for each open page, set when there is more to send it.

        def run() -> None:
            logging.getLogger("aiohttp").disabled = logging.getLogger("aiohttp.server").disabled = True
            with contextlib.closing(self.loop), listening:
                self.loop.run_until_complete(serve())

        self._thread = threading.Thread(target=run, name=name, daemon=True)

    def start(self) -> None:
        self._thread.start()

    def call(self, work: Callable[[], None]) -> None:
        """From another thread."""
        with contextlib.suppress(RuntimeError):
            self.loop.call_soon_threadsafe(work)

    def changed(self) -> None:
        if self.watchers:
            self.call(self.wake)

    def wake(self) -> None:
        for watcher in self.watchers:
            watcher.set()

    def close(self) -> None:
        self.call(self.closing.set)
        self._thread.join(2.0)
