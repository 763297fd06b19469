"""What speaks for and against the best reading of a segment, as numbers for the judge."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

import numpy as np

from host.hearing.recogniser import Guess, Recogniser, everyday_words
from host.hearing.segmenter import Segment
from host.messages import Expectation, Reading

HOPELESS = 12.0  # Nats behind the best guess, past which a phrase isn't worth two more decodes.
WIDEST = 20.0  # Margins are clipped to this.
UNLISTED = 10.0  # How far behind a list's best guess we put one that it lacks.
LONGEST_PLAIN = 1.7  # Seconds.

Read = Callable[[str], Reading | None]

_beside = ThreadPoolExecutor(1, "decoys")


class Decodes(NamedTuple):
    cleaned: list[Guess]  # With the noise suppressed: among all the phrases, and among the plain answers.
    raw: list[Guess]  # Without, since the mistakes differ: among the plain answers.
    free: list[Guess]  # As everyday words.


class Evidence(NamedTuple):
    words: str
    reading: Reading
    features: dict[str, float]


def decode(recogniser: Recogniser, segment: Segment, expectation: Expectation) -> Decodes | None:
    brief = segment.end - segment.start < LONGEST_PLAIN
    # A short sound nearly always needs the everyday words too, so they are started at once on another core.
    free = _beside.submit(recogniser.decode_freely, segment.cleaned) if brief else None
    cleaned = recogniser.decode(segment.cleaned, expectation.phrases)
    if expectation.widen and any(not expectation.cues.isdisjoint(guess.words.split()) for guess in cleaned[:3]):
        cleaned = recogniser.decode(segment.cleaned, expectation.widen().phrases)
    cleaned += recogniser.decode(segment.cleaned, expectation.plain) if brief else []
    top = max((guess.fit for guess in cleaned), default=0.0)
    readings = (expectation.read(guess.words) for guess in cleaned if guess.fit > top - HOPELESS)
    if not any(reading and reading.role != "chat" for reading in readings):
        return None
    raw = recogniser.decode(segment.samples, expectation.plain) if brief else []
    return Decodes(cleaned, raw, (free or _beside.submit(recogniser.decode_freely, segment.cleaned)).result())


class _Ranking:
    """One decode's guesses, gathered by what they would mean."""

    def __init__(self, guesses: list[Guess], read: Read) -> None:
        self.top = max((guess.fit for guess in guesses), default=0.0)
        self.unlisted = self.nonsense = self.silence = self.top - UNLISTED
        self.best: dict[str, tuple[float, Guess, Reading]] = {}
        for guess in guesses:
            if not guess.words:
                self.silence = max(self.silence, guess.fit)
            elif not (reading := read(guess.words)):
                self.nonsense = max(self.nonsense, guess.fit - len(guess.words.split()))
            elif reading.label not in self.best or guess.fit - reading.rarity > self.best[reading.label][0]:
                self.best[reading.label] = guess.fit - reading.rarity, guess, reading

    def score(self, label: str) -> float:
        return self.best[label][0] if label in self.best else self.unlisted

    def lead(self, label: str) -> float:
        """How far this meaning is ahead of the next."""
        return self.score(label) - max((self.score(other) for other in self.best if other != label), default=self.unlisted)


def _scores(cleaned: _Ranking, raw: _Ranking) -> dict[str, float]:
    """The raw decode has a say only among the plain answers, which as a group keep their place."""
    scores = {label: best[0] for label, best in cleaned.best.items()}
    if plain := {label: (scores[label] + raw.score(label)) / 2 for label in raw.best if label in scores}:
        first = max(scores[label] for label in plain)
        doubted = {label: min(score, first - 1) for label, score in scores.items() if len(cleaned.best[label][1].words.split()) == 1 and not cleaned.best[label][2].rarity}
        scores |= doubted | {label: score - max(plain.values()) + first for label, score in plain.items()}
    return scores


def weigh(segment: Segment, decodes: Decodes, read: Read) -> Evidence | None:
    cleaned, raw, free = (_Ranking(guesses, read) for guesses in decodes)
    scores = _scores(cleaned, raw)
    chat = scores.pop("", -np.inf)
    if not scores:
        return None
    label = max(scores, key=scores.__getitem__)
    _, guess, reading = cleaned.best[label]
    score = scores.pop(label)
    everyday = decodes.free[0] if decodes.free else Guess("", guess.fit)
    others = [each for each in decodes.free if each.words and (found := read(each.words), not found or found.label != label)[1]]
    margins = {
        "rival": score - max(scores.values(), default=cleaned.unlisted),
        "chat": score - chat,
        "cleaned rival": cleaned.lead(label),
        "nonsense": score - cleaned.nonsense,
        "silence": score - cleaned.silence,
        "top": score - cleaned.top,
        "raw rival": raw.lead(label),
        "raw silence": raw.score(label) - raw.silence,
        "raw top": raw.score(label) - raw.top,
        "free": guess.fit - free.top,
        "free first": guess.fit - everyday.fit,
        "free other": guess.fit - max(free.nonsense, free.silence),
        "free common": guess.fit - max((each.fit - _obscurity(each.words) for each in others), default=free.unlisted - 8),
    }
    words, free_words = guess.words.split(), everyday.words.split()
    seconds = max(segment.end - segment.start, 0.05)
    features = {name: float(np.arcsinh(np.clip(margin, -WIDEST, WIDEST) / 2)) for name, margin in margins.items()} | {
        "raw lists it": float(label in raw.best),
        "free per letter": float(np.clip((guess.fit - free.top) / len(guess.words), -5, 2)),
        "free agrees": float(label in free.best and free.best[label][1] == everyday),
        "free lists it": float(label in free.best),
        "free shares": len(set(words) & set(free_words)) / len(words),
        "free words": float(np.log1p(len(free_words))),
        "free obscurity": _obscurity(everyday.words) / max(len(free_words), 1),
        "words": float(np.log(len(words))),
        "rarity": min(reading.rarity, 8.0),
        "seconds": float(np.log(seconds)),
        "pace": float(np.log(seconds / (len(guess.words) + 3))),
    }
    return Evidence(guess.words, reading, features | _shape(segment))


def _obscurity(words: str) -> float:
    """In nats, by Zipf's law: losing to a common word says more than losing to a rare one."""
    return sum(float(np.log(everyday_words().get(word, 0) + 10)) for word in words.split())


def _shape(segment: Segment) -> dict[str, float]:
    """How the sound stands in the room: a move is near, short, and has some quiet around it."""
    levels, span = segment.levels, segment.span
    peak = max(float(levels[span].max()), 1.0)
    before = np.flatnonzero(levels[: span.start - 10] > max(0.6 * peak, 6.0))
    return {
        "last look": float(segment.last_look),
        "peak": float(np.log(min(peak, 30.0))),
        "fill": float(levels[span].mean()) / peak,
        "quiet before": float(np.log1p(min(span.start - before[-1], 80) if len(before) else 80)),
        "just before": float(levels[span.start - 30 : span.start - 5].mean()) / peak,
        "tail": float(levels[span.stop :].mean()) / peak,
        "now": float(levels[-4:].mean()) / peak,
        "hiss": float(np.clip(segment.hiss, -5, 15)),
    }
