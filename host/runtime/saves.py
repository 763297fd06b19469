"""Finding an evening to go on with, and remembering one for "same as last time"."""

import contextlib
import gc
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from host.engine.game import Action, Move
from host.evening import history
from host.evening.history import Step
from host.evening.rules import SET_UP, Games
from host.evening.state import Evening
from host.messages import Problem
from host.storage import journal
from host.storage.journal import Journal


class Unfinished(NamedTuple):
    step: Step
    journal: Journal


def restore(saved: journal.Saved, games: Games) -> Step:
    return history.replay(history.opening(saved.seed, saved.opening, games), saved.records, games)


def _restored(path: Path, kept: Journal, games: Games) -> Step | None:
    if not (saved := journal.read(path)):
        return None
    if any(move.actions == (Action("close"),) for record in saved.records[-1:] for move in record.moves):
        return None
    try:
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


def as_last_time(evening: Evening) -> tuple[Action, ...]:
    plan, guests = evening.plan, [guest for guest in evening.guests if guest.status == "in"]
    choices = {"game": plan.game, "real": plan.real, "options": list(plan.options), "hand": plan.hand}
    return (
        *(Action("join", player=guest.name) for guest in guests),
        *(Action("nickname", player=guest.name, nickname=guest.nickname) for guest in guests if guest.nickname),
        *(Action("sober", player=guest.name, on=True) for guest in guests if guest.name in evening.tally.sober),
        *([Action("cap", sips=evening.tally.cap)] if evening.tally.cap is not None else []),
        Action("plan", settled=list(SET_UP[:-1]), **choices),
    )


def playable(last_time: tuple[Action, ...], games: Games) -> bool:
    """The settings file is open to editing, so what it says of last time is tried before it is offered."""
    try:
        step = history.opening("", Move("", (*last_time, Action("begin"))), games)
    except Exception:
        return False
    return all(isinstance(name, str) and name.strip() for name in step.evening.seats)
