"""What the host does when the table has been quiet for a while."""

from host.dialogue.response import wording
from host.dialogue.state.dialogue_state import DialogueState, Response
from host.dialogue.state.modes import Offering, Paused
from host.dialogue.state.response_builder import ResponseBuilder
from host.dialogue.turn import choosing_a_reading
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
    if (state.undecided or state.likelier_has_sips) and not state.paused:
        return state.quiet_since + STALL
    if isinstance(state.mode, Paused | Offering) or state.after_quiet == "wait":
        return None
    if state.after_quiet == "ask":
        return state.quiet_since + (STALL if listening.reminder else TABLE_PAUSE)
    return state.quiet_since + (listening.nudge or NUDGE)


def is_due(due: float | None, now: float, someone_speaking: bool) -> bool:
    return due is not None and now >= due + (LONGEST_WAIT_FOR_QUIET if someone_speaking else 0)


def on_silence(builder: ResponseBuilder, now: float) -> Response:
    """A check lapses without a word. Otherwise the question that was held back is asked, or the table is nudged."""
    state = builder.state
    if (state.undecided or state.likelier_has_sips) and not state.paused:
        state.change("settled")
        choosing_a_reading.ask_or_settle(builder, spoken=True, after_a_silence=True)
        return wording.finish(builder, now)
    if state.pending:
        state.change("settled")
        wording.reopen(builder, now)
        return builder.response
    if state.after_quiet == "ask":
        builder.question_wording = "ask"
    else:
        builder.say(Line("nudge"))
        builder.question_wording, state.after_quiet = "full", "wait"
    return wording.finish(builder, now)
