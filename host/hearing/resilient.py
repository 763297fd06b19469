"""A recogniser that may throw, made into one that doesn't."""

from collections.abc import Callable
from typing import TypeVar

from host.hearing.recogniser import Guess, Recogniser
from host.hearing.ring_buffer import Samples
from host.messages import Fault

FAILURES_BEFORE_SPARE = 4
Result = TypeVar("Result")


class Resilient:
    def __init__(self, first: Recogniser, spare: Callable[[], Recogniser], report: Callable[[Fault], None]) -> None:
        self._current, self._spare, self._report = first, spare, report
        self._failures = 0
        self.name, self.scores = first.name, first.scores

    def knows(self, word: str) -> bool:
        return self._current.knows(word)

    def prepare(self, phrases: tuple[str, ...]) -> None:
        self._guarded(lambda: self._current.prepare(phrases), None)

    def decode(self, sound: Samples, phrases: tuple[str, ...]) -> list[Guess]:
        guesses = self._guarded(lambda: self._current.decode(sound, phrases), None)
        if guesses is not None:
            self._failures = 0
        return guesses or []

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
            self.name, self.scores = self._current.name, self._current.scores
            self._report(Fault("fault.no-vosk", cause))
