"""A game of so many rounds or minutes. When they are up, "last round" becomes part of the move that was just made.

So the journal holds the ending, a replay needs no clock, and one undo takes back both.
"""

from dataclasses import replace

from host.dialogue import routing
from host.dialogue.lines import evening_lines
from host.dialogue.state.response_builder import ResponseBuilder
from host.engine.actions import LastRound
from host.engine.events import Charge
from host.engine.lines import Refused
from host.engine.moves import Move
from host.evening.events import Began, GameLengthSet
from host.evening.history import Step

LONGEST_GAP = 120.0  # Seconds. A break between two moves counts for no more than this.


def _starts_the_count(step: Step) -> bool:
    return any(isinstance(event, Began | GameLengthSet) for event in step.events)


def _rounds_are_up(builder: ResponseBuilder) -> bool:
    step, evening = builder.step, builder.step.evening
    round_of = builder.context.games[evening.plan.game].round
    if not (evening.limit.rounds and round_of):
        return False
    while not _starts_the_count(step) and step.previous:
        step = step.previous
    return round_of(evening.table) - round_of(step.evening.table) + 1 >= evening.limit.rounds


def keep_time(builder: ResponseBuilder, now: float) -> None:
    state, step, records = builder.state, builder.step, builder.response.records
    gap = 0.0 if state.counted_at is None else min(now - state.counted_at, LONGEST_GAP)
    state.played, state.counted_at = 0.0 if _starts_the_count(step) else state.played + gap, now
    if step.evening.stage != "playing" or not records or records[-1].moves[-1:] != (step.move,):
        return
    minutes, turn_is_over = step.evening.limit.minutes, any(isinstance(event, Charge) for event in step.events)
    if not (_rounds_are_up(builder) or (minutes and turn_is_over and state.played >= 60 * minutes)):
        return
    try:
        called = step.then(Move("", (LastRound(),)), builder.context.rules)
    except Refused:  # It has been called already.
        return
    move = step.move._replace(actions=(*step.move.actions, LastRound()))
    records[-1] = records[-1]._replace(moves=(*records[-1].moves[:-1], move))
    builder.go_to(replace(step, evening=called.evening, move=move, events=step.events + called.events))
    builder.response.events += evening_lines.public(called.events, called.evening)
    builder.say(*routing.tell(called, builder.context))
    builder.remark = None
