"""What speaks for and against each guess at a look, as numbers for the judge. No number names a word."""

import math
from collections.abc import Callable
from typing import NamedTuple

from host.engine.meaning import Utterance
from host.hearing.recogniser import Guess, Recogniser
from host.hearing.spans import Span, Stage
from host.hearing.spotter import Look
from host.messages import Expectation, Reading

UNLISTED = 10.0  # Nats. How far behind the best guess we put one that the recogniser didn't list.
OFTEN = 8  # Listings of one phrase.
SAME_SOUND = 0.1  # Seconds.
LEAD_IN = "…"  # Whatever their words, all lead-ins mean that more is coming.

Read = Callable[[str], Reading | None]


class Candidate(NamedTuple):
    words: str
    reading: Reading | None
    features: dict[str, float]


class Evidence(NamedTuple):
    candidates: list[Candidate]
    shared: dict[str, float]  # Of the sound itself, and so of every candidate.


def meaning(reading: Reading | None) -> str:
    """Empty for talk, nonsense and silence."""
    return "" if not reading else LEAD_IN if reading.role == "lead-in" else reading.label


class Decoder:
    """A later look at the same sound has new surroundings to go by, and needs no new decode."""

    def __init__(self, recogniser: Recogniser) -> None:
        self._recogniser = recogniser
        self._last: tuple[Span, tuple[str, ...], list[Guess]] | None = None

    def decode(self, look: Look, expectation: Expectation) -> list[Guess]:
        if self._last:
            span, phrases, guesses = self._last
            if phrases is expectation.phrases and span.stage != Stage.PEEK and span.is_near(look.span, SAME_SOUND):
                return guesses
        self._last = look.span, expectation.phrases, self._decode(look, expectation)
        return self._last[2]

    def _decode(self, look: Look, expectation: Expectation) -> list[Guess]:
        if look.span.end - look.span.start > expectation.longest:
            return []
        guesses = self._recogniser.decode(look.sound, expectation.all_phrases)
        if expectation.widen and any(not expectation.cues.isdisjoint(guess.words.split()) for guess in guesses[:2]):
            return self._recogniser.decode(look.sound, expectation.widen().all_phrases)
        return guesses


def weigh(look: Look, guesses: list[Guess], read: Read) -> Evidence | None:
    """None if no guess is a move."""
    readings = [read(guess.words) if guess.words else None for guess in guesses]
    meanings = list(map(meaning, readings))
    if not any(meanings):
        return None
    seconds = max(look.span.end - look.span.start, 0.05)
    by_sound = _Ranking([guess.fit for guess in guesses], meanings)
    by_both = _Ranking([guess.fit - guess.surprise for guess in guesses], meanings)
    likeliest = guesses[0].words.split()
    candidates = []
    for number, (guess, reading) in enumerate(zip(guesses, readings, strict=True)):
        words = guess.words.split()
        features = by_sound.standing(number, "fit") | by_both.standing(number, "score") | _wording(reading)
        features |= {
            "surprise": guess.surprise / 5,
            "surprise a word": guess.surprise / (len(words) + 1) / 2,
            "silence": float(not words),
            "one word": float(len(words) == 1),
            "words": math.log1p(len(words)),
            "pace": math.log(seconds / (len(guess.words) + 3)) if words else -2.0,
            "as the likeliest": len(set(words) & set(likeliest)) / max(len(words), len(likeliest), 1),
            "agreed": meanings.count(meanings[number]) / len(meanings) if meanings[number] else 0.0,
        }
        candidates.append(Candidate(guess.words, reading, features))
    silence = max((guess.fit for guess in guesses if not guess.words), default=by_sound.top - 2 * UNLISTED)
    shared = {
        "seconds": math.log(seconds),
        "best fit": by_sound.top / (seconds + 2 * look.span.margin) / 10,
        "over silence": _squashed(by_sound.top - silence),
        "guesses": math.log(len(guesses)),
        "spread": _squashed(sum(by_both.top - score for score in by_both.scores) / len(guesses)),
        "likeliest words": math.log1p(len(likeliest)),
        "likeliest surprise": guesses[0].surprise / (len(likeliest) + 1) / 2,
    }
    return Evidence(candidates, shared | look.features)


def _squashed(nats: float) -> float:
    return math.asinh(nats / 2)


class _Ranking:
    def __init__(self, scores: list[float], meanings: list[str]) -> None:
        self.scores, self._meanings, self.top = scores, meanings, max(scores)
        self._best: dict[str, float] = {}  # For each meaning, best first.
        for score, meant in sorted(zip(scores, meanings, strict=True), reverse=True):
            self._best.setdefault(meant, score)

    def standing(self, number: int, name: str) -> dict[str, float]:
        score, meant, unlisted = self.scores[number], self._meanings[number], self.top - UNLISTED
        rival = next((best for other, best in self._best.items() if other and other != meant), unlisted)
        return {
            name: max(score - self.top, -2 * UNLISTED) / 2,
            f"{name} over rivals": _squashed(score - max(rival, unlisted)),
            f"{name} over talk": _squashed(score - max(self._best.get("", unlisted), unlisted)) if meant else 0.0,
        }


def _wording(reading: Reading | None) -> dict[str, float]:
    said = (reading and reading.utterance) or Utterance(())
    role, moves = reading.role if reading else None, bool(reading and reading.role != "chat")
    return {
        **{each: float(role == each) for each in ("move", "checked", "lead-in", "chat")},
        "plain": float(moves and not (reading and reading.rare)),
        "rarity": min(reading.rarity, 12.0) / 2 if reading and moves else 0.0,
        "listed": math.log1p(min(reading.listed, OFTEN)) if reading else 0.0,
        "usual": float(said.word_for_word),
        "strays": math.log1p(said.strays),
        "oddities": math.log1p(said.oddities),
        "padded": float(said.padding > 0),
        "mends": float(bool(said.mends)),
        "addressed": float(said.addressed),
        "several": float(len(said.moves) > 1),
    }
