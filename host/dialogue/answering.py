"""One utterance, carried out: its moves in order until one doesn't fit, with checks and corrections on the way."""

from dataclasses import replace
from typing import assert_never

from host.dialogue import controls, preferences, pronouns, repair, routing, telling
from host.dialogue.buttons import name_taps
from host.dialogue.exchange import Exchange
from host.dialogue.modes import Offering, Query
from host.dialogue.talk import AboutPhones, Amend, Check, Clarify, Complete, Control, Cue, Do, Reply, Say
from host.engine.game import Line, Move, Record, Refused
from host.engine.meaning import Meaning, Utterance
from host.engine.view import Tap

LATE_CORRECTION = 12.0  # Seconds. After this, "I said seven" is more likely about a guess that went unheard.


def take(exchange: Exchange, utterance: Utterance, cue: Cue) -> None:
    state = exchange.state
    before, query = state.mode, state.pending
    state.change("settled")
    try:
        if query and cue.actor in (None, query.actor):
            _answer_query(exchange, query, utterance, cue)
        elif isinstance(before, Offering) and utterance.moves[0].intent in ("yes", "no", "resume"):
            _answer_offer(exchange, before, utterance, cue)
        else:
            _utterance(exchange, utterance, cue)
    except Refused as refusal:
        # Speech that doesn't fit, or that was barely heard, is far more often talk than a mistake.
        if cue.sure and not (refusal.line.name == "not-now" and (cue.spoken or exchange.moved)):
            exchange.say(refusal.line)
            if isinstance(state.mode, Offering):
                exchange.reopens = "full"
    if not exchange.had_effect:
        state.mode = before


def _answer_offer(exchange: Exchange, offer: Offering, utterance: Utterance, cue: Cue) -> None:
    if not cue.sure:  # Too much hangs on it to go by a doubtful word.
        exchange.say(Line("say-again"))
        exchange.reopens = "full"
    elif utterance.moves[0].intent == "no":
        exchange.state.change(exchange.step.evening)
        exchange.reopens = "ask"
    else:
        controls.take_up(exchange, offer.unfinished)


def _answer_query(exchange: Exchange, query: Query, utterance: Utterance, cue: Cue) -> None:
    asking, first, book = query.asking, utterance.moves[0], exchange.book
    earlier = replace(cue, spoken=query.spoken, actor=query.actor, sure=True, confirmed=isinstance(asking, Check))
    if isinstance(asking, Clarify) and first.intent in book.kinds[asking.kind].answers and cue.sure:
        asked, *later = query.utterance.moves
        whole = replace(asked, values=asked.values + first.values)
        _utterance(exchange, replace(query.utterance, moves=(whole, *later), addressed=True), earlier)
        _moves(exchange, replace(utterance, moves=utterance.moves[1:], mends=""), cue)
    elif first.intent == "undo" and query.utterance.moves[0].intent != "undo":
        _drop(exchange, query)  # The move in doubt is the last thing that was said.
    elif isinstance(asking, Check) and asking.choices and first.intent == "yes":
        exchange.ask(query)
    elif isinstance(asking, Check) and first.intent in ("yes", "no"):
        _yes_or_no(exchange, query, asking, first.intent == "yes", earlier, cue)
        _moves(exchange, replace(utterance, moves=utterance.moves[1:], mends=""), cue)
    elif isinstance(asking, Check) and asking.implied_by and first.intent in book.kinds[asking.implied_by].answers:
        if cue.sure:
            _utterance(exchange, query.utterance, earlier)
            _moves(exchange, utterance, cue)
    # Said twice is as good as a yes, except for what people shout twice at the music.
    elif utterance.moves == query.utterance.moves and not (cue.spoken and book.needs_check(utterance)):
        _utterance(exchange, query.utterance, earlier)
    else:
        # "No, eight" here is about the check, and mends an earlier move only if the check would have.
        same_sort = any(move.intent == first.intent for move in query.utterance.moves)
        mends = query.utterance.mends if utterance.mends or same_sort else ""
        _utterance(exchange, replace(utterance, mends=mends), cue)


def _yes_or_no(exchange: Exchange, query: Query, check: Check, yes: bool, earlier: Cue, cue: Cue) -> None:
    state = exchange.state
    if not cue.sure and exchange.book.needs_check(query.utterance):
        exchange.say(Line("say-again"))
        exchange.ask(query)
    elif instead := check.yes if yes else check.no:
        _utterance(exchange, Utterance((instead,)), earlier)
    elif yes:
        state.failures = 0
        _utterance(exchange, query.utterance, earlier)
    else:
        _drop(exchange, query)


def _drop(exchange: Exchange, query: Query) -> None:
    state = exchange.state
    state.queried = ""
    state.reject(exchange.book.label(query.utterance.moves[0]))
    exchange.say(Line("check.dropped"))
    exchange.reopens = "" if state.paused else "full"


def _utterance(exchange: Exchange, utterance: Utterance, cue: Cue) -> None:
    evening = exchange.step.evening
    resolved = [pronouns.resolve(move, exchange.question(cue.actor), evening, cue.actor) for move in utterance.moves]
    utterance = replace(utterance, moves=tuple(move for move, _ in resolved))
    book, first = exchange.book, utterance.moves[0]
    if utterance.unsure and not cue.confirmed:
        cue = replace(cue, sure=False)
    if resolved[0][1]:
        if cue.sure:  # Too little was heard to be worth a question otherwise.
            away = [guest.name for guest in evening.guests if guest.status != "in"]
            who = Clarify(
                Line("who.else" if first.name else "who"),
                "player",
                name_taps(away if first.intent == "back" else evening.seats),
            )
            exchange.ask(Query(who, utterance, cue.spoken, cue.actor))
    elif utterance.rivals and not cue.confirmed:
        choices = tuple(Tap(book.label(each).capitalize(), each) for each in (first, *utterance.rivals))
        either = Line("check.either", said=[book.label(tap.meaning) for tap in choices])
        expect = book.kinds[exchange.question(cue.actor).kind].expect
        exchange.ask(Query(Check(either, expect=expect, choices=choices), utterance, cue.spoken, cue.actor))
    elif cue.spoken and not cue.confirmed and book.needs_check(utterance):
        key = f"check.{first.intent}"
        key = key if key in exchange.context.lines.entries else "check"
        exchange.ask(Query(Check(Line(key, said=book.label(first), player=first.name)), utterance))
    elif _is_correction(exchange, utterance, cue) and (
        mended := repair.correct(exchange.step, exchange.context, first, cue)
    ):
        if cue.sure:
            exchange.state.failures += cue.spoken
            repair.carry_out(exchange, mended)
            _moves(exchange, replace(utterance, moves=utterance.moves[1:], mends=""), cue)
        else:
            _doubt(exchange, utterance, cue)
    else:
        _moves(exchange, replace(utterance, mends=""), cue)


def _is_correction(exchange: Exchange, utterance: Utterance, cue: Cue) -> bool:
    evening, first = exchange.step.evening, utterance.moves[0]
    if not utterance.mends:
        return False
    if evening.stage != "playing":
        return True
    if utterance.mends == "no" and exchange.context.games[evening.plan.game].owns_no(evening.table, first):
        return False
    answers = exchange.book.kinds[exchange.question().kind].answers
    return not (cue.spoken and not cue.confirmed and cue.since > LATE_CORRECTION and first.intent in answers)


def _moves(exchange: Exchange, utterance: Utterance, cue: Cue) -> None:
    for place, meaning in enumerate(utterance.moves):
        rest, step = replace(utterance, moves=utterance.moves[place:]), exchange.step
        queried = exchange.state.queried == exchange.book.label(meaning)
        cue = replace(cue, confirmed=queried or (cue.confirmed and not place), last=step.events)
        if exchange.state.pending or not _fits(exchange, meaning, cue):
            raise Refused("not-now")
        reply = routing.interpret(step, exchange.context, meaning, cue)
        if isinstance(reply, Check) and _is_implied(exchange, reply, rest):
            reply = routing.interpret(step, exchange.context, meaning, replace(cue, confirmed=True))
        if reply and not cue.sure and not isinstance(reply, Check):
            if isinstance(reply, Do):
                step.then(Move("", reply.actions), exchange.context.rules)  # Refused, it isn't worth asking about.
            if not (isinstance(reply, Do) and reply.takes_doubt and cue.spoken and len(rest.moves) == 1):
                return _doubt(exchange, rest, cue)
        _carry_out(exchange, reply, rest, cue)
        cue = replace(cue, since=float("inf"), same_breath=True)  # What follows is no reaction to what came before.
    return None


def _is_implied(exchange: Exchange, check: Check, rest: Utterance) -> bool:
    """Whether the next move of the same breath already answers the check, as in "spades, Ann matched"."""
    return bool(check.implied_by) and any(
        m.intent in exchange.book.kinds[check.implied_by].answers for m in rest.moves[1:2]
    )


def _fits(exchange: Exchange, meaning: Meaning, cue: Cue) -> bool:
    book = exchange.context.book_for(exchange.step.evening)
    then = book.kinds[exchange.question(cue.actor).kind].then
    return meaning.intent in (*routing.accepted(exchange.step, exchange.context, cue.actor), *then, *book.commands)


def _doubt(exchange: Exchange, utterance: Utterance, cue: Cue) -> None:
    exchange.state.failures += cue.spoken
    said = ", ".join(map(exchange.book.label, utterance.moves))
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
        case Control(meaning=Meaning() as preference):
            preferences.apply(exchange, preference)
        case Control():
            controls.apply(exchange, reply.name, cue.spoken)
        case AboutPhones():
            exchange.response.phones, exchange.response.overtakes = meaning, True
        case None:
            if not cue.spoken:
                raise Refused("not-now")
        case _:
            assert_never(reply)
