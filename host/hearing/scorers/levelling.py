"""Sound as the recognisers take it."""

import numpy as np

from host.hearing.front_end.ring_buffer import Samples
from host.messages.audio import RATE

PEAK = 5_000
_DITHER = np.random.default_rng(0).standard_normal(RATE, np.float32)  # Models have never heard exact silence.


def levelled(sound: Samples) -> bytes:
    """16-bit samples at one loudness: a quiet microphone otherwise costs ten points of accuracy."""
    centred = sound - sound.mean()
    scaled = centred * (PEAK / max(float(np.abs(centred).max()), 1e-6))
    return bytes((scaled + np.resize(_DITHER, len(sound))).round().astype("<i2").tobytes())
