"""Who is asking at this point of the evening, and who gets the answer: a game, the set-up or the commands."""

from collections.abc import Sequence
from dataclasses import replace

from host.dialogue import commands, setup, telling
from host.dialogue.context import Context
from host.dialogue.talk import Cue, Question, Reply
from host.engine.game import Deal, Event, Line
from host.engine.meaning import Meaning
from host.engine.seats import FEWEST
from host.evening.state import Evening


def question(evening: Evening, context: Context) -> Question:
    if evening.stage == "playing":
        return context.games[evening.plan.game].question(evening.table)
    return setup.question(evening, context)


def interpret(evening: Evening, context: Context, meaning: Meaning, cue: Cue) -> Reply:
    if meaning.intent in context.book.commands:
        return commands.interpret(evening, context, question(evening, context), meaning, cue)
    if evening.stage != "playing" and (reply := setup.interpret(evening, context, meaning, cue)):
        return reply
    # A finished game still gets a say, since its last result may yet be amended.
    return context.games[evening.plan.game].interpret(evening.table, meaning, cue) if evening.table else None


def tell(events: Sequence[Event], evening: Evening, context: Context) -> list[Line]:
    """What the host says about one move, given the evening after it."""
    names = {event.name for event in events}
    lines = [] if "began" in names else telling.evening_lines(events, evening)
    if "began" in names:
        lines.append(Line("began", plan=setup.summary(replace(evening.plan, hand=None))))
        lines += _warning(evening, context, next(event["deal"] for event in events if event.name == "began"))
    if evening.table:
        lines += context.games[evening.plan.game].tell(events, evening.table)
    if "end" in names:
        lines += [Line("game-over"), *telling.tally_lines(evening)]
    return lines + [Line("water")] * ("water" in names)


def warning(evening: Evening, context: Context) -> list[Line]:
    """What to know before saying go."""
    if evening.stage != "ready" or len(evening.seats) < FEWEST:
        return []
    return _warning(evening, context, evening.deal(context.rules[evening.plan.game].options))


def _warning(evening: Evening, context: Context, deal: Deal) -> list[Line]:
    """A table with a cap on sips needs none."""
    line = context.games[evening.plan.game].warning(deal)
    return [line] if line and evening.tally.cap is None else []
