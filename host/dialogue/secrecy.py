"""The one guard on a secret pick: while a card may be one, nothing that was said about it comes back."""

from host.dialogue import repair, routing
from host.dialogue.context import Context
from host.dialogue.exchange import Exchange
from host.dialogue.state import Input
from host.engine.game import Line
from host.evening.history import Step


def is_at_stake(step: Step, context: Context, given: Input) -> bool:
    """Whether a secret is being asked for, is being corrected, or may be typed a second time by mistake."""
    mendable = repair.within_reach(step, context) if given.utterance.mends else ()
    asked = [routing.question(each, context, given.cue.actor) for each in (step, *(before for _, before in mendable))]
    return any(each.secret for each in asked) or (asked[0].entry == "guarded" and not given.cue.spoken)


def withhold_reply(exchange: Exchange) -> None:
    """Drop any check, and any line that holds more than a player's name. The host asks afresh instead."""
    state, lines = exchange.state, exchange.response.lines
    if state.pending:
        lines[:] = [line for line in lines if line != state.pending.asking.line]
    elif exchange.moved or all(line.fields.keys() <= {"player"} for line in lines):
        return
    if not exchange.moved:
        lines.clear()
    state.change("settled")
    state.queried = ""
    exchange.say(Line("secret.unclear"))
    exchange.reopens = "full"
