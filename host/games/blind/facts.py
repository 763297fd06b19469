"""Answers to what people ask in Blind Bets. None gives away a hand."""

from host.engine import intents as common
from host.engine.lines import Line
from host.engine.meaning import Meaning
from host.games.blind import intents, telling
from host.games.blind.variations import AMOUNTS
from host.games.blind.virtual import Table


def answer(table: Table, meaning: Meaning) -> Line | None:
    state, player = table.state, meaning.name
    match meaning:
        case intents.CountCards() if player and player in state.counts:
            return Line("blind.holds", player=player, cards=state.counts[player])
        case intents.CountCards() if player:
            return Line("blind.is-out" if player in state.out else "blind.holds-none", player=player)
        case intents.CountCards():
            return telling.left(table)
        case common.LastCard():
            turned = [
                showing.card
                for showing in (*state.last, *state.round.settled, state.round.open)
                if showing and showing.card.suit
            ]
            if not turned:
                return Line("no-card-yet")
            return Line("blind.last-was.whole" if turned[-1].whole else "blind.last-was", card=turned[-1])
        case common.WhoDeals() if state.round.suitor:
            return Line("blind.is-suitor", player=state.round.suitor)
        case intents.DrawRule():
            missed = [name for name in state.holders if any(name in showing.missed for showing in state.last)]
            if not table.real:
                return Line("blind.draw-rule.virtual")
            return Line("blind.draw-rule.last" if missed else "blind.draw-rule", players=missed)
        case intents.BetRule():
            return _bet_rule(table)
        case common.SipsRule():
            key = "blind.sips-rule.flashbang" if "flashbang" in state.options else "blind.sips-rule"
            return Line(key, **state.house.fields(AMOUNTS))
        case intents.WhoIsOut():
            return Line(
                "blind.who-is-out" if state.out else "blind.nobody-out", players=state.out, holders=state.holders
            )
        case intents.Cup() if not state.options & {"kings-cup", "cruel-kings"}:
            return Line("blind.no-cup")
        case intents.Cup():
            contents = Line("blind.cup.holds" if state.cup else "blind.cup.empty", pours=state.cup)
            return Line("blind.cup.kings" if "cruel-kings" in state.options else "blind.cup", contents=contents)
    return None


def _bet_rule(table: Table) -> Line:
    state = table.state
    if "betting" not in state.options:
        return Line("blind.no-betting")
    bettors = table.undecided if state.betting_open else ()
    sips, one = state.house.cost("wrong-bet", AMOUNTS), state.house.times
    return Line("blind.bet-rule.now" if bettors else "blind.bet-rule", players=bettors, sips=sips, one=one)
