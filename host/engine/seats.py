"""Going round the table."""

from collections.abc import Container

from host.engine.lines import Refused

FEWEST, MOST = 2, 24


def clockwise(seats: tuple[str, ...], after: str) -> tuple[str, ...]:
    """Everyone, starting on the left of `after` and ending with them."""
    start = seats.index(after) + 1
    return seats[start:] + seats[:start]


def left_of(seats: tuple[str, ...], player: str, passing_over: Container[str | None] = ()) -> str:
    return next(name for name in clockwise(seats, player) if name not in passing_over)


def without(names: tuple[str, ...], gone: str) -> tuple[str, ...]:
    return tuple(name for name in names if name != gone)


def seated(seats: tuple[str, ...], player: str) -> str:
    if player not in seats:
        raise Refused("not-playing", player=player)
    return player


def seated_after(seats: tuple[str, ...], player: str, neighbour: str | None) -> tuple[str, ...]:
    others = without(seats, player)
    place = others.index(neighbour) + 1 if neighbour in others else len(others)
    return (*others[:place], player, *others[place:])
