"""The recent past of a stream of sound."""

import numpy as np
from numpy.typing import NDArray

from host.messages.audio import RATE

Samples = NDArray[np.float32]

HOP = RATE // 100


class RingBuffer:
    """The last few seconds of a stream, addressed by the count of its samples."""

    def __init__(self, seconds: int = 14) -> None:
        self._kept = seconds * RATE
        self._sound = np.zeros(2 * self._kept, np.float32)
        self._at = self._kept
        self.length = 0

    def add(self, sound: Samples) -> None:
        self.length += len(sound)
        sound = sound[-self._kept :]
        if self._at + len(sound) > len(self._sound):
            self._sound[: self._kept] = self._sound[self._at - self._kept : self._at]
            self._at = self._kept
        self._sound[self._at : self._at + len(sound)] = sound
        self._at += len(sound)

    def cut(self, start: int, end: int) -> Samples:
        """What is forgotten, or still to come, is silence. Within the stream this is a view."""
        first, last = self._at - self.length + start, self._at - self.length + end
        if first >= 0 and last <= self._at:
            return self._sound[first:last]
        sound, known = np.zeros(end - start, np.float32), self._sound[max(first, 0) : max(min(last, self._at), 0)]
        sound[max(-first, 0) :][: len(known)] = known
        return sound

    def last(self, count: int) -> Samples:
        return self.cut(self.length - count, self.length)
