"""The dialogue's front door: each kind of input."""

import copy
from collections.abc import Iterator, Sequence
from dataclasses import replace

from host.dialogue import routing
from host.dialogue.context import Context
from host.dialogue.controls import host_controls
from host.dialogue.inputs import face_down_moves, overheard, phone_seating, speech, typed_text, utterances
from host.dialogue.response import timers, wording
from host.dialogue.screens import presses, views
from host.dialogue.state.dialogue_state import DialogueState, Input, Response
from host.dialogue.state.modes import Offering, Query
from host.dialogue.state.response_builder import ResponseBuilder
from host.dialogue.turn import choosing_a_reading
from host.engine import intents
from host.engine.lines import Line
from host.engine.meaning import Utterance
from host.engine.questions import Cue, Listening, Question
from host.engine.replies import Check
from host.evening.history import Step
from host.language.grammar import Grammar
from host.language.phrasebook import Phrasebook
from host.language.script import WordingRotation
from host.language.spoken import spoken
from host.language.text import printable
from host.messages.by_hand import Tapped
from host.messages.faults import Fault
from host.messages.hearing import Expectation, Heard, Overheard
from host.messages.speech import Manner, Sentence

ENDINGS = intents.Quit | intents.NewGame  # A stray tap must not do these.


class Conversation:
    def __init__(self, context: Context, step: Step, manner: Manner) -> None:
        self.context = context
        self.state = DialogueState(step, WordingRotation(context.lines, step.evening.seed), manner)
        self.state.change(step.evening)

    @property
    def question(self) -> Question:
        return routing.question(self.state.step, self.context)

    @property
    def book(self) -> Phrasebook:
        return self.context.book_for(self.state.step.evening)

    @property
    def grammar(self) -> Grammar:
        return utterances.grammar_at(ResponseBuilder(self.context, self.state))

    @property
    def expectation(self) -> Expectation:
        state, possible, label = self.state, self.question.listening.plausible, self.book.label
        rejected = state.rejected_here
        if state.is_messy:  # The hints may be another turn's, and the readings weigh them anyway.
            possible = Listening().plausible
        wanted = spoken(self.grammar).expectation(
            state.question, lambda move: possible(move) and label(move) not in rejected
        )
        return replace(
            wanted, wants_overheard=bool(choosing_a_reading.reading_scorer_for(ResponseBuilder(self.context, state)))
        )

    def open(self, notices: list[Line], now: float, offer: Step | None = None, resumed: bool = False) -> Response:
        builder = ResponseBuilder(self.context, self.state)
        step, lines = self.state.step, builder.response.lines
        lines += notices
        if resumed:
            host_controls.resume_evening(builder, step)
        elif step.evening.games:
            builder.advance(step)
        else:
            lines.append(Line("greeting"))
            builder.question_wording = "ask"
        if offer:
            self.state.change(Offering(offer))
        response = wording.finish(builder, now)
        self.state.moved_at = float("-inf")
        return response

    def close(self, now: float, for_good: bool, farewell: Line | None = None) -> Response:
        builder = ResponseBuilder(self.context, self.state)
        choosing_a_reading.settle(builder, even_if_open=True)
        host_controls.leave(builder, for_good=for_good)
        if farewell:
            builder.response.lines[-1] = farewell
        return wording.finish(builder, now)

    def fault(self, fault: Fault, now: float) -> Response:
        builder = ResponseBuilder(self.context, self.state)
        builder.response.lines.append(Line(fault.line))
        return replace(wording.finish(builder, now), interrupts_speech=False)

    def ask_again(self, now: float) -> Response:
        builder = ResponseBuilder(self.context, self.state)
        builder.question_wording = "" if self.state.paused else "full"
        return replace(wording.finish(builder, now), interrupts_speech=False)

    def tapped(self, tap: Tapped, now: float) -> Response:
        """Only a button that this viewer is being offered does anything."""
        number, buttons = views.offer(self, tap.actor)
        offered = buttons if tap.actor else views.view(self).every_tap
        if tap.question not in (None, number) or not presses.is_offered(tap.picks, offered):
            return Response()
        meaning = presses.meaning_of(tap.picks)
        builder, utterance = ResponseBuilder(self.context, self.state), Utterance((meaning,))
        if tap.actor and meaning.intent in self.book.commands:  # Those are the table's.
            return Response()
        if tap.actor and builder.question(tap.actor).entry == "private":
            return face_down_moves.answer(builder, meaning, tap.actor, now)
        if isinstance(meaning, ENDINGS):
            builder.ask(Query(Check(Line(f"check.{meaning.intent}"), yes=meaning), utterance, spoken=False))
            return wording.finish(builder, now)
        return self._by_hand(Input(utterance, self.book.label(meaning), Cue(tap.actor, tapped=True)), now)

    def phone_name(self, typed: str) -> str:
        """The player whom a phone means by this name. Raises `Refused`."""
        return phone_seating.name_for(ResponseBuilder(self.context, self.state), typed)

    def with_phones(self, players: frozenset[str], lines: Sequence[Line], now: float, newcomer: str = "") -> Response:
        """From now on these players have phones. If the `newcomer` can't be seated, it raises `Refused`."""
        before, builder = self.question, ResponseBuilder(replace(self.context, phones=players), self.state)
        if newcomer:
            phone_seating.sit(builder, newcomer)
        self.context = builder.context
        if not builder.moved:
            builder.say(*lines)
        if (self.question.kind, self.question.player) != (before.kind, before.player):
            self.state.change("settled")
            builder.question_wording = "" if self.state.paused else "ask"
        if not builder.had_effect:
            wording.number_seats(builder)
        return replace(wording.finish(builder, now), interrupts_speech=bool(builder.question_wording))

    def typed(self, text: str, now: float) -> Response:
        if not text.strip():
            return Response()
        builder, self.state.held = ResponseBuilder(self.context, self.state), None
        too_long = len(text) > typed_text.LONGEST_LINE
        names_are_due = self.question.entry == "names" and not self.state.paused
        utterance = None if too_long else typed_text.read(text, self.grammar, self.book, names_are_due)
        hides = utterance and utterance.moves and typed_text.may_hide_a_stranger(utterance, text, self.book)
        if utterance and utterance.moves and not (hides and utterances.stranger(builder, text)):
            return self._by_hand(Input(utterance, printable(text), Cue(padded=len(text.split()) > 1)), now)
        if too_long:
            builder.say(Line("too-long", most=typed_text.LONGEST_LINE))
        else:
            utterances.puzzled(builder, text)
        return wording.finish(builder, now)

    def _by_hand(self, given: Input, now: float) -> Response:
        builder, state = ResponseBuilder(self.context, self.state), self.state
        state.held = None
        utterances.take(builder, given)
        response = wording.finish(builder, now)
        if builder.moved:
            state.by_hand = state.question
        return response

    def heard(self, heard: Heard, now: float) -> Response:
        builder = ResponseBuilder(self.context, self.state)
        speech.receive(builder, heard, now)
        return wording.finish(builder, now, spoken=True)

    def overheard(self, faint: Overheard, now: float) -> Response:
        builder = ResponseBuilder(self.context, self.state)
        overheard.weigh(builder, faint, self.grammar)
        response = wording.finish(builder, now, spoken=True)
        return replace(response, interrupts_speech=bool(response.sentences), tick=False)

    def spoke(self, now: float) -> None:
        """The host has fallen silent. Timers count from here, and so does a reaction to the last move."""
        state = self.state
        if state.moved_at == state.quiet_since:
            state.moved_at = now
        state.quiet_since = now

    @property
    def deadline(self) -> float | None:
        return timers.deadline(self.state, self.question.listening)

    def tick(self, now: float, someone_speaking: bool = False, ending: bool = False) -> Response:
        """Run the timer that is due. Only a list that was already heard can become a move here."""
        held = self.state.held
        if not (timers.is_due(self.deadline, now, someone_speaking) or (ending and held)):
            return Response()
        builder = ResponseBuilder(self.context, self.state)
        if not held:
            return timers.on_silence(builder, now)
        self.state.held = None
        speech.hear(builder, held)
        return wording.finish(builder, now, spoken=True)

    def prepare_replies(self) -> Iterator[list[Sentence]]:
        """What the host would say to each likely answer, for the voice to prepare."""
        question, listening = self.question, self.question.listening
        likely = listening.likely or [tap.meaning for tap in question.taps if not tap.group]
        if self.state.pending:
            likely = intents.Yes(), intents.No()
        for meaning in () if question.secret or self.state.paused else filter(listening.plausible, likely):
            yield (
                self.trial_copy()
                ._by_hand(Input(Utterance((meaning,)), "", Cue(tapped=True)), self.state.quiet_since)
                .sentences
            )

    def trial_copy(self) -> "Conversation":
        """A copy to try things on."""
        trial_copy = copy.copy(self)
        trial_copy.state = copy.copy(self.state)
        return trial_copy
