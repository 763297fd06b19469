"""Making moves again after a correction, without losing what the table has settled since."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field

from msgspec import structs

from host.dialogue.context import Context
from host.engine.actions import Action, Join
from host.engine.events import Drink, Finish
from host.engine.lines import Refused
from host.engine.moves import Limits, Move
from host.engine.names import matching
from host.evening.actions import Cap, Sober, SoberAhead, TakeSips
from host.evening.history import Step
from host.evening.non_drinker_names import non_drinkers
from host.evening.state import Evening


@dataclass(frozen=True)
class Repair:
    taken_back: tuple[Step, ...]  # Newest first.
    made: tuple[Step, ...]
    refunded: Counter[str] = field(default_factory=Counter)  # Cancelled sips that the table had taken off already.


def replace_move(taken_back: list[Step], before: Step, move: Move, context: Context) -> Repair:
    """`move` takes the place of the oldest of these steps, and the others follow it where they still fit."""
    latest, refunded = taken_back[0].evening, Counter[str]()
    made = [_within(latest.tally.limits, before, move, context)]
    for later in reversed(taken_back[:-1]):
        actions = tuple(_not_refunded_twice(later, made[-1].evening, refunded))
        with suppress(Refused):
            if actions:
                made.append(_within(latest.tally.limits, made[-1], later.move._replace(actions=actions), context))
    if lost := tuple(_lost_limits(latest, made[-1].evening, taken_back[-1].move, move)):
        made.append(made[-1].then(Move("", lost, standing=True), context.rules))
    return Repair(tuple(taken_back), tuple(made), refunded)


def _within(limits: Limits, before: Step, move: Move, context: Context) -> Step:
    """Its drinks are announced now, so the limits of now apply as well as those of then."""
    step, then = before.then(move, context.rules), before.evening.tally.limits
    if then.and_also(limits) == then or not any(isinstance(event, Drink | Finish) for event in step.events):
        return step
    return before.then(move._replace(held_to=limits), context.rules)


def _not_refunded_twice(old: Step, evening: Evening, refunded: Counter[str]) -> Iterator[Action]:
    """Sips that were taken off a turn aren't taken again once the correction has cancelled them."""
    assert old.previous
    tally = old.previous.evening.tally
    for action in old.move.actions:
        if not isinstance(action, TakeSips):
            yield action
            continue
        cancelled = tally.total(action.player) - evening.tally.total(action.player)
        already = max(min(cancelled, action.sips - tally.given_to(action.player)), 0)
        refunded[action.player] += already
        if already < action.sips:
            yield structs.replace(action, sips=action.sips - already)


def _lost_limits(had: Evening, has: Evening, old: Move, new: Move) -> Iterator[Action]:
    """Only a limit that is said in place of another ends it. A mended name takes the old one's along."""
    said_anew = set(map(type, old.actions)) & set(map(type, new.actions))
    if had.tally.cap not in (None, has.tally.cap) and Cap not in said_anew:
        yield Cap(had.tally.cap)
    dropped = [each.player for each in old.actions if isinstance(each, Sober) and Sober in said_anew]
    was, now = ([each.player for each in move.actions if isinstance(each, Join)] for move in (old, new))
    wrong, right = [name for name in was if name not in has.names], [name for name in now if name not in had.names]
    mended = dict(zip(wrong, right, strict=True)) if len(wrong) == len(right) else {}
    for name in (mended.get(name, name) for name in non_drinkers(had) if name not in dropped):
        if not matching(name, non_drinkers(has)):
            yield SoberAhead(name, remembered=name not in has.names)
