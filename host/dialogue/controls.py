"""Commands about the conversation itself: undo, repeat, pause, quit, and how the host talks."""

from dataclasses import replace
from typing import TYPE_CHECKING

from host.dialogue import setup, telling
from host.engine.game import Action, Line, Move, Record, Refused
from host.evening.history import Step
from host.evening.state import Evening
from host.messages import SPEEDS, VOLUMES

if TYPE_CHECKING:
    from host.dialogue.exchange import Exchange

# Each command: the part of the manner that it changes, the steps that part moves along, and which way.
_DIALS = {
    "slower": ("speed", SPEEDS, -1),
    "faster": ("speed", SPEEDS, 1),
    "quieter": ("volume", VOLUMES, -1),
    "louder": ("volume", VOLUMES, 1),
}


def apply(exchange: "Exchange", name: str) -> None:
    standing, response = exchange.state, exchange.response
    response.overtakes = True
    if name == "undo":
        _undo(exchange)
    elif name == "quit":
        leave(exchange, for_good=True)
    elif name == "repeat":
        response.sentences += [replace(sentence, keep=False) for sentence in standing.last_told]
        exchange.reopens = "full"
    elif name in ("pause", "resume"):
        response.lines += [Line(name)] * (name == "pause" or standing.paused)
        standing.paused = name == "pause"
        exchange.reopens = "" if standing.paused else "full"
    elif name in ("less-talk", "more-talk"):
        standing.manner = replace(standing.manner, terse=name == "less-talk")
        response.lines.append(Line(name))
    elif name in _DIALS:
        part, steps, way = _DIALS[name]
        beyond = [step for step in steps[::way] if way * step > way * getattr(standing.manner, part)]
        standing.manner = replace(standing.manner, **{part: beyond[0]}) if beyond else standing.manner  # type: ignore[arg-type]
        response.lines.append(Line("dialled" if beyond else f"{name}.limit"))


def _undo(exchange: "Exchange") -> None:
    step = exchange.step
    if step.previous is None:
        raise Refused("nothing-to-undo")
    exchange.response.records.append(Record(back=1))
    exchange.take_back(step)
    exchange.state.reject(step.move.said)
    restored = [charge for event in step.events if event.name == "refund" for charge in event["charges"]]
    joiner = f" {exchange.context.book.glue['list'][0]} "
    exchange.response.lines += [
        Line("undone" if step.move.said else "undone.secret", said=step.move.said.split(joiner)),
        *telling.refund_lines(step.events),
        *telling.drink_lines(restored),
    ]
    exchange.reopens = "full"


def recap(evening: Evening, key: str) -> Line:
    return Line(key, plan=setup.summary(evening.plan), players=evening.seats)


def take_up(exchange: "Exchange", unfinished: Step | None) -> None:
    if unfinished:
        exchange.go_to(unfinished)
        exchange.response.resumed = True
        exchange.response.lines.append(recap(unfinished.evening, "resumed"))
    exchange.reopens = "full" if unfinished else "ask"


def leave(exchange: "Exchange", *, for_good: bool) -> None:
    """Give the tally. Between games, a table that means to stop closes the evening; otherwise it can be resumed."""
    evening, response = exchange.step.evening, exchange.response
    response.quit = response.overtakes = True
    response.events.append(telling.tally_event(evening))
    closing = for_good and evening.stage != "playing"
    if evening.games:
        response.records += [Record(moves=(Move("good night", (Action("close"),)),))] * closing
        response.lines += [*telling.tally_lines(evening), *(telling.award_lines(evening) if closing else [])]
    farewell = "goodbye.unsaved" if exchange.state.unsaved else "goodbye.saved"
    response.lines.append(Line(farewell if evening.games and not closing else "goodbye"))
    exchange.reopens = ""
