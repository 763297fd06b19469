"""How heavy a game will be, found by playing the rules against chance."""

import random
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from host.engine.cards import DECK, Suit
from host.engine.events import Drink, Log
from host.engine.game import Deal
from host.engine.house import House
from host.engine.lines import Refused
from host.games.blind import rules
from host.games.blind.actions import AllIn, Bet, BlindAction, DrawForTie, Matched, MatchedAce, NameVictim, TurnBlind
from host.games.blind.state import USUAL_HAND, State, largest_hand

# The imagined table's habits: no skill, a bet half the time that one is allowed, and now and then all in with two.
MATCH, BET, ALL_IN, ACE = 0.25, 0.5, 0.05, 1 / 13

HEAVY_SIPS = 40  # For each player.
CLOSE_CALL, CLOSE_CALL_HANDS = 0.2, 256  # A forecast within this share of heavy is made again, from this many hands.


class Forecast(NamedTuple):
    rounds: float
    sips: float  # For each player.


def forecast(deal: Deal, games: int | None = None) -> Forecast:
    """By default from only a few games, since the table is waiting; big tables vary less, so they get fewer."""
    plain = replace(deal, seats=tuple(map(str, range(len(deal.seats)))), seed="", top=(), real=False)
    plain = replace(plain, house=House(deal.house.amounts, deal.house.times))
    return _forecast(plain, games or max(64 // len(deal.seats), 3))


def sips_each(deal: Deal) -> float:
    sips = forecast(deal).sips
    close = abs(sips - HEAVY_SIPS) < CLOSE_CALL * HEAVY_SIPS
    return forecast(deal, CLOSE_CALL_HANDS // len(deal.seats)).sips if close else sips


def light_hand(deal: Deal) -> int | None:
    """The largest hand that isn't heavy, or else one card. None if the table chose a hand, or the usual one will do."""
    if deal.hand is not None:
        return None
    hand = usual = min(USUAL_HAND, largest_hand(len(deal.seats)))
    while hand > 1 and sips_each(replace(deal, hand=hand)) > HEAVY_SIPS:
        hand -= 1
    return hand if hand < usual else None


@lru_cache(maxsize=32)
def _forecast(deal: Deal, games: int) -> Forecast:
    chance, rounds = random.Random(0), 0
    log: Log = []
    sips = 0
    for _ in range(games):
        state = rules.start(deal, log)
        while not state.over:
            for action in _actions(state, chance):
                with suppress(Refused):
                    state = rules.apply(state, action, log)
        rounds += state.round.number
        sips += sum(event.sips for event in log if isinstance(event, Drink))
        log.clear()
    return Forecast(rounds / games, deal.house.times * sips / games / len(deal.seats))


def _actions(state: State, chance: random.Random) -> list[BlindAction]:
    card, showing = chance.choice(DECK), state.round.open
    if state.phase == "tie":
        return [DrawForTie(card.rank)]
    if state.phase == "victim":
        return [NameVictim(chance.choice(state.holders))]
    if showing and state.phase == "ace":
        return [MatchedAce(next((name for name in showing.matched if chance.random() < ACE), None))]
    if showing:
        return [Matched(tuple(name for name in showing.players if chance.random() < MATCH))]
    bets: list[BlindAction] = [
        AllIn(name, 2) if roll < ALL_IN else Bet(name, Suit.HEARTS)
        for name in state.yet_to_bet
        if (roll := chance.random()) < BET
    ]
    return [*bets, TurnBlind(*card)]
