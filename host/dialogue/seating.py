"""A phone takes a seat: one that is at the table already, or a new one under a typed name."""

from host.dialogue import modes, roster
from host.dialogue.exchange import Exchange
from host.dialogue.modes import Offering
from host.engine import intents
from host.engine.actions import Join
from host.engine.game import Move, Record, Refused


def name_for(exchange: Exchange, typed: str) -> str:
    if isinstance(modes.after(modes.after(exchange.state.mode, "resume"), "settled"), Offering):
        raise Refused("phones.not-yet")
    return roster.spelled_as_before(exchange.step.evening, roster.tidy(typed))


def sit(exchange: Exchange, name: str) -> None:
    if name not in exchange.step.evening.seats:
        said = exchange.book.label(intents.Join(guests=(name,)))
        step = exchange.step.then(Move(said, (Join(name),)), exchange.context.rules)
        exchange.response.records.append(Record(moves=(step.move,)))
        exchange.advance(step)
