"""Fuck the Dealer."""

from host.data import GRAMMARS
from host.engine.game import Game, Rules
from host.games.dealer import (
    actions,
    answers,
    catching_up,
    mishearing,
    questions,
    remarks,
    scoring,
    telling,
    view,
    virtual,
)

OPTIONS = ("quick-fire", "ace-low", "ten-five", "pass-left", "lying-dealer")

GAME = Game(
    Rules(
        actions.SAVED_AS,
        virtual.start,
        virtual.apply,
        view.board,
        dict.fromkeys(OPTIONS, ()),
        frozenset({"dealer"}),
        afterwards=(actions.Reveal, actions.Retell, actions.NameOldCard, actions.Reassign),
        real_only=virtual.REAL_ONLY,
        amounts=scoring.amounts,
        series={"dealer": scoring.WINS},
        adopt=virtual.adopt,
    ),
    GRAMMARS / "games" / "dealer",
    questions.questions,
    answers.interpret,
    telling.tell,
    telling.left,
    turned=lambda table: table.state.seen,
    mishearing=mishearing.MISHEARING,
    catch_up_taps=catching_up.taps,
    no_is_part_of_answer=answers.no_is_part_of_answer,
    late_taps=questions.naming_taps,
    judged=view.judged,
    remarks=remarks.remarks,
    round=remarks.current_round,
)
