"""Following a table with real cards: which reading the evening goes by, and when to wait or to ask.

An orderly table is taken at its word. Otherwise the likeliest reading counts, and one takes another's place without a
word for as long as the sips stay the same. New sips are given out once they are sure enough.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace

from host.dialogue.readings.reading_scorer import ReadingScorer
from host.dialogue.readings.sip_groups import STILL_OPEN, SipGroups
from host.dialogue.readings.turn_readings import LONG_AGO, TurnReading, TurnReadings, after_a_pause, after_garbled
from host.dialogue.state.modes import Query
from host.dialogue.state.response_builder import ResponseBuilder
from host.dialogue.turn import lost_track
from host.engine import intents
from host.engine.actions import TableAction
from host.engine.lines import Refused
from host.engine.meaning import Meaning, Utterance
from host.engine.moves import Move, Record
from host.engine.questions import SURELY_HEARD, Cue
from host.engine.replies import Check, Clarify, Do, Reply, Say
from host.evening.actions import EveningAction
from host.evening.history import Step

POOR_FIT, UNLIKELY = 0.004, 0.02
FURTHEST_BACK = 100  # Moves.


def reading_scorer_for(builder: ResponseBuilder) -> ReadingScorer | None:
    evening = builder.step.evening
    game = builder.context.games[evening.plan.game] if evening.stage == "playing" and evening.plan.real else None
    if not (game and game.mishearing):
        return None
    kinds = builder.context.book_for(evening).kinds
    return ReadingScorer(game, game.mishearing, kinds[builder.question().kind].answers)


def _rivals(builder: ResponseBuilder, weigher: ReadingScorer) -> tuple[TurnReading, ...]:
    """A command, a correction or an undo leaves only the reading that the table has been going by."""
    kept, step = builder.state.readings, builder.step
    if kept and kept.step is step:
        return kept.rivals
    # A table that undoes or corrects is watching the host, and is taken at its word again.
    went_on = kept and any(before is kept.step for _, before in step.recent(FURTHEST_BACK))
    own = TurnReading(step.evening.table, step)
    if kept and went_on:
        own = own._replace(since_mishap=kept.rivals[0].since_mishap, mishaps=kept.rivals[0].mishaps)
    if kept:
        own = own._replace(rhythm=kept.rivals[0].rhythm)
    ours = builder.context.rules[step.evening.plan.game].actions
    is_a_move = step.move.instead_of is None and all(
        type(each) in ours and not each.catches_up for each in step.move.actions
    )
    if not (kept and kept.step is step.previous and is_a_move) or kept.undecided:
        return (own,)
    others = weigher.carried(kept.rivals[1:], step.move.actions)
    return weigher.shares([own._replace(chance=kept.rivals[0].chance), *others])


def follow(builder: ResponseBuilder, meaning: Meaning, plain: Reply, cue: Cue, go_by: Callable[[], None]) -> bool:
    """Whether the readings have dealt with it. `go_by` does what the game makes of the words as they stand."""
    weigher = reading_scorer_for(builder)
    assert weigher
    rivals, waiting = _rivals(builder, weigher), builder.state.undecided
    is_an_order = meaning.intent in builder.book.commands and not cue.reports
    if is_an_order and cue.sure and not cue.asked:  # However sure the readings are, the table has the last word.
        cue = replace(cue, alternatives=(), talk=0.0)
    readings, said = weigher.after(rivals, meaning, cue), builder.book.label(meaning)
    fit, orderly = sum(each.chance for each in readings), rivals[0].is_orderly and not waiting
    taken = None if waiting else _matching(builder, weigher, plain, readings)
    stands = plain.needs_no_check and not cue.sure if isinstance(plain, Do) else bool(cue.spoken or cue.whose)
    unmoved = _matching(builder, weigher, None, readings)
    if isinstance(plain, Say) and unmoved and unmoved.chance < UNLIKELY * fit:
        orderly = False  # The game has no use for these words, and yet they fit well if something went unheard.
    if orderly and (
        isinstance(plain, Check | Clarify) or (isinstance(plain, Say) and not _does_nothing(plain))
    ):  # The game has a question of its own, which may go unanswered.
        if unmoved:
            others = [each for each in readings if each is not unmoved]
            is_about_a_card = isinstance(plain, Check) and (plain.expect or plain.yes or unmoved.since_someone_else)
            unmoved = unmoved._replace(
                since_mishap=rivals[0].since_mishap if is_about_a_card or isinstance(plain, Say) else 0
            )
            _keep(builder, weigher, unmoved, [unmoved, *others], said)
        return False
    is_checked = (is_an_order and not (waiting and cue.spoken)) or (orderly and not cue.spoken)
    if is_checked and isinstance(plain, Do) and not cue.sure:
        return False  # A doubtful order is checked, and so are typed words that may be talk.
    if not readings or (orderly and not taken and (fit < POOR_FIT or is_an_order)):
        lost_track.note(builder, fits=not readings or fit >= POOR_FIT)
        return False
    lost_track.note(builder, fits=fit >= POOR_FIT)
    if orderly and is_an_order and taken and not cue.asked:  # It is no sign that anything else went unheard.
        readings, stands = [taken], True
    chosen = taken if taken and (taken.is_orderly or (orderly and stands)) else _choice(builder, weigher, readings)
    if not chosen:
        was_asked = bool(builder.state.readings and builder.state.readings.asked and waiting)
        builder.state.readings = TurnReadings(
            builder.step, weigher.shares(readings), said, undecided=True, asked=was_asked
        )
        builder.response.interrupts_speech = True
    elif chosen is taken:
        if not _does_nothing(plain) or chosen.is_orderly or cue.whose or isinstance(plain, Say):
            go_by()
        builder.response.interrupts_speech |= not cue.spoken
        _keep(builder, weigher, chosen, readings, said)
    else:
        _switch(builder, weigher, chosen, readings, said)
    return True


def contradicts_every_reading(builder: ResponseBuilder, meaning: Meaning, cue: Cue) -> bool:
    """At a messy table, a name that puts the host right is worth a check unless it was heard beyond doubt."""
    weigher = reading_scorer_for(builder)
    if (
        not (weigher and meaning.name and builder.state.is_messy and cue.likely < SURELY_HEARD)
        or cue.asked
        or cue.confirmed
    ):
        return False
    readings = weigher.after(_rivals(builder, weigher), meaning, replace(cue, alternatives=(), talk=0.0))
    return sum(each.chance for each in readings) < 1


def overhear(builder: ResponseBuilder, meaning: Meaning, cue: Cue) -> None:
    """Faint words give out no sips, and an orderly table's turn stays where it is."""
    weigher = reading_scorer_for(builder)
    assert weigher
    readings, kept = weigher.after(_rivals(builder, weigher), meaning, cue), builder.state.readings
    if kept and builder.state.undecided:
        builder.state.readings = replace(kept, rivals=weigher.shares(readings))
    elif unmoved := _matching(builder, weigher, None, readings):
        unchanged = _outcomes(builder, weigher, readings).unchanged
        if unmoved.is_orderly or not unchanged or unchanged.reading is unmoved:
            _keep(builder, weigher, unmoved, readings, builder.book.label(meaning))
        else:
            _switch(builder, weigher, unchanged.reading, readings, builder.book.label(meaning))


def note_garbled(builder: ResponseBuilder, cue: Cue) -> None:
    """Someone has said something, and there is no telling what."""
    if weigher := reading_scorer_for(builder):
        rivals, kept = after_garbled(after_a_pause(_rivals(builder, weigher), cue.pause)), builder.state.readings
        is_current = kept and kept.step is builder.step
        builder.state.readings = (
            replace(kept, rivals=rivals) if kept and is_current else TurnReadings(builder.step, rivals, "")
        )


def drop_rivals(builder: ResponseBuilder) -> None:
    """The game has had its own question about some words answered. The rivals have counted those words already."""
    if kept := builder.state.readings:
        builder.state.readings = replace(kept, rivals=(kept.rivals[0]._replace(chance=1.0),))


def may_await_an_answer(builder: ResponseBuilder) -> bool:
    if not (weigher := reading_scorer_for(builder)):
        return False
    is_due = weigher.mishearing.answer_is_due
    return sum(each.chance for each in _rivals(builder, weigher) if is_due(each.table)) > STILL_OPEN


def applies(builder: ResponseBuilder, meaning: Meaning, cue: Cue) -> bool:
    """A tap answers what the screen shows, so there is no doubt about it, unless it answers the host's own doubt."""
    answers_the_screen = cue.tapped and meaning.intent not in builder.book.commands  # A menu's button corrects it.
    if not (weigher := reading_scorer_for(builder)) or (answers_the_screen and not builder.state.undecided):
        return False
    return weigher.mishearing.explain(builder.step.evening.table, meaning, cue) is not None


def _does_nothing(reply: Reply) -> bool:
    return reply is None or (isinstance(reply, Say) and (reply.agrees or not reply.lines))


def _matching(
    builder: ResponseBuilder, weigher: ReadingScorer, plain: Reply, readings: Sequence[TurnReading]
) -> TurnReading | None:
    if not (isinstance(plain, Do) or _does_nothing(plain)):
        return None
    actions = plain.actions if isinstance(plain, Do) else ()
    if any(isinstance(each, EveningAction) and not isinstance(each, TableAction) for each in actions):
        return None
    try:
        table = weigher.applied(builder.step.evening.table, actions)
    except Refused:
        return None
    identity = weigher.identity(table)
    return next((each for each in readings if weigher.identity(each.table) == identity), None)


def _outcomes(builder: ResponseBuilder, weigher: ReadingScorer, readings: Sequence[TurnReading]) -> SipGroups:
    return SipGroups(weigher.mishearing, readings, builder.step.evening.table)


def _choice(builder: ResponseBuilder, weigher: ReadingScorer, readings: Sequence[TurnReading]) -> TurnReading | None:
    """None while there are new sips that must wait: for a question, or for the answer to a guess."""
    outcomes, kept = _outcomes(builder, weigher, readings), builder.state.readings
    best, was_asked = outcomes.best.reading, builder.state.undecided and kept and kept.asked
    if not outcomes.is_news or ((outcomes.is_sure or was_asked) and not weigher.mishearing.answer_is_due(best.table)):
        return best
    return outcomes.unchanged.reading if outcomes.unchanged and outcomes.is_open else None


def _distance(latest: Step, anchor: Step) -> int | None:
    if anchor is latest:
        return 0
    return next((back for back, (_, step) in enumerate(latest.recent(FURTHEST_BACK), 1) if step is anchor), None)


def _switch(
    builder: ResponseBuilder, weigher: ReadingScorer, chosen: TurnReading, readings: Sequence[TurnReading], said: str
) -> None:
    step, back = builder.step, _distance(builder.step, chosen.anchor)
    builder.response.interrupts_speech = True
    if back is not None and (back or chosen.actions):
        move = Move(said, chosen.actions, instead_of=back if back or len(chosen.actions) > 1 else None)
        builder.response.records.append(Record(moves=(move,)))
        builder.answered.add(builder.question().player)
        builder.advance(step.then(move, builder.context.rules))
    _keep(builder, weigher, chosen, readings, said)


def _keep(
    builder: ResponseBuilder, weigher: ReadingScorer, chosen: TurnReading, readings: Sequence[TurnReading], said: str
) -> None:
    """Readings that differ only in what is past can't be told apart any more."""
    step, game = builder.step, weigher.mishearing
    found = {game.position(chosen.table): chosen._replace(table=step.evening.table, anchor=step, actions=())}
    for reading in (each for each in readings if each is not chosen):
        if first := found.get(position := game.position(reading.table)):
            found[position] = first._replace(chance=first.chance + reading.chance)
        elif (back := _distance(step, reading.anchor)) is not None and back < FURTHEST_BACK:
            found[position] = reading
    rivals = weigher.shares(list(found.values()))
    outcomes = _outcomes(builder, weigher, rivals)
    likelier_has_sips = outcomes.is_news and not game.answer_is_due(outcomes.best.reading.table)
    builder.state.readings = TurnReadings(step, rivals, said, likelier_has_sips=likelier_has_sips)


def ask_or_settle(builder: ResponseBuilder, spoken: bool, after_a_silence: bool = False) -> None:
    """Once an utterance is over. The host asks once, seldom, and never between a guess and its answer."""
    state, weigher, turn = builder.state, reading_scorer_for(builder), builder.step.evening.tally.drinks
    if weigher and state.pending and state.is_messy:
        state.question_budget = state.question_budget.spent(turn)
    if not (weigher and state.readings and (state.undecided or after_a_silence)) or state.pending:
        return
    kept, game = state.readings, weigher.mishearing
    outcomes = _outcomes(builder, weigher, kept.rivals)
    if game.answer_is_due(outcomes.best.reading.table) and not after_a_silence:
        return
    if not (outcomes.is_sure or kept.asked) and (question := outcomes.question(state.question_budget.price(turn))):
        state.question_budget = state.question_budget.spent(turn)
        state.readings = replace(kept, asked=True, undecided=True)
        builder.ask(Query(question, Utterance((intents.Unclear(),)), spoken))
    else:
        settle(builder, even_if_open=after_a_silence)


def settle(builder: ResponseBuilder, even_if_open: bool = False) -> None:
    """Go by the likeliest reading, since nothing more is coming to tell them apart."""
    state, weigher = builder.state, reading_scorer_for(builder)
    if weigher and (kept := state.readings) and (state.undecided or (even_if_open and state.likelier_has_sips)):
        _switch(builder, weigher, _outcomes(builder, weigher, kept.rivals).best.reading, kept.rivals, kept.said)


def was_someone_elses(builder: ResponseBuilder, player: str | None, said: str) -> bool:
    """After "not your go", go by a reading in which one of the last two moves was another player's, if there is one."""
    if not (weigher := reading_scorer_for(builder)):
        return False
    rivals, weights = _rivals(builder, weigher), {0: 1.0, 1: UNLIKELY}
    if not any(each.since_someone_else == 0 for each in rivals):
        return False

    def weighed(reading: TurnReading) -> TurnReading:
        is_theirs = player and player == weigher.mishearing.players(reading.table)[0]
        chance = reading.chance * weights[reading.since_someone_else] * (UNLIKELY if is_theirs else 1)
        return reading._replace(chance=chance, since_someone_else=LONG_AGO)

    readings = weigher.merged(weighed(each) for each in rivals if each.since_someone_else in weights)
    if chosen := _choice(builder, weigher, readings):
        _switch(builder, weigher, chosen, readings, said)
    else:
        builder.state.readings = TurnReadings(builder.step, weigher.shares(readings), said, undecided=True)
    return True
