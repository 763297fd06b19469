"""Fuck the Dealer."""

from host.dialogue.talk import Game
from host.engine.game import Rules
from host.games.dealer import answers, questions, telling, view, virtual

OPTIONS = ("quick-fire", "ace-low", "ten-five", "pass-left")

GAME = Game(
    Rules(dict.fromkeys(OPTIONS, ()), frozenset({"dealer"}), virtual.start, virtual.apply, view.board),
    questions.question,
    answers.interpret,
    telling.tell,
    telling.left,
    owns_no=answers.owns_no,
)
