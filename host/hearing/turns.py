"""Proposes each short turn as it ends, even hard on the heels of other talk or on top of it."""

import math

import numpy as np

from host.hearing import turn_network
from host.hearing.spans import Span, Stage
from host.hearing.track import Floor, Track
from host.hearing.turn_network import KEY_DELAY, STEP, Belief, TurnNetwork

# Seconds after a turn's end. An earlier first look would split more cards in two.
LOOKS = {Stage.PEEK: 0.12, Stage.FIRST: 0.21, Stage.LAST: 0.40}
LIKELY, POSSIBLE = -1.1, -2.5  # The log odds of an ending that earn a look, and that earn another.
A_WORD, A_SENTENCE = -2.3, 0.2  # With less belief than this in a word, a look needs this much in an ending.
SAME_END = 0.3
SHORTEST, MARGIN = 0.12, 0.15
NEARBY = 7  # Steps over which the belief in one beginning is spread.


class Turns:
    def __init__(self, track: Track) -> None:
        self._track, self._network = track, TurnNetwork()
        self._floor = Floor(turn_network.INPUTS - 1, round(1 / STEP), track.live)
        self._earlier = track.spectrum
        self._belief = Belief(-math.inf, -math.inf, 0.0)
        self._last = Span(-math.inf, -math.inf, Stage.LAST, MARGIN)

    def propose(self) -> Span | None:
        track = self._track
        if track.frames % 2:
            self._earlier = track.spectrum
            return None
        power = turn_network.bands(self._earlier + track.spectrum)
        self._floor.learn(power, track.host_sounding)
        self._belief = self._network.step(turn_network.inputs(power, self._floor.power))
        if (stage := self._due()) is None:
            return None
        end = track.now - self._belief.since
        start = track.now - STEP * (KEY_DELAY + 1 + int(self._beginnings().argmax()))
        self._last = Span(max(min(start, end - SHORTEST), 0), end, stage, MARGIN)
        return self._last

    def _due(self) -> Stage | None:
        ended, word, since = self._belief
        now, last = self._track.now, self._last
        if ended < POSSIBLE:
            return None
        if last.stage == Stage.FIRST and LOOKS[Stage.LAST] <= now - last.end < LOOKS[Stage.LAST] + 0.1:
            return Stage.LAST
        if ended < (LIKELY if word > A_WORD else A_SENTENCE) or (
            now - since - last.end < SAME_END and last.stage != Stage.PEEK
        ):
            return None
        if since >= LOOKS[Stage.FIRST]:
            return Stage.FIRST if since < LOOKS[Stage.LAST] - 0.06 else Stage.LAST
        peeks = self._track.host_sounding and since >= LOOKS[Stage.PEEK] and now - since - last.end >= SAME_END
        return Stage.PEEK if peeks else None

    def _beginnings(self) -> turn_network.Floats:
        return np.asarray(np.convolve(self._network.beginnings(), np.hanning(NEARBY + 2)[1:-1], "same"), np.float32)

    def describe(self, span: Span) -> dict[str, float]:
        beginnings = self._beginnings()
        lag = round((self._track.now - span.start) / STEP) - KEY_DELAY - 1
        return {
            "turn ended": max(self._belief.ended, -7.0),
            "turn is a word": max(self._belief.word, -7.0),
            "turn began": math.sqrt(float(beginnings[max(lag - 4, 0) : max(lag + 5, 0)].max(initial=0))),
        }
