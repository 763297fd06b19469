"""What hearing was unsure of, as evidence for the readings of a turn with real cards."""

from dataclasses import replace

from host.dialogue.state.response_builder import ResponseBuilder
from host.dialogue.turn import choosing_a_reading
from host.engine.meaning import Meaning
from host.engine.questions import Cue
from host.language.grammar import Grammar
from host.messages.hearing import HearingProbabilities, Overheard

UNMEASURED = HearingProbabilities(0.6, 0.4)  # For a doubtful word from a recogniser that gives no figures.


def _moves(chances: HearingProbabilities, grammar: Grammar) -> tuple[tuple[Meaning, float], ...]:
    """Only single, whole moves can stand in for one another."""
    said = ((grammar.parse(words), chance) for words, chance in chances.alternatives)
    whole = ((each, chance) for each, chance in said if each and not (each.unplaced or each.mends or each.rivals))
    return tuple((each.moves[0], chance) for each, chance in whole if len(each.moves) == 1)


def with_chances(cue: Cue, chances: HearingProbabilities | None, grammar: Grammar) -> Cue:
    if not (chances := chances or (None if cue.sure else UNMEASURED)):
        return cue
    return replace(cue, likely=chances.likely, talk=chances.talk, alternatives=_moves(chances, grammar))


def weigh(builder: ResponseBuilder, overheard: Overheard, grammar: Grammar) -> None:
    """It was let go as a move, so it changes nothing by itself, and may only tip a later choice."""
    state, chances = builder.state, overheard.chances
    cue = Cue(spoken=True, sure=False, since=overheard.start - state.moved_at, talk=chances.talk)
    moves = [each for each in _moves(chances, grammar) if choosing_a_reading.applies(builder, each[0], cue)]
    if moves and not (state.pending or state.paused):
        (first, likely), *others = moves
        choosing_a_reading.overhear(builder, first, replace(cue, likely=likely, alternatives=tuple(others)))
