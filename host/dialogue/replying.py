"""Wording a finished exchange: the facts, then the open question, then any remark."""

from host.dialogue import routing
from host.dialogue.exchange import Exchange
from host.dialogue.state import Response
from host.dialogue.talk import Check
from host.engine.game import Event, Line
from host.messages import Sentence

FAILURES_BEFORE_TYPING = 3


def finish(exchange: Exchange, now: float, spoken: bool = False) -> Response:
    standing, response = exchange.state, exchange.response
    if not exchange.had_effect:
        return response
    if exchange.moved:
        standing.moved_at, standing.nudged = now, False
    entries, lines = exchange.context.lines.entries, _with_notices(exchange)
    facts = [line for line in lines if not entries[line.name].remark]
    question = routing.question(exchange.step.evening, exchange.context)
    refused_again = spoken and question.stuck and exchange.reopens == "full" and len(standing.rejected_here) > 1
    if standing.failures >= FAILURES_BEFORE_TYPING or refused_again:
        standing.failures = 0
        facts.append(Line(question.stuck or "try-typing"))
    told = _render(exchange, facts)
    if not standing.pending and (told or exchange.moved):
        standing.last_told = tuple(told)
    response.sentences += told
    standing.owes_question = spoken and question.patient and exchange.reopens == "ask" and not told
    if exchange.reopens and not (standing.pending or standing.owes_question or response.quit):
        line = question.line(exchange.reopens)
        response.sentences += _render(exchange, [line] if line.name in entries else [])
    if not standing.pending:  # Remarks come last, so that an interruption loses nothing else.
        response.sentences += _render(exchange, [line for line in lines if entries[line.name].remark])
    response.overtakes = True
    if response.sentences:
        text = " ".join(sentence.text for sentence in response.sentences)
        response.events.append(Event("say", text=text))
        standing.caption("host", text)
    if not response.quit:
        reopen(exchange, now)
    return response


def reopen(exchange: Exchange, now: float) -> None:
    """Start to wait for an answer."""
    standing, question = exchange.state, routing.question(exchange.step.evening, exchange.context)
    standing.question += 1
    standing.quiet_since = now
    asking = standing.pending and standing.pending.asking
    kind = exchange.context.book_for(exchange.step.evening).kinds[standing.kinds(question)[0]]
    expect = (isinstance(asking, Check) and asking.expect) or kind.expect
    exchange.response.events.append(Event("ask", player=None if standing.paused else question.player, expect=expect))


def _with_notices(exchange: Exchange) -> list[Line]:
    """Add what the table should know about its names and its plan, and leave out what it has been told."""
    context, standing, evening = exchange.context, exchange.state, exchange.step.evening
    notices = [naming.notice for naming in context.namings(evening) if naming.notice]
    fresh = [line for line in notices + routing.warning(evening, context) if line not in standing.noticed]
    lines = [line for line in exchange.response.lines if line not in standing.noticed]
    standing.noticed += tuple(fresh)
    return lines + fresh


def _render(exchange: Exchange, lines: list[Line]) -> list[Sentence]:
    standing, namings = exchange.state, exchange.context.namings(exchange.step.evening)
    aliases = {naming.caller.name: naming.aloud for naming in namings if naming.aloud}
    standing.script, sentences = standing.script.render(lines, standing.manner.terse, aliases)
    return sentences
