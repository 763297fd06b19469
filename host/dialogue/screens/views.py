"""The conversation as one viewer sees it: the whole table, or one player."""

from typing import Protocol

from host.dialogue import routing
from host.dialogue.context import Context
from host.dialogue.screens import menus
from host.dialogue.screens.recap import recap_of
from host.dialogue.setup import stages
from host.dialogue.state.dialogue_state import DialogueState
from host.dialogue.state.modes import Checking, Offering, Paused, Query
from host.engine import intents
from host.engine.buttons import taps
from host.engine.drinks import Due, drink_lines, dues, finishes
from host.engine.events import Event, Finish, Refund
from host.engine.lines import Line
from host.engine.questions import Question
from host.engine.replies import Check, Clarify
from host.engine.view import Board, Link, Score, Seat, Tap, View
from host.evening.events import Began
from host.evening.history import Step
from host.evening.state import Evening, Guest

DRINKS_SHOWN_FOR = 2  # Moves: who drinks stays up while the next player gets going.


class Viewable(Protocol):
    context: Context
    state: DialogueState


def view(conversation: Viewable, viewer: str | None = None) -> View:
    """A player is offered only the answers to their own question. The table is offered everything."""
    context, state = conversation.context, conversation.state
    evening, plain = state.step.evening, context.lines.plain
    question = routing.question(state.step, context, viewer)
    prompt, examples, *_ = _asking(state, question, viewer)
    number, offered = offer(conversation, viewer)
    shown = evening.table and evening.stage in ("playing", "next")
    drinking, book = _drinking(state.step), context.book_for(evening)
    return View(
        question=number,
        title=plain(stages.summary(evening.plan)) if evening.plan.game else plain(Line("title")),
        player=None if state.paused else question.player,
        prompt=context.lines.whole(prompt),
        examples=plain(examples),
        taps=offered if viewer else menus.worded(book, offered),
        undo=None if viewer else menus.UNDO,
        extras=() if viewer else menus.for_table(evening, context, bool(state.invitation)),
        board=context.rules[evening.plan.game].board(context.table(evening), viewer) if shown else _seats(evening),
        scores=_scores(conversation, viewer, drinking),
        drinks=tuple(map(plain, drink_lines(drinking))),
        captions=() if viewer else state.captions,
        paused=state.paused,
        secret=question.secret and not state.paused,
        wants_text=question.entry == "names",
        reading="" if viewer else state.reading,
        recap=recap_of(state.step, context) if state.closed or evening.stage == "next" else None,
        closed=state.closed,
        invitation=None if viewer else state.invitation,
    )


def offer(conversation: Viewable, viewer: str | None) -> tuple[int, tuple[Tap, ...]]:
    """The number of the question that this viewer sees, and the buttons with which they may answer it."""
    state = conversation.state
    *_, offered, asked = _asking(state, routing.question(state.step, conversation.context, viewer), viewer)
    checked = state.pending and state.pending.actor == viewer
    own = state.by_seat.get(viewer) if viewer and not checked else None
    return own.number if own else state.question, offered if viewer in (None, asked) and not state.closed else ()


def _asking(
    state: DialogueState, question: Question, viewer: str | None
) -> tuple[Line, Line, tuple[Tap, ...], str | None]:
    """The prompt, its examples, its buttons, and whose they are."""
    match state.mode:
        case Checking(Query(Clarify() as asking, actor=actor)) if viewer in (None, actor):
            return asking.line, question.line("help"), asking.taps, actor
        case Checking(Query(Check(choices=choices) as asking, actor=actor)) if viewer in (None, actor):
            return (
                asking.line,
                Line("check.help"),
                choices or (*taps(intents.Yes(), intents.No()), *asking.again),
                actor,
            )
        case Offering(unfinished):
            return (
                stages.recap(unfinished.evening, "offer"),
                Line("offer.help"),
                taps(intents.Yes(), intents.No()),
                None,
            )
        case Paused() | Checking(behind=Paused()):
            return Line("paused.full"), Line("paused.help"), taps(intents.Resume()), None
    return question.line("full"), question.line("help"), question.taps, question.player


def _seats(evening: Evening) -> Board:
    return Board(seats=tuple(Seat(name) for name in evening.seats))


def _scores(conversation: Viewable, viewer: str | None, drinking: tuple[Event, ...]) -> tuple[Score, ...]:
    context, state = conversation.context, conversation.state
    evening, scores = state.step.evening, []
    asked = {each.player for each in routing.questions(state.step, context) if each.needed and not state.paused}
    owed = {name: due.line for name, due in dues(drinking).items()}
    for event in finishes(drinking):
        owed[event.player] = Line("phones.finish") if isinstance(event, Finish) else Due(points=event.points).line
    for guest in evening.guests:
        name = guest.name
        phone: Link = "" if name not in context.phones else "here" if name in state.connected else "away"
        menu = () if viewer else menus.for_player(evening, context, guest)
        due = context.lines.plain(owed[name]) if name in owed else ""
        scores.append(Score(name, *_totals(evening, name), _note(evening, guest), menu, name in asked, due, phone))
    return tuple(scores)


def _totals(evening: Evening, name: str) -> tuple[int, int]:
    return evening.tally.sips.get(name, 0), evening.tally.points.get(name, 0)


def _note(evening: Evening, guest: Guest) -> str:
    if guest.status != "in":
        return guest.status.replace("-", " ")
    return "not drinking" if guest.name in evening.tally.sober else ""


def _drinking(latest: Step) -> tuple[Event, ...]:
    """The events of the last move that had drinks, while they still hold."""
    step, moves = latest, 0
    while step.previous and moves < DRINKS_SHOWN_FOR:
        if dues(step.events) or finishes(step.events):
            return tuple(event for event in step.events if not latest.evening.tally.forbids(event))
        if any(isinstance(event, Refund | Began) for event in step.events):
            break
        moves += DRINKS_SHOWN_FOR if step.private and not step.unseen else not step.unseen
        step = step.previous
    return ()
