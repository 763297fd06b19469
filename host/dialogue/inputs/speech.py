"""What hearing passes on: a list is gathered to its end, and talk is let pass."""

from dataclasses import replace

from host.dialogue.inputs import overheard, utterances
from host.dialogue.state.dialogue_state import Input
from host.dialogue.state.response_builder import ResponseBuilder
from host.dialogue.turn import choosing_a_reading, word_rounds
from host.engine import intents
from host.engine.questions import SURELY_HEARD, Cue
from host.messages.hearing import Heard


def receive(builder: ResponseBuilder, heard: Heard, now: float) -> None:
    state = builder.state
    if heard.question < state.by_hand:
        return
    if held := state.held:
        state.held = None
        if not (joined := _joined(builder, held, heard)):
            hear(builder, held)
        heard = joined or heard
    if builder.had_effect or not heard.utterance or heard.question != state.question:
        heard = replace(heard, utterance=utterances.grammar_at(builder).parse(heard.words))
    moves = heard.utterance.moves if heard.utterance else ()
    if moves and isinstance(moves[-1], builder.question().listening.gathers) and not state.paused:
        state.held, state.quiet_since = heard, now
    else:
        hear(builder, heard)


def _joined(builder: ResponseBuilder, held: Heard, heard: Heard) -> Heard | None:
    for words in (f"{held.words} {heard.words}", f"{held.words} {builder.book.glue['list'][0]} {heard.words}"):
        if utterance := utterances.grammar_at(builder).parse(words):
            verdict = max(held.verdict, heard.verdict)
            return replace(heard, start=held.start, words=words, verdict=verdict, utterance=utterance)
    return None


def hear(builder: ResponseBuilder, heard: Heard) -> None:
    utterance, pause = heard.utterance, builder.state.pause_before(heard.start, heard.end)
    if not utterance:
        return
    first = utterance.moves[0] if utterance.moves else intents.Chat()
    to_the_host = (utterance.addressed or first == intents.Unclear()) and heard.verdict == "act"
    is_a_move = not isinstance(first, intents.Chat | intents.Unclear)
    if is_a_move or to_the_host or (utterance.addressed and not utterance.moves):
        since = heard.start - builder.state.moved_at
        cue = Cue(
            spoken=True, sure=heard.verdict == "act", padded=len(heard.words.split()) > 1, since=since, pause=pause
        )
        if choosing_a_reading.reading_scorer_for(builder):
            cue = overheard.with_chances(cue, heard.chances, utterances.grammar_at(builder))
            cue = overheard.with_other_names(cue, first, builder.step.evening.seats)
        playing_with_words = builder.question().listening.amid_talk and not builder.state.paused
        if not playing_with_words or word_rounds.is_for_the_host(
            utterance, cue, utterances.grammar_at(builder).answers
        ):
            utterances.take(builder, Input(utterance, heard.words, cue))
            if builder.moved and heard.chances and heard.chances.likely > SURELY_HEARD:
                builder.state.surely_heard = builder.step
