"""A phone takes a seat: one that is at the table already, or a new one under a typed name, which may be a mistake."""

from host.dialogue import routing
from host.dialogue.context import Context
from host.dialogue.response import wording
from host.dialogue.setup import guest_names
from host.dialogue.state import modes
from host.dialogue.state.dialogue_state import DialogueState, Response
from host.dialogue.state.modes import Offering
from host.dialogue.state.response_builder import ResponseBuilder
from host.engine import intents
from host.engine.actions import Join
from host.engine.events import End
from host.engine.lines import Refused
from host.engine.meaning import Who
from host.engine.moves import Move, Record
from host.evening.actions import Unseat
from host.evening.history import Step

SETTLED_AFTER = 12  # Moves at the table. With real cards a player can take part without ever being named.


def name_for(builder: ResponseBuilder, typed: str) -> str:
    """Raises `Refused` if nobody of that name could sit."""
    if isinstance(modes.after(modes.after(builder.state.mode, "resume"), "settled"), Offering):
        raise Refused("phones.not-yet")
    name = guest_names.spelled_as_before(builder.step.evening, guest_names.tidy(typed))
    _arrival(builder, name)
    return name


def _arrival(builder: ResponseBuilder, name: str) -> Step | None:
    """None for a player who is here already. One who is sitting out goes on doing so."""
    if (guest := builder.step.evening.guest(name)) and guest.status != "gone":
        return None
    said = builder.book.label(intents.Join(guests=(name,)))
    return builder.step.then(Move(said, (Join(name),)), builder.context.rules)


def _take(builder: ResponseBuilder, step: Step) -> None:
    builder.response.records.append(Record(moves=(step.move,)))
    builder.advance(step)


def sit(builder: ResponseBuilder, name: str) -> None:
    if step := _arrival(builder, name):
        _take(builder, step)


def was_a_mistake(step: Step, context: Context, name: str) -> bool:
    """Whether this player has done nothing since arriving, and the game can go on without them."""
    tally = step.evening.tally
    if tally.sips.get(name) or tally.points.get(name) or _has_taken_part(step, context, name):
        return False
    try:
        return End not in map(type, step.then(Move("", (Unseat(name),)), context.rules).events)
    except Refused:
        return False


def _has_taken_part(step: Step, context: Context, name: str) -> bool:
    moves = 0
    while (before := step.previous) and before.evening.guest(name):
        if any(getattr(action, "player", None) == name for action in step.move.actions):
            return True
        if before.evening.stage == "playing" and not step.is_command and not step.unseen:
            moves += 1
            answered = not step.private and routing.question(before, context).player == name
            if answered or moves >= SETTLED_AFTER or End in map(type, step.events):
                return True
        step = before
    return False


def unseat(context: Context, state: DialogueState, name: str, now: float) -> Response:
    builder = ResponseBuilder(context, state)
    said = builder.book.label(intents.Leave(Who.of(name)))
    _take(builder, builder.step.then(Move(said, (Unseat(name),)), context.rules))
    return wording.finish(builder, now)
