"""How a player appears on buttons and badges: by nickname, and at the table as their own seat."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

from host.engine.view import Board, Tap


def on_seats(buttons: tuple[Tap, ...]) -> tuple[Tap, ...]:
    """A button that names a player goes on their seat, unless several want one seat."""
    names = [name if (name := tap.meaning.name) and name in tap.label else "" for tap in buttons]
    if max(Counter(filter(None, names)).values(), default=0) != 1:
        return buttons
    return tuple(replace(tap, seat=name) if name else tap for tap, name in zip(buttons, names, strict=True))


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
