"""The dialogue's front door: each kind of input, and the timers."""

import copy
from collections.abc import Iterator
from dataclasses import replace

from host.dialogue import controls, free_text, repair, replying, routing
from host.dialogue.context import Context
from host.dialogue.exchange import Exchange
from host.dialogue.state import DialogueState, Pending, Response
from host.dialogue.talk import Check, Cue, Question
from host.engine.game import Event, Line
from host.engine.meaning import Utterance
from host.evening.history import Step
from host.language.grammar import Grammar, Scope, grammar_for
from host.language.phrasebook import Phrasebook
from host.language.script import Script
from host.language.text import printable
from host.messages import Expectation, Fault, Heard, Manner, Sentence, Tapped, Verdict

# Seconds of quiet before a list counts as finished, the table has paused, a check lapses, and the one nudge.
GATHER, TABLE_PAUSE, LAPSE, NUDGE = 0.6, 0.6, 8.0, 30.0
LONGEST_WAIT_FOR_QUIET = 3.0


class Conversation:
    def __init__(self, context: Context, step: Step, manner: Manner) -> None:
        self.context = context
        self.state = DialogueState(step, Script(context.lines, step.evening.seed), manner)

    @property
    def question(self) -> Question:
        return routing.question(self.state.step.evening, self.context)

    @property
    def book(self) -> Phrasebook:
        return self.context.book_for(self.state.step.evening)

    @property
    def grammar(self) -> Grammar:
        step, context = self.state.step, self.context
        if self.state.paused:
            return grammar_for(self.book, Scope(self.state.kinds(self.question), commands=False))
        callers = tuple(naming.caller for naming in context.namings(step.evening))
        mends = repair.earlier_kinds(step, context) or (self.question.kind,)
        return grammar_for(self.book, Scope(self.state.kinds(self.question), callers, mends))

    @property
    def expectation(self) -> Expectation:
        standing, possible, label = self.state, self.question.plausible, self.book.label
        rejected = standing.rejected_here
        return self.grammar.expectation(standing.question, lambda move: possible(move) and label(move) not in rejected)

    def open(self, notices: list[Line], now: float, offer: Step | None = None, resumed: bool = False) -> Response:
        exchange = Exchange(self.context, self.state)
        step, lines = self.state.step, exchange.response.lines
        lines += notices
        if resumed:
            controls.take_up(exchange, step)
        elif step.evening.games:
            exchange.advance(step)
        else:
            lines.append(Line("greeting"))
            exchange.reopens = "ask"
        if offer:
            self.state.pending = Pending(Check(controls.recap(offer.evening, "offer")), Utterance(()), offer=offer)
            lines.append(self.state.pending.asking.line)
        response = replying.finish(exchange, now)
        self.state.moved_at = float("-inf")
        return response

    def close(self, now: float, for_good: bool, farewell: Line | None = None) -> Response:
        exchange = Exchange(self.context, self.state)
        controls.leave(exchange, for_good=for_good)
        if farewell:
            exchange.response.lines[-1] = farewell
        return replying.finish(exchange, now)

    def fault(self, fault: Fault, now: float) -> Response:
        exchange = Exchange(self.context, self.state)
        exchange.response.lines.append(Line(fault.line))
        return replace(replying.finish(exchange, now), overtakes=False)

    def tapped(self, tap: Tapped, now: float) -> Response:
        return self.typed(tap.text, now) if tap.question == self.state.question else Response()

    def typed(self, text: str, now: float) -> Response:
        exchange, standing = Exchange(self.context, self.state), self.state
        if not text.strip():
            return exchange.response
        standing.held = None
        too_long = len(text) > free_text.LONGEST_LINE
        utterance = None if too_long else self.grammar.parse(text, typed=True)
        if not (too_long or standing.paused or (utterance and utterance.moves)) and self.question.takes_text:
            utterance = free_text.guest_list(text, self.context)
        if utterance and utterance.moves:
            self._take(exchange, utterance, printable(text), "act", Cue())
        elif too_long:
            exchange.response.lines.append(Line("too-long", most=free_text.LONGEST_LINE))
        else:
            self._puzzled(exchange, text)
        response = replying.finish(exchange, now)
        standing.by_hand = standing.question if exchange.moved else standing.by_hand
        return response

    def _puzzled(self, exchange: Exchange, text: str) -> None:
        question, lines, evening = self.question, exchange.response.lines, self.state.step.evening
        if self.state.paused:
            lines.append(Line("paused.full"))
        elif not question.secret and (who := free_text.stranger(text, self.grammar, evening, self.book)):
            lines.append(who)
        else:
            lines += [Line("puzzled"), question.line("help")]

    def heard(self, heard: Heard, now: float) -> Response:
        exchange, standing = Exchange(self.context, self.state), self.state
        if heard.question < standing.by_hand:
            return exchange.response
        if held := standing.held:
            standing.held = None
            if not (joined := self._joined(held, heard)):
                self._hear(exchange, held)
            heard = joined or heard
        utterance = self.grammar.parse(heard.words)
        if (
            utterance
            and utterance.moves
            and utterance.moves[-1].intent in self.question.gathers
            and not standing.paused
        ):
            standing.held, standing.quiet_since = heard, now
        else:
            self._hear(exchange, heard)
        return replying.finish(exchange, now, spoken=True)

    def _joined(self, held: Heard, heard: Heard) -> Heard | None:
        for words in (f"{held.words} {heard.words}", f"{held.words} {self.book.glue['list'][0]} {heard.words}"):
            if self.grammar.parse(words):
                return replace(heard, start=held.start, words=words, verdict=max(held.verdict, heard.verdict))
        return None

    def _hear(self, exchange: Exchange, heard: Heard) -> None:
        utterance = self.grammar.parse(heard.words)
        if utterance and utterance.moves and utterance.moves[0].intent != "chat":
            since = heard.start - self.state.moved_at
            cue = Cue(spoken=True, sure=heard.verdict == "act", padded=len(heard.words.split()) > 1, since=since)
            self._take(exchange, utterance, heard.words, heard.verdict, cue)

    def _take(self, exchange: Exchange, utterance: Utterance, words: str, verdict: Verdict, cue: Cue) -> None:
        standing, book = self.state, self.book
        if standing.paused and utterance.moves[0].intent not in self.grammar.answers:
            exchange.response.lines += [Line("paused.full")] * (not cue.spoken)
            return
        recent = [standing.step, *(before for _, before in standing.step.recent(bool(utterance.mends)))]
        secret = any(routing.question(step.evening, self.context).secret for step in recent)
        mark = len(exchange.response.events)
        exchange.take(utterance, cue)
        if secret and utterance.moves[0].intent not in book.commands:
            return
        if exchange.had_effect or not cue.spoken:  # Speech that was let pass as talk leaves no trace.
            queried = standing.pending and isinstance(standing.pending.asking, Check)
            verdict = "act" if exchange.moved else "ask" if queried else verdict
            event = Event("heard", words=words, meaning=book.describe(utterance), verdict=verdict)
            exchange.response.events.insert(mark, event)
            standing.caption("table", words)

    def spoke(self, now: float) -> None:
        """The host has fallen silent. Timers count from here, and so does a reaction to the last move."""
        standing = self.state
        if standing.moved_at == standing.quiet_since:
            standing.moved_at = now
        standing.quiet_since = now

    @property
    def deadline(self) -> float | None:
        standing = self.state
        if standing.held:
            wait = GATHER
        elif standing.pending:
            return None if standing.pending.offer or not standing.pending.spoken else standing.quiet_since + LAPSE
        elif standing.paused:
            return None
        else:
            wait = TABLE_PAUSE if standing.owes_question else NUDGE
        return None if wait == NUDGE and standing.nudged else standing.quiet_since + wait

    def tick(self, now: float, someone_speaking: bool = False, ending: bool = False) -> Response:
        """Run the timer that is due. Only a list that was already heard can become a move here."""
        exchange, standing, deadline = Exchange(self.context, self.state), self.state, self.deadline
        waiting = deadline is None or now < deadline + LONGEST_WAIT_FOR_QUIET * someone_speaking
        if waiting and not (ending and standing.held):
            return exchange.response
        if held := standing.held:
            standing.held = None
            self._hear(exchange, held)
            return replying.finish(exchange, now, spoken=True)
        if standing.pending:
            standing.pending, standing.owes_question = None, False
            replying.reopen(exchange, now)
            return exchange.response
        if standing.owes_question:
            exchange.reopens = "ask"
        else:
            exchange.response.lines.append(Line("nudge"))
            exchange.reopens = "full"
            standing.nudged = True
        return replying.finish(exchange, now)

    def rehearse(self) -> Iterator[list[Sentence]]:
        """What the host would say to each likely answer, for the voice to prepare."""
        question = self.question
        likely = ("yes", "no") if self.state.pending else question.likely or [tap.text for tap in question.taps]
        for text in () if question.secret or self.state.paused else likely:
            yield self.twin().typed(text, self.state.quiet_since).sentences

    def twin(self) -> "Conversation":
        """A copy to try things on."""
        twin = copy.copy(self)
        twin.state = copy.copy(self.state)
        return twin
