"""What can be said at this moment, and taking an utterance however it came."""

from host.dialogue.corrections import repair
from host.dialogue.inputs import secret_picks, typed_text
from host.dialogue.state.dialogue_state import Input
from host.dialogue.state.response_builder import ResponseBuilder
from host.dialogue.turn import open_checks
from host.engine import intents
from host.engine.events import Understood
from host.engine.lines import Line
from host.engine.replies import Check
from host.language.grammar import Grammar, Scope, grammar_for


def grammar_at(builder: ResponseBuilder) -> Grammar:
    step, context = builder.state.step, builder.context
    book = context.book_for(step.evening)
    if builder.state.paused:
        return grammar_for(book, Scope(builder.state.kinds(builder.question()), commands=False))
    callers = tuple(naming.caller for naming in context.namings(step.evening))
    mends = repair.earlier_kinds(step, context) or (builder.question().kind,)
    return grammar_for(book, Scope(builder.state.kinds(builder.question()), callers, mends))


def take(builder: ResponseBuilder, given: Input) -> None:
    state, (utterance, words, cue) = builder.state, given
    if state.paused and not (utterance.moves and utterance.moves[0].intent in grammar_at(builder).answers):
        if not cue.spoken:
            builder.say(Line("paused.full"))
        return
    if not utterance.moves:
        builder.say(Line("cut-short.correction" if utterance.mends else "cut-short.call"))
        return
    if isinstance(utterance.moves[0], intents.Chat | intents.Unclear):
        if any("thanking" in token.tags for token in grammar_at(builder).tokens(words)[:1]):
            builder.say(Line("thanks"))
        else:
            puzzled(builder, "")
        return
    guard = secret_picks.guard(builder, given, grammar_at(builder))
    mark = len(builder.response.events)
    open_checks.take(builder, utterance, cue)
    if guard and guard.withholds(builder):
        return
    if builder.had_effect or not cue.spoken:  # Speech that was let pass as talk leaves no trace.
        queried = state.pending and isinstance(state.pending.asking, Check)
        verdict = "act" if builder.moved or (cue.sure and not queried) else "ask"
        builder.response.events.insert(mark, Understood(words, builder.book.describe(utterance), verdict))
        state.caption("table", words)


def puzzled(builder: ResponseBuilder, text: str) -> None:
    question, lines = builder.question(), builder.response.lines
    if builder.state.paused:
        lines.append(Line("paused.full"))
    elif who := stranger(builder, text):
        lines.append(who)
    else:
        lines += [Line("puzzled"), question.line("help")]


def stranger(builder: ResponseBuilder, text: str) -> Line | None:
    hidden = builder.question().entry in ("secret", "guarded")
    return None if hidden else typed_text.stranger(text, grammar_at(builder), builder.state.step.evening.seats)
