"""Wording a finished response: the facts, then any remark, and last the open question."""

from dataclasses import replace

from host.dialogue import routing
from host.dialogue.response import short_game
from host.dialogue.setup import plan_lines
from host.dialogue.state.dialogue_state import Numbered, Response
from host.dialogue.state.modes import Offering
from host.dialogue.state.nicknames import nicknames
from host.dialogue.state.response_builder import ResponseBuilder
from host.engine import name_lists
from host.engine.events import Asked, Said
from host.engine.lines import Line
from host.engine.replies import Check
from host.language.script import WordingRotation, aliased
from host.language.units import in_unit
from host.messages.speech import Sentence

FAILURES_BEFORE_TYPING = 2
REMEMBERED = 180.0  # Seconds in which the table needn't be told again that it can type.


def finish(builder: ResponseBuilder, now: float, spoken: bool = False) -> Response:
    state, response = builder.state, builder.response
    if not builder.had_effect:
        return response
    if builder.moved:
        short_game.keep_time(builder, now)
    facts = _with_notices(builder) + _typing_suggestion(builder, spoken, now)
    if not state.pending and (facts or builder.moved):
        state.last_told = tuple(_render(builder, facts)[1])
    if builder.moved:
        state.moved_at = now
    listening = builder.question().listening
    waits = ((spoken or (state.is_messy and builder.moved)) and listening.patient) or (
        builder.moved and listening.reminder
    )
    if waits and builder.question_wording == "ask" and not facts:
        state.after_quiet, asking = "ask", []
    else:
        if builder.moved or state.after_quiet == "ask":
            state.after_quiet = "nudge"
        asking = _question_lines(builder)
    lines = facts + _remark(builder) + asking
    script, sentences = _render(builder, lines)
    shown = " ".join(each.text for each in response.sentences + (_by_nickname(builder, lines) or sentences))
    state.script = script
    response.sentences += sentences
    response.tick = builder.moved and not response.sentences
    response.interrupts_speech = True
    if response.sentences:
        response.events.append(Said(" ".join(sentence.text for sentence in response.sentences)))
        state.caption("host", shown)
    if response.sentences or builder.moved:
        state.reading = "" if builder.moved else shown
    state.closed = response.quit
    if not response.quit:
        reopen(builder, now)
    return response


def _remark(builder: ResponseBuilder) -> list[Line]:
    """An offer of a break is no joke, so only remarks proper give way to "less talk" or to a check."""
    line, state = builder.remark, builder.state
    if not line or (builder.context.lines.entries[line.name].remark and (state.manner.terse or state.pending)):
        return []
    return [line]


def _typing_suggestion(builder: ResponseBuilder, spoken: bool, now: float) -> list[Line]:
    """Another way to answer, once hearing keeps failing."""
    state, names = builder.state, builder.question().entry == "names"
    refused_again = spoken and names and builder.question_wording == "full" and len(state.rejected_here) > 1
    if state.failures < FAILURES_BEFORE_TYPING and not refused_again:
        return []
    state.failures = 0
    if names:
        return [Line("setup.stuck")]
    if now < state.typing_suggested_at + REMEMBERED:
        return []
    state.typing_suggested_at = now
    return [Line("try-typing")]


def _question_lines(builder: ResponseBuilder) -> list[Line]:
    if not builder.question_wording or builder.state.pending or builder.response.quit:
        return []
    if isinstance(mode := builder.state.mode, Offering):
        return [plan_lines.recap(mode.unfinished.evening, "offer")]
    # The short wording leans on the move before it, and a command has come between.
    line = builder.question().line("full" if builder.step.is_command else builder.question_wording)
    return [line] if line.name in builder.context.lines.entries else []


def reopen(builder: ResponseBuilder, now: float) -> None:
    """Start to wait for an answer."""
    state, question = builder.state, builder.question()
    state.question += 1
    state.quiet_since = now
    number_seats(builder)
    asking = state.pending and state.pending.asking
    kind = builder.context.book_for(builder.step.evening).kinds[state.kinds(question)[0]]
    expect = (isinstance(asking, Check) and asking.expect) or kind.expect
    builder.response.events.append(Asked(None if state.paused else question.player, expect))


def number_seats(builder: ResponseBuilder) -> None:
    """A seat's question keeps its number until it is answered or changes, so taps that cross each count once."""
    state = builder.state
    state.seat_numbers += 1
    standing = {seat: each for seat, each in state.by_seat.items() if seat not in builder.answered}
    state.by_seat = {
        each.player: old if old and old.question == each else Numbered(state.seat_numbers, each)
        for each in routing.questions(builder.step, builder.context)
        if each.player
        for old in [standing.get(each.player)]
    }


def _with_notices(builder: ResponseBuilder) -> list[Line]:
    """Add what the table should know about its names and its plan, and leave out what it has been told."""
    context, state, evening = builder.context, builder.state, builder.step.evening
    notices = [naming.notice for naming in context.namings(evening) if naming.notice]
    fresh = [line for line in notices + routing.warning(evening, context) if line not in state.noticed]
    lines = [line for line in builder.response.lines if line not in state.noticed]
    state.noticed += tuple(fresh)
    return lines + fresh


def _render(builder: ResponseBuilder, lines: list[Line]) -> tuple[WordingRotation, list[Sentence]]:
    state, namings = builder.state, builder.context.namings(builder.step.evening)
    aliases = {naming.caller.name: naming.aloud for naming in namings if naming.aloud}
    lines = name_lists.shortened(lines, builder.step.evening.seats)
    return _script(builder).render(lines, state.manner.terse, aliases)


def _by_nickname(builder: ResponseBuilder, lines: list[Line]) -> list[Sentence] | None:
    """The same sentences for the screens, if anyone has a nickname."""
    state, evening = builder.state, builder.step.evening
    if not (called := dict(nicknames(evening, state.manner.pronounced))):
        return None
    shown = [aliased(line, called) for line in name_lists.shortened(lines, evening.seats)]
    return _script(builder).render(shown, state.manner.terse, {})[1]


def _script(builder: ResponseBuilder) -> WordingRotation:
    return replace(builder.state.script, lines=in_unit(builder.context.lines, builder.step.evening.house.unit))
