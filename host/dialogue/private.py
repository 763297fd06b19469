"""Face-down moves from phones. They come all at once, and must not disturb whoever is talking to the host."""

from host.dialogue import replying, routing
from host.dialogue.context import Context
from host.dialogue.exchange import Exchange
from host.dialogue.state import Response
from host.dialogue.talk import Cue, Do
from host.engine.game import Line, Move, Record, Refused
from host.engine.meaning import Meaning
from host.evening.history import Step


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


def to_undo(step: Step, context: Context) -> tuple[Step, list[Step]]:
    """The step that an undo takes back, and the phones' moves since, made again without it.

    Phones can change their own minds, so the table means its own last move, if theirs don't depend on it.
    """
    target, since = step, list[Move]()
    while target.unseen and target.previous:
        since.insert(0, target.move)
        target = target.previous
    if target.previous is None:
        return step, []
    kept = [target.previous]
    try:
        for move in since:
            kept.append(kept[-1].then(move, context.rules))
    except Refused:
        return step, []
    return (target, kept[1:]) if all(each.unseen for each in kept[1:]) else (step, [])
