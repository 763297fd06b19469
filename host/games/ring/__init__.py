"""Ring of Fire."""

from host.data import GRAMMARS
from host.engine.game import Game, Rules
from host.games.ring import actions, answers, card_rules, catching_up, facts, questions, telling, view, virtual

GAME = Game(
    Rules(
        actions.SAVED_AS,
        virtual.start,
        virtual.apply,
        view.board,
        amounts=lambda _: card_rules.AMOUNTS,
        card_rules=card_rules.USUAL,
        other_card_rules=tuple(card_rules.KINDS),
        adopt=virtual.adopt,
        drinks_with=lambda table, player: table.state.with_mates([player])[1:],
    ),
    GRAMMARS / "games" / "ring",
    questions.questions,
    answers.interpret,
    telling.tell,
    facts.left,
    turned=lambda table: table.state.used,
    round=lambda table: table.state.round,
    catch_up_taps=catching_up.taps,
)
