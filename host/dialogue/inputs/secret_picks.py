"""The one guard on a secret pick: while a card may be one, nothing that was said about it comes back."""

from dataclasses import dataclass

from host.dialogue import routing
from host.dialogue.context import Context
from host.dialogue.corrections import repair
from host.dialogue.state.dialogue_state import Input
from host.dialogue.state.response_builder import ResponseBuilder
from host.engine.lines import Line
from host.engine.meaning import Utterance
from host.evening.history import Step
from host.language.grammar import Grammar


def is_at_stake(step: Step, context: Context, given: Input) -> bool:
    """Whether a secret is being asked for, is being corrected, or may be typed a second time by mistake."""
    mendable = repair.within_reach(step, context) if given.utterance.mends else ()
    asked = [routing.question(each, context, given.cue.actor) for each in (step, *(before for _, before in mendable))]
    return any(each.secret for each in asked) or (asked[0].entry == "guarded" and not given.cue.spoken)


@dataclass(frozen=True)
class Guard:
    utterance: Utterance
    has_a_card: bool  # Among its words, whatever they were taken to mean.
    may_be_played: bool  # The pick has been made, and a card is due that is played face up.

    def withholds(self, builder: ResponseBuilder) -> bool:
        """Once it has been answered, make the reply safe. True if its words may not be shown either."""
        book, moves = builder.book, self.utterance.moves
        only_asks = all(book.only_asks(move.intent) for move in moves) and not builder.state.pending
        if self.has_a_card and not only_asks:
            _withhold_reply(builder)
        if moves[0].intent in book.commands:
            return self.has_a_card
        return not (self.may_be_played and builder.moved and not self.utterance.mends)


def guard(builder: ResponseBuilder, given: Input, grammar: Grammar) -> Guard | None:
    """To be made before the input is answered."""
    if not is_at_stake(builder.step, builder.context, given):
        return None
    entry = builder.question(given.cue.actor).entry
    return Guard(given.utterance, grammar.mentions_a_card(given.words), entry == "guarded")


def _withhold_reply(builder: ResponseBuilder) -> None:
    """Drop any check, and any line that holds more than a player's name. The host asks afresh instead."""
    state, lines = builder.state, builder.response.lines
    if state.pending:
        lines[:] = [line for line in lines if line != state.pending.asking.line]
    elif builder.moved or all(line.fields.keys() <= {"player"} for line in lines):
        return
    if not builder.moved:
        lines.clear()
    state.change("settled")
    state.queried = ""
    builder.say(Line("secret.unclear"))
    builder.question_wording = "full"
