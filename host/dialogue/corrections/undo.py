"""Which move an undo takes back, and what the host says about it."""

from collections.abc import Callable
from contextlib import suppress

from host.dialogue import routing
from host.dialogue.context import Context
from host.dialogue.lines import evening_lines
from host.dialogue.lines.merging import merged
from host.engine.actions import GiveTurn, Join, LastRound, Leave, MakeDealer, SitOut, Skip
from host.engine.drinks import drink_lines, refund_lines
from host.engine.events import Finish, NewDealer, Refund
from host.engine.lines import Line, Refused
from host.engine.moves import Limits
from host.evening.actions import (
    BreakRule,
    FinishDrink,
    GiveSips,
    LimitAction,
    Rename,
    ResetScores,
    SwapSeats,
    TakeSips,
    Unseat,
)
from host.evening.history import Step
from host.evening.house_actions import HouseAction
from host.evening.state import Evening

_UNDONE = {
    Join: "join",
    Leave: "leave",
    Unseat: "leave",
    SitOut: "sit-out",
    Skip: "skip",
    GiveTurn: "give-turn",
    MakeDealer: "make-dealer",
    GiveSips: "ruling",
    TakeSips: "ruling",
    BreakRule: "ruling",
    FinishDrink: "ruling",
    SwapSeats: "swap",
}


def target(latest: Step, context: Context) -> tuple[Step, list[Step]]:
    """The step to take back, and the moves since, made again without it.

    Phones can change their own minds, so the table means its own last move, if theirs don't depend on it.
    """
    with suppress(Refused):
        step, kept = _passing_over(latest, lambda each: each.unseen or each.move.standing, context)
        if all(each.unseen or each.move.standing for each in kept):
            return step, kept
    return _passing_over(latest, lambda each: each.move.standing, context)


def _passing_over(step: Step, stays: Callable[[Step], bool], context: Context) -> tuple[Step, list[Step]]:
    since: list[Step] = []
    while stays(step) and step.previous:
        since.insert(0, step)
        step = step.previous
    if step.previous is None:
        raise Refused("nothing-to-undo")
    kept = [step.previous]
    for old in since:
        actions = tuple(action for action in old.move.actions if action != LastRound())  # A short game calls it anew.
        kept.append(kept[-1].then(old.move._replace(actions=actions), context.rules))
    return step, kept[1:]


def lines(step: Step, had: Limits, evening: Evening, context: Context) -> list[Line]:
    """A limit never ends without a word, and sips that come back are no order to someone who has stopped since."""
    limits = evening_lines.limit_lines(had, evening.tally.limits, evening.names)
    restored = [charge for event in step.events if isinstance(event, Refund) for charge in event.charges]
    stopped = [charge for charge in restored if evening.tally.forbids(charge)]
    told = [
        *([] if limits and step.only_limits else _undone(step, context)),
        *refund_lines([event for event in step.events if not (step.is_command and isinstance(event, Finish))]),
        *limits,
        *routing.physical_corrections(step.events, (), evening, context),
        *drink_lines([charge for charge in restored if charge not in stopped]),
        *(Line("undone.counted", player=charge.player) for charge in stopped),
    ]
    return merged(told, context.lines)


def _undone(step: Step, context: Context) -> list[Line]:
    """A command's label is no sentence, and a bare name says too little."""
    if step.move.actions and all(isinstance(each, HouseAction) for each in step.move.actions):
        return [Line("undone.house-rule")]
    if step.move.actions == (ResetScores(),):
        return [Line("undone.reset")]
    actions = [each for each in step.move.actions if step.only_limits or not isinstance(each, LimitAction)]
    about = [(_UNDONE.get(type(each), "about"), player) for each in actions if (player := getattr(each, "player", ""))]
    if step.is_command and about:  # One ruling is said once, however many it was about.
        once = dict.fromkeys((key, about[0][1] if key == "ruling" else player) for key, player in about)
        return [Line(f"undone.{key}", player=player) for key, player in once]
    if renamed := next((each for each in actions if isinstance(each, Rename)), None):
        return [Line("undone.rename", player=renamed.player)]
    if passed := next((each for each in step.events if isinstance(each, NewDealer) and each.why == "passed"), None):
        return [Line("undone.pass", player=passed.player)]
    joiner = f" {context.book.glue['list'][0]} "
    return [Line("undone" if step.move.said else "undone.secret", said=step.move.said.split(joiner))]
