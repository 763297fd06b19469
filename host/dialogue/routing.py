"""Who is asking at this point of the evening, and who gets the answer: a game, the set-up or the commands."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from host.dialogue.commands import catching_up, facts, table_commands
from host.dialogue.context import Context
from host.dialogue.lines import evening_lines, house_lines
from host.dialogue.setup import answers as setup_answers
from host.dialogue.setup import plan_lines, regular_replies
from host.dialogue.setup import questions as setup_questions
from host.engine import intents
from host.engine.drinks import refund_lines
from host.engine.events import End, Event, Refund
from host.engine.game import Deal
from host.engine.house_intents import Namesake
from host.engine.lines import Line, Refused
from host.engine.meaning import Meaning
from host.engine.questions import Cue, Question
from host.engine.replies import Reply
from host.engine.seats import FEWEST
from host.evening.actions import Limit
from host.evening.events import Began, GameLengthSet, WaterDue
from host.evening.history import Step
from host.evening.state import Evening


@lru_cache(maxsize=256)  # Enough to outlast the steps that are tried for the voice to prepare.
def questions(step: Step, context: Context) -> tuple[Question, ...]:
    """Every question that is open after this step. The first is the one that the host asks aloud."""
    evening = step.evening
    if evening.stage == "playing":
        return context.games[evening.plan.game].questions(context.table(evening))
    return (setup_questions.question(evening, context),)


def question(step: Step, context: Context, seat: str | None = None) -> Question:
    """This player's own question if they have one, and otherwise the one that is asked aloud."""
    asked = questions(step, context)
    return next((each for each in reversed(asked) if seat and each.player == seat), asked[0])


def interpret(step: Step, context: Context, meaning: Meaning, cue: Cue) -> Reply:
    evening, asked = step.evening, question(step, context, cue.actor)
    if isinstance(meaning, Namesake):
        meaning = _game_or_option(evening, context, meaning.option)
    if meaning.intent in context.book.commands:
        reply = regular_replies.interpret(evening, context, meaning, cue)
        reply = reply or table_commands.interpret(evening, context, asked, meaning, cue)
    else:
        reply = setup_answers.interpret(evening, context, meaning, cue) if evening.stage != "playing" else None
    if not reply and evening.table:  # A finished game still gets a say, since its last result may yet be amended.
        reply = context.games[evening.plan.game].interpret(context.table(evening), meaning, cue)
    return reply or catching_up.interpret(evening, context, asked, meaning) or facts.answer(step, context, meaning)


def _game_or_option(evening: Evening, context: Context, option: str) -> Meaning:
    being_set_up = context.rules.get(evening.plan.game) if evening.stage != "next" else None
    if being_set_up and option in being_set_up.options:
        return intents.Options((option,))
    return intents.Game(context.book.lookup("game", option))


def accepted(step: Step, context: Context, seat: str | None = None) -> set[str]:
    """The intents that answer the question that is open after this step."""
    book = context.book_for(step.evening)
    kinds = [book.kinds[name] for name in question(step, context, seat).kinds]
    return {intent for kind in kinds for intent in (*kind.answers, *kind.typed, *kind.tolerated)}


def tell(step: Step, context: Context) -> list[Line]:
    """What the host says about one move."""
    events, evening = step.events, step.evening
    lines = evening_lines.for_events(events, evening) + house_lines.for_events(events, evening, context)
    if step.move.instead_of and events and isinstance(refund := events[0], Refund):
        lines, events = [*refund_lines(refund.charges), *lines], events[1:]
    if began := next((event for event in events if isinstance(event, Began)), None):
        plan = plan_lines.summary(replace(evening.plan, hand=None))
        lines += [Line("began", plan=plan), *_warning(evening, context, began.deal)]
    before = step.previous.evening if step.previous else evening
    if evening.stage in ("players", "game") and "cards" in evening.settled - before.settled:
        lines.append(Line("setup.real" if evening.plan.real else "setup.virtual"))
    if GameLengthSet() in events or (began and evening.limit != Limit()):
        lines.append(_length(evening, context))
    if evening.table:
        lines += context.games[evening.plan.game].tell(events, context.table(evening))
    if End in map(type, events):
        lines += [Line("game-over"), *evening_lines.tally_lines(evening)]
    lines += regular_replies.remarks(step, context)
    return [*lines, Line("water")] if WaterDue() in events else lines


def physical_corrections(
    undone: Sequence[Event], redone: Sequence[Event], evening: Evening, context: Context
) -> list[Line]:
    return context.games[evening.plan.game].physical_corrections(undone, redone, evening.table) if evening.table else []


def _length(evening: Evening, context: Context) -> Line:
    rounds, minutes = evening.limit.rounds, evening.limit.minutes
    if rounds and evening.stage == "playing" and not context.games[evening.plan.game].round:
        return Line("short.minutes" if minutes else "short.no-rounds", minutes=minutes)
    key = "both" if rounds and minutes else "rounds" if rounds else "minutes" if minutes else "none"
    return Line(f"short.{key}", rounds=rounds, minutes=minutes)


def warning(evening: Evening, context: Context) -> list[Line]:
    """What to know before saying go."""
    if evening.stage != "ready" or len(evening.seats) < FEWEST:
        return []
    return _warning(evening, context, evening.deal(context.rules[evening.plan.game].options))


def _warning(evening: Evening, context: Context, deal: Deal) -> list[Line]:
    """A table with a cap on sips needs none."""
    try:
        line = context.games[evening.plan.game].warning(deal)
    except Refused:  # The plan can't be dealt, which the table is told if it says go.
        return []
    return [line] if line and evening.tally.cap is None else []
