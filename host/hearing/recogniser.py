"""What a recogniser must offer."""

from typing import NamedTuple, Protocol

import numpy as np

from host.hearing.ring_buffer import Samples
from host.messages import RATE

PEAK = 5_000
_DITHER = np.random.default_rng(0).standard_normal(RATE, np.float32)  # Models have never heard exact silence.


class Guess(NamedTuple):
    words: str
    fit: float  # The log likelihood of the sound alone, comparable between decodes of one sound.
    surprise: float = 0.0  # What the grammar's word pairs make of it, in nats.


class Recogniser(Protocol):
    name: str
    scores: bool  # Whether it gives rival guesses with fits, which the judge needs.

    def knows(self, word: str) -> bool: ...

    def prepare(self, phrases: tuple[str, ...]) -> None:
        """Get ready for these phrases, so that the first decode is as quick as the rest."""

    def decode(self, sound: Samples, phrases: tuple[str, ...]) -> list[Guess]: ...


def levelled(sound: Samples) -> bytes:
    """16-bit samples at one loudness: a quiet microphone otherwise costs ten points of accuracy."""
    centred = sound - sound.mean()
    scaled = centred * (PEAK / max(float(np.abs(centred).max()), 1e-6))
    return bytes((scaled + np.resize(_DITHER, len(sound))).round().astype("<i2").tobytes())
