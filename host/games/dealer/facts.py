"""Answers to what people ask in Fuck the Dealer."""

from host.engine import intents as common
from host.engine.cards import Rank
from host.engine.lines import Line
from host.engine.meaning import Meaning
from host.games.dealer import intents
from host.games.dealer.questions import hinted
from host.games.dealer.scoring import dealer_sips, guesser_sips
from host.games.dealer.state import LOSSES_TO_PASS, State


def answer(state: State, meaning: Meaning) -> Line | None:
    match meaning:
        case common.WhoDeals():
            return Line("dealer.is-dealer", player=state.turn.dealer) if state.turn else Line("dealer.no-dealer-yet")
        case common.LastCard() if state.seen:
            card = state.seen[-1]
            return Line(
                "dealer.last-was" if card.whole else "dealer.last-rank" if card.rank else "dealer.last-unnamed",
                card=card,
                rank=card.rank,
            )
        case common.LastCard():
            return Line("no-card-yet")
        case common.Left() if rank := meaning.card.rank:
            left = state.left_of_rank(rank)
            key = (
                "dealer.rank.none-left"
                if not left
                else "dealer.rank.all-left"
                if left == 4
                else "dealer.rank.some-left"
            )
            return Line(key, rank=rank, left=left, gone=4 - left)
        case common.AceRule():
            return Line("ace-low" if "ace-low" in state.options else "ace-high")
        case intents.GuessesSoFar():
            return _guesses(state)
        case intents.Odds() if state.turn and not state.over:
            return _odds(state)
        case intents.GuessRule():
            return _guess_rule(state)
        case common.SipsRule():
            wins = [sips * state.house.times for sips in dealer_sips(state)]
            return Line(
                "dealer.sips-rule.gap" if "quick-fire" in state.options else "dealer.sips-rule",
                wins=wins,
                sips=guesser_sips(state) * state.house.times,
            )
        case intents.PassRule() if state.may_pass:
            return Line("dealer.pass-rule.now", player=state.current.dealer)
        case intents.PassRule():
            key = "dealer.pass-rule.left" if "pass-left" in state.options else "dealer.pass-rule"
            return Line(key, misses=LOSSES_TO_PASS - state.losses)
    return None


def _guesses(state: State) -> Line:
    if not (state.turn and state.turn.guesses) or state.over:
        last = state.last_turn
        if last and (cards := [guess.card for guess in last.guesses if guess.card.rank]):
            return Line("dealer.guesses.last-turn", player=last.guesser, cards=cards)
        return Line("dealer.no-guesses")
    if not (heard := [guess.card for guess in state.turn.guesses if guess.card.rank]):
        return Line("dealer.guesses-unheard", range=hinted(state))
    hints = any(guess.answer in ("higher", "lower") for guess in state.turn.guesses)
    return Line(
        "dealer.guesses.hinted" if hints else "dealer.guesses",
        player=state.turn.guesser,
        cards=heard,
        range=hinted(state),
    )


def _odds(state: State) -> Line:
    """By what everyone has seen and heard."""
    left = [state.left_of_rank(rank) for rank in Rank if state.fits_hints(rank, state.current)]
    if not any(left):
        return Line("dealer.odds.none")
    is_last = len(state.current.guesses) >= 2  # The third guess needs the suit as well.
    key = "dealer.odds.hinted" if any(state.bounds(state.current)) else "dealer.odds"
    return Line(key, best=1 if is_last else max(left), cards=sum(left), range=hinted(state))


def _guess_rule(state: State) -> Line:
    rule = Line("dealer.guess-rule.two" if state.most_guesses == 2 else "dealer.guess-rule.three")
    if not (state.turn and state.turn.guesses):
        return rule
    left = state.most_guesses - len(state.turn.guesses) + (state.phase == "suit")
    return Line("dealer.guesses-left", rule=rule, player=state.turn.guesser, left=left)
