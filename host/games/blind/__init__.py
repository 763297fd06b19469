"""Blind Bets."""

from host.data import GRAMMARS
from host.engine.game import Game, Rules
from host.games.blind import (
    actions,
    answers,
    forecast,
    questions,
    remarks,
    rule_changes,
    telling,
    variations,
    view,
    virtual,
)

GAME = Game(
    Rules(
        actions.SAVED_AS,
        virtual.start,
        virtual.apply,
        view.board,
        variations.INCLUDES,
        frozenset({"hand"}),
        light_hand=forecast.light_hand,
        hides_hands=True,
        amounts=lambda _: variations.AMOUNTS,
        adopt=rule_changes.adopt,
    ),
    GRAMMARS / "games" / "blind",
    questions.questions,
    answers.interpret,
    telling.tell,
    telling.left,
    turned=lambda table: table.state.turned,
    counts_cards=False,
    warning=telling.warning,
    with_phones=virtual.with_phones,
    physical_corrections=telling.physical_corrections,
    judged=view.judged,
    remarks=remarks.remarks,
    round=remarks.current_round,
)
