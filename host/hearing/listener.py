"""The whole of hearing: sound goes in, and what should be acted on or asked about comes out."""

from collections import deque
from collections.abc import Iterator
from typing import Protocol

import numpy as np

from host.hearing.decision import unscored
from host.hearing.decision.decider import Decider, Decision
from host.hearing.front_end.echo import EchoRemover
from host.hearing.front_end.ring_buffer import HOP, Samples
from host.hearing.overhearing import OverheardQueue, overheard
from host.hearing.scorers.scorer import Scorer
from host.hearing.scorers.spans import SpanScorer
from host.hearing.timings import TIMINGS
from host.hearing.utterances.segment import Segment, SegmentStage
from host.hearing.utterances.segmenter import Segmenter
from host.messages.audio import RATE
from host.messages.hearing import Expectation, Heard, Hush, Overheard

HearingMessage = Heard | Overheard | Hush

WORTH_HUSHING = 0.6  # The probability of a move for which the host stops talking.


class Observer(Protocol):
    def frame(self, sound: Samples) -> None:
        """The sound without the host's own voice."""

    def decision(self, decision: Decision, now: float) -> None:
        """One that is passed on, or a possible move that is let go for good."""


class Listener:
    def __init__(self, scorer: Scorer, expectation: Expectation, *, live: bool = False, echo: bool = False) -> None:
        self.scorer, self.expectation = scorer, expectation
        self.echo = EchoRemover() if echo else None
        self.decider = Decider()
        self.observer: Observer | None = None
        self._segmenter, self._spans = Segmenter(live), SpanScorer(scorer)
        self._questions = deque([(0.0, expectation.id)], maxlen=32)  # When each was opened.
        self._held: Decision | None = None  # Words whose rest may be still to come.
        self._overheard = OverheardQueue()

    @property
    def now(self) -> float:
        return self._segmenter.levels.now

    @property
    def someone_speaking(self) -> bool:
        return self._segmenter.pauses.someone_speaking

    def expect(self, expectation: Expectation) -> None:
        self.expectation = expectation
        if expectation.id != self._questions[-1][1]:
            self._questions.append((self.now, expectation.id))

    def afresh(self) -> "Listener":
        listener = Listener(self.scorer, self.expectation, echo=bool(self.echo), live=True)
        listener.observer = self.observer
        return listener

    def prepare(self) -> None:
        """Build the searches while nobody is waiting for them."""
        wanted = self.expectation
        wanted.read("yes")  # The first words at a kind of question build the parser's graph.
        for phrases in [wanted.phrases] if self.scorer.gives_alternatives else wanted.without_talk():
            self.scorer.prepare(phrases)

    def feed(self, sound: Samples, played: Samples | None = None) -> Iterator[HearingMessage]:
        """Take whole 10 ms frames. The caller may change the expectation between the utterances yielded."""
        for frame, under_echo in self._frames(sound, played):
            if self.observer:
                self.observer.frame(frame)
            if segment := self._segmenter.feed(frame, under_echo, only_pauses=not self.scorer.gives_alternatives):
                yield from self._consider(segment)
            if self._held and self.now - self._held.end > (
                TIMINGS.longest_rest if self.someone_speaking else TIMINGS.breath
            ):
                yield from self._stop_waiting()
            if not self._held:
                yield from self._overheard.due(self.now, self.someone_speaking)

    def finish(self) -> Iterator[HearingMessage]:
        """A recording may stop right on its last word."""
        yield from self.feed(np.zeros(RATE // 2, np.float32))
        yield from self._stop_waiting()

    def _frames(self, sound: Samples, played: Samples | None) -> Iterator[tuple[Samples, Samples | None]]:
        if self.echo and played is not None:
            return self.echo.feed(sound, played)
        return ((frame, None) for frame in sound.reshape(-1, HOP))

    def _decide(self, segment: Segment) -> Decision | None:
        if not self.scorer.gives_alternatives:
            return unscored.decide(segment.spans[0], self.scorer, self.expectation, self._held)
        hypotheses = [
            self._spans.score(span, self.expectation, keep=segment.stage != SegmentStage.HUSH) for span in segment.spans
        ]
        return self.decider.decide(segment, hypotheses, self.expectation, asked_at=self._questions[-1][0])

    def _consider(self, segment: Segment) -> Iterator[HearingMessage]:
        only_hushes = segment.stage == SegmentStage.HUSH
        if not (decision := self._decide(segment)):
            if not (self.echo and self.echo.sounding):
                self._overhear(segment, None)
            return
        # Echo that is nothing like a move is no reason to stop listening while the host speaks.
        is_a_risk = not only_hushes and bool(decision.verdict or decision.probability > WORTH_HUSHING)
        if self.echo and self.echo.is_own_voice(segment, count_leaks=is_a_risk):
            if not only_hushes:
                self._segmenter.take(segment.end)
        elif decision.verdict and not only_hushes:
            yield from self._settle(decision)
        else:
            if self.observer and segment.stage == SegmentStage.FINAL:
                self.observer.decision(decision, self.now)
            self._overhear(segment, decision)
            if decision.probability > WORTH_HUSHING and decision.reading.role == "move":
                yield from self._hush()

    def _overhear(self, segment: Segment, decision: Decision | None) -> None:
        is_wanted = segment.stage == SegmentStage.FINAL and self.expectation.wants_overheard
        if is_wanted and (faint := overheard(segment, decision)):
            self._overheard.add(faint)

    def _hush(self) -> Iterator[Hush]:
        if self.echo and self.echo.sounding:
            yield Hush()

    def _settle(self, decision: Decision) -> Iterator[HearingMessage]:
        held, self._held = self._held, None
        if held and held.reading.role != "lead-in" and decision.start > held.end - TIMINGS.shortest_rest / 2:
            yield from self._heard(held)  # It was whole after all, and this is the next move.
        if decision.reading.role == "lead-in" or decision.reading.may_go_on:
            self._held = decision
            yield from self._hush()
        elif decision.verdict == "act" or decision.reading.role == "move":  # Two checks in one are too many.
            yield from self._heard(decision)

    def _stop_waiting(self) -> Iterator[HearingMessage]:
        held, self._held = self._held, None
        if held and held.reading.role != "lead-in":
            yield from self._heard(held)
        elif held and held.verdict == "act" and self.scorer.gives_alternatives and _calls_the_host(held):
            yield from self._heard(held._replace(verdict="ask"))

    def _heard(self, decision: Decision) -> Iterator[HearingMessage]:
        yield from self._overheard.before_a_move(decision.start, decision.end)
        self._segmenter.take(decision.end)
        reading, asked = decision.reading, (each for at, each in reversed(self._questions) if at <= decision.start)
        question = next(asked, self._questions[0][1])
        verdict = decision.verdict if decision.verdict and reading.role != "checked" else "ask"
        self.decider.note_taken(decision, verdict)
        if self.observer:
            self.observer.decision(decision._replace(verdict=verdict), self.now)
        utterance = reading.utterance if question == self.expectation.id else None
        yield Heard(
            question, decision.start, decision.end, decision.words, reading.label, verdict, utterance, decision.chances
        )


def _calls_the_host(lead_in: Decision) -> bool:
    """An "I said" or a "host" whose rest was lost is owed an answer. A "no" or a "sorry" may be meant for anyone."""
    return bool(lead_in.reading.utterance and lead_in.reading.utterance.addressed)
