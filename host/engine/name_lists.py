"""A few words in place of a long list of names: "everyone but Ann and Cat"."""

from collections.abc import Sequence

from host.engine.lines import Line

MOST_LISTED = 4
_ABOUT_DRINKS = ("drink", "refund")


def all_but(players: Sequence[str], everyone: Sequence[str], named: Sequence[str] = ()) -> Line | None:
    """These players by who isn't among them, if that is shorter. Those just `named` needn't be named again."""
    rest = [name for name in everyone if name not in players and name not in named]
    if len(players) <= max(MOST_LISTED, len(rest) + 1) or not set(players).issubset(everyone):
        return None
    return Line(f"crowd.{'else' if named else 'all'}{'-but' if rest else ''}", players=rest)


def shortened(lines: Sequence[Line], everyone: Sequence[str]) -> list[Line]:
    """In each run of lines about drinks, the largest group comes last and goes unnamed, if that is shorter."""
    done, run = list[Line](), list[Line]()
    for line in lines:
        if run and line.name != run[0].name:
            done, run = done + _shortened_run(run, everyone), []
        (run if line.name in _ABOUT_DRINKS else done).append(line)
    return done + _shortened_run(run, everyone) if run else done


def _shortened_run(run: list[Line], everyone: Sequence[str]) -> list[Line]:
    largest = max(run, key=lambda line: len(line["players"]))
    others = [line for line in run if line is not largest]
    named = [name for line in others for name in line["players"]]
    if set(named) & set(largest["players"]) or not (crowd := all_but(largest["players"], everyone, named)):
        return run
    return [*others, Line(largest.name, **largest.fields | {"players": [crowd]})]
