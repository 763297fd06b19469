"""What hearing was unsure of, as evidence for the readings of a turn with real cards."""

from collections.abc import Sequence
from dataclasses import replace

from msgspec import structs

from host.dialogue.state.response_builder import ResponseBuilder
from host.dialogue.turn import choosing_a_reading
from host.engine.meaning import AboutPlayers, Meaning, Who
from host.engine.questions import Cue
from host.language.grammar import Grammar
from host.messages.hearing import HearingProbabilities, Overheard

OTHER_NAMES = 0.45  # Of the doubt about a name, the share that goes to the other players' names.
UNMEASURED = HearingProbabilities(0.6, 0.4)  # For a doubtful word from a recogniser that gives no figures.


def _moves(chances: HearingProbabilities, grammar: Grammar) -> tuple[tuple[Meaning, float], ...]:
    """Only single, whole moves can stand in for one another."""
    said = ((grammar.parse(words), chance) for words, chance in chances.alternatives)
    whole = ((each, chance) for each, chance in said if each and not (each.unplaced or each.rivals))
    return tuple((each.moves[0], chance) for each, chance in whole if len(each.moves) == 1 and each.mends != "i-said")


def with_chances(cue: Cue, chances: HearingProbabilities | None, grammar: Grammar) -> Cue:
    if not (chances := chances or (None if cue.sure else UNMEASURED)):
        return cue
    return replace(cue, likely=chances.likely, talk=chances.talk, alternatives=_moves(chances, grammar))


def with_other_names(cue: Cue, meaning: Meaning, seats: Sequence[str]) -> Cue:
    """Hearing is surer of a name than it has reason to be, and a wrong one spoils many turns."""
    if not (isinstance(meaning, AboutPlayers) and meaning.name and cue.likely < 1):
        return cue
    chance = OTHER_NAMES * (1 - cue.likely) / max(len(seats) - 1, 1)
    others = ((structs.replace(meaning, who=Who.of(name)), chance) for name in seats if name != meaning.name)
    return replace(cue, alternatives=(*cue.alternatives, *others))


def weigh(builder: ResponseBuilder, overheard: Overheard, grammar: Grammar) -> None:
    """It was let go as a move, so it changes nothing by itself, and may only tip a later choice."""
    state, chances = builder.state, overheard.chances
    since, pause = overheard.start - state.moved_at, state.pause_before(overheard.start, overheard.end)
    if state.paused:
        return
    cue = Cue(spoken=True, sure=False, since=since, pause=pause, talk=chances.talk, last=builder.step.events)
    moves = [each for each in _moves(chances, grammar) if choosing_a_reading.applies(builder, each[0], cue)]
    if not moves or state.pending:
        choosing_a_reading.note_garbled(builder, cue)
    else:
        (first, likely), *others = moves
        choosing_a_reading.overhear(builder, first, replace(cue, likely=likely, alternatives=tuple(others)))
