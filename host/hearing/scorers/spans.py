"""Putting a span to a scorer, with the phrases that the question calls for."""

from host.hearing.scorers.scorer import Hypothesis, Scorer
from host.hearing.utterances.segment import Span
from host.messages.hearing import Expectation, Phrases

SAME_SOUND = 0.1  # Seconds by which the edges of two spans may differ.


class SpanScorer:
    """At a later stage the same sound has new surroundings to go by, and needn't be scored again."""

    def __init__(self, scorer: Scorer) -> None:
        self._scorer = scorer
        self._kept: tuple[float, float, Phrases, list[Hypothesis]] | None = None

    def score(self, span: Span, expectation: Expectation, keep: bool) -> list[Hypothesis]:
        if self._kept:
            start, end, phrases, hypotheses = self._kept
            if phrases is expectation.phrases and max(abs(start - span.start), abs(end - span.end)) <= SAME_SOUND:
                return hypotheses
        if span.end - span.start > expectation.longest:
            return []
        hypotheses = self._scorer.score(span.sound, expectation.phrases)
        if any(not expectation.cues.isdisjoint(each.words.split()) for each in hypotheses[:2]):
            hypotheses = self._scorer.score(span.sound, expectation.with_newcomers())
        if keep:
            self._kept = span.start, span.end, expectation.phrases, hypotheses
        return hypotheses
