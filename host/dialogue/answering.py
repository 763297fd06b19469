"""One utterance, carried out: its moves in order until one doesn't fit, with checks and corrections on the way."""

from collections.abc import Sequence
from dataclasses import replace
from typing import assert_never

from host.dialogue import controls, preferences, pronouns, repair, routing, rulings, telling
from host.dialogue.buttons import name_taps
from host.dialogue.exchange import Exchange
from host.dialogue.merging import merged
from host.dialogue.modes import Mode, Offering, Query
from host.dialogue.talk import AboutPhones, Amend, Check, Clarify, Complete, Control, Cue, Do, Reply, Say
from host.engine.game import Line, Move, Record, Refused
from host.engine.meaning import LARGEST_NUMBER, Meaning, Utterance
from host.engine.view import Tap
from host.evening.actions import Begin
from host.language.text import printable

MOST_QUOTED, LONGEST_QUOTE = 12, 80  # Words, and characters.
LATE_CORRECTION = 12.0  # Seconds. After this, "I said seven" is more likely about a guess that went unheard.


def take(exchange: Exchange, utterance: Utterance, cue: Cue) -> None:
    state = exchange.state
    before, query, step, began = state.mode, state.pending, state.step, False
    state.change("settled")
    cue = replace(cue, addressed=utterance.addressed)
    try:
        with exchange.all_or_nothing():
            try:
                _route(exchange, query, before, utterance, cue)
            finally:
                began = state.step is not step
    except Refused as refusal:
        # Speech that doesn't fit, or that was barely heard, is far more often talk than a mistake.
        if began or (cue.sure and not (refusal.line.name in ("not-now", "part-not-now") and cue.spoken)):
            exchange.say(refusal.line, *([Line("nothing-done")] if _is_several(exchange, utterance) else []))
            if isinstance(state.mode, Offering):
                exchange.reopens = "full"
    if not exchange.had_effect:
        state.mode = before


def _route(exchange: Exchange, query: Query | None, mode: Mode, utterance: Utterance, cue: Cue) -> None:
    first = utterance.moves[0].intent
    if utterance.flaw:
        raise Refused(f"number.{utterance.flaw}", most=f"{LARGEST_NUMBER:,}")
    if query and cue.actor in (None, query.actor):
        _answer_query(exchange, query, utterance, cue)
    elif isinstance(mode, Offering) and first in ("yes", "no", "resume"):
        if utterance.unplaced:
            raise Refused("unplaced", words=_quote(utterance.unplaced))
        _answer_offer(exchange, mode, utterance, cue)
        if cue.sure:
            _later_moves(exchange, utterance, cue)
    else:
        _utterance(exchange, utterance, cue)


def _quote(words: Sequence[str]) -> str:
    return printable(" ".join(words[:MOST_QUOTED]))[:LONGEST_QUOTE].strip(" ,")


def _later_moves(exchange: Exchange, utterance: Utterance, cue: Cue) -> None:
    """All but the first, which has been dealt with."""
    if later := utterance.moves[1:]:
        if exchange.state.pending:
            raise Refused("part-not-now", said=exchange.book.label(later[0]))
        _utterance(exchange, replace(utterance, moves=later, mends=""), cue)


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
    confirmed = isinstance(asking, Check) and not query.utterance.unplaced
    earlier = replace(cue, spoken=query.spoken, actor=query.actor, sure=True, confirmed=confirmed)
    clarifies = isinstance(asking, Clarify) and first.intent in book.kinds[asking.kind].answers
    if utterance.unplaced and (clarifies or first.intent in ("yes", "no")):
        exchange.say(Line("unplaced", words=_quote(utterance.unplaced)))
        exchange.ask(query)
    elif clarifies and cue.sure:
        asked = query.utterance.moves[query.place]
        whole = replace(asked, values=asked.values + first.values)
        _utterance(exchange, replace(_with_move(query, whole), addressed=True), earlier)
        _later_moves(exchange, utterance, cue)
    elif first.intent == "undo" and query.utterance.moves[0].intent != "undo":
        _drop(exchange, query)  # The move in doubt is the last thing that was said.
    elif isinstance(asking, Check) and asking.choices and first.intent == "yes":
        exchange.ask(query)
    elif isinstance(asking, Check) and first.intent in ("yes", "no"):
        _yes_or_no(exchange, query, asking, first.intent == "yes", earlier, cue)
        _later_moves(exchange, utterance, cue)
    elif isinstance(asking, Check) and asking.implied_by and first.intent in book.kinds[asking.implied_by].answers:
        if cue.sure:
            _utterance(exchange, query.utterance, earlier)
            _utterance(exchange, replace(utterance, mends=""), cue)
    # Said twice is as good as a yes, except for what people shout twice at the music.
    elif _repeats(utterance, query.utterance) and not (cue.spoken and book.needs_check(utterance)):
        _utterance(exchange, query.utterance, earlier)
    else:
        # "No, eight" here is about the check, and mends an earlier move only if the check would have.
        same_sort = any(move.intent == first.intent for move in query.utterance.moves)
        mends = query.utterance.mends if utterance.mends or same_sort else ""
        _utterance(exchange, replace(utterance, mends=mends), cue)


def _repeats(utterance: Utterance, earlier: Utterance) -> bool:
    return utterance.moves == earlier.moves and not (utterance.unplaced or earlier.unplaced)


def _with_move(query: Query, move: Meaning) -> Utterance:
    moves = query.utterance.moves
    return replace(query.utterance, moves=(*moves[: query.place], move, *moves[query.place + 1 :]))


def _yes_or_no(exchange: Exchange, query: Query, check: Check, yes: bool, earlier: Cue, cue: Cue) -> None:
    state = exchange.state
    if not cue.sure and exchange.book.needs_check(query.utterance):
        exchange.say(Line("say-again"))
        exchange.ask(query)
    elif instead := check.yes if yes else check.no:
        _utterance(exchange, Utterance(_with_move(query, instead).moves), earlier)
    elif yes:
        state.failures = 0
        agreed = replace(query.utterance, unplaced=(), unsure=False, addressed=True)
        _utterance(exchange, agreed if query.utterance.unplaced else query.utterance, earlier)
    else:
        _drop(exchange, query)


def _drop(exchange: Exchange, query: Query) -> None:
    state = exchange.state
    state.queried = ""
    state.reject(exchange.book.label(query.utterance.moves[0]))
    exchange.say(Line("check.dropped"))
    exchange.reopens = "" if state.paused else "full"


def _utterance(exchange: Exchange, utterance: Utterance, cue: Cue) -> None:
    if utterance.unplaced:
        line = Line("check.unplaced", words=_quote(utterance.unplaced), placed=_quote(utterance.placed.split()))
        exchange.ask(Query(Check(line), utterance, cue.spoken, cue.actor))
        return
    evening, question = exchange.step.evening, exchange.question(cue.actor)
    resolved = [pronouns.resolve(move, question, evening, cue.actor) for move in utterance.moves]
    missing = next((place for place, (_, unknown) in enumerate(resolved) if unknown), None)
    moves = [move for move, _ in resolved]
    if missing is not None:  # One at a time, so the later ones keep their pronouns.
        moves[missing + 1 :] = utterance.moves[missing + 1 :]
    utterance = replace(utterance, moves=tuple(moves))
    book, first = exchange.book, utterance.moves[0]
    if utterance.unsure and not cue.confirmed:
        cue = replace(cue, sure=False)
    turn = question.turn or question.player
    if missing is not None:
        if cue.sure:  # Too little was heard to be worth a question otherwise.
            away = [guest.name for guest in evening.guests if guest.status != "in"]
            offered = name_taps(away if moves[missing].intent == "back" else evening.seats)
            who = Clarify(Line("who.else" if moves[missing].name else "who"), "player", offered)
            exchange.ask(Query(who, utterance, cue.spoken, cue.actor, missing))
    elif utterance.rivals and not cue.confirmed:
        choices = tuple(Tap(book.label(each).capitalize(), each) for each in (first, *utterance.rivals))
        either = Line("check.either", said=[book.label(tap.meaning) for tap in choices])
        expect = book.kinds[question.kind].expect
        exchange.ask(Query(Check(either, expect=expect, choices=choices), utterance, cue.spoken, cue.actor))
    elif turn and utterance.whose not in (None, turn, question.player) and not (cue.confirmed or utterance.mends):
        line = Line("check.whose", player=turn, said=book.label(first))
        exchange.ask(Query(Check(line), utterance, cue.spoken, cue.actor))
    elif cue.spoken and not cue.confirmed and book.needs_check(utterance):
        key = f"check.{first.intent}"
        if key not in exchange.context.lines.entries or _is_several(exchange, utterance):
            key = "check"
        exchange.ask(Query(Check(Line(key, said=_read_back(exchange, utterance), player=first.name)), utterance))
    elif not (_is_correction(exchange, utterance, cue) and _corrects(exchange, utterance, cue)):
        _moves(exchange, replace(utterance, mends=""), cue)


def _is_several(exchange: Exchange, utterance: Utterance) -> bool:
    return len(utterance.moves) > 1 or pronouns.is_about_several(utterance.moves[0], exchange.book)


def _read_back(exchange: Exchange, utterance: Utterance) -> str:
    """Labels are terse, and a run of rulings is easier to follow in the table's own words."""
    if utterance.placed and _is_several(exchange, utterance) and exchange.book.is_ruling(utterance.moves[0].intent):
        names = {name.lower(): name for name in exchange.step.evening.seats}  # Speech has no capitals.
        return " ".join(names.get(word, word) for word in printable(utterance.placed).split())
    return ", ".join(map(exchange.book.label, utterance.moves))


def _corrects(exchange: Exchange, utterance: Utterance, cue: Cue) -> bool:
    """Replace an earlier move with the first of these, if there is one to replace."""
    step, context, book, first = exchange.step, exchange.context, exchange.book, utterance.moves[0]
    run = rulings.leading(book, utterance.moves)
    if run or (book.is_ruling(first.intent) and rulings.is_several(step)):
        run = run or [first]
        mended = rulings.correct(step, context, run, " and ".join(map(book.label, run)), cue)
    else:
        mended = repair.correct(step, context, first, cue)
        if mended and book.is_ruling(first.intent) and rulings.is_several(mended.taken_back[-1]):
            return False  # It would take other players' bets with it.
    if not mended:
        return False
    if cue.sure:
        exchange.state.failures += cue.spoken
        repair.carry_out(exchange, mended)
        _moves(exchange, replace(utterance, moves=utterance.moves[len(run) or 1 :], mends=""), cue)
    else:
        _doubt(exchange, utterance, cue)
    return True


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
            _doubt(exchange, rest, cue)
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
        if isinstance(question, Check) and question.line.name == "check.drink":  # A yes is for all of them.
            question = Check(Line("check", said=_read_back(exchange, rest)))
        exchange.ask(Query(question, replace(rest, moves=moves), cue.spoken, cue.actor, len(trial.moves) - 1))
    elif not cue.sure:
        _doubt(exchange, rest, cue)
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


def _doubt(exchange: Exchange, utterance: Utterance, cue: Cue) -> None:
    exchange.state.failures += cue.spoken
    said = _read_back(exchange, utterance)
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
            # A game lets the table repeat itself within a breath, as in "yes, seven".
            if cue.same_breath and exchange.book.is_ruling(meaning.intent):
                raise Refused("part-not-now", said=said)
            if not (cue.spoken or cue.same_breath):
                raise Refused("not-now")
        case _:
            assert_never(reply)
