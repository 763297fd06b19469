"""What a turned blind costs each player. Each variation that changes the sips has its one function here.

`bonus-blind` and `blind-faith` also shape the round, and the cup belongs to the ending: see rules.py and ending.py.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from host.games.blind.state import Showing, State

INCLUDES: dict[str, tuple[str, ...]] = {
    "betting": (),
    "all-in": ("betting",),
    "kings-cup": (),
    "cruel-kings": (),
    "blind-faith": (),
    "blind-leading": (),
    "blind-luck": (),
    "bonus-blind": (),
    "flashbang": (),
}

WRONG_BET = 2


class Charge(NamedTuple):
    why: str
    players: tuple[str, ...]
    sips: int
    by: tuple[str, ...] = ()  # Who caused it.


def _misses(state: State, showing: Showing) -> Iterator[Charge]:
    missed = showing.missed
    flashbang = "flashbang" in state.options and len(missed) > 1
    yield Charge("flashbang", missed, len(missed)) if flashbang else Charge("miss", missed, 1)


def _betting(state: State, showing: Showing) -> Iterator[Charge]:
    bettors = [name for name in showing.players if name in state.round.bets]
    right = tuple(name for name in bettors if state.round.bets[name] is showing.card.suit)
    yield Charge("right-bet", showing.missed, len(right), right)
    yield Charge("wrong-bet", tuple(name for name in bettors if name not in right), WRONG_BET)


def _all_in(state: State, showing: Showing) -> Iterator[Charge]:
    yield Charge("all-in", tuple(name for name in showing.missed if name in state.round.all_in), 1)


def _blind_leading(state: State, showing: Showing) -> Iterator[Charge]:
    if not showing.matched:
        yield Charge("blind-leading", showing.missed, 1)


def _blind_faith(state: State, showing: Showing) -> Iterator[Charge]:
    if state.round.suitor and not state.round.settled:  # A second blind doesn't touch the suitor.
        yield Charge("suitor", (state.round.suitor,), len(showing.matched))


def _blind_luck(state: State, showing: Showing) -> Iterator[Charge]:
    if showing.ace and state.victim:
        yield Charge("victim", (state.victim,), 1, (showing.ace,))


_EXTRAS: dict[str, Callable[[State, Showing], Iterator[Charge]]] = {
    "blind-leading": _blind_leading,
    "betting": _betting,
    "all-in": _all_in,
    "blind-faith": _blind_faith,
    "blind-luck": _blind_luck,
}


def charges(state: State, showing: Showing) -> list[Charge]:
    rules = [_misses, *(rule for option, rule in _EXTRAS.items() if option in state.options)]
    return [charge for rule in rules for charge in rule(state, showing) if charge.players and charge.sips]
