"""How a player appears on buttons and badges: by nickname, and at the table as their own seat."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from host.engine.view import Board, Tap


def on_seats(buttons: tuple[Tap, ...], seats: Sequence[str]) -> tuple[Tap, ...]:
    """A bare name goes on that player's seat. So does a button like "Ann deals", if everyone has one."""
    named = {tap: name for tap in buttons if (name := tap.meaning.name) and name in tap.label}
    if sorted(named.values()) != sorted(seats):
        named = {tap: name for tap, name in named.items() if tap.label == name}
    if len(set(named.values())) < len(named):  # A seat can stand for only one thing.
        return buttons
    return tuple(replace(tap, seat=named[tap]) if tap in named else tap for tap in buttons)


def _renamed(text: str, called: Mapping[str, str]) -> str:
    names = "|".join(map(re.escape, sorted(called, key=len, reverse=True)))
    return re.sub(rf"(?<!\w)(?:{names})(?!\w)", lambda found: called[found[0]], text)


def renamed(buttons: tuple[Tap, ...], called: Mapping[str, str]) -> tuple[Tap, ...]:
    def label(tap: Tap) -> str:
        name = tap.meaning.name or ""
        return _renamed(tap.label, {name: called[name]}) if name in called else tap.label

    if not called:
        return buttons
    return tuple(replace(tap, label=label(tap), section=_renamed(tap.section, called)) for tap in buttons)


def renamed_badges(board: Board, called: Mapping[str, str]) -> Board:
    if not called:
        return board
    seats = (replace(seat, badges=tuple(_renamed(each, called) for each in seat.badges)) for seat in board.seats)
    return replace(board, seats=tuple(seats))
