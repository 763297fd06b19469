"""What has just happened to each player: whether they were right, and what they drink."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from host.dialogue.context import Context
from host.engine import name_lists
from host.engine.drinks import Due, drink_lines, dues, finishes
from host.engine.events import Drink, Event, Finish, Points, Refund
from host.engine.lines import Line
from host.engine.view import Amount
from host.evening.events import Began
from host.evening.history import Step
from host.language.script import Lines
from host.language.units import in_unit

SHOWN_FOR = 2  # Moves: a result stays up while the next player gets going.
MOST_NAMED = 6  # In the banner. The seats show the rest.


class Result(NamedTuple):
    due: str = ""
    amount: Amount | None = None
    right: bool | None = None
    words: str = ""
    past: bool = False


class Latest(NamedTuple):
    by_player: Mapping[str, Result]
    banner: tuple[Line, ...]
    banner_past: bool


class _Move(NamedTuple):
    age: int  # How many moves have been made since.
    judged: Mapping[str, bool]
    charges: Sequence[Drink | Finish | Points]

    @property
    def drinkers(self) -> set[str]:
        return {charge.player for charge in self.charges}


def _moves(latest: Step, context: Context) -> Iterator[_Move]:
    """Those of this game that judged anyone or had drinks, from the latest back, as far as they still hold."""
    step, age, game = latest, 0, context.games.get(latest.evening.plan.game)
    while step.previous:
        if events := step.events:
            charges = [event for event in events if isinstance(event, Drink | Finish | Points)]
            judged = game.judged(events) if game else {}
            if charges or judged:
                yield _Move(age, judged, [each for each in charges if not latest.evening.tally.forbids(each)])
            if any(isinstance(event, Refund | Began) for event in events):
                return
        age += SHOWN_FOR if step.private and not step.unseen else not step.unseen
        step = step.previous


@lru_cache(maxsize=4)  # Every phone asks for the same.
def latest(step: Step, context: Context) -> Latest:
    moves, results, banner = list(_moves(step, context)), dict[str, Result](), None
    past = False
    for place, move in enumerate(moves):
        if move.age >= SHOWN_FOR:
            break
        if banner is None and move.charges:
            banner = _banner([each for each in move.charges if each.player not in results], step.evening.seats)
            past = move.age > 0
        for name in (move.drinkers | move.judged.keys()) - results.keys():
            results[name] = _result(name, moves[place:], in_unit(context.lines, step.evening.house.unit))
    return Latest(results, banner or (), past)


def _result(name: str, moves: Sequence[_Move], lines: Lines) -> Result:
    own, right = [each for each in moves[0].charges if each.player == name], moves[0].judged.get(name)
    due, amount = _due(name, own)
    if right is None:
        same = (name in move.drinkers for move in moves)
    else:
        same = (move.judged[name] == right for move in moves if name in move.judged)
    times = [*same, False].index(False)
    words = Line("nothing" if right is None else "screen.right" if right else "screen.wrong")
    if times > 1:
        words = Line("screen.drink-again" if right is None else "screen.again", result=words, times=times)
    return Result(lines.plain(due), amount, right, lines.whole(words), moves[0].age > 0)


def _due(name: str, charges: Sequence[Event]) -> tuple[Line, Amount | None]:
    sips, points = dues(charges).get(name, Due())
    finishing = finishes(charges)
    if any(isinstance(event, Finish) for event in finishing):
        return Line("screen.cup" if finishing[0].vessel == "cup" else "phones.finish"), Amount(finish=True)
    points += sum(event.points for event in finishing if isinstance(event, Points))
    return (Due(sips, points).line, Amount(sips, points)) if sips or points else (Line("nothing"), None)


def _banner(charges: Sequence[Event], everyone: Sequence[str]) -> tuple[Line, ...]:
    """The largest groups are only counted, until few enough names are left to take in at a glance."""
    counted = drink_lines(charges)
    lines = name_lists.shortened(counted, everyone)
    while sum(map(_names_in, lines)) > MOST_NAMED and _names_in(longest := max(lines, key=_names_in)) > 1:
        whole = next(line for line in counted if line.fields.get("due") == longest["due"])
        lines[lines.index(longest)] = Line("screen.drink.count", count=len(whole["players"]), due=whole["due"])
    return tuple(lines)


def _names_in(line: Line) -> int:
    return sum(_names_in(each) if isinstance(each, Line) else 1 for each in line.fields.get("players", ()))
