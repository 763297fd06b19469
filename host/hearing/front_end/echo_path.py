"""One way from the speaker to the microphone: its delay and its room, learnt and held through slips and drift."""

from collections import deque

import numpy as np
from pywebrtc_audio import EchoCanceller

from host.hearing.front_end.alignment import Timeline, convolve, fit
from host.hearing.front_end.gate import is_filled
from host.hearing.front_end.ring_buffer import HOP, RingBuffer, Samples
from host.hearing.front_end.subtractor import PARTS, Subtractor
from host.messages.audio import RATE

HEADROOM = 5 * HOP  # The strongest arrival need not be the first.
TAIL = PARTS * HOP
LESSON = 80 * HOP  # A new path first learns from this much of what has just gone by.
CHECKED, FITTED = 8 * HOP, 16 * HOP
NEARBY = 30 * HOP  # How far a slip is looked for.
IN_STEP = (0.7, 1.5)  # The echo that came over the echo expected. A player's voice doesn't move this; a slip does.
TELLING, EXPLAINED = 0.25, 0.55  # Shares of the heard power: to judge the alignment by, and to move it.
TIMING_DOUBT = 3.0  # Frames aren't independent, so each says less about the timing than it claims.
SETTLED = 200  # Frames of sound. A room learnt from less, such as a tick, leaves words in what it subtracts.
SILENT = 1e-4


def decibels(sound: Samples) -> float:
    return float(10 * np.log10(np.dot(sound, sound) / max(len(sound), 1) + 1e-12))


class EchoPath:
    def __init__(self, heard: RingBuffer, played: RingBuffer, offset: int, ahead: int, drift: float) -> None:
        """Sample `n` of `heard` holds the echo of sample `n + offset` of `played`, which is known `ahead` further."""
        self._headroom = min(max(ahead - HOP, HOP // 4), HEADROOM)
        self._heard, self._expected = heard, RingBuffer(1)
        now = heard.length
        self.timeline = Timeline(played, now, offset + self._headroom, drift)
        louder = decibels(heard.last(LESSON)) - decibels(self.timeline.read(now - LESSON, now))
        self._subtractor = Subtractor(10 ** (min(louder, 20) / 10), self._headroom // HOP)
        self._suppressor = EchoCanceller(sample_rate=RATE)
        self._gains: deque[tuple[float, float]] = deque(maxlen=400)  # Each frame's level, and what subtracting took.
        self._last_sound = self.confirmed = -np.inf
        self.failures = 0  # Checks in a row.
        for end in range(now - LESSON + HOP, now + 1, HOP):
            self._process(end)
        self._trusted = self._subtractor.taps
        self._gains.clear()

    @property
    def offset(self) -> float:
        return self.timeline.offset - self._headroom

    @property
    def sounding(self) -> bool:
        return self._heard.length <= self._last_sound + TAIL

    @property
    def settled(self) -> bool:
        return len(self._gains) >= SETTLED

    @property
    def subtracted_db(self) -> float:
        """By the louder frames, since in the rest the room's noise hides how much has gone."""
        louder = sorted(self._gains)[len(self._gains) * 2 // 3 :]
        return sorted(gain for _, gain in louder)[len(louder) * 2 // 3] if louder else 0.0

    def cancel(self) -> tuple[Samples, Samples]:
        """The newest frame with the echo subtracted, and with it suppressed."""
        self.timeline.advance(self._heard.length)
        cancelled = self._process(self._heard.length)
        if timing := self._subtractor.timing:
            self.timeline.correct(timing[0], TIMING_DOUBT * timing[1])
        return cancelled

    def _process(self, end: int) -> tuple[Samples, Samples]:
        heard, played = self._heard.cut(end - HOP, end), self.timeline.read(end - HOP, end)
        gated = is_filled(heard)  # Then the echo was there, and mustn't be unlearnt or subtracted.
        expected = self._subtractor.process(heard, played, learn=not gated)
        self._expected.add(np.zeros_like(heard) if gated else expected)
        left = heard if gated else heard - expected
        if np.abs(played).max() > SILENT:
            self._last_sound = end
            if not gated:
                self._gains.append((level := decibels(heard), level - decibels(left)))
        if end > self._last_sound + RATE:
            return heard, heard
        suppressed = np.asarray(self._suppressor.process(heard + expected if gated else heard, played))
        return left if left @ left < 4 * (heard @ heard) else heard, heard if gated else suppressed

    def check(self) -> bool:
        """Whether the echo had slipped, and has been caught again."""
        heard, expected = np.diff(self._heard.last(CHECKED)), np.diff(self._expected.last(CHECKED))
        power = float(expected @ expected)
        if power <= TELLING * float(heard @ heard):
            return False
        if IN_STEP[0] < float(heard @ expected) / power < IN_STEP[1]:
            self.confirmed, self.failures, self._trusted = self._heard.length, 0, self._subtractor.taps
            return False
        self.failures += 1
        return (self.failures < 4 or self.failures % 3 == 0) and self.move(self.offset, NEARBY)

    def move(self, offset: float, reach: int) -> bool:
        """Whether the room that we know is found within `reach` of `offset`. If so, it is followed there."""
        now, shift = self._heard.length, offset - self.offset
        heard = self._heard.last(FITTED)
        found = fit(heard, self.echo(now - FITTED - reach, now + reach, shift))
        left, sharp = np.diff(heard - self._expected.last(FITTED)), np.diff(heard)
        if found.share < EXPLAINED or (1 - found.share) * (sharp @ sharp) > 0.5 * (left @ left):
            return False
        self.timeline.jump(shift + found.place - reach)
        if not IN_STEP[0] < found.gain < IN_STEP[1]:  # Someone has changed the volume.
            self._trusted = self._trusted * np.float32(found.gain)
        self._subtractor.resume(self._trusted, self.timeline.read(now - TAIL - HOP, now))
        self._expected.add(self.echo(now - FITTED, now))
        self.confirmed, self.failures, self._last_sound = now, 0, now
        return True

    def echo(self, start: int, end: int, shift: float = 0.0) -> Samples:
        """What this stretch of the microphone should hold of the host."""
        return convolve(self.timeline.read(start - TAIL + 1, end, shift), self._trusted)
