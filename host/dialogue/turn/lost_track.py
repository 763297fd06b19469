"""When what the table says stops fitting, the host says where it thinks the game stands, once."""

from host.dialogue.state.modes import Query
from host.dialogue.state.response_builder import ResponseBuilder
from host.engine.catch_up import TheirTurn, whose_turn
from host.engine.lines import Line
from host.engine.meaning import Utterance

LOST = 2.5  # Moves that didn't fit, less a share for each since that did.
FORGIVEN = 0.2


def note(builder: ResponseBuilder, fits: bool) -> None:
    """Only a table with its own deck can get ahead of the host."""
    state, evening = builder.state, builder.step.evening
    if evening.stage == "playing" and evening.plan.real:
        state.lost_score = max(state.lost_score - FORGIVEN, 0) if fits else min(state.lost_score + 1, 2 * LOST)
        state.said_lost = state.said_lost and state.lost_score > 0


def note_wrong_player(builder: ResponseBuilder) -> None:
    """The table has said outright that the host has the wrong player up."""
    builder.state.lost_score = max(builder.state.lost_score, LOST)


def say_if_lost(builder: ResponseBuilder, spoken: bool) -> None:
    """Any answer will do: a name, a yes, a turn told, or just the next move."""
    state, evening = builder.state, builder.step.evening
    if (
        state.lost_score < LOST
        or state.said_lost
        or state.undecided
        or state.pending
        or state.paused
        or evening.stage != "playing"
    ):
        return
    state.said_lost, question = True, builder.question()
    if not (player := question.turn or question.player):
        builder.say(Line("lost.no-turn"))
        builder.question_wording = "full"
        return
    builder.ask(Query(whose_turn(evening.seats, player, lost=True), Utterance((TheirTurn(),)), spoken))
