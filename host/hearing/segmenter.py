"""Finding where someone at the table starts and stops talking, against a noisy room.

Every level here is relative to the room's own noise, so the microphone's gain doesn't matter.
"""

import math
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from host.messages import RATE

Samples = NDArray[np.float32]

HOP = RATE // 100  # Durations below count these 10 ms frames.
WINDOW = 512
BAND_EDGES = np.array([4, 10, 16, 24, 34, 48, 66, 90, 120, 160, 230])  # FFT bins: 125 Hz to 7.2 kHz.
FLOOR_MEMORY = 400
FLOOR_PERCENTILE = 30
DEEPEST_FLOOR_DB = 45  # Under the loudest recent frame. A gated microphone has no noise to measure against.
ONSET_DB = 6.5
AT_THE_TABLE_DB = 11.5  # The room's own murmur seldom peaks above this, and a voice at the table seldom below.
SWELL_DB, FAINTEST_SYLLABLE_DB = 6.0, 30.0
# Quiet frames before a first, hopeful look, and before the last. An earlier first look would split more cards in two.
LOOKS = (24, 42)
PEEK = 10  # While the host speaks there is one more, early enough to stop it as a person would.
LONGEST = 700
LONGEST_HURRIED = 170
SHORTEST = 5
LEAD = 26  # A word's first consonant can be this far ahead of its first loud frame.
KEPT = LONGEST + 300
VOWEL_BANDS = 5  # Up to 1.5 kHz.
TAIL = 50  # In noise, the "s" of "diamonds" can come this long after the sound that was taken.
NO_VOWEL_DB, WEAKER_VOWEL_DB = 10.0, 15.0  # Over the noise, and under the word before.
SETTLING = 50  # Until the room's noise is known, its babble looks like a voice.


@dataclass(frozen=True)
class Segment:
    """A stretch of sound followed by quiet. `levels` run from 1.5 s before it until now."""

    samples: Samples
    start: float
    end: float
    quiet: int  # Frames since it ended.
    levels: NDArray[np.float64]
    span: slice  # The speech within `levels`.
    hiss: float  # How far the high bands stand over the noise after the speech: a trailing "s".
    vowel: float  # How far the low bands rise over the noise within it. Every word has one; a clink or a hiss doesn't.

    @property
    def last_look(self) -> bool:
        return self.quiet == LOOKS[-1]

    @property
    def peak(self) -> float:
        return float(self.levels[self.span].max())

    @property
    def worth_decoding(self) -> bool:
        """Long speech is nearly always talk, so it is decoded once and not at every breath."""
        return self.peak >= AT_THE_TABLE_DB and (self.last_look or self.end - self.start < LONGEST_HURRIED / 100)


class Segmenter:
    def __init__(self, live: bool = False) -> None:
        """A recording may open on a word, but a `live` microphone is given time to settle."""
        self.frames = 0
        self._settled = SETTLING * live
        self._taper = np.hanning(WINDOW).astype(np.float32)
        self._window = np.zeros(WINDOW, np.float32)
        self._sound = np.zeros(2 * KEPT * HOP, np.float32)
        self._bands = np.zeros((2 * KEPT, len(BAND_EDGES) - 1))
        self._levels = np.zeros(2 * KEPT)
        self._at = KEPT  # Where the next frame goes. The buffers slide back when they fill.
        self._floor = self._weights = np.ones(len(BAND_EDGES) - 1)
        self._room = np.zeros((FLOOR_MEMORY, len(BAND_EDGES) - 1))  # Frames to take the floor from, as a ring.
        self._room_frames = 0
        self._onset: int | None = None
        self._last_loud = 0
        self._peak = self._valley = 0.0
        self._taken = 0
        self._vowel = self._taken_vowel = 0.0

    @property
    def now(self) -> float:
        return self.frames * HOP / RATE

    @property
    def someone_speaking(self) -> bool:
        return self._onset is not None and self._peak >= AT_THE_TABLE_DB

    def feed(self, sound: Samples, under_echo: Samples | None = None, peek: bool = False) -> Iterator[Segment]:
        """Take whole frames, and yield a segment at each look.

        While the host speaks, levels are read from `under_echo`, which says nothing about the room's own noise.
        """
        for at in range(0, len(sound), HOP):
            measured = sound if under_echo is None else under_echo
            level = self._measure(sound[at : at + HOP], measured[at : at + HOP], learn_room=under_echo is None)
            if segment := self._step(level, peek):
                yield segment

    def take(self) -> None:
        """The last segment is dealt with: it gets no later look, and is no part of the next."""
        self._onset = None
        self._taken, self._taken_vowel = self._last_loud + 8, self._vowel

    def _measure(self, frame: Samples, measured: Samples, learn_room: bool) -> float:
        if self._at == 2 * KEPT:
            self._sound[: KEPT * HOP] = self._sound[KEPT * HOP :]
            self._bands[:KEPT], self._levels[:KEPT] = self._bands[KEPT:], self._levels[KEPT:]
            self._at = KEPT
        at = self._at
        self._sound[at * HOP : (at + 1) * HOP] = frame
        self._window = np.concatenate([self._window[HOP:], measured])
        spectrum = np.fft.rfft(self._window * self._taper)
        self._bands[at] = np.add.reduceat(spectrum.real**2 + spectrum.imag**2, BAND_EDGES)[:-1]
        self._at += 1
        self.frames += 1
        if learn_room or self._room_frames < 30:
            self._room[self._room_frames % FLOOR_MEMORY] = self._bands[at]
            self._room_frames += 1
            if self._room_frames % 10 == 1 or self._room_frames < 30:
                self._track_floor()
        ratio = sum((self._bands[at - 2 : at + 1] @ self._weights).tolist()) / 3
        self._levels[at] = level = 10 * math.log10(max(ratio, 0.1))
        return level

    def _track_floor(self) -> None:
        recent = self._room[: self._room_frames]
        rank = len(recent) * FLOOR_PERCENTILE // 100
        floor = np.partition(recent, rank, axis=0)[rank]
        self._floor = np.maximum(floor, max(recent.max() * 10 ** (-DEEPEST_FLOOR_DB / 10), 1e-7))
        if self._room_frames < 100 and not self._settled:  # A recording may have no room noise before its first word.
            self._floor = np.maximum(np.minimum(self._floor, 10 * recent.min(axis=0)), 1e-7)
        # Total power follows vowels; the mean over bands also follows a faint "s" above the babble.
        self._weights = 0.6 / self._floor.sum() + 0.4 / self._floor / len(floor)

    def _threshold(self) -> float:
        return max(3.0 + 0.28 * self._peak, self._peak - 20)

    def _step(self, level: float, peek: bool) -> Segment | None:
        if self._onset is None:
            if level < ONSET_DB:
                return None
            self._onset, self._peak = self.frames, level
        self._peak = max(self._peak, level)
        # In a quiet room a weak syllable can be under the threshold, but a room's ringing never swells again.
        swells = level > self._valley + SWELL_DB and level > max(self._peak - FAINTEST_SYLLABLE_DB, 2 * ONSET_DB)
        if level >= self._threshold() or swells:
            self._last_loud = self.frames
        self._valley = level if level >= self._threshold() else min(self._valley, level)
        quiet = self.frames - self._last_loud
        if self.frames - self._onset > LONGEST:
            self.take()
        elif quiet in LOOKS or (peek and quiet == PEEK):
            segment = self._cut(quiet)
            if quiet == LOOKS[-1]:
                self._onset = None
            return segment
        return None

    def _cut(self, quiet: int) -> Segment | None:
        assert self._onset is not None
        shift = self._at - self.frames - 1  # From a frame's number to its place in the buffers.
        # Now that the peak is known, what opened the segment may turn out to be noise before it.
        loud = np.flatnonzero(self._levels[self._onset + shift : self._last_loud + shift + 1] >= self._threshold())
        if len(loud) < SHORTEST or self._onset + loud[0] < self._settled:
            return None
        gaps = np.flatnonzero(np.diff(loud) > LOOKS[-1])
        first = self._onset + shift + int(loud[gaps[-1] + 1] if len(gaps) else loud[0])
        end = self._last_loud + shift + 1
        lead = min(max(first - LEAD, self._taken + shift), first)
        low = (self._bands[first - 2 : end, :VOWEL_BANDS] / self._floor[:VOWEL_BANDS]).mean(axis=1)
        self._vowel = float(10 * np.log10(np.convolve(low, np.ones(3) / 3, "valid").max() + 0.1))
        if self._taken and first - shift - self._taken < TAIL and self._is_tail():
            return None
        return Segment(
            samples=self._sound[lead * HOP : self._at * HOP].copy(),
            start=(first - shift - 1) * HOP / RATE,
            end=self._last_loud * HOP / RATE,
            quiet=quiet,
            levels=self._levels[first - 150 : self._at].copy(),
            span=slice(150, 150 + end - first),
            hiss=float(10 * np.log10((self._bands[self._at - 12 : self._at, -3:] / self._floor[-3:]).mean() + 0.1)),
            vowel=self._vowel,
        )

    def _is_tail(self) -> bool:
        """Whether this sound is only the last consonant of the word that was taken just before it."""
        return self._vowel < min(self._peak, max(NO_VOWEL_DB, self._taken_vowel - WEAKER_VOWEL_DB))
