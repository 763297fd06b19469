"""Commands about the conversation itself: undo, repeat, pause, quit, and how the host talks."""

from dataclasses import replace

from host.dialogue import remarks, setup, telling, undoing
from host.dialogue.exchange import Exchange
from host.dialogue.modes import Offering
from host.engine import intents
from host.engine.game import Line, Move, Record
from host.evening.actions import Close, Limit, LimitAction
from host.evening.history import Step
from host.messages import SPEEDS, VOLUMES

# Each command: the part of the manner that it changes, the steps that part moves along, and which way.
_DIALS = {
    intents.Slower: ("speed", SPEEDS, -1),
    intents.Faster: ("speed", SPEEDS, 1),
    intents.Quieter: ("volume", VOLUMES, -1),
    intents.Louder: ("volume", VOLUMES, 1),
}


def apply(exchange: Exchange, meaning: intents.Control, spoken: bool) -> None:
    state, response = exchange.state, exchange.response
    response.overtakes = True
    match meaning:
        case intents.Undo():
            _undo(exchange)
        case intents.Quit():
            leave(exchange, for_good=True)
        case intents.SaveRecap():
            response.saves_recap = state.step.evening.games > 0
            exchange.say(*([] if response.saves_recap else [Line("recap.nothing-yet")]))
        case intents.Repeat():
            response.sentences += [replace(sentence, keep=False) for sentence in state.last_told]
            exchange.reopens = "full"
        case intents.Help() if isinstance(state.mode, Offering):
            exchange.say(Line("offer.help"))
        case intents.Help():
            exchange.say(exchange.question().line("help"), Line("help"))
        case intents.Hush() if not spoken:  # Silence answers a voice, but to a typist it looks like a fault.
            exchange.say(Line("hushed"))
        case intents.Pause():
            exchange.say(Line("pause"))
            state.change("pause")
            exchange.reopens = ""
        case intents.Resume():
            if state.paused:
                exchange.say(Line("resume"))
            state.change("resume")
            exchange.reopens = "full"
        case intents.LessTalk() | intents.MoreTalk():
            state.manner = replace(state.manner, terse=isinstance(meaning, intents.LessTalk))
            exchange.say(Line(meaning.intent))
        case intents.Slower() | intents.Faster() | intents.Quieter() | intents.Louder():
            part, steps, way = _DIALS[type(meaning)]
            beyond = [step for step in steps[::way] if way * step > way * getattr(state.manner, part)]
            state.manner = replace(state.manner, **{part: beyond[0]}) if beyond else state.manner  # type: ignore[arg-type]
            exchange.say(Line("dialled" if beyond else f"{meaning.intent}.limit"))


def _undo(exchange: Exchange) -> None:
    limits = exchange.step.evening.tally.limits
    step, kept = undoing.target(exchange.step, exchange.context)
    exchange.response.records.append(Record(1 + len(kept), tuple(each.move for each in kept)))
    exchange.take_back(step)
    if kept:
        exchange.go_to(kept[-1])
    exchange.state.reject(step.move.said)
    exchange.say(*undoing.lines(step, limits, exchange.step.evening, exchange.context))
    exchange.reopens = "full"


def take_up(exchange: Exchange, unfinished: Step) -> None:
    """At the offer to go on, tonight's command line comes along."""
    tonight = () if exchange.step is unfinished else exchange.step.move.actions
    options = tuple(action for action in tonight if isinstance(action, LimitAction | Limit))
    exchange.go_to(unfinished)
    exchange.response.resumed = True
    state = exchange.state
    state.remarked = remarks.recall(unfinished, exchange.context)
    made = {key: len(turns) for key, turns in state.remarked.turns.items()}
    state.script = replace(state.script, uses={**state.script.uses, **made})
    exchange.say(setup.recap(unfinished.evening, "resumed"))
    if options:
        move = Move("", options, standing=True)
        exchange.response.records.append(Record(moves=(move,)))
        exchange.advance(unfinished.then(move, exchange.context.rules))
    exchange.reopens = "full"


def leave(exchange: Exchange, *, for_good: bool) -> None:
    """Give the tally. Between games, a table that means to stop closes the evening; otherwise it can be resumed."""
    evening, response = exchange.step.evening, exchange.response
    response.quit = response.overtakes = True
    response.events.append(telling.totals(evening))
    closing = for_good and evening.stage != "playing"
    if evening.games:
        exchange.say(*telling.tally_lines(evening))
    if evening.games and closing:
        response.records.append(Record(moves=(Move("good night", (Close(),)),)))
        exchange.say(*telling.award_lines(evening))
    farewell = "goodbye.unsaved" if exchange.state.unsaved else "goodbye.saved"
    response.lines.append(Line(farewell if evening.games and not closing else "goodbye"))
    exchange.reopens = ""
