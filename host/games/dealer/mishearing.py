"""How the dialogue tells two readings of Fuck the Dealer apart, and what it asks when their sips differ."""

from collections.abc import Hashable, Iterator
from functools import partial

from host.engine.catch_up import whose_turn
from host.engine.lines import Line
from host.engine.meaning import Who
from host.engine.mishearing import MishearingModel, TableQuestion
from host.engine.replies import Check
from host.engine.seats import without
from host.games.dealer import catching_up, explanations, intents
from host.games.dealer.state import MISSED, PastTurn
from host.games.dealer.virtual import Table


def _position(table: Table) -> Hashable:
    state = table.state
    return state.turn, state.losses, state.kept, state.over, state.scored and state.scored.turn.guesses


def _drink(played: PastTurn | None) -> tuple[str, int] | None:
    return (played.payer, played.outcome.sips) if played and played.outcome.sips else None


def _sips(table: Table) -> Hashable:
    turn = table.state.turn
    return turn and turn.dealer, *filter(None, map(_drink, table.state.played))


def _won_on(player: str, table: Table) -> int:
    """In the player's latest turn, which may not be over."""
    state = table.state
    if player == state.current.guesser and state.current.guesses:
        return MISSED
    if state.played and not state.current.guesses:  # The table answers about the last turn, whoever is named.
        return state.played[-1].outcome.on
    return next((each.outcome.on for each in reversed(state.played) if each.turn.guesser == player), MISSED)


def _won(player: str, table: Table) -> bool:
    return _won_on(player, table) != MISSED


def _questions(likeliest: Table) -> Iterator[TableQuestion[Table]]:
    """Of two that do as well, the first is asked."""
    state, turn = likeliest.state, likeliest.state.current
    for player in (each.turn.guesser for each in state.played[-1:] if each.outcome.sips):  # Older turns get mixed up.
        who, line = Who.of(player), Line("dealer.got-it", player=player)
        yield TableQuestion(Check(line, yes=intents.ToldWon(who), no=intents.ToldMissed(who)), partial(_won, player))
        if _won(player, likeliest):
            yield TableQuestion(catching_up.which_guess(state, player), partial(_won_on, player))
    yield TableQuestion(
        catching_up.who_deals(state, Line("dealer.who-deals")), lambda table: table.state.current.dealer
    )
    yield TableQuestion(
        whose_turn(without(state.seats, turn.dealer), turn.guesser), lambda table: table.state.current.guesser
    )


MISHEARING = MishearingModel(
    explanations.explain,
    explanations.unheard,
    _position,
    lambda table: len(table.state.played) + bool(table.state.turn and table.state.turn.guesses),
    _sips,
    lambda table: (turn.guesser, turn.dealer) if (turn := table.state.turn) else (None, None),
    _questions,
    lambda table: table.state.phase in ("answer", "suit"),
)
