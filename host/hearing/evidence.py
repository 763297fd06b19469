"""What speaks for and against the best reading of a segment, as numbers for the judge."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

import numpy as np

from host.hearing.recogniser import Guess, Recogniser
from host.hearing.segmenter import Segment
from host.messages import Expectation, Reading

HOPELESS = 14.0  # Nats behind the best guess, past which a phrase isn't worth two more decodes.
WIDEST = 20.0  # Margins are clipped to this.
UNLISTED = 2.0  # How far behind a list's last guess we put one that it lacks.

Read = Callable[[str], Reading | None]

_beside = ThreadPoolExecutor(1, "decoys")


class Decodes(NamedTuple):
    """The sound with and without noise suppression, whose mistakes differ, and as everyday words."""

    cleaned: list[Guess]
    raw: list[Guess]
    free: list[Guess]


class Evidence(NamedTuple):
    words: str
    reading: Reading
    features: dict[str, float]


def decode(recogniser: Recogniser, segment: Segment, expectation: Expectation) -> Decodes | None:
    cleaned = recogniser.decode(segment.cleaned, expectation.phrases)
    if expectation.widen and any(not expectation.cues.isdisjoint(guess.words.split()) for guess in cleaned[:3]):
        expectation = expectation.widen()
        cleaned = recogniser.decode(segment.cleaned, expectation.phrases)
    top = max((guess.fit for guess in cleaned), default=0.0)
    readings = (expectation.read(guess.words) for guess in cleaned if guess.fit > top - HOPELESS)
    if not any(reading and reading.role != "chat" for reading in readings):
        return None
    free = _beside.submit(recogniser.decode_freely, segment.cleaned)
    return Decodes(cleaned, recogniser.decode(segment.samples, expectation.phrases), free.result())


class _Ranking:
    """One decode's guesses, gathered by what they would mean."""

    def __init__(self, guesses: list[Guess], read: Read) -> None:
        fits = [guess.fit for guess in guesses] or [0.0]
        self.top, self.unlisted = max(fits), min(min(fits) - UNLISTED, max(fits) - 8)
        self.best: dict[str, tuple[float, Guess, Reading]] = {}
        self.nonsense = self.silence = self.unlisted
        for guess in guesses:
            if not guess.words:
                self.silence = max(self.silence, guess.fit)
            elif not (reading := read(guess.words)):
                self.nonsense = max(self.nonsense, guess.fit - len(guess.words.split()))
            elif reading.label not in self.best or guess.fit - reading.rarity > self.best[reading.label][0]:
                self.best[reading.label] = guess.fit - reading.rarity, guess, reading

    def score(self, label: str, rarity: float = 0.0) -> float:
        return self.best[label][0] if label in self.best else self.unlisted - rarity


def weigh(segment: Segment, decodes: Decodes, read: Read) -> Evidence | None:
    cleaned, raw = views = _Ranking(decodes.cleaned, read), _Ranking(decodes.raw, read)
    found = raw.best | cleaned.best
    scores = {label: sum(view.score(label, found[label][2].rarity) for view in views) / 2 for label in found}
    chat = scores.pop("", -np.inf)
    if not scores:
        return None
    label = max(scores, key=scores.__getitem__)
    _, guess, reading = found[label]
    score = scores.pop(label)
    fit = cleaned.best[label][1].fit if label in cleaned.best else cleaned.unlisted
    margins = {
        "rival": score - max(scores.values(), default=(cleaned.unlisted + raw.unlisted) / 2),
        "chat": score - chat,
    }
    for name, view in ("cleaned", cleaned), ("raw", raw):
        mine = view.score(label, reading.rarity)
        rival = max((best[0] for other, best in view.best.items() if other != label), default=view.unlisted)
        margins[f"{name} rival"] = mine - rival
        margins[f"{name} nonsense"] = mine - view.nonsense
        margins[f"{name} silence"] = mine - view.silence
        margins[f"{name} top"] = mine - view.top
    free = _Ranking(decodes.free, read)
    everyday = decodes.free[0] if decodes.free else Guess("", fit)
    margins["free"] = fit - free.top
    margins["free first"] = fit - everyday.fit
    margins["free other"] = fit - max(free.nonsense, free.silence)
    words, free_words = guess.words.split(), everyday.words.split()
    seconds = max(segment.end - segment.start, 0.05)
    features = {name: float(np.arcsinh(np.clip(margin, -WIDEST, WIDEST) / 2)) for name, margin in margins.items()} | {
        "free per letter": float(np.clip((fit - free.top) / len(guess.words), -5, 2)),
        "free agrees": float(label in free.best and free.best[label][1] == everyday),
        "free lists it": float(label in free.best),
        "free shares": len(set(words) & set(free_words)) / len(words),
        "free words": float(np.log1p(len(free_words))),
        "words": float(np.log(len(words))),
        "rarity": min(reading.rarity, 8.0),
        "seconds": float(np.log(seconds)),
        "pace": float(np.log(seconds / (len(guess.words) + 3))),
    }
    return Evidence(guess.words, reading, features | _shape(segment))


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
