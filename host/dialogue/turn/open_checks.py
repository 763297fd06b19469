"""One utterance, done whole or not at all: as the answer to a check or an offer, or else afresh."""

from dataclasses import replace

from host.dialogue.controls import host_controls
from host.dialogue.state.modes import Mode, Offering, Query
from host.dialogue.state.response_builder import ResponseBuilder
from host.dialogue.turn import choosing_a_reading, lost_track, making_moves, prechecks
from host.engine import intents
from host.engine.catch_up import NotTheirTurn
from host.engine.lines import Line, Refused
from host.engine.meaning import LARGEST_NUMBER, Meaning, Utterance
from host.engine.questions import Cue
from host.engine.replies import Check, Clarify

READ_BACK = 0.2  # What is left of the doubt about an answer, since the table hears what the host makes of it.


def take(builder: ResponseBuilder, utterance: Utterance, cue: Cue) -> None:
    state = builder.state
    before, query, step, began = state.mode, state.pending, state.step, False
    state.change("settled")
    cue = replace(cue, addressed=utterance.addressed)
    try:
        with builder.all_or_nothing():
            try:
                _route(builder, query, before, utterance, cue)
            finally:
                began = state.step is not step
    except Refused as refusal:
        # Speech that doesn't fit, or that was barely heard, is far more often talk than a mistake.
        if began or (cue.sure and not (refusal.line.name in ("not-now", "part-not-now") and cue.spoken)):
            builder.say(refusal.line, *([Line("nothing-done")] if making_moves.is_several(builder, utterance) else []))
            if isinstance(state.mode, Offering):
                builder.question_wording = "full"
        if refusal.line.name == "not-now":
            lost_track.note(builder, fits=False)
    choosing_a_reading.ask_or_settle(builder, cue.spoken)
    lost_track.say_if_lost(builder, cue.spoken)
    if not builder.had_effect:
        state.mode = before


def _route(builder: ResponseBuilder, query: Query | None, mode: Mode, utterance: Utterance, cue: Cue) -> None:
    if utterance.flaw:
        raise Refused(f"number.{utterance.flaw}", most=f"{LARGEST_NUMBER:,}")
    if query and cue.actor in (None, query.actor):
        _answer_query(builder, query, utterance, cue)
    elif isinstance(mode, Offering) and isinstance(utterance.moves[0], intents.Yes | intents.No | intents.Resume):
        if utterance.unplaced:
            raise Refused("unplaced", words=prechecks.quoted(utterance.unplaced))
        _answer_offer(builder, mode, utterance, cue)
        if cue.sure:
            _later_moves(builder, utterance, cue)
    else:
        prechecks.screen(builder, utterance, cue)


def _later_moves(builder: ResponseBuilder, utterance: Utterance, cue: Cue) -> None:
    """All but the first, which has been dealt with."""
    if later := utterance.moves[1:]:
        if builder.state.pending:
            raise Refused("part-not-now", said=builder.book.label(later[0]))
        prechecks.screen(builder, replace(utterance, moves=later, mends=""), cue)


def _answer_offer(builder: ResponseBuilder, offer: Offering, utterance: Utterance, cue: Cue) -> None:
    if not cue.sure:  # Too much hangs on it to go by a doubtful word.
        builder.say(Line("say-again"))
        builder.question_wording = "full"
    elif isinstance(utterance.moves[0], intents.No):
        builder.state.change(builder.step.evening)
        builder.question_wording = "ask"
    else:
        host_controls.resume_evening(builder, offer.unfinished)


def _answer_query(builder: ResponseBuilder, query: Query, utterance: Utterance, cue: Cue) -> None:
    asking, first, book = query.asking, utterance.moves[0], builder.book
    confirmed = isinstance(asking, Check) and not query.utterance.unplaced
    earlier = replace(cue, spoken=query.spoken, actor=query.actor, sure=True, confirmed=confirmed)
    clarifies = isinstance(asking, Clarify) and first.intent in book.kinds[asking.kind].answers
    if utterance.unplaced and (clarifies or isinstance(first, intents.Yes | intents.No)):
        builder.say(Line("unplaced", words=prechecks.quoted(utterance.unplaced)))
        builder.ask(query)
    # The readings can weigh a doubtful answer to their own question.
    elif isinstance(asking, Clarify) and clarifies and (cue.sure or builder.state.undecided):
        fill, answers = asking.fill or query.utterance.moves[query.place].completed_by, book.kinds[asking.kind].answers
        others = tuple((fill(each), chance * READ_BACK) for each, chance in cue.alternatives if each.intent in answers)
        earlier = replace(earlier, asked=True, alternatives=others, talk=cue.talk * READ_BACK)
        prechecks.screen(builder, replace(_with_move(query, fill(first)), addressed=True), earlier)
        _later_moves(builder, utterance, cue)
    elif isinstance(first, NotTheirTurn) and not builder.state.undecided:
        _drop(builder, query)
    elif isinstance(first, intents.Undo) and not isinstance(query.utterance.moves[0], intents.Undo):
        _drop(builder, query)  # The move in doubt is the last thing that was said.
    elif isinstance(asking, Check) and asking.choices and isinstance(first, intents.Yes):
        builder.ask(query)
    elif isinstance(asking, Check) and isinstance(first, intents.Yes | intents.No):
        _yes_or_no(builder, query, asking, isinstance(first, intents.Yes), earlier, cue)
        _later_moves(builder, utterance, cue)
    elif isinstance(asking, Check) and asking.implied_by and first.intent in book.kinds[asking.implied_by].answers:
        if cue.sure:
            prechecks.screen(builder, query.utterance, earlier)
            prechecks.screen(builder, replace(utterance, mends=""), cue)
    # Said twice is as good as a yes, except for what people shout twice at the music.
    elif _repeats(utterance, query.utterance) and not (cue.spoken and book.needs_check(utterance)):
        prechecks.screen(builder, query.utterance, earlier)
    else:
        # "No, eight" here is about the check, and mends an earlier move only if the check would have.
        same_sort = any(move.intent == first.intent for move in query.utterance.moves)
        mends = query.utterance.mends if utterance.mends or same_sort else ""
        prechecks.screen(builder, replace(utterance, mends=mends), cue)


def _repeats(utterance: Utterance, earlier: Utterance) -> bool:
    return utterance.moves == earlier.moves and not (utterance.unplaced or earlier.unplaced)


def _with_move(query: Query, move: Meaning) -> Utterance:
    moves = query.utterance.moves
    return replace(query.utterance, moves=(*moves[: query.place], move, *moves[query.place + 1 :]))


def _yes_or_no(builder: ResponseBuilder, query: Query, check: Check, yes: bool, earlier: Cue, cue: Cue) -> None:
    state = builder.state
    if not cue.sure and any(builder.book.is_checked(move.intent) for move in query.utterance.moves):
        builder.say(Line("say-again"))
        builder.ask(query)
    elif instead := check.yes if yes else check.no:
        prechecks.screen(builder, Utterance(_with_move(query, instead).moves), earlier)
    elif yes:
        state.failures = 0
        agreed = replace(query.utterance, unplaced=(), unsure=False, addressed=True)
        prechecks.screen(builder, agreed if query.utterance.unplaced else query.utterance, earlier)
    else:
        _drop(builder, query)


def _drop(builder: ResponseBuilder, query: Query) -> None:
    state = builder.state
    state.queried = ""
    if state.undecided:
        state.readings = None
    state.reject(builder.book.label(query.utterance.moves[0]))
    builder.say(Line("check.dropped"))
    builder.question_wording = "" if state.paused else "full"
