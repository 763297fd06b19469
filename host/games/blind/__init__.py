"""Blind Bets."""

from host.dialogue.talk import Game
from host.engine.game import Rules
from host.games.blind import answers, questions, telling, variations, view, virtual

GAME = Game(
    Rules(variations.INCLUDES, frozenset({"hand"}), virtual.start, virtual.apply, view.board),
    questions.question,
    answers.interpret,
    telling.tell,
    telling.left,
    warning=telling.warning,
)
