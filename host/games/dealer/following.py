"""How the dialogue tells two readings of Fuck the Dealer apart, and what it asks when their sips differ."""

from collections.abc import Hashable
from itertools import zip_longest

from host.engine.buttons import name_taps
from host.engine.catch_up import TheirTurn
from host.engine.lines import Line
from host.engine.meaning import Meaning, Who
from host.engine.mishearing import Mishearing
from host.engine.replies import Check, Clarify
from host.engine.seats import without
from host.games.dealer import catching_up, explanations, intents
from host.games.dealer.state import Played, State
from host.games.dealer.virtual import Table


def _position(table: Table) -> Hashable:
    state = table.state
    return state.turn, state.losses, state.kept, state.over, state.scored and state.scored.turn.guesses


def _drink(played: Played | None) -> tuple[str, int] | None:
    return (played.payer, played.outcome.sips) if played and played.outcome.sips else None


def _sips(table: Table) -> Hashable:
    return tuple(filter(None, map(_drink, table.state.played)))


def _question(likeliest: Table, other_table: Table) -> Check | Clarify:
    """About who is playing, or else about the first turn in which the two differ."""
    best, rival = likeliest.state, other_table.state
    pairs = zip_longest(best.played, rival.played)
    one, other = next((pair for pair in pairs if _drink(pair[0]) != _drink(pair[1])), (None, None))
    turns = [each.turn if each else state.current for each, state in ((one, best), (other, rival))]
    if turns[0].dealer != turns[1].dealer:
        return catching_up.who_deals(best, Line("dealer.who-deals"))
    is_older = any(each and state.played[-1] is not each for each, state in ((one, best), (other, rival)))
    if is_older and best.current.guesser != rival.current.guesser:
        return _whose_turn(best)
    player = turns[0].guesser
    if one and other and one.outcome.result == other.outcome.result == "won":
        return catching_up.which_guess(best, player)
    who = Who.of(player)
    return Check(Line("dealer.got-it", player=player), yes=intents.ToldWon(who), no=intents.ToldMissed(who))


def _whose_turn(state: State) -> Clarify:
    def turn(answer: Meaning) -> Meaning:
        return TheirTurn(Who.of(answer.name or state.current.guesser))

    guessers = without(state.seats, state.current.dealer)
    return Clarify(Line("dealer.whose-turn"), "dealer-whose-turn", name_taps(guessers), turn)


MISHEARING = Mishearing(
    explanations.explain,
    explanations.unheard,
    _position,
    _sips,
    lambda table: (table.state.current.guesser, table.state.current.dealer),
    _question,
    lambda table: table.state.phase in ("answer", "suit"),
)
