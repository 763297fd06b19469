"""One utterance, done whole or not at all: as the answer to a check or an offer, or else afresh."""

from dataclasses import replace

from host.dialogue import controls, moving, screening
from host.dialogue.exchange import Exchange
from host.dialogue.modes import Mode, Offering, Query
from host.dialogue.talk import Check, Clarify, Cue
from host.engine import intents
from host.engine.game import Line, Refused
from host.engine.meaning import LARGEST_NUMBER, Meaning, Utterance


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
            exchange.say(refusal.line, *([Line("nothing-done")] if moving.is_several(exchange, utterance) else []))
            if isinstance(state.mode, Offering):
                exchange.reopens = "full"
    if not exchange.had_effect:
        state.mode = before


def _route(exchange: Exchange, query: Query | None, mode: Mode, utterance: Utterance, cue: Cue) -> None:
    if utterance.flaw:
        raise Refused(f"number.{utterance.flaw}", most=f"{LARGEST_NUMBER:,}")
    if query and cue.actor in (None, query.actor):
        _answer_query(exchange, query, utterance, cue)
    elif isinstance(mode, Offering) and isinstance(utterance.moves[0], intents.Yes | intents.No | intents.Resume):
        if utterance.unplaced:
            raise Refused("unplaced", words=screening.quoted(utterance.unplaced))
        _answer_offer(exchange, mode, utterance, cue)
        if cue.sure:
            _later_moves(exchange, utterance, cue)
    else:
        screening.screen(exchange, utterance, cue)


def _later_moves(exchange: Exchange, utterance: Utterance, cue: Cue) -> None:
    """All but the first, which has been dealt with."""
    if later := utterance.moves[1:]:
        if exchange.state.pending:
            raise Refused("part-not-now", said=exchange.book.label(later[0]))
        screening.screen(exchange, replace(utterance, moves=later, mends=""), cue)


def _answer_offer(exchange: Exchange, offer: Offering, utterance: Utterance, cue: Cue) -> None:
    if not cue.sure:  # Too much hangs on it to go by a doubtful word.
        exchange.say(Line("say-again"))
        exchange.reopens = "full"
    elif isinstance(utterance.moves[0], intents.No):
        exchange.state.change(exchange.step.evening)
        exchange.reopens = "ask"
    else:
        controls.take_up(exchange, offer.unfinished)


def _answer_query(exchange: Exchange, query: Query, utterance: Utterance, cue: Cue) -> None:
    asking, first, book = query.asking, utterance.moves[0], exchange.book
    confirmed = isinstance(asking, Check) and not query.utterance.unplaced
    earlier = replace(cue, spoken=query.spoken, actor=query.actor, sure=True, confirmed=confirmed)
    clarifies = isinstance(asking, Clarify) and first.intent in book.kinds[asking.kind].answers
    if utterance.unplaced and (clarifies or isinstance(first, intents.Yes | intents.No)):
        exchange.say(Line("unplaced", words=screening.quoted(utterance.unplaced)))
        exchange.ask(query)
    elif isinstance(asking, Clarify) and clarifies and cue.sure:
        asked = query.utterance.moves[query.place]
        whole = asking.fill(first) if asking.fill else asked.completed_by(first)
        screening.screen(exchange, replace(_with_move(query, whole), addressed=True), earlier)
        _later_moves(exchange, utterance, cue)
    elif isinstance(first, intents.Undo) and not isinstance(query.utterance.moves[0], intents.Undo):
        _drop(exchange, query)  # The move in doubt is the last thing that was said.
    elif isinstance(asking, Check) and asking.choices and isinstance(first, intents.Yes):
        exchange.ask(query)
    elif isinstance(asking, Check) and isinstance(first, intents.Yes | intents.No):
        _yes_or_no(exchange, query, asking, isinstance(first, intents.Yes), earlier, cue)
        _later_moves(exchange, utterance, cue)
    elif isinstance(asking, Check) and asking.implied_by and first.intent in book.kinds[asking.implied_by].answers:
        if cue.sure:
            screening.screen(exchange, query.utterance, earlier)
            screening.screen(exchange, replace(utterance, mends=""), cue)
    # Said twice is as good as a yes, except for what people shout twice at the music.
    elif _repeats(utterance, query.utterance) and not (cue.spoken and book.needs_check(utterance)):
        screening.screen(exchange, query.utterance, earlier)
    else:
        # "No, eight" here is about the check, and mends an earlier move only if the check would have.
        same_sort = any(move.intent == first.intent for move in query.utterance.moves)
        mends = query.utterance.mends if utterance.mends or same_sort else ""
        screening.screen(exchange, replace(utterance, mends=mends), cue)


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
        screening.screen(exchange, Utterance(_with_move(query, instead).moves), earlier)
    elif yes:
        state.failures = 0
        agreed = replace(query.utterance, unplaced=(), unsure=False, addressed=True)
        screening.screen(exchange, agreed if query.utterance.unplaced else query.utterance, earlier)
    else:
        _drop(exchange, query)


def _drop(exchange: Exchange, query: Query) -> None:
    state = exchange.state
    state.queried = ""
    state.reject(exchange.book.label(query.utterance.moves[0]))
    exchange.say(Line("check.dropped"))
    exchange.reopens = "" if state.paused else "full"
