"""How likely each meaning of a look is, by small neural networks that training/judge fits.

They score every candidate, and two that stand for what the recogniser didn't list: talk, and some other move. The
scores become chances that add up to one, and candidates that mean the same pool theirs.
"""

from collections import Counter
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from host.data import MODELS
from host.hearing.evidence import Candidate, Evidence, meaning
from host.hearing.turn_network import Floats
from host.messages import Reading

FILE = MODELS / "judge.npz"
VERSION = 3
UNLISTED_TALK, UNLISTED_MOVE = -2, -1  # Their rows, after the candidates'.


class Option(NamedTuple):
    words: str
    reading: Reading
    chance: float


class Chances(NamedTuple):
    options: list[Option]  # One for each meaning that is a move, in its likeliest words.
    other: float  # That some other move was said,
    none: float  # and that none was.


def rows(evidence: Evidence) -> Floats:
    """The candidates' own features, and then which of the two unlisted rows this is."""
    listed = np.array([list(each.features.values()) for each in evidence.candidates], np.float32)
    table = np.zeros((len(listed) + 2, listed.shape[1] + 2), np.float32)
    table[:-2, :-2], table[-2:, -2:] = listed, np.eye(2)
    return table


class Networks:
    def __init__(self, weights: dict[str, NDArray[np.generic]]) -> None:
        self._shared: list[str] = weights["shared names"].tolist()
        self._weights = {name: each.astype(np.float32) for name, each in weights.items() if "names" not in name}

    def _scores(self, evidence: Evidence) -> Floats:
        """Network by row."""
        weights, own = self._weights, rows(evidence)
        shared = np.array([[evidence.shared[name] for name in self._shared]], np.float32)
        hidden = np.tanh(own @ weights["own"] + shared @ weights["shared"] + weights["bias"])
        return np.asarray((hidden @ weights["out"] + own @ weights["direct"])[..., 0], np.float32)

    def chances(self, evidence: Evidence) -> Chances:
        scores = self._scores(evidence)
        scores[:, :-2] -= [each.reading.unlikely if each.reading else 0.0 for each in evidence.candidates]
        raised = np.exp(scores - scores.max(axis=1, keepdims=True))
        chances = (raised / raised.sum(axis=1, keepdims=True)).mean(axis=0).tolist()
        pooled, likeliest = Counter[str](), dict[str, Candidate]()
        for chance, candidate in sorted(zip(chances, evidence.candidates, strict=False), key=lambda pair: -pair[0]):
            pooled[meant := meaning(candidate.reading)] += chance
            likeliest.setdefault(meant, candidate)
        options = [
            Option(it.words, it.reading, pooled[meant]) for meant, it in likeliest.items() if meant and it.reading
        ]
        return Chances(options, chances[UNLISTED_MOVE], pooled[""] + chances[UNLISTED_TALK])


@cache
def fitted() -> Networks:
    with np.load(FILE) as stored:
        return Networks(dict(stored))
