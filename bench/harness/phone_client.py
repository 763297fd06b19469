"""A simulated phone: the page's side of the wire, without a browser."""

import contextlib
import json
import threading
from collections.abc import Callable
from typing import Any, Self

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

Json = dict[str, Any]


class PhoneClient:
    def __init__(self, url: str, secret: str = "") -> None:
        self._stack = contextlib.ExitStack()
        self.socket = self._stack.enter_context(connect(f"{url.replace('http', 'ws', 1)}/socket", proxy=None))
        self.received: list[str] = []
        self.screen: Json = {}
        self.secret, self.error, self.closed = "", "", False
        self._news = threading.Condition()
        threading.Thread(target=self._read, daemon=True).start()
        self.send({"do": "hello", "secret": secret})
        self.until(lambda: bool(self.screen))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._stack.close()

    def _read(self) -> None:
        with contextlib.suppress(ConnectionClosed):
            for text in self.socket:
                message = json.loads(text)
                with self._news:
                    self.received.append(str(text))
                    self.secret, self.error = message.get("secret", self.secret), message.get("error", self.error)
                    self.screen = message if "view" in message or "free" in message else self.screen
                    self._news.notify_all()
        with self._news:
            self.closed = True
            self._news.notify_all()

    def until(self, holds: Callable[[], object], seconds: float = 20.0) -> None:
        with self._news:
            if not self._news.wait_for(holds, seconds):
                raise TimeoutError(f"the phone still shows {self.screen}")

    def send(self, message: Json) -> None:
        self.socket.send(json.dumps(message))

    def sit(self, name: str) -> Self:
        self.error = ""
        self.send({"do": "sit", "name": name})
        self.until(lambda: "seat" in self.screen or self.error)
        return self

    @property
    def view(self) -> Json:
        return dict(self.screen["view"])

    @property
    def cards(self) -> list[Json]:
        """The buttons that play a card."""
        return [tap for tap in self.view["taps"] if tap["group"] == "hand"]

    def press(self, tap: Json) -> None:
        self.send({"do": "press", "question": self.view["question"], "picks": [tap["meaning"]]})

    def answer(self, label: str) -> None:
        """Press this button once it is offered, and wait until that has counted."""
        self.until(lambda: any(tap["label"] == label for tap in self.view["taps"]))
        question = self.view["question"]
        self.press(next(tap for tap in self.view["taps"] if tap["label"] == label))
        self.until(lambda: self.view["question"] != question)
