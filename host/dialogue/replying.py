"""Wording a finished exchange: the facts, then any remark, and last the open question."""

from host.dialogue import routing, setup, short_game
from host.dialogue.exchange import Exchange
from host.dialogue.modes import Offering
from host.dialogue.state import Numbered, Response
from host.dialogue.talk import Check
from host.engine.events import Asked, Said
from host.engine.game import Line
from host.language.script import Script
from host.messages import Sentence

FAILURES_BEFORE_TYPING = 2
REMEMBERED = 180.0  # Seconds in which the table needn't be told again that it can type.


def finish(exchange: Exchange, now: float, spoken: bool = False) -> Response:
    state, response = exchange.state, exchange.response
    if not exchange.had_effect:
        return response
    if exchange.moved:
        short_game.keep_time(exchange, now)
    facts = _with_notices(exchange) + _way_out(exchange, spoken, now)
    if not state.pending and (facts or exchange.moved):
        state.last_told = tuple(_render(exchange, facts)[1])
    if exchange.moved:
        state.moved_at = now
    listening = exchange.question().listening
    waits = (spoken and listening.patient) or (exchange.moved and listening.reminder)
    if waits and exchange.reopens == "ask" and not facts:
        state.after_quiet, asking = "ask", []
    else:
        if exchange.moved or state.after_quiet == "ask":
            state.after_quiet = "nudge"
        asking = _question_lines(exchange)
    state.script, sentences = _render(exchange, facts + _remark(exchange) + asking)
    response.sentences += sentences
    response.tick = exchange.moved and not response.sentences
    response.overtakes = True
    if response.sentences:
        text = " ".join(sentence.text for sentence in response.sentences)
        response.events.append(Said(text))
        state.caption("host", text)
    if response.sentences or exchange.moved:
        state.reading = "" if exchange.moved else " ".join(sentence.text for sentence in response.sentences)
    state.closed = response.quit
    if not response.quit:
        reopen(exchange, now)
    return response


def _remark(exchange: Exchange) -> list[Line]:
    """An offer of a break is no joke, so only remarks proper give way to "less talk" or to a check."""
    line, state = exchange.remark, exchange.state
    if not line or (exchange.context.lines.entries[line.name].remark and (state.manner.terse or state.pending)):
        return []
    return [line]


def _way_out(exchange: Exchange, spoken: bool, now: float) -> list[Line]:
    """Another way to answer, once hearing keeps failing."""
    state, names = exchange.state, exchange.question().entry == "names"
    refused_again = spoken and names and exchange.reopens == "full" and len(state.rejected_here) > 1
    if state.failures < FAILURES_BEFORE_TYPING and not refused_again:
        return []
    state.failures = 0
    if names:
        return [Line("setup.stuck")]
    if now < state.way_out_at + REMEMBERED:
        return []
    state.way_out_at = now
    return [Line("try-typing")]


def _question_lines(exchange: Exchange) -> list[Line]:
    if not exchange.reopens or exchange.state.pending or exchange.response.quit:
        return []
    if isinstance(mode := exchange.state.mode, Offering):
        return [setup.recap(mode.unfinished.evening, "offer")]
    # The short wording leans on the move before it, and a command has come between.
    line = exchange.question().line("full" if exchange.step.is_command else exchange.reopens)
    return [line] if line.name in exchange.context.lines.entries else []


def reopen(exchange: Exchange, now: float) -> None:
    """Start to wait for an answer."""
    state, question = exchange.state, exchange.question()
    state.question += 1
    state.quiet_since = now
    number_seats(exchange)
    asking = state.pending and state.pending.asking
    kind = exchange.context.book_for(exchange.step.evening).kinds[state.kinds(question)[0]]
    expect = (isinstance(asking, Check) and asking.expect) or kind.expect
    exchange.response.events.append(Asked(None if state.paused else question.player, expect))


def number_seats(exchange: Exchange) -> None:
    """A seat's question keeps its number until it is answered or changes, so taps that cross each count once."""
    state = exchange.state
    state.seat_numbers += 1
    standing = {seat: each for seat, each in state.by_seat.items() if seat not in exchange.answered}
    state.by_seat = {
        each.player: old if old and old.question == each else Numbered(state.seat_numbers, each)
        for each in routing.questions(exchange.step, exchange.context)
        if each.player
        for old in [standing.get(each.player)]
    }


def _with_notices(exchange: Exchange) -> list[Line]:
    """Add what the table should know about its names and its plan, and leave out what it has been told."""
    context, state, evening = exchange.context, exchange.state, exchange.step.evening
    notices = [naming.notice for naming in context.namings(evening) if naming.notice]
    fresh = [line for line in notices + routing.warning(evening, context) if line not in state.noticed]
    lines = [line for line in exchange.response.lines if line not in state.noticed]
    state.noticed += tuple(fresh)
    return lines + fresh


def _render(exchange: Exchange, lines: list[Line]) -> tuple[Script, list[Sentence]]:
    state, namings = exchange.state, exchange.context.namings(exchange.step.evening)
    aliases = {naming.caller.name: naming.aloud for naming in namings if naming.aloud}
    return state.script.render(lines, state.manner.terse, aliases)
