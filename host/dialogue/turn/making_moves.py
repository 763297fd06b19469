"""Carrying out moves, in their order."""

from dataclasses import replace
from typing import assert_never

from host.dialogue import routing
from host.dialogue.controls import host_controls, preferences
from host.dialogue.corrections import repair
from host.dialogue.lines import evening_lines
from host.dialogue.lines.merging import merged
from host.dialogue.state.modes import Offering, Query
from host.dialogue.state.response_builder import ResponseBuilder
from host.dialogue.turn import choosing_a_reading, lost_track, out_of_turn, pronouns, ruling_lists
from host.engine import intents
from host.engine.catch_up import NotTheirTurn
from host.engine.lines import Line, Refused
from host.engine.meaning import Meaning, Utterance
from host.engine.moves import Move, Record
from host.engine.questions import Cue
from host.engine.replies import AboutPhones, Amend, Check, Clarify, Complete, Control, Do, Reply, Say
from host.evening.actions import Begin
from host.language.text import printable

NO_BEARING = intents.Undo | intents.Repeat | intents.Help | intents.Hush


def make(builder: ResponseBuilder, utterance: Utterance, cue: Cue) -> None:
    """In order, until one needs asking about. The rest then wait with it."""
    rest = utterance
    while rest.moves and not builder.state.pending:
        run = ruling_lists.leading(builder.book, rest.moves)
        for meaning in (run if builder.step.evening.stage == "playing" else ()) or rest.moves[:1]:
            if not _fits(builder, meaning, cue):
                alone = len(utterance.moves) == 1
                raise Refused("not-now" if alone else "part-not-now", said=builder.book.label(meaning))
        queried = builder.state.queried == builder.book.label(rest.moves[0])
        cue = replace(cue, confirmed=queried or cue.confirmed, last=builder.step.events)
        if not _leaves_it_open(builder, rest.moves[0], cue, alone=not run):
            choosing_a_reading.settle(builder)
        if run:
            _rulings(builder, run, rest, cue)
        else:
            _move(builder, rest, cue)
        rest = replace(rest, moves=rest.moves[len(run) or 1 :], placed="")
        # What follows is no reaction to what came before.
        cue = replace(cue, since=float("inf"), pause=cue.pause and 0.0, same_breath=True)
        cue = replace(cue, confirmed=False, whose=None, subject=None, alternatives=(), talk=0.0)


def _leaves_it_open(builder: ResponseBuilder, meaning: Meaning, cue: Cue, alone: bool) -> bool:
    """Whether an undecided turn can wait for this, because it may settle the matter or has no bearing on it."""
    if "catches-up" in builder.book.intents[meaning.intent] or isinstance(meaning, NO_BEARING | NotTheirTurn):
        return True
    return alone and choosing_a_reading.applies(builder, meaning, cue)


def _move(builder: ResponseBuilder, rest: Utterance, cue: Cue) -> None:
    step, context, meaning = builder.step, builder.context, rest.moves[0]
    if isinstance(meaning, NotTheirTurn) and not routing.interpret(step, context, meaning, cue):
        out_of_turn.take_back(builder, meaning, cue)
        return
    if pronouns.is_about_several(meaning, builder.book):  # No ruling, so each has an answer of its own.
        mark = len(builder.response.lines)
        for single in pronouns.one_each(meaning, step.evening, builder.book):
            _carry_out(builder, routing.interpret(step, context, single, cue), replace(rest, moves=(single,)), cue)
        builder.response.lines[mark:] = merged(builder.response.lines[mark:], context.lines)
        return
    is_anothers = out_of_turn.is_anothers(builder, cue)
    reply = None if is_anothers else routing.interpret(step, context, meaning, cue)

    def go_by() -> None:
        out_of_turn.let_pass(builder, cue) if is_anothers else _carry_out(builder, reply, rest, cue)

    weighs = choosing_a_reading.applies(builder, meaning, cue) and not isinstance(reply, Complete)
    is_an_order = weighs and meaning.intent in builder.book.commands and not cue.reports
    if is_an_order and choosing_a_reading.contradicts_every_reading(builder, meaning, cue):
        cue = replace(cue, sure=False)
    if weighs and choosing_a_reading.follow(builder, meaning, reply, cue, go_by):
        return
    if is_anothers:
        go_by()
        return
    if not weighs and isinstance(reply, Do):
        lost_track.note(builder, fits=True)
        if cue.asked or cue.confirmed:
            choosing_a_reading.drop_rivals(builder)
    if isinstance(reply, Check) and _is_implied(builder, reply, rest):
        reply = routing.interpret(step, context, meaning, replace(cue, confirmed=True))
    if reply and not cue.sure and not isinstance(reply, Check):
        if isinstance(reply, Do):
            step.then(Move("", reply.actions), context.rules)  # Refused, it isn't worth asking about.
        if not (isinstance(reply, Do) and reply.needs_no_check and cue.spoken and len(rest.moves) == 1):
            doubt(builder, rest, cue)
            return
    if isinstance(reply, Say) and reply.lines and builder.book.is_ruling(meaning.intent) and not reply.then_ask:
        raise Refused(reply.lines[0].name, **reply.lines[0].fields)  # So that what came with it isn't done either.
    _carry_out(builder, reply, rest, cue)


def _rulings(builder: ResponseBuilder, run: list[Meaning], rest: Utterance, cue: Cue) -> None:
    context = builder.context
    trial = ruling_lists.tried(builder.step, context, run, cue)
    if trial.question:
        moves = (*trial.moves, *trial.untried, *rest.moves[len(run) :])
        question = trial.question
        if isinstance(question, Check) and question.for_all:
            question = Check(Line("check", said=read_back(builder, rest)))
        builder.ask(Query(question, replace(rest, moves=moves), cue.spoken, cue.actor, len(trial.moves) - 1))
    elif not cue.sure:
        doubt(builder, rest, cue)
    elif trial.steps:
        step = builder.step.then(Move(" and ".join(map(builder.book.label, run)), trial.actions), context.rules)
        builder.response.records.append(Record(moves=(step.move,)))
        builder.state.failures = 0
        builder.answered.add(builder.question(cue.actor).player)
        builder.advance(step, () if Begin() in trial.actions else trial.steps)
    elif not (cue.spoken or builder.had_effect):
        builder.question_wording = "full"


def _is_implied(builder: ResponseBuilder, check: Check, rest: Utterance) -> bool:
    """Whether the next move of the same breath already answers the check, as in "spades, Ann matched"."""
    return bool(check.implied_by) and any(
        m.intent in builder.book.kinds[check.implied_by].answers for m in rest.moves[1:2]
    )


def _fits(builder: ResponseBuilder, meaning: Meaning, cue: Cue) -> bool:
    book = builder.context.book_for(builder.step.evening)
    then = book.kinds[builder.question(cue.actor).kind].then
    return meaning.intent in (*routing.accepted(builder.step, builder.context, cue.actor), *then, *book.commands)


def is_several(builder: ResponseBuilder, utterance: Utterance) -> bool:
    return len(utterance.moves) > 1 or pronouns.is_about_several(utterance.moves[0], builder.book)


def read_back(builder: ResponseBuilder, utterance: Utterance) -> str:
    """Labels are terse, and a run of rulings is easier to follow in the table's own words."""
    if utterance.placed and is_several(builder, utterance) and builder.book.is_ruling(utterance.moves[0].intent):
        names = {name.lower(): name for name in builder.step.evening.seats}  # Speech has no capitals.
        return " ".join(names.get(word, word) for word in printable(utterance.placed).split())
    return ", ".join(map(builder.book.label, utterance.moves))


def doubt(builder: ResponseBuilder, utterance: Utterance, cue: Cue) -> None:
    builder.state.failures += cue.spoken
    said = read_back(builder, utterance)
    builder.ask(Query(Check(Line("check.mend" if utterance.mends else "check", said=said)), utterance, cue.spoken))


def _carry_out(builder: ResponseBuilder, reply: Reply, rest: Utterance, cue: Cue) -> None:
    step, context, meaning = builder.step, builder.context, rest.moves[0]
    said = builder.book.label(meaning)
    match reply:
        case Do():
            question = builder.question(cue.actor)
            secret = question.secret and meaning.intent not in builder.book.commands
            step = step.then(Move("" if secret else reply.said or said, reply.actions), context.rules)
            builder.response.records.append(Record(moves=(step.move,)))
            if cue.sure and not cue.confirmed:
                builder.state.failures = 0
            builder.answered.add(question.player)
            builder.advance(step)
        case Amend():
            repair.carry_out(builder, repair.amend(step, context, reply, said))
        case Complete():
            repair.carry_out(builder, repair.complete(step, context, reply.meaning, cue), announces_correction=False)
        case Check() | Clarify():
            builder.state.queried = reply.about or said if isinstance(reply, Check) and not reply.yes else ""
            builder.ask(Query(reply, rest, cue.spoken, cue.actor))
        case Say(agrees=True) if cue.same_breath or (cue.spoken and not (cue.addressed or cue.confirmed)):
            pass
        case Say():
            builder.say(*reply.lines)
            if reply.tally:
                builder.response.events.append(evening_lines.totals(step.evening))
            if reply.then_ask or isinstance(builder.state.mode, Offering):
                builder.question_wording = "full"
        case Control(intents.Control() as control):
            host_controls.apply(builder, control, cue.spoken)
        case Control(preference):
            preferences.apply(builder, preference)
        case AboutPhones():
            builder.response.phones.append(meaning)
            builder.response.interrupts_speech = True
        case None:
            # A game lets the table repeat itself within a breath, as in "yes, seven".
            if cue.same_breath and (builder.book.is_ruling(meaning.intent) or meaning.name):
                raise Refused("part-not-now", said=said)
            if not (cue.spoken or cue.same_breath):
                raise Refused("not-now")
        case _:
            assert_never(reply)
