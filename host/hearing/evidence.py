"""What speaks for and against the best reading of a segment, as numbers for the judge."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

import numpy as np

from host.hearing.recogniser import Guess, Recogniser, everyday_words
from host.hearing.segmenter import Segment
from host.messages import Expectation, Reading

HOPELESS = (10.0, 6.0)  # Nats behind the best guess past which a phrase, brief or long, gets no more decodes.
IN_FRONT = 2.5  # Nats behind the best guess, however meaningless that is.
SHORTLIST = 6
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
    """Cheapest first, since most of what a party says can be dismissed after one decode or none."""
    seconds = segment.end - segment.start
    if seconds > expectation.longest:
        return None
    brief = seconds < LONGEST_PLAIN
    cleaned = recogniser.decode(segment.cleaned, expectation.phrases)
    if expectation.widen and any(not expectation.cues.isdisjoint(guess.words.split()) for guess in cleaned[:2]):
        cleaned = recogniser.decode(segment.cleaned, expectation.widen().phrases)
    free = None
    if _hopeful(cleaned, expectation.read, brief):
        free = _beside.submit(recogniser.decode_freely, segment.cleaned)  # The slowest, so on another core.
    cleaned += recogniser.decode(segment.cleaned, expectation.plain) if brief else []
    if not (free or _hopeful(cleaned, expectation.read, brief)):
        return None
    free = free or _beside.submit(recogniser.decode_freely, segment.cleaned)
    raw = recogniser.decode(segment.samples, _shortlist(cleaned, expectation)) if brief else []
    return Decodes(cleaned, raw, free.result())


def _shortlist(cleaned: list[Guess], expectation: Expectation) -> tuple[str, ...]:
    """The plain answers, unless something else, such as a command, is in front: then it and its nearest rivals."""
    ranking = _Ranking(cleaned, expectation.read)
    leaders = sorted(ranking.best.values(), key=lambda best: -best[1].fit)[:SHORTLIST]
    _, guess, reading = leaders[0]
    if not reading.rare or reading.role == "chat" or guess.fit < ranking.top - IN_FRONT:
        return expectation.plain
    return tuple(guess.words for _, guess, _ in leaders)


def _hopeful(guesses: list[Guess], read: Read, brief: bool) -> bool:
    ranking = _Ranking(guesses, read)
    return any(label and ranking.score(label) > ranking.top - HOPELESS[not brief] for label in ranking.best)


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
        return self.score(label) - max(
            (self.score(other) for other in self.best if other != label), default=self.unlisted
        )


def weigh(segment: Segment, decodes: Decodes, read: Read) -> list[Evidence]:
    """The evidence for each of the few readings that either decode favours."""
    cleaned, raw, free = rankings = [_Ranking(guesses, read) for guesses in decodes]
    leaders = [sorted(filter(None, each.best), key=each.score, reverse=True) for each in (cleaned, raw)]
    both = sorted(leaders[0] + leaders[1], key=lambda label: cleaned.score(label) + raw.score(label), reverse=True)
    shape = _shape(segment)
    found = []
    for label in dict.fromkeys(both[:1] + leaders[0][:2] + leaders[1][:1]):
        _, guess, reading = cleaned.best.get(label) or raw.best[label]
        fit = guess.fit if label in cleaned.best else cleaned.unlisted
        margins = _margins(label, fit, *rankings) | _against_everyday(label, fit, decodes.free, read)
        words, free_words = guess.words.split(), decodes.free[0].words.split() if decodes.free else []
        seconds = max(segment.end - segment.start, 0.05)
        features = {name: float(np.arcsinh(np.clip(value, -WIDEST, WIDEST) / 2)) for name, value in margins.items()} | {
            "raw lists it": float(label in raw.best),
            "raw lists any": float(bool(raw.best)),
            "free per letter": float(np.clip((fit - free.top) / len(guess.words), -5, 2)),
            "free agrees": float(label in free.best and free.best[label][1] == decodes.free[0]),
            "free lists it": float(label in free.best),
            "free shares": len(set(words) & set(free_words)) / len(words),
            "free words": float(np.log1p(len(free_words))),
            "free obscurity": _obscurity(" ".join(free_words)) / max(len(free_words), 1),
            "words": float(np.log(len(words))),
            "rarity": min(reading.rarity, 8.0),
            "seconds": float(np.log(seconds)),
            "pace": float(np.log(seconds / (len(guess.words) + 3))),
            f"is {reading.label}": 1.0,  # Some words, such as "four", attract far more talk than others.
        }
        found.append(Evidence(guess.words, reading, features | shape))
    return found


def _margins(label: str, fit: float, cleaned: _Ranking, raw: _Ranking, free: _Ranking) -> dict[str, float]:
    score, labels = cleaned.score(label), [each for each in cleaned.best | raw.best if each and each != label]
    rival = max((cleaned.score(each) + raw.score(each) for each in labels), default=cleaned.unlisted + raw.unlisted)
    return {
        "rival": (score + raw.score(label) - rival) / 2,
        "chat": score - cleaned.score(""),
        "cleaned rival": cleaned.lead(label),
        "nonsense": score - cleaned.nonsense,
        "silence": score - cleaned.silence,
        "top": score - cleaned.top,
        "raw rival": raw.lead(label),
        "raw silence": raw.score(label) - raw.silence,
        "raw top": raw.score(label) - raw.top,
        "free": fit - free.top,
        "free other": fit - max(free.nonsense, free.silence),
    }


def _against_everyday(label: str, fit: float, everyday: list[Guess], read: Read) -> dict[str, float]:
    others = [guess for guess in everyday if guess.words and getattr(read(guess.words), "label", None) != label]
    return {
        "free first": fit - everyday[0].fit if everyday else 0.0,
        "free common": min((fit - guess.fit + _obscurity(guess.words) for guess in others), default=WIDEST),
    }


def _obscurity(words: str) -> float:
    """In nats, by Zipf's law: losing to a common word says more than losing to a rare one."""
    return sum(float(np.log(everyday_words().get(word, 0) + 10)) for word in words.split())


def _shape(segment: Segment) -> dict[str, float]:
    """How the sound stands in the room: a move is near, short, and has some quiet around it."""
    levels, span = segment.levels, segment.span
    peak = max(segment.peak, 1.0)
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
