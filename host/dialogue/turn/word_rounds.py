"""While the table plays a round of words, any word may be said, and only what is plainly for the host is taken."""

from collections.abc import Collection

from host.engine import catch_up, intents
from host.engine.meaning import Utterance
from host.engine.questions import Cue

QUICK_CORRECTION = 4.0  # Seconds in which "no, eight" is about the card that began the round.
_ABOUT_TURNS = catch_up.TheirTurn | catch_up.NotTheirTurn | intents.Skip  # These are about the round's own turns.


def is_for_the_host(utterance: Utterance, cue: Cue, answers: Collection[str]) -> bool:
    """The game judges its own answers. A command of one word, such as "score", may be only a rhyme."""
    if utterance.addressed or utterance.moves == (intents.Undo(),):
        return True
    if not (utterance.moves and cue.sure) or utterance.unplaced or utterance.unsure or utterance.rivals:
        return False
    if any(isinstance(move, _ABOUT_TURNS) for move in utterance.moves):
        return False
    if utterance.mends:
        is_spelt_out = utterance.mends == "i-said" or isinstance(utterance.moves[0], intents.Shown)
        return is_spelt_out or cue.since < QUICK_CORRECTION
    return all(move.intent in answers for move in utterance.moves) or (cue.padded and not utterance.strays)
