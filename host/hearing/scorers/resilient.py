"""A scorer that may throw, made into one that doesn't."""

from collections.abc import Callable
from typing import TypeVar

from host.hearing.front_end.ring_buffer import Samples
from host.hearing.scorers.scorer import Hypothesis, Scorer
from host.messages.faults import Fault
from host.messages.hearing import Phrases

FAILURES_BEFORE_SPARE = 4
Result = TypeVar("Result")


class Resilient:
    def __init__(self, first: Scorer, spare: Callable[[], Scorer], report: Callable[[Fault], None]) -> None:
        self._current, self._spare, self._report = first, spare, report
        self._failures = 0
        self.name, self.gives_alternatives = first.name, first.gives_alternatives

    def knows(self, word: str) -> bool:
        return self._current.knows(word)

    def prepare(self, phrases: Phrases) -> None:
        self._guarded(lambda: self._current.prepare(phrases), None)

    def score(self, sound: Samples, phrases: Phrases) -> list[Hypothesis]:
        hypotheses = self._guarded(lambda: self._current.score(sound, phrases), None)
        if hypotheses is not None:
            self._failures = 0
        return hypotheses or []

    def _guarded(self, call: Callable[[], Result], otherwise: Result) -> Result:
        try:
            return call()
        except Exception as error:
            self._failures += 1
            cause = f"{self.name} failed: {error}"
        if self._failures == 1:
            self._report(Fault("fault.recogniser", cause))
        elif self._failures == FAILURES_BEFORE_SPARE:
            self._change(cause)
        return otherwise

    def _change(self, cause: str) -> None:
        try:
            self._current = self._spare()
        except Exception as error:
            self._report(Fault("fault.no-recogniser", f"{cause}; {error}"))
        else:
            self.name, self.gives_alternatives = self._current.name, self._current.gives_alternatives
            self._report(Fault("fault.no-vosk", cause))
