"""A game of so many rounds or minutes. When they are up, "last round" becomes part of the move that was just made.

So the journal holds the ending, a replay needs no clock, and one undo takes back both.
"""

from dataclasses import replace

from host.dialogue import routing, telling
from host.dialogue.exchange import Exchange
from host.engine.actions import LastRound
from host.engine.events import Charge
from host.engine.game import Move, Refused
from host.evening.events import Began, Limited
from host.evening.history import Step

LONGEST_GAP = 120.0  # Seconds. A break between two moves counts for no more than this.


def _starts_the_count(step: Step) -> bool:
    return any(isinstance(event, Began | Limited) for event in step.events)


def _rounds_are_up(exchange: Exchange) -> bool:
    step, evening = exchange.step, exchange.step.evening
    round_of = exchange.context.games[evening.plan.game].round
    if not (evening.limit.rounds and round_of):
        return False
    while not _starts_the_count(step) and step.previous:
        step = step.previous
    return round_of(evening.table) - round_of(step.evening.table) + 1 >= evening.limit.rounds


def keep_time(exchange: Exchange, now: float) -> None:
    state, step, records = exchange.state, exchange.step, exchange.response.records
    gap = 0.0 if state.counted_at is None else min(now - state.counted_at, LONGEST_GAP)
    state.played, state.counted_at = 0.0 if _starts_the_count(step) else state.played + gap, now
    if step.evening.stage != "playing" or not records or records[-1].moves[-1:] != (step.move,):
        return
    minutes, turn_is_over = step.evening.limit.minutes, any(isinstance(event, Charge) for event in step.events)
    if not (_rounds_are_up(exchange) or (minutes and turn_is_over and state.played >= 60 * minutes)):
        return
    try:
        called = step.then(Move("", (LastRound(),)), exchange.context.rules)
    except Refused:  # It has been called already.
        return
    move = step.move._replace(actions=(*step.move.actions, LastRound()))
    records[-1] = records[-1]._replace(moves=(*records[-1].moves[:-1], move))
    exchange.go_to(replace(step, evening=called.evening, move=move, events=step.events + called.events))
    exchange.response.events += telling.public(called.events, called.evening)
    exchange.say(*routing.tell(called, exchange.context))
    exchange.remark = None
