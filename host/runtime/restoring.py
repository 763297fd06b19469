"""Finding an evening to go on with, and remembering one for "same as last time"."""

import contextlib
import gc
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from host.engine.actions import Action, Join
from host.engine.moves import Move
from host.engine.names import matching
from host.evening import history
from host.evening.actions import Begin, Cap, ChangePlan, Nickname, Sober, SoberAhead
from host.evening.codec import Codec, Json
from host.evening.history import Step
from host.evening.house_rules import Games
from host.evening.non_drinker_names import non_drinkers
from host.evening.rules import MOST_GUESTS, SET_UP
from host.evening.state import Evening
from host.messages.faults import Problem
from host.storage import journal
from host.storage.journal import Journal


class Unfinished(NamedTuple):
    step: Step
    journal: Journal


def restore(saved: journal.Saved, games: Games) -> Step:
    first = history.opening(saved.seed, Codec(games).read_move(saved.opening), games, saved=True)
    return history.replay(first, saved.records, games)


def _restored(path: Path, kept: Journal, games: Games) -> Step | None:
    if not (saved := journal.read(path)):
        return None
    try:
        if any(move["actions"] == [{"do": "close"}] for record in saved.records[-1:] for move in record["moves"]):
            return None
        step = restore(saved, games)
        kept.continue_from(saved)
    except Exception as error:  # Every line is whole, but they aren't a game.
        raise Problem(f"{path} is damaged: its moves don't make a game") from error
    return step if step.evening.unfinished else None


@contextlib.contextmanager
def _uncollected() -> Iterator[None]:
    """A replay makes many objects and frees none, so collecting would only slow it down."""
    collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()  # Together these two pass the new objects to the oldest generation without a scan.
        gc.unfreeze()
        if collecting:
            gc.enable()


def _open(path: Path, games: Games) -> Unfinished | None:
    kept, step = Journal(path), None
    if not kept.claim():
        raise Problem(f"{path} is being played by another host")
    try:
        with _uncollected():
            step = _restored(path, kept, games)
    finally:
        if not step:
            kept.close()
    return Unfinished(step, kept) if step else None


def latest(games: Games, passed_over: Callable[[str], None], only_newest: bool = False) -> Unfinished | None:
    for path in journal.newest_first()[: 1 if only_newest else None]:
        try:
            if found := _open(path, games):
                return found
        except Problem as problem:
            passed_over(f"{problem}; it is left untouched")
    return None


def changes_last_time(before: Evening, after: Evening) -> bool:
    def remembered(evening: Evening) -> object:
        return evening.games, evening.names, non_drinkers(evening), evening.tally.cap

    return after.games > 0 and after is not before and remembered(before) != remembered(after)


def as_last_time(latest: Step, codec: Codec) -> list[Json]:
    """The last game's players and plan, with the names and the limits as they are now."""
    step, evening = latest, latest.evening
    while step.previous and step.previous.evening.games == evening.games:
        step = step.previous
    plan, numbers = step.evening.plan, [guest.number for guest in step.evening.guests if guest.status == "in"]
    guests = [guest for number in numbers for guest in evening.guests if guest.number == number]
    seated, sober = {guest.name for guest in guests}, non_drinkers(evening)[-MOST_GUESTS:]
    actions = (
        *(Join(guest.name) for guest in guests),
        *(Nickname(guest.name, guest.nickname) for guest in guests if guest.nickname),
        *(Sober(name, on=True) if name in seated else SoberAhead(name, remembered=True) for name in sober),
        *([Cap(evening.tally.cap)] if evening.tally.cap is not None else []),
        ChangePlan(plan.game, plan.real, plan.options, plan.hand, settled=SET_UP[:-1]),
    )
    return list(map(codec.write_action, actions))


def during_set_up(stored: list[Json], at_launch: Sequence[Action], evening: Evening, codec: Codec) -> list[Json]:
    """Until a game starts, last time stands, with whoever has said tonight that they aren't drinking."""
    if evening.games or not at_launch:
        return stored
    known = [each.player for each in at_launch if isinstance(each, Sober | SoberAhead)]
    added = [SoberAhead(name, remembered=True) for name in non_drinkers(evening) if not matching(name, known)]
    return list(map(codec.write_action, (*at_launch, *added[-MOST_GUESTS:])))


def last_time(stored: list[Json], games: Games) -> tuple[Action, ...]:
    """The settings file is open to editing, so what it says of last time is tried before it is offered."""
    try:
        actions = tuple(map(Codec(games).read_action, stored))
        step = history.opening("", Move("", (*actions, Begin())), games, saved=True)
    except Exception:
        return ()
    return actions if all(name.strip() for name in step.evening.seats) else ()
