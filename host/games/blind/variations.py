"""What a turned blind costs each player. Each variation that changes the sips has its one function here.

`bonus-blind` and `blind-faith` also shape the round, and the cup belongs to the ending: see rules.py and ending.py.
"""

from collections.abc import Iterator
from typing import NamedTuple

from host.games.blind.state import State, TurnedBlind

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

AMOUNTS = {"miss": 1, "wrong-bet": 2}


class Cost(NamedTuple):
    why: str
    players: tuple[str, ...]
    sips: int
    by: tuple[str, ...] = ()  # Who caused it.


def _misses(state: State, showing: TurnedBlind) -> Iterator[Cost]:
    missed, sips = showing.missed, state.house.amount("miss", AMOUNTS)
    flashbang = "flashbang" in state.options and len(missed) > 1
    yield Cost("flashbang", missed, len(missed) * sips) if flashbang else Cost("miss", missed, sips)


def _betting(state: State, showing: TurnedBlind) -> Iterator[Cost]:
    bettors = [name for name in showing.players if name in state.round.bets]
    right = tuple(name for name in bettors if state.round.bets[name] is showing.card.suit)
    yield Cost("right-bet", showing.missed, len(right), right)
    wrong = tuple(name for name in bettors if name not in right)
    yield Cost("wrong-bet", wrong, state.house.amount("wrong-bet", AMOUNTS))


def _all_in(state: State, showing: TurnedBlind) -> Iterator[Cost]:
    yield Cost("all-in", tuple(name for name in showing.missed if name in state.round.all_in), 1)


def _blind_leading(state: State, showing: TurnedBlind) -> Iterator[Cost]:
    if "blind-leading" in state.options and not showing.matched:
        yield Cost("blind-leading", showing.missed, 1)


def _blind_faith(state: State, showing: TurnedBlind) -> Iterator[Cost]:
    if state.round.suitor and not state.round.settled:  # A second blind doesn't touch the suitor.
        yield Cost("suitor", (state.round.suitor,), len(showing.matched))


def _blind_luck(state: State, showing: TurnedBlind) -> Iterator[Cost]:
    if showing.ace and state.victim:
        yield Cost("victim", (state.victim,), 1, (showing.ace,))


def costs(state: State, showing: TurnedBlind) -> list[Cost]:
    """A bet that is made, or a suitor who has picked, counts even if the variation has been dropped since."""
    rules = _misses, _blind_leading, _betting, _all_in, _blind_faith, _blind_luck
    return [cost for rule in rules for cost in rule(state, showing) if cost.players and cost.sips]
