"""The transcript as plain lines, for pipes and simple terminals."""

import contextlib
import sys
from typing import TextIO

from host.engine.view import HAND, Status, View


def blocks(rows: tuple[str, ...]) -> str:
    """A QR code in half blocks, two of its rows to a line, with ink for dark."""
    pairs = zip(rows[::2], (*rows[1::2], "0" * len(rows)), strict=False)
    return "\n".join("".join(" ▄▀█"[int(top + low, 2)] for top, low in zip(*pair, strict=True)) for pair in pairs)


class Terminal:
    def __init__(self, stream: TextIO, notes: TextIO | None = None) -> None:
        self._stream, self._notes = stream, notes or sys.stderr
        self._view: View | None = None
        self._hand = ""

    def _print(self, text: str, stream: TextIO | None = None, end: str = "\n") -> None:
        with contextlib.suppress(OSError, ValueError):  # The game outlives its terminal.
            print(text, file=stream or self._stream, end=end, flush=True)

    def say(self, text: str) -> None:
        self._print(text)

    def heard(self, words: str) -> None:
        self._print(f"> {words}")

    def note(self, text: str) -> None:
        self._print(text, self._notes)

    def code(self, rows: tuple[str, ...]) -> None:
        self._print(blocks(rows), self._notes)

    def editing(self, before: str, after: str) -> None:
        line = f"{before}|{after}" if after else before
        shown = f"> {line}" if line and not (self._view and self._view.secret) else ""
        self._print(f"\r{' ' * 70}\r{shown[-70:]}", self._notes, end="")

    def show(self, view: View, status: Status) -> None:
        """Only the hand that is to be played from: the host says everything else."""
        self._view = view
        from_hand = any(tap.group == HAND for tap in view.taps)
        seat = next((seat for seat in view.board.seats if from_hand and seat.name == view.player), None)
        hand = f"  ({seat.name} holds {' '.join(seat.cards)})" if seat else ""
        if hand and hand != self._hand:
            self._print(hand)
        self._hand = hand

    def close(self, hurried: bool = False) -> None:
        pass
