"""Commands about the conversation itself: undo, repeat, pause, quit, and how the host talks."""

from dataclasses import replace

from host.dialogue.corrections import undo
from host.dialogue.lines import evening_lines, remarks
from host.dialogue.setup import plan_lines
from host.dialogue.setup.regular_intents import ForgetUs
from host.dialogue.state.modes import Offering
from host.dialogue.state.response_builder import ResponseBuilder
from host.engine import intents
from host.engine.lines import Line
from host.engine.moves import Move, Record
from host.evening.actions import Close, Limit, LimitAction
from host.evening.history import Step
from host.messages.speech import SPEEDS, VOLUMES

# Each command: the part of the manner that it changes, the steps that part moves along, and which way.
_DIALS = {
    intents.Slower: ("speed", SPEEDS, -1),
    intents.Faster: ("speed", SPEEDS, 1),
    intents.Quieter: ("volume", VOLUMES, -1),
    intents.Louder: ("volume", VOLUMES, 1),
}


def apply(builder: ResponseBuilder, meaning: intents.Control, spoken: bool) -> None:
    state, response = builder.state, builder.response
    response.interrupts_speech = True
    match meaning:
        case intents.Undo() if state.undecided and state.readings:
            builder.say(Line("undone", said=state.readings.said))
            state.readings, builder.question_wording = None, "full"
        case intents.Undo():
            _undo(builder)
        case intents.Quit():
            leave(builder, for_good=True)
        case intents.SaveRecap():
            response.saves_recap = state.step.evening.games > 0
            builder.say(*([] if response.saves_recap else [Line("recap.nothing-yet")]))
        case ForgetUs():
            response.forgets = True
            state.manner = replace(state.manner, pronounced=())
            state.forgotten = bool(state.forgotten or state.step.previous or state.step.evening.guests)
            state.change(state.step.evening)  # An unfinished evening is on offer no more.
        case intents.Repeat():
            response.sentences += [replace(sentence, keep=False) for sentence in state.last_told]
            builder.question_wording = "full"
        case intents.Help() if isinstance(state.mode, Offering):
            builder.say(Line("offer.help"))
        case intents.Help():
            builder.say(builder.question().line("help"), Line("help"))
        case intents.Hush() if not spoken:  # Silence answers a voice, but to a typist it looks like a fault.
            builder.say(Line("hushed"))
        case intents.Pause():
            builder.say(Line("pause"))
            state.change("pause")
            builder.question_wording = ""
        case intents.Resume():
            if state.paused:
                builder.say(Line("resume"))
            state.change("resume")
            builder.question_wording = "full"
        case intents.LessTalk() | intents.MoreTalk():
            state.manner = replace(state.manner, terse=isinstance(meaning, intents.LessTalk))
            builder.say(Line(meaning.intent))
        case intents.Slower() | intents.Faster() | intents.Quieter() | intents.Louder():
            part, steps, way = _DIALS[type(meaning)]
            beyond = [step for step in steps[::way] if way * step > way * getattr(state.manner, part)]
            state.manner = replace(state.manner, **{part: beyond[0]}) if beyond else state.manner  # type: ignore[arg-type]
            builder.say(Line("dialled" if beyond else f"{meaning.intent}.limit"))


def _undo(builder: ResponseBuilder) -> None:
    limits = builder.step.evening.tally.limits
    step, kept = undo.target(builder.step, builder.context)
    builder.response.records.append(Record(1 + len(kept), tuple(each.move for each in kept)))
    builder.take_back(step)
    if kept:
        builder.go_to(kept[-1])
    if step is builder.state.surely_heard:  # It is undone for some other reason, and may well be said again.
        builder.state.rejected = ()
    else:
        builder.state.reject(step.move.said)
    builder.say(*undo.lines(step, limits, builder.step.evening, builder.context))
    builder.question_wording = "full"


def resume_evening(builder: ResponseBuilder, unfinished: Step) -> None:
    """At the offer to go on, tonight's command line comes along."""
    tonight = () if builder.step is unfinished else builder.step.move.actions
    options = tuple(action for action in tonight if isinstance(action, LimitAction | Limit))
    builder.go_to(unfinished)
    builder.response.resumed = True
    state = builder.state
    state.remarked = remarks.recall(unfinished, builder.context)
    made = {key: len(turns) for key, turns in state.remarked.turns.items()}
    state.script = replace(state.script, uses={**state.script.uses, **made})
    builder.say(plan_lines.recap(unfinished.evening, "resumed"))
    if options:
        move = Move("", options, standing=True)
        builder.response.records.append(Record(moves=(move,)))
        builder.advance(unfinished.then(move, builder.context.rules))
    builder.question_wording = "full"


def leave(builder: ResponseBuilder, *, for_good: bool) -> None:
    """Give the tally. Between games, a table that means to stop closes the evening; otherwise it can be resumed."""
    evening, response = builder.step.evening, builder.response
    response.quit = response.interrupts_speech = True
    response.events.append(evening_lines.totals(evening))
    closing = for_good and evening.stage != "playing"
    if evening.games:
        builder.say(*evening_lines.tally_lines(evening))
    if evening.games and closing:
        response.records.append(Record(moves=(Move("good night", (Close(),)),)))
        builder.say(*evening_lines.award_lines(evening))
    farewell = "goodbye.unsaved" if builder.state.unsaved else "goodbye.saved"
    response.lines.append(Line(farewell if evening.games and not (closing or builder.state.forgotten) else "goodbye"))
    builder.question_wording = ""
