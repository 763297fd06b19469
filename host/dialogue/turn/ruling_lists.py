"""Rulings that come in one breath, or are about several players: they are tried first, and made as one step."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import takewhile

from host.dialogue import routing
from host.dialogue.context import Context
from host.dialogue.corrections.replay import Repair
from host.dialogue.turn import pronouns
from host.engine import house_intents, intents
from host.engine.actions import Action
from host.engine.lines import Refused
from host.engine.meaning import Meaning, Who
from host.engine.moves import Move
from host.engine.questions import Cue
from host.engine.replies import Check, Clarify, Do, Reply, Say
from host.evening.actions import Begin, Cap, GiveSips, TakeSips
from host.evening.history import Step
from host.evening.house_actions import SetAmount
from host.language.phrasebook import Phrasebook


@dataclass
class Trial:
    """How far the rulings got when they were tried, each on the outcome of the last."""

    moves: list[Meaning] = field(default_factory=list)  # One for each player.
    steps: list[Step] = field(default_factory=list)
    question: Check | Clarify | None = None  # About the last of the moves.
    untried: list[Meaning] = field(default_factory=list)

    @property
    def actions(self) -> tuple[Action, ...]:
        return tuple(action for step in self.steps for action in step.move.actions)


def leading(book: Phrasebook, moves: Sequence[Meaning]) -> list[Meaning]:
    """The moves at the front that make one step, if they are more than one move for one player."""
    starts = len(moves) > 1 and "starts" in book.intents[moves[0].intent]  # What follows is done before it starts.

    def joins(move: Meaning) -> bool:
        if book.is_ruling(move.intent):
            return "alone" not in book.intents[move.intent]
        return starts and move.intent not in book.commands

    run = list(takewhile(joins, moves))
    return run if len(run) > 1 or (run and pronouns.is_about_several(run[0], book)) else []


def tried(step: Step, context: Context, run: Sequence[Meaning], cue: Cue) -> Trial:
    """Raises `Refused` if any of them is. "Everyone" leaves out those to whom the ruling can't apply."""
    trial, book, starts = Trial(), context.book_for(step.evening), False
    for place, meaning in enumerate(run):
        singles, refusals = pronouns.one_each(meaning, step.evening, book), list[Refused]()
        cue = replace(cue, listed=tuple(single.name for single in singles if single.name))
        for number, single in enumerate(singles, 1):
            try:
                reply = _accepted(routing.interpret(step, context, single, cue), single, book)
                if isinstance(reply, Do):
                    starts = starts or Begin() in reply.actions
                    actions = tuple(action for action in reply.actions if action != Begin())
                    trial.steps.append(step := step.then(Move("", actions), context.rules))
            except Refused as refusal:
                refusals.append(refusal)
                if not pronouns.is_everyone(meaning) or len(refusals) == len(singles):
                    raise refusals[0] from None
                continue
            trial.moves.append(single)
            if isinstance(reply, Check | Clarify):
                return replace(trial, question=reply, untried=[*singles[number:], *run[place + 1 :]])
    if starts:
        trial.steps.append(step.then(Move("", (Begin(),)), context.rules))
    return trial


def _accepted(reply: Reply, meaning: Meaning, book: Phrasebook) -> Do | Check | Clarify | None:
    """None where there is nothing to do. A ruling that is only answered with a line has been refused."""
    if isinstance(reply, Do | Check | Clarify):
        return reply
    if not isinstance(reply, Say):
        raise Refused("part-not-now", said=book.label(meaning))
    if reply.lines and not reply.agrees:
        raise Refused(reply.lines[0].name, **reply.lines[0].fields)
    return None


def _subject(action: Action) -> tuple[type[Action], str | None]:
    return type(action), getattr(action, "player", None)


def is_several(step: Step) -> bool:
    """Whether the step holds rulings about more than one player, or of more than one sort."""
    subjects = set(map(_subject, step.move.actions))
    return len(subjects) > 1 and (step.is_command or len({player for _, player in subjects if player}) > 1)


def resized(step: Step, number: int) -> Meaning | None:
    """The step's ruling with another amount, if it has just the one."""
    made = step.move.actions if step.is_command else ()
    if len(made) == 1 and isinstance(made[0], Cap):
        return intents.Cap(number)
    if len(made) == 1 and isinstance(made[0], SetAmount):
        return house_intents.SetAmount(made[0].amount, (str(number),))
    sips = [action for action in made if isinstance(action, GiveSips | TakeSips)]
    if len(sips) < len(made) or len({(type(action), action.sips) for action in sips}) != 1:
        return None
    kind = intents.GiveSips if isinstance(sips[0], GiveSips) else intents.TakeSips
    return kind(Who(tuple(action.player for action in sips)), number)


def correct(step: Step, context: Context, run: Sequence[Meaning], said: str, cue: Cue) -> Repair | None:
    """In the last step, replace what was ruled about these players. With other players, replace all of that sort."""
    if not step.previous:
        return None
    trial = tried(step.previous, context, run, replace(cue, confirmed=True))
    old, new = step.move.actions, trial.actions
    subjects = set(map(_subject, new))
    kept = [action for action in old if _subject(action) not in subjects]
    if len(kept) == len(old):
        kept = [action for action in old if type(action) not in map(type, new)]
    if trial.question or len(kept) == len(old):
        return None
    return Repair((step,), (step.previous.then(Move(said, (*kept, *new)), context.rules),))
