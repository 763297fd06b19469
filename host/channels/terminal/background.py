"""A terminal that is written to from a thread of its own. Selecting text in a Windows console blocks every write."""

import threading
from collections import deque
from collections.abc import Callable
from typing import Any

from host.channels.outlet import KEEPING_UP
from host.channels.terminal.plain import Terminal
from host.engine.view import Status, View

MOST_BEHIND = 10_000  # Calls.
HURRIED = 1.5  # Seconds for which a terminal that takes nothing is waited for, once the host has been told to stop.
LEFT_OUT = "The terminal was held for so long that some lines are left out."

Call = tuple[Callable[..., None], tuple[Any, ...]]


class BackgroundTerminal(Terminal):
    """A screen is never waited for. A pipe is, briefly, so that a program that keeps up reads things in their order."""

    def __init__(self, terminal: Terminal, is_screen: bool) -> None:
        self._terminal, self._is_screen = terminal, is_screen
        self._calls: deque[Call] = deque()  # The first is the one being made.
        self._changed = threading.Condition()
        self._bug: Exception | None = None
        self._closed = False
        threading.Thread(target=self._run, name="terminal", daemon=True).start()

    def say(self, text: str) -> None:
        self._post(self._terminal.say, text)

    def heard(self, words: str) -> None:
        self._post(self._terminal.heard, words)

    def note(self, text: str) -> None:
        self._post(self._terminal.note, text)

    def code(self, rows: tuple[str, ...]) -> None:
        self._post(self._terminal.code, rows)

    def editing(self, before: str, after: str) -> None:
        self._post(self._terminal.editing, before, after, redraws=True)

    def show(self, view: View, status: Status) -> None:
        self._post(self._terminal.show, view, status, redraws=True)

    def close(self, hurried: bool = False) -> None:
        """Returns once everything is written, so that the tally isn't lost."""
        with self._changed:
            if self._closed:
                return
            self._closed = True
            self._calls.append((self._terminal.close, ()))
            self._changed.notify_all()
            while self._calls:  # In short waits, since Windows takes Ctrl-C only between them.
                if not self._changed.wait(HURRIED) and hurried:
                    return

    def _post(self, method: Callable[..., None], *arguments: Any, redraws: bool = False) -> None:
        with self._changed:
            if self._closed:
                return
            calls = self._calls
            # Only neighbours merge: what is typed must meet the view that says whether it is secret.
            if redraws and len(calls) > 1 and calls[-1][0] == method:
                calls.pop()
            if len(calls) >= MOST_BEHIND:
                self._make_room()
            calls.append((method, arguments))
            self._changed.notify_all()
            if len(calls) == 1 and not self._is_screen:
                self._changed.wait_for(lambda: not calls, KEEPING_UP)
            bug, self._bug = self._bug, None
        if bug:
            raise bug

    def _make_room(self) -> None:
        if not self._is_screen:
            self._changed.wait_for(lambda: len(self._calls) < MOST_BEHIND)
            return
        current, views = self._calls[0], [call for call in self._calls if call[0] == self._terminal.show]
        self._calls.clear()
        self._calls += [current, (self._terminal.note, (LEFT_OUT,)), (self._terminal.editing, ("", "")), *views[-1:]]

    def _run(self) -> None:
        while True:
            with self._changed:
                self._changed.wait_for(lambda: self._calls or self._closed)
                if not self._calls:
                    return
                method, arguments = self._calls[0]
            try:
                method(*arguments)
            except Exception as bug:  # For the game's thread, which knows what to do about one.
                self._bug = bug
            with self._changed:
                self._calls.popleft()
                self._changed.notify_all()
