"""Answers to what people ask in Ride the Bus."""

from host.engine import intents as common
from host.engine.cards import Rank
from host.engine.lines import Line
from host.engine.meaning import Meaning
from host.games.bus import intents
from host.games.bus.questions import spoken_card
from host.games.bus.state import AMOUNTS, LAST_STOP, PYRAMID, RUN_TO_GET_OFF, State
from host.games.bus.virtual import Table


def answer(table: Table, meaning: Meaning, actor: str | None) -> list[Line]:
    state = table.state
    match meaning:
        case intents.ReadHand():
            player = meaning.name or actor or state.player
            return [_hand(state, name) for name in ([player] if player else state.players)]
        case intents.CountCards():
            return [_count(state, name) for name in ([meaning.name] if meaning.name else state.players)]
        case common.LastCard() if state.last:
            return [Line("bus.last-was", card=spoken_card(state.last))]
        case common.Left() if meaning.card.rank and not state.over:
            return [_left_of_rank(state, meaning.card.rank)]
        case intents.WhoRides():
            return [_who_rides(state)]
        case intents.RideCount():
            return [_ride_count(state) if state.rider else Line("bus.ride-rule")]
        case common.SipsRule() if state.stage == "pyramid":
            return [Line("bus.sips-rule.pyramid", sips=state.worth)]
        case common.SipsRule():
            return [Line("bus.sips-rule", **state.house.fields(AMOUNTS))]
        case intents.LevelRule():
            return [Line("bus.level-rule")]
    return []


def left(table: Table) -> Line:
    state = table.state
    if state.stage == "pyramid":
        return Line("bus.left.pyramid", cards=state.cards_left, unturned=len(PYRAMID) - len(state.pyramid))
    return Line("bus.left", cards=state.cards_left)


def _hand(state: State, player: str) -> Line:
    if not state.hands.get(player):
        return _count(state, player)
    return Line("bus.hand", player=player, cards=[spoken_card(card) for card in state.hands[player]])


def _count(state: State, player: str) -> Line:
    if player not in state.hands:
        return Line("bus.not-in", player=player)
    return Line("bus.count" if state.hands[player] else "bus.count.none", player=player, cards=len(state.hands[player]))


def _left_of_rank(state: State, rank: Rank) -> Line:
    count = state.left_of_rank(rank)
    return Line("bus.rank.left" if count else "bus.rank.gone", rank=rank, count=count)


def _who_rides(state: State) -> Line:
    if state.rider:
        return Line("bus.rider", player=state.rider)
    if state.stage == "tie":
        return Line("bus.tie", players=state.tied)
    most = max((len(state.hands[name]) for name in state.players), default=0)
    if state.stage != "pyramid" or not most:
        return Line("bus.rider.unknown")
    leaders = [name for name in state.players if len(state.hands[name]) == most]
    return Line("bus.rider.likely", players=leaders, cards=most)


def _ride_count(state: State) -> Line:
    needed, misses = RUN_TO_GET_OFF - len(state.run[1:]), LAST_STOP - state.misses
    return Line("bus.ride-count", player=state.rider, needed=needed, misses=misses)
