"""A phone takes a seat: one that is at the table already, or a new one under a typed name."""

from host.dialogue.setup import guest_names
from host.dialogue.state import modes
from host.dialogue.state.modes import Offering
from host.dialogue.state.response_builder import ResponseBuilder
from host.engine import intents
from host.engine.actions import Join
from host.engine.lines import Refused
from host.engine.moves import Move, Record


def name_for(builder: ResponseBuilder, typed: str) -> str:
    if isinstance(modes.after(modes.after(builder.state.mode, "resume"), "settled"), Offering):
        raise Refused("phones.not-yet")
    return guest_names.spelled_as_before(builder.step.evening, guest_names.tidy(typed))


def sit(builder: ResponseBuilder, name: str) -> None:
    if name not in builder.step.evening.seats:
        said = builder.book.label(intents.Join(guests=(name,)))
        step = builder.step.then(Move(said, (Join(name),)), builder.context.rules)
        builder.response.records.append(Record(moves=(step.move,)))
        builder.advance(step)
