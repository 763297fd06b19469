"""The conversation as one viewer sees it: the whole table, or one player."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Protocol

from host.dialogue import routing
from host.dialogue.context import Context
from host.dialogue.lines import house_lines
from host.dialogue.screens import labels, menus, results
from host.dialogue.screens.recap import recap_of
from host.dialogue.setup import plan_lines
from host.dialogue.state.dialogue_state import DialogueState
from host.dialogue.state.modes import Checking, Offering, Paused, Query
from host.dialogue.state.nicknames import nicknames
from host.engine import intents, recap_drawing
from host.engine.buttons import card_taps, taps
from host.engine.cards import Rank
from host.engine.lines import Line
from host.engine.questions import Question
from host.engine.replies import Check, Clarify
from host.engine.view import Board, Link, Recap, Score, Seat, Tap, View
from host.evening.history import Step
from host.evening.state import Evening, Guest
from host.language.script import aliased
from host.language.units import in_unit, reworded

_SAME_CARD = Tap("It really is that card", intents.Yes(), section="Or")
_picture = lru_cache(maxsize=1)(recap_drawing.draw)


class Viewable(Protocol):
    context: Context
    state: DialogueState


def view(conversation: Viewable, viewer: str | None = None) -> View:
    """A player is offered only the answers to their own question. The table is offered everything."""
    context, state = conversation.context, conversation.state
    evening, unit = state.step.evening, state.step.evening.house.unit
    lines, book = in_unit(context.lines, unit), context.book_for(evening)
    plain = lines.plain
    question = routing.question(state.step, context, viewer)
    prompt, examples, *_ = _asking(state, question, viewer)
    number, offered = offer(conversation, viewer)
    shown = evening.table and evening.stage in ("playing", "next")
    board = context.rules[evening.plan.game].board(context.table(evening), viewer) if shown else _seats(evening)
    called = dict(nicknames(evening, state.manner.pronounced))
    buttons = offered if viewer else labels.on_seats(offered, evening.seats)
    summary = plan_lines.summary(evening.plan) if evening.plan.game else None
    night = recap(conversation) if state.closed or evening.stage == "next" else None
    latest, in_front = results.latest(state.step, context), state.kinds(question)[0]
    return View(
        question=number,
        title=plain(summary or Line("title")),
        player=None if state.paused else question.player,
        prompt=lines.whole(aliased(prompt, called)),
        examples=plain(aliased(examples, called)),
        taps=labels.renamed(labels.with_way_forward(buttons), called),
        undo=None if viewer else menus.UNDO,
        extras=() if viewer else menus.for_table(evening, context, bool(state.invitation)),
        board=labels.renamed_badges(board, called),
        scores=_scores(conversation, viewer, called),
        drinks=tuple(lines.whole(aliased(line, called)) for line in latest.banner),
        drinks_past=latest.banner_past,
        captions=() if viewer else state.captions,
        paused=state.paused,
        secret=question.secret and not state.paused,
        wants_text=(question.entry == "names" and in_front == question.kind) or bool(book.kinds[in_front].dictated),
        reading="" if viewer else state.reading,
        recap=night,
        closed=state.closed,
        invitation=None if viewer else state.invitation,
        game=plain(summary["game"] if summary else Line("title")),
        variations=tuple(map(plain, summary["details"])) if summary else (),
        house_rules=_house_rules(state.step, context),
        unit=(reworded("sip", unit), reworded("sips", unit)),
        checking=bool(state.pending),
        picture=_picture(night) if night and evening.games else "",
    )


def recap(conversation: Viewable) -> Recap:
    state = conversation.state
    return recap_of(state.step, conversation.context, nicknames(state.step.evening, state.manner.pronounced))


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
            return asking.line, Line("nothing") if asking.taps else question.line("help"), asking.taps, actor
        case Checking(Query(Check() as asking, actor=actor)) if viewer in (None, actor):
            return asking.line, Line("check.help"), asking.choices or _answers_to(asking, question), actor
        case Offering(unfinished):
            return (
                plan_lines.recap(unfinished.evening, "offer"),
                Line("offer.help"),
                taps(intents.Yes(), intents.No()),
                None,
            )
        case Paused() | Checking(behind=Paused()):
            return Line("paused.full"), Line("paused.help"), taps(intents.Resume()), None
    return question.line("full"), question.line("help"), question.taps, question.player


def _answers_to(check: Check, question: Question) -> tuple[Tap, ...]:
    """A check that asks "which card is it?" is answered with a card, in the way that it was first asked for."""
    if check.expect != "card":
        return *taps(intents.Yes(), intents.No()), *check.again
    usual = tuple(tap for tap in question.taps if not tap.section)
    only_ranks = usual and all(isinstance(tap.meaning, intents.RankNamed) for tap in usual)
    return *(check.again or (usual if only_ranks else card_taps(Rank))), _SAME_CARD


@lru_cache(maxsize=4)  # Every phone asks for the same.
def _house_rules(step: Step, context: Context) -> tuple[str, ...]:
    return house_lines.shown(step.evening, context)


def _seats(evening: Evening) -> Board:
    return Board(seats=tuple(Seat(name) for name in evening.seats))


def _scores(conversation: Viewable, viewer: str | None, called: Mapping[str, str]) -> tuple[Score, ...]:
    context, state = conversation.context, conversation.state
    evening, latest, scores = state.step.evening, results.latest(state.step, context).by_player, []
    needed = {each.player: each.needed for each in routing.questions(state.step, context)}  # A seat's own is last.
    for guest in evening.guests:
        name = guest.name
        phone: Link = "" if name not in context.phones else "here" if name in state.connected else "away"
        result = latest.get(name, results.Result())
        score = Score(
            name,
            *_totals(evening, name),
            note=_note(evening, guest),
            taps=() if viewer else labels.renamed(menus.for_player(evening, context, guest), called),
            asked=needed.get(name, False) and not state.paused,
            due=result.due,
            phone=phone,
            nickname=called.get(name, ""),
            amount=result.amount,
            right=result.right,
            result=result.words,
            past=result.past,
            sober=name in evening.tally.sober,
            gone=guest.status == "gone",
        )
        scores.append(score)
    return tuple(scores)


def _totals(evening: Evening, name: str) -> tuple[int, int]:
    return evening.tally.sips.get(name, 0), evening.tally.points.get(name, 0)


def _note(evening: Evening, guest: Guest) -> str:
    if guest.status != "in":
        return guest.status.replace("-", " ")
    if guest.name in evening.tally.sober:
        return "not drinking"
    return "drinks half" if evening.house.halves_for(guest.name) else ""
