"""The conversation as one viewer sees it: the whole table, or one player."""

from typing import Protocol

from host.dialogue import routing, setup, telling
from host.dialogue.buttons import tap, taps
from host.dialogue.context import Context
from host.dialogue.modes import Checking, Offering, Paused, Query
from host.dialogue.state import DialogueState
from host.dialogue.talk import Check, Clarify, Question
from host.engine.game import Line
from host.engine.view import Board, Score, Seat, Tap, View
from host.evening.state import Evening

DRINKS_SHOWN_FOR = 2  # Moves: who drinks stays up while the next player gets going.
UNDO = tap("↶ Undo", "undo")
EXTRAS = (
    *taps("repeat", "help", "score"),
    tap("What's left", "left"),
    *taps("pause"),
    tap("Teach us", "teach"),
    *taps("last-round", "new-game"),
    tap("New player", "new-seat"),
    *taps("less-talk", "more-talk", "slower", "faster", "quieter", "louder"),
    tap("Cap at 20 sips", "cap", number=20),
    tap("No cap", "cap"),
    *taps("quit"),
)


class Viewable(Protocol):
    context: Context
    state: DialogueState


def view(conversation: Viewable, viewer: str | None = None) -> View:
    """A player is offered only the answers to their own question. The table is offered everything."""
    context, state = conversation.context, conversation.state
    evening, plain = state.step.evening, context.lines.plain
    question = routing.question(state.step, context, viewer)
    prompt, examples, offered, asked = _asking(state, question, viewer)
    shown = evening.table and evening.stage in ("playing", "next")
    own = state.by_seat.get(viewer) if viewer and not state.pending else None
    return View(
        question=own.number if own else state.question,
        title=plain(setup.summary(evening.plan)) if evening.plan.game else plain(Line("title")),
        player=None if state.paused else question.player,
        prompt=context.lines.whole(prompt),
        examples=plain(examples),
        taps=offered if viewer in (None, asked) else (),
        undo=None if viewer else UNDO,
        extras=() if viewer else EXTRAS,
        board=context.rules[evening.plan.game].board(evening.table, viewer) if shown else _seats(evening),
        scores=tuple(_score(evening, guest.name, viewer) for guest in evening.guests),
        drinks=tuple(map(plain, _drinks(state))),
        captions=state.captions,
        paused=state.paused,
        secret=question.secret and not state.paused,
        wants_text=question.entry == "names",
    )


def _asking(
    state: DialogueState, question: Question, viewer: str | None
) -> tuple[Line, Line, tuple[Tap, ...], str | None]:
    """The prompt, its examples, its buttons, and whose they are."""
    match state.mode:
        case Checking(Query(Clarify() as asking, actor=actor)) if viewer in (None, actor):
            return asking.line, question.line("help"), asking.taps, actor
        case Checking(Query(Check(choices=choices) as asking, actor=actor)) if viewer in (None, actor):
            return asking.line, Line("check.help"), choices or taps("yes", "no"), actor
        case Offering(unfinished):
            return setup.recap(unfinished.evening, "offer"), Line("offer.help"), taps("yes", "no"), None
        case Paused() | Checking(behind=Paused()):
            return Line("paused.full"), Line("paused.help"), taps("resume"), None
    return question.line("full"), question.line("help"), question.taps, question.player


def _seats(evening: Evening) -> Board:
    return Board(seats=tuple(Seat(name) for name in evening.seats))


def _score(evening: Evening, name: str, viewer: str | None) -> Score:
    tally, guest = evening.tally, evening.guest(name)
    assert guest
    away = "" if guest.status == "in" else guest.status.replace("-", " ")
    note = away or ("not drinking" if name in tally.sober else "")
    sober = {"Drinking again": "drinking"} if name in tally.sober else {"Not drinking": "sober"}
    menu = {"Back in": "back"} if away else {"Skip": "skip", "Sit out": "sit-out", "Leave": "leave", **sober}
    offered = () if viewer else tuple(tap(label, intent, name=name) for label, intent in menu.items())
    return Score(name, tally.sips.get(name, 0), tally.points.get(name, 0), note, offered)


def _drinks(state: DialogueState) -> list[Line]:
    for step, _ in state.step.recent(DRINKS_SHOWN_FOR):
        if lines := telling.drink_lines(step.events):
            return lines
    return []
