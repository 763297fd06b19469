"""Vosk, held to a question's phrases."""

import json
import math
import re
from collections import Counter
from itertools import pairwise
from pathlib import Path
from typing import Any

from host.hearing import vosk_model
from host.hearing.memory import release_memory
from host.hearing.recogniser import Guess, everyday_words, levelled
from host.hearing.ring_buffer import Samples
from host.messages import RATE

GRAPH_SCALE = 0.9  # Vosk scales the grammar's cost by this in its scores,
BACK_OFF = 0.5  # and gives this share of each word's probability to pairs that it wasn't given.
KEPT_SEARCHES = 7
USES = 40  # A search's graph grows with everything it hears, so it is built anew after this many decodes.
_DECIMAL_COMMA = re.compile(r"(?<=\d),(?=\d)")


class _Search:
    """A recogniser for one list of phrases. After FinalResult it starts afresh, so it can be used again."""

    def __init__(self, model: Any, phrases: tuple[str, ...], rivals: int) -> None:
        import vosk

        self._recogniser = vosk.KaldiRecognizer(model, RATE, json.dumps(phrases, ensure_ascii=False))
        self._recogniser.SetMaxAlternatives(rivals)
        self._words: Counter[str] = Counter()
        self._pairs: Counter[tuple[str, str]] = Counter()
        for phrase in phrases:
            self._words.update(words := [*phrase.split(), ""])
            self._pairs.update(pairwise(words))
        self._total = self._words.total()
        self.uses = 0

    def _cost(self, text: str) -> float:
        """What Vosk charged for these words. It depends on how we listed the phrases, so we take it back out."""
        cost, previous = 0.0, None
        for word in (*text.split(), ""):
            chance = BACK_OFF * max(self._words[word], 1) / self._total
            if previous:
                chance = BACK_OFF * max(chance, self._pairs[previous, word] / max(self._words[previous], 1))
            cost -= math.log(chance)
            previous = word
        return GRAPH_SCALE * cost

    def decode(self, sound: Samples) -> list[Guess]:
        self.uses += 1
        self._recogniser.AcceptWaveform(levelled(sound))
        # Where the decimal mark is a comma, Vosk may write numbers that way, which isn't JSON.
        result = json.loads(_DECIMAL_COMMA.sub(".", self._recogniser.FinalResult()))
        texts = [(" ".join(each["text"].split()), each["confidence"]) for each in result.get("alternatives", ())]
        return [Guess(text, score + (cost := self._cost(text)), cost) for text, score in texts]


class VoskRecogniser:
    name = "Vosk"
    scores = True

    def __init__(self, folder: Path) -> None:
        self._model = vosk_model.load(folder)
        self._decoys = tuple(word for word in everyday_words() if self.knows(word))
        self._searches: dict[tuple[str, ...], _Search] = {}
        self._free: _Search | None = None

    def knows(self, word: str) -> bool:
        return word == "[unk]" or (word[:1].isalpha() and bool(self._model.vosk_model_find_word(word) >= 0))

    def prepare(self, phrases: tuple[str, ...]) -> None:
        search = self._searches.pop(phrases, None)
        if search is None or search.uses >= USES:
            unknown = {word for word in {word for phrase in phrases for word in phrase.split()} if not self.knows(word)}
            known = tuple(phrase for phrase in phrases if not unknown or unknown.isdisjoint(phrase.split()))
            search = _Search(self._model, known or ("[unk]",), rivals=40)  # An empty list kills the process.
        self._searches[phrases] = search
        if len(self._searches) > KEPT_SEARCHES:
            del self._searches[next(iter(self._searches))]

    def decode(self, sound: Samples, phrases: tuple[str, ...]) -> list[Guess]:
        self.prepare(phrases)
        search = self._searches.pop(phrases)  # If it throws, the next decode gets a new one.
        guesses = search.decode(sound)
        self._searches[phrases] = search
        return guesses

    def decode_freely(self, sound: Samples) -> list[Guess]:
        search, self._free = self._free, None
        if search is None or search.uses >= USES:
            del search
            release_memory()
            search = _Search(self._model, self._decoys, rivals=8)
        guesses = search.decode(sound)
        self._free = search
        return guesses
