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


class Cost(NamedTuple):
    why: str
    players: tuple[str, ...]
    sips: int
    by: tuple[str, ...] = ()  # Who caused it.


def _misses(state: State, showing: Showing) -> Iterator[Cost]:
    missed = showing.missed
    flashbang = "flashbang" in state.options and len(missed) > 1
    yield Cost("flashbang", missed, len(missed)) if flashbang else Cost("miss", missed, 1)


def _betting(state: State, showing: Showing) -> Iterator[Cost]:
    bettors = [name for name in showing.players if name in state.round.bets]
    right = tuple(name for name in bettors if state.round.bets[name] is showing.card.suit)
    yield Cost("right-bet", showing.missed, len(right), right)
    yield Cost("wrong-bet", tuple(name for name in bettors if name not in right), WRONG_BET)


def _all_in(state: State, showing: Showing) -> Iterator[Cost]:
    yield Cost("all-in", tuple(name for name in showing.missed if name in state.round.all_in), 1)


def _blind_leading(state: State, showing: Showing) -> Iterator[Cost]:
    if not showing.matched:
        yield Cost("blind-leading", showing.missed, 1)


def _blind_faith(state: State, showing: Showing) -> Iterator[Cost]:
    if state.round.suitor and not state.round.settled:  # A second blind doesn't touch the suitor.
        yield Cost("suitor", (state.round.suitor,), len(showing.matched))


def _blind_luck(state: State, showing: Showing) -> Iterator[Cost]:
    if showing.ace and state.victim:
        yield Cost("victim", (state.victim,), 1, (showing.ace,))


_EXTRAS: dict[str, Callable[[State, Showing], Iterator[Cost]]] = {
    "blind-leading": _blind_leading,
    "betting": _betting,
    "all-in": _all_in,
    "blind-faith": _blind_faith,
    "blind-luck": _blind_luck,
}


def costs(state: State, showing: Showing) -> list[Cost]:
    rules = [_misses, *(rule for option, rule in _EXTRAS.items() if option in state.options)]
    return [cost for rule in rules for cost in rule(state, showing) if cost.players and cost.sips]
