"""What speaks for and against the best reading of a look, as numbers for the judge."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

import numpy as np

from host.hearing.recogniser import Guess, Recogniser, everyday_words
from host.hearing.spans import Span, Stage
from host.hearing.spotter import Look
from host.messages import Expectation, Reading

HOPELESS = (7.0, 4.0)  # Nats behind the best guess past which a phrase, brief or long, gets no more decodes.
NOBODY = 4.0  # Nats by which silence must beat every plain answer for a sound to be the room's own.
WIDEST = 20.0  # Margins are clipped to this.
UNLISTED = 10.0  # How far behind a list's best guess we put one that it lacks.
WORD_PAIRS, SALAD = 0.8, 3.0  # In a sentence: the weight of the grammar, and the cost of each word that means nothing.
WILDEST = 11.0  # A reading this rare is word salad.
_BY_SORT = "plain top", "sentence lead", "sentence top", "free other", "turn ended", "over after"
LONGEST_PLAIN, SAME_SOUND = 1.7, 0.1  # Seconds.

Read = Callable[[str], Reading | None]

_beside = ThreadPoolExecutor(1, "decoys")


class Decodes(NamedTuple):
    plain: list[Guess]  # Among the plain answers.
    phrases: list[Guess]  # Among all the phrases.
    free: list[Guess]  # As everyday words. Long speech goes without, and without the plain answers.


class Evidence(NamedTuple):
    words: str
    reading: Reading
    features: dict[str, float]


class Decoder:
    """A later look at the same sound has new surroundings to go by, and needs no new decodes."""

    def __init__(self, recogniser: Recogniser) -> None:
        self._recogniser = recogniser
        self._last: tuple[Span, tuple[str, ...], Decodes | None] | None = None

    def decode(self, look: Look, expectation: Expectation) -> Decodes | None:
        if self._last:
            span, phrases, decodes = self._last
            if phrases is expectation.phrases and span.stage != Stage.PEEK and span.is_near(look.span, SAME_SOUND):
                return decodes
        self._last = look.span, expectation.phrases, _decode(self._recogniser, look, expectation)
        return self._last[2]


def _decode(recogniser: Recogniser, look: Look, expectation: Expectation) -> Decodes | None:
    """Cheapest first, since most of what a party says can be dismissed after one decode or none."""
    seconds = look.span.end - look.span.start
    if seconds > expectation.longest:
        return None
    brief = seconds < LONGEST_PLAIN
    sound, read, free = look.sound, expectation.read, None
    plain = recogniser.decode(sound, expectation.plain) if brief else []
    if plain:
        best = max(plain, key=lambda guess: guess.fit)
        if not any(guess.words and guess.fit > best.fit - NOBODY for guess in plain):
            return None
        if best.words and read(best.words):
            free = _beside.submit(recogniser.decode_freely, sound)  # The slowest, so on another core.
    phrases = recogniser.decode(sound, expectation.phrases)
    if expectation.widen and any(not expectation.cues.isdisjoint(guess.words.split()) for guess in phrases[:2]):
        phrases = recogniser.decode(sound, expectation.widen().phrases)
    if free:
        return Decodes(plain, phrases, free.result())
    if not _hopeful(plain, phrases, read, brief):
        return None
    return Decodes(plain, phrases, recogniser.decode_freely(sound) if brief else [])


def _hopeful(plain: list[Guess], phrases: list[Guess], read: Read, brief: bool) -> bool:
    rankings = _Ranking(plain + phrases, read), _Ranking(phrases, read, by_word_pairs=True)
    return any(label and each.score(label) > each.top - HOPELESS[not brief] for each in rankings for label in each.best)


class _Ranking:
    """One decode's guesses, gathered by what they would mean."""

    def __init__(self, guesses: list[Guess], read: Read, *, by_word_pairs: bool = False) -> None:
        """The sound alone tells bare answers apart best. A sentence needs the grammar's word pairs as well."""
        if by_word_pairs:
            guesses = [guess._replace(fit=guess.fit - WORD_PAIRS * guess.surprise) for guess in guesses]
        self.top = max((guess.fit for guess in guesses), default=0.0)
        self.unlisted = self.nonsense = self.silence = self.top - UNLISTED
        self.best: dict[str, tuple[float, Guess, Reading]] = {}
        for guess in guesses:
            if not guess.words:
                self.silence = max(self.silence, guess.fit)
            elif not (reading := read(guess.words)):
                rarity = SALAD * (len(guess.words.split()) + 1) if by_word_pairs else len(guess.words.split())
                self.nonsense = max(self.nonsense, guess.fit - rarity)
            elif reading.label not in self.best or guess.fit - reading.rarity > self.best[reading.label][0]:
                self.best[reading.label] = guess.fit - reading.rarity, guess, reading

    def score(self, label: str) -> float:
        return self.best[label][0] if label in self.best else self.unlisted

    def lead(self, label: str) -> float:
        """How far this meaning is ahead of the next."""
        return self.score(label) - max(
            (self.score(other) for other in self.best if other != label), default=self.unlisted
        )


def weigh(look: Look, decodes: Decodes, read: Read) -> list[Evidence]:
    """The evidence for each of the few readings that the decodes favour."""
    rankings = [_Ranking(guesses, read) for guesses in (decodes.plain + decodes.phrases, decodes.plain, decodes.free)]
    (held, plain, free), worded = rankings, _Ranking(decodes.phrases, read, by_word_pairs=True)
    leaders = [sorted(filter(None, each.best), key=each.score, reverse=True) for each in (held, plain, worded)]
    found = []
    for label in dict.fromkeys(leaders[0][:1] + leaders[1][:1] + leaders[2][:1]):
        _, guess, reading = held.best[label]
        fit = guess.fit
        margins = _margins(label, fit, *rankings) | _against_everyday(label, fit, decodes.free, read)
        margins |= _as_a_sentence(label, worded)
        words, free_words = guess.words.split(), decodes.free[0].words.split() if decodes.free else []
        seconds = max(look.span.end - look.span.start, 0.05)
        features = {name: float(np.arcsinh(np.clip(value, -WIDEST, WIDEST) / 2)) for name, value in margins.items()} | {
            "plain lists it": float(label in plain.best),
            "plain lists any": float(bool(plain.best)),
            "rare": float(reading.rare),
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
            "letters": float(np.log(len(guess.words))),
            "surprise": min(guess.surprise / (len(words) + 1), 8.0),
            "checked": float(reading.role == "checked"),
            "plain agrees": float(leaders[1][:1] == [label]),
            "sentence agrees": float(leaders[2][:1] == [label]),
            "sentence words": float(np.log(len(worded.best[label][1].words.split()))) if label in worded.best else 0.0,
            "held agrees": float(leaders[0][:1] == [label]),
        }
        if reading.rarity < WILDEST:
            found.append(Evidence(guess.words, reading, _by_sort(features | look.features, reading, len(words))))
    return found


def _by_sort(features: dict[str, float], reading: Reading, words: int) -> dict[str, float]:
    """A command or a sentence isn't among the plain answers, nor one word by itself, and that says nothing of it."""
    bare = words == 1 and not reading.rare
    return features | {
        "plain lead": 0.0 if reading.rare else features["plain lead"],
        "turn is a word": features["turn is a word"] if words == 1 else 0.0,
        "bare": float(bare),
        **{f"{name} if not bare": 0.0 if bare else features[name] for name in _BY_SORT},
    }


def _margins(label: str, fit: float, held: _Ranking, plain: _Ranking, free: _Ranking) -> dict[str, float]:
    score = held.score(label)
    rivals = [held.score(each) for each in held.best if each and each != label]
    return {
        "rivals": score - float(np.logaddexp.reduce([*rivals, held.unlisted])),
        "lead": held.lead(label),
        "chat": score - held.score(""),
        "nonsense": score - held.nonsense,
        "silence": score - held.silence,
        "top": score - held.top,
        "plain lead": plain.lead(label),
        "plain top": fit - plain.top if plain.best else 0.0,
        "free": fit - free.top,
        "free other": fit - max(free.nonsense, free.silence),
    }


def _as_a_sentence(label: str, worded: _Ranking) -> dict[str, float]:
    score = worded.score(label)
    return {
        "sentence lead": worded.lead(label),
        "sentence top": score - worded.top,
        "sentence chat": score - worded.score(""),
        "sentence nonsense": score - worded.nonsense,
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
