"""How buttons and badges appear: by nickname, on a player's own seat, and with the way forward picked out."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from host.engine import intents
from host.engine.view import Board, Tap

_FORWARD = intents.Go | intents.AllHere | intents.Same | intents.Again | intents.Resume
_AS_ACTION = {"deals": "Make dealer"}  # Beside a name, the bare verb would read as a fact.


def with_way_forward(buttons: tuple[Tap, ...]) -> tuple[Tap, ...]:
    return tuple(replace(tap, forward=True) if isinstance(tap.meaning, _FORWARD) else tap for tap in buttons)


def on_seats(buttons: tuple[Tap, ...], seats: Sequence[str]) -> tuple[Tap, ...]:
    """A bare name goes on that player's seat. So does a button like "Ann deals", if everyone has one."""
    named = {tap: name for tap in buttons if (name := tap.meaning.name) and name in tap.label}
    if sorted(named.values()) != sorted(seats):
        named = {tap: name for tap, name in named.items() if tap.label == name}
    if len(set(named.values())) < len(named):  # A seat can stand for only one thing.
        return buttons
    return tuple(_on_seat(tap, named[tap]) if tap in named else tap for tap in buttons)


def _on_seat(tap: Tap, name: str) -> Tap:
    rest = tap.label.replace(name, "", 1).strip()
    return replace(tap, seat=name, seat_label=_AS_ACTION.get(rest, rest))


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
