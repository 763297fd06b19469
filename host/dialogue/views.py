"""The conversation as the terminal and the table page show it."""

from host.dialogue import setup, telling
from host.dialogue.conversation import Conversation
from host.dialogue.talk import Check, taps
from host.engine.game import Line
from host.engine.view import Board, Score, Seat, Tap, View
from host.evening.state import Evening

DRINKS_SHOWN_FOR = 2  # Moves: who drinks stays up while the next player gets going.
EXTRAS = ("repeat", "help", "score", "what's left", "pause", "teach us", "last round", "new game", "new player")
MANNERS = ("less talk", "more talk", "slower", "faster", "quieter", "louder", "cap at 20 sips", "no cap", "quit")


def view(conversation: Conversation) -> View:
    context, standing, question = conversation.context, conversation.state, conversation.question
    evening, plain = standing.step.evening, context.lines.plain
    prompt, examples, offered = question.line("full"), question.line("help"), question.taps
    if pending := standing.pending:
        prompt = pending.asking.line
        if isinstance(pending.asking, Check):
            examples, offered = Line("check.help"), taps("yes", "no")
        else:
            offered = pending.asking.taps
    elif standing.paused:
        prompt, examples, offered = Line("paused.full"), Line("paused.help"), taps("resume")
    shown = evening.table and evening.stage in ("playing", "next")
    return View(
        question=standing.question,
        title=plain(setup.summary(evening.plan)) if evening.plan.game else plain(Line("title")),
        player=None if standing.paused else question.player,
        prompt=context.lines.whole(prompt),
        examples=plain(examples),
        taps=offered,
        extras=taps(*EXTRAS, *MANNERS),
        board=context.rules[evening.plan.game].board(evening.table) if shown else _seats(evening),
        scores=tuple(_score(evening, guest.name) for guest in evening.guests),
        drinks=tuple(map(plain, _drinks(conversation))),
        captions=standing.captions,
        paused=standing.paused,
        secret=question.secret and not standing.paused,
        hand_taps=question.from_hand and not standing.paused,
        wants_text=question.takes_text,
    )


def _seats(evening: Evening) -> Board:
    return Board(seats=tuple(Seat(name) for name in evening.seats))


def _score(evening: Evening, name: str) -> Score:
    tally, guest = evening.tally, evening.guest(name)
    assert guest
    away = "" if guest.status == "in" else guest.status.replace("-", " ")
    note = away or ("not drinking" if name in tally.sober else "")
    sober = (
        Tap("Drinking again", f"{name} is drinking") if name in tally.sober else Tap("Not drinking", f"{name} is sober")
    )
    here = (Tap("Skip", f"skip {name}"), Tap("Sit out", f"{name} sits out"), Tap("Leave", f"{name} leaves"), sober)
    offered = (Tap("Back in", f"{name} is back"),) if away else here
    return Score(name, tally.sips.get(name, 0), tally.points.get(name, 0), note, offered)


def _drinks(conversation: Conversation) -> list[Line]:
    for step, _ in conversation.state.step.recent(DRINKS_SHOWN_FOR):
        if lines := telling.drink_lines(step.events):
            return lines
    return []
