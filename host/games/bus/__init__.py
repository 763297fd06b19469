"""Ride the Bus."""

from host.data import GRAMMARS
from host.engine.game import Game, Rules
from host.games.bus import (
    actions,
    answers,
    catching_up,
    facts,
    mishearing,
    questions,
    remarks,
    state,
    telling,
    view,
    virtual,
)

GAME = Game(
    Rules(
        actions.SAVED_AS,
        virtual.start,
        virtual.apply,
        view.board,
        most=state.MOST_PLAYERS,
        amounts=lambda _: state.AMOUNTS,
        series={"pyramid": state.ROWS},
        adopt=virtual.adopt,
    ),
    GRAMMARS / "games" / "bus",
    questions.questions,
    answers.interpret,
    telling.tell,
    facts.left,
    judged=view.judged,
    turned=lambda table: table.state.used,
    mishearing=mishearing.MISHEARING,
    catch_up_taps=catching_up.taps,
    no_is_part_of_answer=answers.no_is_part_of_answer,
    remarks=remarks.remarks,
)
