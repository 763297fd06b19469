"""A small recurrent network that hears where a short turn at the table ends, and points back to where it began.

It goes by changes of voice and level, and knows no words. training/turns fits it.
"""

from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from host.data import MODELS

Floats = NDArray[np.float32]

FILE = MODELS / "turns.npz"
VERSION = 1
STEP = 0.02  # Seconds.
# FFT bins, from 90 Hz to 7.5 kHz. The low bands are narrow enough to show a voice's pitch.
BANDS = np.concatenate([np.arange(3, 15), np.arange(15, 33, 2), np.geomspace(33, 240, 20).round()]).astype(int)
INPUTS = len(BANDS)  # Each band, and all of them together.
STACKED = 3  # Steps that the first layer sees at once.
KEY = 8  # Numbers in the mark that each step leaves, by which a later one can point to it.
KEY_DELAY = 10  # A beginning is marked this many steps after it, when it can be told from a noise.
REACH = 160  # Steps that it can point back.
SINCE_UNIT = 0.2  # Seconds.


def bands(power: Floats) -> Floats:
    return np.asarray(np.add.reduceat(power, BANDS, axis=-1)[..., :-1], np.float32)


def inputs(power: Floats, floor: Floats) -> Floats:
    """Against the room's noise, so that neither the microphone's gain nor its colour matters."""
    whole = power.sum(axis=-1, keepdims=True) / floor.sum()
    return np.asarray(np.log10(np.concatenate([power / floor, whole], axis=-1) + 1) - 0.8, np.float32)


class TurnEstimate(NamedTuple):
    ended: float  # The log odds that a short turn has just ended,
    word: float  # and that it was one word said by itself.
    since: float  # Seconds since it ended.


@cache
def _weights() -> dict[str, Floats]:
    with np.load(FILE) as stored:
        return {name: each.astype(np.float32) for name, each in stored.items() if each.dtype.kind == "f"}


class TurnNetwork:
    def __init__(self) -> None:
        self._weights = _weights()
        self._recent = np.zeros(STACKED * INPUTS, np.float32)
        self._hidden = self._cell = np.zeros(self._weights["out"].shape[1], np.float32)
        self._keys = np.zeros((REACH, KEY), np.float32)  # The newest first.
        self._query = np.zeros(KEY, np.float32)

    def step(self, heard: Floats) -> TurnEstimate:
        weights = self._weights
        self._recent = np.concatenate([self._recent[INPUTS:], heard])
        first = np.maximum(weights["first"] @ self._recent + weights["first bias"], 0)
        gates = (weights["gates"] @ np.concatenate([first, self._hidden]) + weights["gates bias"]).reshape(4, -1)
        enter, keep, _, show = 0.5 + 0.5 * np.tanh(0.5 * gates)
        self._cell = keep * self._cell + enter * np.tanh(gates[2])
        self._hidden = show * np.tanh(self._cell)
        out = weights["out"] @ self._hidden + weights["out bias"]
        self._keys[1:] = self._keys[:-1]
        self._keys[0], self._query = out[3 : 3 + KEY], out[3 + KEY :]
        ended, word, since = out[:3].tolist()
        return TurnEstimate(ended, word, since * SINCE_UNIT)

    def beginnings(self) -> Floats:
        """The chance that the turn began at each step, from KEY_DELAY steps ago backwards."""
        scores = self._keys @ self._query + self._weights["lag"]
        raised = np.exp(scores - scores.max())
        return np.asarray(raised / raised.sum(), np.float32)
