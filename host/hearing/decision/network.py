"""Small neural networks, fitted by training/decision, that give each candidate its probability.

Three more rows stand for what no candidate says: talk, some other move, and an utterance that isn't finished.
"""

from collections.abc import Mapping
from functools import cache
from typing import Any

import numpy as np

from host.data import MODELS
from host.hearing.decision.inputs import Inputs
from host.hearing.utterances.turn_network import Floats

FILE = MODELS / "decision.npz"
VERSION = 1
EXTRA_ROWS = 3
TALK, OTHER_MOVE, UNFINISHED = range(-EXTRA_ROWS, 0)


def rows(own: Floats) -> Floats:
    """The candidates' own inputs, and then which of the extra rows this is."""
    table = np.pad(own, (0, EXTRA_ROWS))
    table[-EXTRA_ROWS:, -EXTRA_ROWS:] = np.eye(EXTRA_ROWS)
    return table


class Network:
    def __init__(self, stored: Mapping[str, Any]) -> None:
        self._own: list[str] = stored["own names"].tolist()
        self._shared: list[str] = stored["shared names"].tolist()
        self._weights = {name: each.astype(np.float32) for name, each in stored.items() if each.dtype.kind == "f"}

    def probabilities(self, inputs: Inputs) -> list[float]:
        own = np.array([[each[name] for name in self._own] for each in inputs.own], np.float32)
        return self.run(own, np.array([inputs.shared[name] for name in self._shared], np.float32))

    def run(self, candidates: Floats, shared: Floats) -> list[float]:
        """For each row. Several networks were fitted alike, and their answers are averaged."""
        weights, own, shared = self._weights, rows(candidates), shared[None]
        hidden = np.tanh(own @ weights["own"] + shared @ weights["shared"] + weights["bias"])
        scores = (hidden @ weights["out"] + own @ weights["direct"])[..., 0]
        raised = np.exp(scores - scores.max(axis=1, keepdims=True))
        return list((raised / raised.sum(axis=1, keepdims=True)).mean(axis=0).tolist())


@cache
def fitted() -> Network:
    with np.load(FILE) as stored:
        return Network(dict(stored))
