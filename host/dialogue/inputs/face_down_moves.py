"""Face-down moves from phones. They come all at once, and must not disturb whoever is talking to the host."""

from host.dialogue import routing
from host.dialogue.response import wording
from host.dialogue.state.dialogue_state import Response
from host.dialogue.state.response_builder import ResponseBuilder
from host.engine.lines import Line, Refused
from host.engine.meaning import Meaning
from host.engine.moves import Move, Record
from host.engine.questions import Cue
from host.engine.replies import Do


def answer(builder: ResponseBuilder, meaning: Meaning, player: str, now: float) -> Response:
    """A refusal would name a hidden card, so there is none: the phone just shows what still stands."""
    state, context, aloud = builder.state, builder.context, builder.question()
    try:
        if not isinstance(reply := routing.interpret(state.step, context, meaning, Cue(player)), Do):
            return Response()
        said = context.lines.plain(Line("phones.move", player=player))
        step = state.step.then(Move(said, reply.actions), context.rules)
    except Refused:
        return Response()
    builder.response.records.append(Record(moves=(step.move,)))
    builder.answered.add(player)
    following = routing.question(step, context)
    if step.unseen and (following.kind, following.player) == (aloud.kind, aloud.player):
        # A check stays open, the host talks on, and hearing keeps its question.
        state.step = step
        wording.number_seats(builder)
        if not (aloud.player or state.pending or state.held):
            state.quiet_since = now
        return builder.response
    builder.advance(step)
    return wording.finish(builder, now)
