"""One sentence for several players, in place of the same sentence for each."""

from collections.abc import Iterable

from host.engine.lines import Line
from host.language.script import Lines

SEVERAL = ".several"


def _players(line: Line) -> list[str]:
    return [line["player"]] if "player" in line.fields else list(line.fields.get("players", ()))


def _rest(line: Line) -> Line:
    fields = {name: value for name, value in line.fields.items() if name not in ("player", "players")}
    return Line(line.name.removesuffix(SEVERAL), **fields)


def _joined(one: Line, other: Line, lines: Lines) -> Line | None:
    first, second, rest = _players(one), _players(other), _rest(one)
    if not (first and second and set(first).isdisjoint(second) and rest == _rest(other)):
        return None
    key = one.name if "players" in one.fields else rest.name + SEVERAL
    return Line(key, players=first + second, **rest.fields) if key in lines.entries else None


def merged(told: Iterable[Line], lines: Lines) -> list[Line]:
    found: list[Line] = []
    for line in told:
        if found and (both := _joined(found[-1], line, lines)):
            found[-1] = both
        else:
            found.append(line)
    return found
