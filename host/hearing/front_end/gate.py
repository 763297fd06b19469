"""Microphones that go dead: one with a noise gate between words, and a muted one for good."""

import numpy as np

from host.hearing.front_end.ring_buffer import HOP, Samples
from host.messages.audio import RATE

DEAD = 3e-5  # One step of 16-bit sound.
HISS, HISS_SECONDS = 0.0005, 30.0
ZEROS_BEFORE_WARNING, SOUND_BEFORE_ALL_CLEAR = 8.0, 0.3  # Seconds.
OPENING = (0.1, 8.0)  # Sound of about this length, between two silences, shows a gate,
NO_GATE = 120.0  # and this much without a break shows that it has gone.


def is_filled(frame: Samples) -> bool:
    """Whether a frame holds nothing but the hiss that `DeadInputFiller` puts in."""
    steps = np.diff(frame)
    return bool(0.6 < steps @ steps / (2 * HISS**2 * len(steps)) < 1.5 and frame.std() < 1.25 * HISS)


class DeadInputFiller:
    def __init__(self) -> None:
        self.muted = False  # A muted microphone, or one that macOS has refused us, gives exact zeros and no error.
        self._gated = False
        self._zeros = self._sound = 0.0
        self._since_dead = HISS_SECONDS
        self._chance = np.random.default_rng(0)

    def fill(self, sound: Samples) -> Samples:
        """Hearing measures everything against the room's noise, so frames that have none are given some."""
        self._watch(sound)
        dead = np.diff(sound.reshape(-1, HOP)).std(axis=1).min() < DEAD
        self._since_dead = 0.0 if dead else self._since_dead + len(sound) / RATE
        if self._since_dead >= HISS_SECONDS:
            return sound
        return sound + np.float32(HISS) * self._chance.standard_normal(len(sound), np.float32)

    def _watch(self, sound: Samples) -> None:
        seconds = len(sound) / RATE
        if sound.any():
            self._sound += seconds
            self._gated &= self._sound < NO_GATE
            if self._sound > SOUND_BEFORE_ALL_CLEAR:
                self.muted = False
        else:
            self._gated |= self._zeros > 0 and OPENING[0] < self._sound < OPENING[1]
            self._zeros, self._sound = seconds + (0.0 if self._sound else self._zeros), 0.0
            self.muted |= self._zeros > ZEROS_BEFORE_WARNING and not self._gated
