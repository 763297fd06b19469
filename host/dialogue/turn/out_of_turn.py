"""Someone else's move isn't counted: one that is said with their name, or that is followed by "not your go"."""

from host.dialogue.state.response_builder import ResponseBuilder
from host.dialogue.turn import choosing_a_reading, lost_track
from host.engine.lines import Line
from host.engine.meaning import Meaning
from host.engine.moves import Move, Record
from host.engine.questions import Cue

LATEST_OBJECTION = 6.0  # Seconds. After this, "not your go" is about something that the host didn't hear.


def is_anothers(builder: ResponseBuilder, cue: Cue) -> bool:
    question = builder.question(cue.actor)
    return bool(question.player) and cue.whose not in (None, question.turn, question.player)


def let_pass(builder: ResponseBuilder, cue: Cue) -> None:
    """With real cards the dealer has ignored it already, and the host needn't talk over the table."""
    builder.state.let_pass_at = builder.step
    if not (cue.spoken and builder.step.evening.plan.real):
        builder.say(Line("out-of-turn", player=cue.whose))
        builder.question_wording = "full"


def take_back(builder: ResponseBuilder, meaning: Meaning, cue: Cue) -> None:
    _take_back(builder, meaning.name, builder.book.label(meaning), cue)
    question = builder.question()
    if meaning.name and meaning.name == (question.turn or question.player) and builder.step.evening.plan.real:
        lost_track.note_wrong_player(builder)


def _take_back(builder: ResponseBuilder, player: str | None, said: str, cue: Cue) -> None:
    step, actions = builder.step, builder.step.move.actions
    is_recent = builder.state.let_pass_at is not step and not (cue.spoken and cue.since > LATEST_OBJECTION)
    if is_recent and choosing_a_reading.was_someone_elses(builder, player, said):
        if not cue.spoken and not builder.response.lines:
            builder.say(Line("out-of-turn.nothing"))
            builder.question_wording = "full"
    elif is_recent and actions and actions[-1].own_turn and step.previous and not step.private:
        move = Move(said, (), instead_of=1)
        builder.response.records.append(Record(moves=(move,)))
        builder.say(Line("out-of-turn.taken-back", said=step.move.said))
        builder.advance(step.then(move, builder.context.rules))
        builder.question_wording = "full"
    elif not cue.spoken:
        builder.say(Line("out-of-turn.nothing"))
        builder.question_wording = "full"
