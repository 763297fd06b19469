"""Ride the Bus."""

from host.data import GRAMMARS
from host.engine.game import Game, Rules
from host.games.bus import actions, answers, facts, questions, remarks, telling, view, virtual

MOST_PLAYERS = 10  # Four cards each and the pyramid come off one deck.

GAME = Game(
    Rules(actions.SAVED_AS, virtual.start, virtual.apply, view.board, most=MOST_PLAYERS),
    GRAMMARS / "games" / "bus",
    questions.questions,
    answers.interpret,
    telling.tell,
    facts.left,
    remarks=remarks.remarks,
)
