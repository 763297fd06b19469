"""Finding the move that a correction replaces, and playing on from it."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from msgspec import structs

from host.dialogue import routing
from host.dialogue.context import Context
from host.dialogue.corrections.replay import Repair, replace_move
from host.dialogue.lines.merging import merged
from host.dialogue.state.response_builder import ResponseBuilder
from host.engine import intents
from host.engine.actions import Action, NamesCard
from host.engine.drinks import drink_lines, dues, finishes, refund_lines
from host.engine.events import Drink, Event, Points, Refund
from host.engine.lines import Line, Refused
from host.engine.meaning import Meaning
from host.engine.moves import Move, Record
from host.engine.questions import Cue
from host.engine.replies import Amend, Do
from host.evening.events import SetUpAsLastTime
from host.evening.history import Step

FURTHEST_AMEND = 80  # Moves: enough for every player to have bet and played since.


def within_reach(step: Step, context: Context) -> Iterator[tuple[list[Step], Step]]:
    """For each move that a correction may replace: it and all since, newest first, and the step before it."""
    taken_back, reach = [], routing.question(step, context).reach
    for old, before in step.recent(FURTHEST_AMEND):
        taken_back.append(old)
        if SetUpAsLastTime() in old.events:
            return  # It seats a whole table, which no stray "I said" should clear.
        if old.move.instead_of:  # It stands in place of those before it, so mending them would change nothing.
            yield from [(list(taken_back), before)] if old.move.actions else ()
            return
        if old.private:  # Nobody else may correct these. One may have ended the round since, but not two.
            if sum(each.private and not each.unseen for each in taken_back) > 1:
                return
        elif old.move.actions and not (old.is_command or old.only_limits):
            yield list(taken_back), before
            if not (reach := reach - 1):
                return


def earlier_kinds(step: Step, context: Context) -> tuple[str, ...]:
    """The kinds of question whose answers "I said" can reach."""
    kinds = {kind for _, before in within_reach(step, context) for kind in routing.question(before, context).kinds}
    if step.is_command:
        kinds.add("about-a-player")
    return tuple(sorted(kinds & context.book_for(step.evening).kinds.keys()))


def _replaced(step: Step) -> Action:
    return step.move.actions[0 if step.move.instead_of is None else -1]


def _candidates(step: Step, context: Context, meaning: Meaning, cue: Cue) -> Iterator[tuple[list[Step], Step, Do]]:
    for taken_back, before in within_reach(step, context):
        if meaning.intent in routing.accepted(before, context):
            replaced = _replaced(taken_back[-1])
            reply = routing.interpret(before, context, meaning, replace(cue, replaces=replaced))
            if isinstance(reply, Do):
                yield taken_back, before, reply


def _same_command(step: Step, context: Context, meaning: Meaning, cue: Cue) -> Repair | None:
    """A command is replaced only by another of its sort, said straight after it."""
    if not (step.previous and step.is_command):
        return None
    reply = routing.interpret(step.previous, context, meaning, cue)
    if not (isinstance(reply, Do) and type(reply.actions[0]) is type(step.move.actions[0])):
        return None
    return replace_move([step], step.previous, Move(context.book.label(meaning), reply.actions), context)


def _is_aside(step: Step) -> bool:
    return step.is_command or step.only_limits or step.private


def _was_asked_for(meaning: Meaning, step: Step, context: Context) -> bool:
    """What was merely allowed there, such as a late pass or name, is no likely mishearing of the move made."""
    kind = context.book_for(step.evening).kinds[routing.question(step, context).kind]
    return meaning.intent in (*kind.answers, *kind.typed) and not meaning.newcomers


def _same_sort(old: Action, new: Action) -> bool:
    """A guess and a turned card sound alike, so either may have been taken for the other."""
    return type(old) is type(new) or all(isinstance(each, NamesCard) and each.rank for each in (old, new))


def correct(step: Step, context: Context, meaning: Meaning, cue: Cue) -> Repair | None:
    """Replace the latest move of the same sort, or failing that the very last. None if this replaces nothing."""
    if meaning.intent in context.book.commands:
        return _same_command(step, context, meaning, cue)
    found = list(_candidates(step, context, meaning, Cue(spoken=cue.spoken, confirmed=True)))
    alike = [each for each in found if _same_sort(_replaced(each[0][-1]), each[2].actions[0])]
    last = [each for each in found if all(map(_is_aside, each[0][:-1])) and _was_asked_for(meaning, each[1], context)]
    for taken_back, before, reply in (*alike, *last):
        if _shows_the_guess(meaning, taken_back, reply):
            return None
        if any(action.final for action in taken_back[-1].move.actions):
            raise Refused("pick-stands")
        secret = routing.question(before, context).secret
        said = "" if secret else reply.said or context.book_for(before.evening).label(meaning)
        return replace_move(taken_back, before, Move(said, reply.actions), context)
    return None


def _shows_the_guess(meaning: Meaning, taken_back: list[Step], reply: Do) -> bool:
    """After "seven" and "higher", the words "sorry, it was a seven" correct no guess. The dealer is owning up."""
    is_the_same = reply.actions == taken_back[-1].move.actions and reply.actions[0].own_turn
    return isinstance(meaning, intents.Shown) and is_the_same and len(taken_back) > 1


def complete(step: Step, context: Context, meaning: Meaning, cue: Cue) -> Repair:
    before = step.previous
    reply = before and routing.interpret(before, context, meaning, cue)
    if not (before and isinstance(reply, Do)):
        raise Refused("not-now")
    return replace_move([step], before, Move(context.book_for(before.evening).label(meaning), reply.actions), context)


def amend(step: Step, context: Context, reply: Amend, said: str) -> Repair:
    taken_back = []
    for old, before in step.recent(FURTHEST_AMEND):
        taken_back.append(old)
        kinds = list(map(type, old.move.actions))
        if reply.action in kinds and (not reply.shown_by or any(map(reply.shown_by, old.events))):
            place = len(kinds) - 1 - kinds[::-1].index(reply.action)
            actions = (*old.move.actions[:place], reply.change(old.move.actions[place]), *old.move.actions[place + 1 :])
            return replace_move(taken_back, before, Move(said, actions, instead_of=old.move.instead_of), context)
        if reply.not_past in kinds or old.move.instead_of:
            break
    raise Refused("not-now")


def _changed(steps: tuple[Step, ...], others: tuple[Step, ...]) -> list[Event]:
    """Their events, but for those of commands that come out the same either way."""
    same, events = [step.events for step in others if step.is_command], list[Event]()
    for step in steps:
        if step.is_command and step.events in same:
            same.remove(step.events)
        else:
            events += step.events
    return events


def _less(charges: list[Drink | Points], refunded: Counter[str]) -> list[Drink | Points]:
    left, rest = Counter(refunded), list[Drink | Points]()
    for charge in charges:
        amount = charge.sips if isinstance(charge, Drink) else charge.points
        off = min(amount, left[charge.player])
        left[charge.player] -= off
        if amount > off:
            rest.append(structs.replace(charge, **{"sips" if isinstance(charge, Drink) else "points": amount - off}))
    return rest


def _refunded(events: list[Event]) -> Counter[Event]:
    return Counter(charge for event in events if isinstance(event, Refund) for charge in event.charges)


def carry_out(builder: ResponseBuilder, mended: Repair, announces_correction: bool = True) -> None:
    builder.response.records.append(Record(len(mended.taken_back), tuple(step.move for step in mended.made)))
    for step in mended.taken_back:
        builder.take_back(step)
    undone, redone = _changed(mended.taken_back, mended.made), _changed(mended.made, mended.taken_back)
    # Sips that stand are announced again, so only those that change need taking back aloud.
    again = dues(redone)
    changed = {name for name, due in dues(undone).items() if again.get(name) != due}
    lost = _less([e for e in undone if isinstance(e, Drink | Points) and e.player in changed], mended.refunded)
    unfinished = [event for event in finishes(undone) if event not in redone or event.player in changed]
    (first, *later), lines = mended.made, builder.response.lines
    mark = len(lines)
    builder.advance(first)
    lines[mark:] = merged(lines[mark:], builder.context.lines)
    owning = Line("mended" if len(lines) > mark or not first.move.said else "mended.to", said=first.move.said)
    restored = routing.physical_corrections(undone, redone, first.evening, builder.context)
    if restored and again.keys() - changed:
        restored.append(Line("mended.restated"))
    restored += drink_lines(list((_refunded(undone) - _refunded(redone)).elements()))
    had, evening = mended.taken_back[0].evening.tally, mended.made[-1].evening
    lifted = [name for name in evening.names if name in had.sober - evening.tally.sober]
    lines[mark:mark] = [
        *([owning] if announces_correction else []),
        *refund_lines([*lost, *unfinished]),
        *merged((Line("drinking", player=name) for name in lifted), builder.context.lines),
        *restored,
    ]
    heard_before = [line for old in mended.taken_back if old.is_command for line in routing.tell(old, builder.context)]
    for step in later:
        mark = len(lines)
        builder.advance(step)
        if step.is_command and not (dues(step.events) and _changed((step,), mended.taken_back)):
            lines[mark:] = [line for line in lines[mark:] if line not in heard_before]
