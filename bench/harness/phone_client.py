"""A simulated phone: the page's side of the wire, without a browser."""

import contextlib
import http.client
import json
import socket
import threading
import time
from collections.abc import Callable
from typing import Any, Self
from urllib.parse import urlsplit

Json = dict[str, Any]


class PhoneClient:
    def __init__(self, url: str, secret: str = "") -> None:
        self._url = urlsplit(url)
        self.received: list[str] = []
        self.arrivals: list[float] = []  # When each of those came, by `time.time`.
        self.token, self.secret, self.closed = "", "", False
        self.answers_pings = True
        self._screen = "{}"
        self._news = threading.Condition()
        connection = http.client.HTTPConnection(self._url.netloc, timeout=60)
        connection.request("GET", f"{self._url.path}/events")
        self._socket: socket.socket = connection.sock
        self._events = connection.getresponse()
        if self._events.status != 200:
            self._events.close()
            raise ConnectionError(f"the host answered {self._events.status}")
        threading.Thread(target=self._read, daemon=True).start()
        self.until(lambda: self.token)
        self.send({"do": "hello", "secret": secret})
        self.until(lambda: bool(self.screen))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with contextlib.suppress(OSError):
            self._socket.shutdown(socket.SHUT_RDWR)

    def _read(self) -> None:
        with contextlib.suppress(OSError, http.client.HTTPException), self._events:
            for line in self._events:
                if line.startswith(b"data: ") and line.endswith(b"\n"):
                    self._receive(line.removeprefix(b"data: ").decode().rstrip("\n"))
        with self._news:
            self.closed = True
            self._news.notify_all()

    def _receive(self, text: str) -> None:
        """A screen is parsed only when it is looked at, since a real phone would do that with its own processor."""
        is_screen = text.startswith(('{"seat"', '{"free"'))
        note = {} if is_screen else json.loads(text)
        with self._news:
            self.arrivals.append(time.time())
            self.received.append(text)
            self.token, self.secret = note.get("token", self.token), note.get("secret", self.secret)
            self._screen = text if is_screen else self._screen
            self._news.notify_all()
        if note.get("ping") and self.answers_pings:
            self.send({"do": "pong"})

    def until(self, holds: Callable[[], object], seconds: float = 20.0) -> None:
        with self._news:
            if not self._news.wait_for(holds, seconds):
                raise TimeoutError(f"the phone still shows {self.screen}")

    def begin_post(self, body: bytes, kind: str = "application/json") -> http.client.HTTPConnection:
        """Without waiting for the reply, so that many phones can send at once."""
        connection = http.client.HTTPConnection(self._url.netloc, timeout=20)
        connection.request("POST", f"{self._url.path}/send/{self.token}", body, {"Content-Type": kind})
        return connection

    def post(self, body: bytes, kind: str = "application/json") -> int:
        with contextlib.closing(self.begin_post(body, kind)) as connection:
            return connection.getresponse().status

    def send(self, message: Json) -> int:
        return self.post(json.dumps(message).encode())

    def sit(self, name: str) -> Self:
        before = self.screen.get("refusal")
        self.send({"do": "sit", "name": name})
        self.until(lambda: "seat" in self.screen or self.screen["refusal"] not in (0, before))
        return self

    def stand(self) -> None:
        self.send({"do": "stand"})
        self.until(lambda: "free" in self.screen)

    @property
    def screen(self) -> Json:
        return dict(json.loads(self._screen))

    @property
    def error(self) -> str:
        return str(self.screen.get("error", ""))

    @property
    def view(self) -> Json:
        return dict(self.screen["view"])

    @property
    def cards(self) -> list[Json]:
        """The buttons that play a card."""
        return [tap for tap in self.view["taps"] if tap["group"] == "hand"]

    def pressing(self, tap: Json) -> Json:
        return {"do": "press", "question": self.view["question"], "picks": [tap["meaning"]]}

    def press(self, tap: Json) -> None:
        self.send(self.pressing(tap))

    def answer(self, label: str) -> None:
        """Press this button once it is offered, and wait until that has counted."""
        self.until(lambda: any(tap["label"] == label for tap in self.view["taps"]))
        question = self.view["question"]
        self.press(next(tap for tap in self.view["taps"] if tap["label"] == label))
        self.until(lambda: self.view["question"] != question)
