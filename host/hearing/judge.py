"""Evidence to a verdict, by small neural networks that bench/fit.py fits."""

import json
from pathlib import Path
from typing import NamedTuple

import numpy as np

from host.data import MODELS
from host.messages import Verdict

FILE = MODELS / "judge.json"


class Odds(NamedTuple):
    right: float  # That the best reading is what was said.
    move: float  # That some move was said.


class Judge:
    def __init__(self, file: Path = FILE) -> None:
        fitted = json.loads(file.read_text(encoding="utf-8"))
        self._features: list[str] = fitted["features"]
        self._thresholds: dict[str, float] = fitted["thresholds"]
        self._mean, self._scale = np.array(fitted["mean"]), np.array(fitted["scale"])
        self._networks = [[np.array(part) for part in network] for network in fitted["networks"]]

    def odds(self, features: dict[str, float]) -> Odds:
        inputs = (np.array([features[name] for name in self._features]) - self._mean) / self._scale
        chances = np.zeros(3)
        for weights, biases, out_weights, out_biases in self._networks:
            raised = np.exp(np.tanh(inputs @ weights + biases) @ out_weights + out_biases)
            chances += raised / raised.sum() / len(self._networks)
        return Odds(float(chances[0]), float(chances[0] + chances[1]))

    def verdict(self, odds: Odds, last_look: bool) -> Verdict | None:
        """A first look acts only when sure, since the last will know more."""
        if odds.right >= self._thresholds["act" if last_look else "act early"]:
            return "act"
        return "ask" if last_look and odds.move >= self._thresholds["ask"] else None
