"""What the host does when the table has been quiet for a while."""

from host.dialogue.response import finishing
from host.dialogue.state.dialogue_state import DialogueState, Response
from host.dialogue.state.modes import Offering, Paused
from host.dialogue.state.response_builder import ResponseBuilder
from host.dialogue.turn import following
from host.engine.lines import Line
from host.engine.questions import STALL, TABLE_PAUSE, Listening

# Seconds of quiet before a list counts as finished, a check lapses, and the one nudge.
GATHER, LAPSE, NUDGE = 0.6, 8.0, 30.0
LONGEST_WAIT_FOR_QUIET = 3.0


def deadline(state: DialogueState, listening: Listening) -> float | None:
    if state.held:
        return state.quiet_since + GATHER
    if state.pending:
        return state.quiet_since + LAPSE if state.pending.spoken else None
    if (state.undecided or state.leaning) and not state.paused:
        return state.quiet_since + STALL
    if isinstance(state.mode, Paused | Offering) or state.after_quiet == "wait":
        return None
    if state.after_quiet == "ask":
        return state.quiet_since + (STALL if listening.reminder else TABLE_PAUSE)
    return state.quiet_since + (listening.nudge or NUDGE)


def is_due(due: float | None, now: float, someone_speaking: bool) -> bool:
    return due is not None and now >= due + (LONGEST_WAIT_FOR_QUIET if someone_speaking else 0)


def break_the_silence(builder: ResponseBuilder, now: float) -> Response:
    """A check lapses without a word. Otherwise the question that was held back is asked, or the table is nudged."""
    state = builder.state
    if (state.undecided or state.leaning) and not state.paused:
        state.change("settled")
        following.ask_or_settle(builder, spoken=True, after_a_silence=True)
        return finishing.finish(builder, now)
    if state.pending:
        state.change("settled")
        finishing.reopen(builder, now)
        return builder.response
    if state.after_quiet == "ask":
        builder.reopens = "ask"
    else:
        builder.say(Line("nudge"))
        builder.reopens, state.after_quiet = "full", "wait"
    return finishing.finish(builder, now)
