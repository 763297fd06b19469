"""Vosk, held to a question's phrases."""

import json
import math
import re
from collections import Counter
from functools import lru_cache
from itertools import pairwise
from pathlib import Path
from typing import Any

from host.hearing.front_end.ring_buffer import Samples
from host.hearing.scorers import vosk_model
from host.hearing.scorers.levelling import levelled
from host.hearing.scorers.memory import release_memory
from host.hearing.scorers.scorer import Hypothesis
from host.messages.audio import RATE
from host.messages.hearing import Phrases

GRAPH_SCALE = 0.9  # Vosk scales the grammar's cost by this in its scores,
BACK_OFF = 0.5  # and gives this share of each word's probability to pairs that it wasn't given.
RIVALS, KEPT_SEARCHES, KNOWN_PHRASES = 32, 5, 20_000
# A search's graph grows with everything it hears. It is built anew after this many decodes: at the next question, or
# at the latest when it has had the most.
USES, MOST_USES = 40, 80
_DECIMAL_COMMA = re.compile(r"(?<=\d),(?=\d)")


class _Search:
    """A recogniser for one list of phrases. After FinalResult it starts afresh, so it can be used again."""

    def __init__(self, model: Any, phrases: Counter[str]) -> None:
        import vosk

        self._recogniser = vosk.KaldiRecognizer(model, RATE, json.dumps(list(phrases.elements()), ensure_ascii=False))
        self._recogniser.SetMaxAlternatives(RIVALS)
        self._words: Counter[str] = Counter()
        self._pairs: Counter[tuple[str, str]] = Counter()
        for phrase, times in phrases.items():
            for pair in pairwise([*phrase.split(), ""]):
                self._words[pair[0]] += times
                self._pairs[pair] += times
        self._words[""] = phrases.total()
        self._total = self._words.total()
        self.uses = 0

    def _cost(self, text: str) -> float:
        """What Vosk charged for these words, which we take back out to know how well they fit the sound alone."""
        cost, previous = 0.0, None
        for word in (*text.split(), ""):
            chance = BACK_OFF * max(self._words[word], 1) / self._total
            if previous:
                chance = BACK_OFF * max(chance, self._pairs[previous, word] / max(self._words[previous], 1))
            cost -= math.log(chance)
            previous = word
        return GRAPH_SCALE * cost

    def decode(self, sound: Samples) -> list[Hypothesis]:
        self.uses += 1
        self._recogniser.AcceptWaveform(levelled(sound))
        # Where the decimal mark is a comma, Vosk may write numbers that way, which isn't JSON.
        result = json.loads(_DECIMAL_COMMA.sub(".", self._recogniser.FinalResult()))
        texts = [(" ".join(each["text"].split()), each["confidence"]) for each in result.get("alternatives", ())]
        return [Hypothesis(text, score + (cost := self._cost(text)), -cost) for text, score in texts]


class VoskScorer:
    name = "Vosk"
    gives_alternatives = True

    def __init__(self, folder: Path) -> None:
        self._model = vosk_model.load(folder)
        self._searches: dict[Phrases, _Search] = {}
        self._knows_all = lru_cache(KNOWN_PHRASES)(lambda phrase: all(map(self.knows, phrase.split())))

    def knows(self, word: str) -> bool:
        return word == "[unk]" or (word[:1].isalpha() and bool(self._model.vosk_model_find_word(word) >= 0))

    def prepare(self, phrases: Phrases) -> None:
        search = self._searches.pop(phrases, None)
        if search is None or search.uses >= USES:
            del search
            if len(self._searches) == KEPT_SEARCHES:
                del self._searches[next(iter(self._searches))]
            release_memory()
            known = Counter({phrase: weight for phrase, weight in sorted(phrases) if self._knows_all(phrase)})
            search = _Search(self._model, known or Counter(["[unk]"]))  # An empty list kills the process.
        self._searches[phrases] = search

    def score(self, sound: Samples, phrases: Phrases) -> list[Hypothesis]:
        if phrases not in self._searches or self._searches[phrases].uses >= MOST_USES:
            self.prepare(phrases)
        search = self._searches.pop(phrases)  # If it throws, the next decode gets a new one.
        hypotheses = search.decode(sound)
        self._searches[phrases] = search
        return hypotheses
