"""PocketSphinx: the stopgap, whose model comes in its package. It gives one hypothesis and no usable score."""

from collections import Counter
from itertools import pairwise

from host.hearing.front_end.ring_buffer import Samples
from host.hearing.scorers.levelling import levelled
from host.hearing.scorers.scorer import Hypothesis
from host.messages.audio import RATE
from host.messages.faults import Problem
from host.messages.hearing import Phrases

KEPT_SEARCHES = 6


class SphinxScorer:
    name = "PocketSphinx"
    gives_alternatives = False

    def __init__(self) -> None:
        try:
            from pocketsphinx import Decoder

            self._decoder = Decoder(lm=None, samprate=RATE, loglevel="FATAL", bestpath=False, cmn="batch")
        except ImportError as error:
            raise Problem("PocketSphinx isn't installed for this Python") from error
        except RuntimeError as error:
            raise Problem("PocketSphinx can't load its model") from error
        self._searches: dict[Phrases, str] = {}

    def knows(self, word: str) -> bool:
        return word[:1].isalpha() and self._decoder.lookup_word(word) is not None

    def prepare(self, phrases: Phrases) -> None:
        """A state for each word, and an arc for each pair of words that the phrases have."""
        if phrases in self._searches:
            return
        weighted = ((phrase.split(), weight) for phrase, weight in sorted(phrases))
        known = [words for words, weight in weighted if all(map(self.knows, words)) for _ in range(weight)]
        pairs = Counter(pair for words in known for pair in pairwise(["<s>", *words, "</s>"]))
        totals = Counter(first for first, _ in pairs.elements())
        states = {word: number for number, word in enumerate(("</s>", *totals))}
        arcs = [
            (states[first], states[second], count / totals[first], *([] if second == "</s>" else [second]))
            for (first, second), count in pairs.items()
        ]
        full = len(self._searches) == KEPT_SEARCHES
        name = self._searches.pop(next(iter(self._searches))) if full else f"search{len(self._searches)}"
        self._decoder.add_fsg(name, self._decoder.create_fsg(name, states["<s>"], 0, arcs))
        self._decoder.activate_search(name)  # The one that it replaces may have been the active one.
        self._searches[phrases] = name

    def score(self, sound: Samples, phrases: Phrases) -> list[Hypothesis]:
        self.prepare(phrases)
        self._decoder.activate_search(self._searches[phrases])
        self._decoder.start_utt()
        self._decoder.process_raw(levelled(sound), full_utt=True)
        self._decoder.end_utt()
        found = self._decoder.hyp()
        return [Hypothesis(found.hypstr)] if found else []
