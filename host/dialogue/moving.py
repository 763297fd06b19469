"""Carrying out moves, in their order."""

from dataclasses import replace
from typing import assert_never

from host.dialogue import controls, preferences, pronouns, repair, routing, rulings, telling
from host.dialogue.exchange import Exchange
from host.dialogue.merging import merged
from host.dialogue.modes import Offering, Query
from host.dialogue.talk import AboutPhones, Amend, Check, Clarify, Complete, Control, Cue, Do, Reply, Say
from host.engine import intents
from host.engine.game import Line, Move, Record, Refused
from host.engine.meaning import Meaning, Utterance
from host.evening.actions import Begin
from host.language.text import printable


def make(exchange: Exchange, utterance: Utterance, cue: Cue) -> None:
    """In order, until one needs asking about. The rest then wait with it."""
    rest = utterance
    while rest.moves and not exchange.state.pending:
        run = rulings.leading(exchange.book, rest.moves)
        for meaning in (run if exchange.step.evening.stage == "playing" else ()) or rest.moves[:1]:
            if not _fits(exchange, meaning, cue):
                alone = len(utterance.moves) == 1
                raise Refused("not-now" if alone else "part-not-now", said=exchange.book.label(meaning))
        queried = exchange.state.queried == exchange.book.label(rest.moves[0])
        cue = replace(cue, confirmed=queried or cue.confirmed, last=exchange.step.events)
        if run:
            _rulings(exchange, run, rest, cue)
        else:
            _move(exchange, rest, cue)
        rest = replace(rest, moves=rest.moves[len(run) or 1 :], placed="")
        # What follows is no reaction to what came before.
        cue = replace(cue, since=float("inf"), same_breath=True, confirmed=False)


def _move(exchange: Exchange, rest: Utterance, cue: Cue) -> None:
    step, context, meaning = exchange.step, exchange.context, rest.moves[0]
    if pronouns.is_about_several(meaning, exchange.book):  # No ruling, so each has an answer of its own.
        mark = len(exchange.response.lines)
        for single in pronouns.one_each(meaning, step.evening, exchange.book):
            _carry_out(exchange, routing.interpret(step, context, single, cue), replace(rest, moves=(single,)), cue)
        exchange.response.lines[mark:] = merged(exchange.response.lines[mark:], context.lines)
        return
    reply = routing.interpret(step, context, meaning, cue)
    if isinstance(reply, Check) and _is_implied(exchange, reply, rest):
        reply = routing.interpret(step, context, meaning, replace(cue, confirmed=True))
    if reply and not cue.sure and not isinstance(reply, Check):
        if isinstance(reply, Do):
            step.then(Move("", reply.actions), context.rules)  # Refused, it isn't worth asking about.
        if not (isinstance(reply, Do) and reply.takes_doubt and cue.spoken and len(rest.moves) == 1):
            doubt(exchange, rest, cue)
            return
    if isinstance(reply, Say) and reply.lines and exchange.book.is_ruling(meaning.intent) and not reply.then_ask:
        raise Refused(reply.lines[0].name, **reply.lines[0].fields)  # So that what came with it isn't done either.
    _carry_out(exchange, reply, rest, cue)


def _rulings(exchange: Exchange, run: list[Meaning], rest: Utterance, cue: Cue) -> None:
    context = exchange.context
    trial = rulings.tried(exchange.step, context, run, cue)
    if trial.question:
        moves = (*trial.moves, *trial.untried, *rest.moves[len(run) :])
        question = trial.question
        if isinstance(question, Check) and question.for_all:
            question = Check(Line("check", said=read_back(exchange, rest)))
        exchange.ask(Query(question, replace(rest, moves=moves), cue.spoken, cue.actor, len(trial.moves) - 1))
    elif not cue.sure:
        doubt(exchange, rest, cue)
    elif trial.steps:
        step = exchange.step.then(Move(" and ".join(map(exchange.book.label, run)), trial.actions), context.rules)
        exchange.response.records.append(Record(moves=(step.move,)))
        exchange.state.failures = 0
        exchange.answered.add(exchange.question(cue.actor).player)
        exchange.advance(step, () if Begin() in trial.actions else trial.steps)


def _is_implied(exchange: Exchange, check: Check, rest: Utterance) -> bool:
    """Whether the next move of the same breath already answers the check, as in "spades, Ann matched"."""
    return bool(check.implied_by) and any(
        m.intent in exchange.book.kinds[check.implied_by].answers for m in rest.moves[1:2]
    )


def _fits(exchange: Exchange, meaning: Meaning, cue: Cue) -> bool:
    book = exchange.context.book_for(exchange.step.evening)
    then = book.kinds[exchange.question(cue.actor).kind].then
    return meaning.intent in (*routing.accepted(exchange.step, exchange.context, cue.actor), *then, *book.commands)


def is_several(exchange: Exchange, utterance: Utterance) -> bool:
    return len(utterance.moves) > 1 or pronouns.is_about_several(utterance.moves[0], exchange.book)


def read_back(exchange: Exchange, utterance: Utterance) -> str:
    """Labels are terse, and a run of rulings is easier to follow in the table's own words."""
    if utterance.placed and is_several(exchange, utterance) and exchange.book.is_ruling(utterance.moves[0].intent):
        names = {name.lower(): name for name in exchange.step.evening.seats}  # Speech has no capitals.
        return " ".join(names.get(word, word) for word in printable(utterance.placed).split())
    return ", ".join(map(exchange.book.label, utterance.moves))


def doubt(exchange: Exchange, utterance: Utterance, cue: Cue) -> None:
    exchange.state.failures += cue.spoken
    said = read_back(exchange, utterance)
    exchange.ask(Query(Check(Line("check.mend" if utterance.mends else "check", said=said)), utterance, cue.spoken))


def _carry_out(exchange: Exchange, reply: Reply, rest: Utterance, cue: Cue) -> None:
    step, context, meaning = exchange.step, exchange.context, rest.moves[0]
    said = exchange.book.label(meaning)
    match reply:
        case Do():
            question = exchange.question(cue.actor)
            secret = question.secret and meaning.intent not in exchange.book.commands
            step = step.then(Move("" if secret else reply.said or said, reply.actions), context.rules)
            exchange.response.records.append(Record(moves=(step.move,)))
            if cue.sure and not cue.confirmed:
                exchange.state.failures = 0
            exchange.answered.add(question.player)
            exchange.advance(step)
        case Amend():
            repair.carry_out(exchange, repair.amend(step, context, reply, said))
        case Complete():
            repair.carry_out(exchange, repair.complete(step, context, reply.meaning, cue), own_up=False)
        case Check() | Clarify():
            exchange.state.queried = reply.about or said if isinstance(reply, Check) and not reply.yes else ""
            exchange.ask(Query(reply, rest, cue.spoken, cue.actor))
        case Say():
            exchange.say(*reply.lines)
            if reply.tally:
                exchange.response.events.append(telling.totals(step.evening))
            if reply.then_ask or isinstance(exchange.state.mode, Offering):
                exchange.reopens = "full"
        case Control(intents.Control() as control):
            controls.apply(exchange, control, cue.spoken)
        case Control(preference):
            preferences.apply(exchange, preference)
        case AboutPhones():
            exchange.response.phones.append(meaning)
            exchange.response.overtakes = True
        case None:
            # A game lets the table repeat itself within a breath, as in "yes, seven".
            if cue.same_breath and (exchange.book.is_ruling(meaning.intent) or meaning.name):
                raise Refused("part-not-now", said=said)
            if not (cue.spoken or cue.same_breath):
                raise Refused("not-now")
        case _:
            assert_never(reply)
