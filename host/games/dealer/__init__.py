"""Fuck the Dealer."""

from host.data import GRAMMARS
from host.engine.game import Game, Rules
from host.games.dealer import actions, answers, questions, remarks, telling, view, virtual

OPTIONS = ("quick-fire", "ace-low", "ten-five", "pass-left")

GAME = Game(
    Rules(
        actions.SAVED_AS,
        virtual.start,
        virtual.apply,
        view.board,
        dict.fromkeys(OPTIONS, ()),
        frozenset({"dealer"}),
        afterwards=(actions.Reveal,),
    ),
    GRAMMARS / "games" / "dealer",
    questions.questions,
    answers.interpret,
    telling.tell,
    telling.left,
    owns_no=answers.owns_no,
    late_taps=questions.naming_taps,
    remarks=remarks.remarks,
    round=remarks.current_round,
)
