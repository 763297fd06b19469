"""Face-down moves from phones. They come all at once, and must not disturb whoever is talking to the host."""

from host.dialogue import replying, routing
from host.dialogue.exchange import Exchange
from host.dialogue.state import Response
from host.dialogue.talk import Cue, Do
from host.engine.game import Line, Move, Record, Refused
from host.engine.meaning import Meaning


def answer(exchange: Exchange, meaning: Meaning, player: str, now: float) -> Response:
    """A refusal would name a hidden card, so there is none: the phone just shows what still stands."""
    state, context, aloud = exchange.state, exchange.context, exchange.question()
    try:
        if not isinstance(reply := routing.interpret(state.step, context, meaning, Cue(player)), Do):
            return Response()
        said = context.lines.plain(Line("phones.move", player=player))
        step = state.step.then(Move(said, reply.actions), context.rules)
    except Refused:
        return Response()
    exchange.response.records.append(Record(moves=(step.move,)))
    exchange.answered.add(player)
    following = routing.question(step, context)
    if step.unseen and (following.kind, following.player) == (aloud.kind, aloud.player):
        # A check stays open, the host talks on, and hearing keeps its question.
        state.step = step
        replying.number_seats(exchange)
        if not (aloud.player or state.pending or state.held):
            state.quiet_since = now
        return exchange.response
    exchange.advance(step)
    return replying.finish(exchange, now)
