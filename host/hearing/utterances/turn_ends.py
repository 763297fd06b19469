"""Finds each short turn as it ends, even hard on the heels of other talk or on top of it."""

import math
from typing import NamedTuple

import numpy as np

from host.hearing.front_end.levels import Levels, NoiseFloor
from host.hearing.timings import TIMINGS
from host.hearing.utterances import turn_network
from host.hearing.utterances.segment import SegmentStage
from host.hearing.utterances.turn_network import KEY_DELAY, STEP, TurnEstimate, TurnNetwork

ENDED = -1.6  # The log odds of an ending that are worth scoring.
A_WORD, SENTENCE_ENDED = -2.8, -0.3  # With less belief than this in a single word, an ending needs this much.
SHORTEST = 0.12  # Seconds.
NEARBY = 7  # Steps over which the belief in one beginning is spread.


class SpeechTurn(NamedTuple):
    start: float
    end: float
    stage: SegmentStage


class TurnEnds:
    def __init__(self, levels: Levels) -> None:
        self._levels, self._network = levels, TurnNetwork()
        self._floor = NoiseFloor(turn_network.INPUTS - 1, round(1 / STEP), levels.live)
        self._earlier = levels.spectrum
        self._estimate = TurnEstimate(-math.inf, -math.inf, 0.0)
        self.latest = SpeechTurn(-math.inf, -math.inf, SegmentStage.FINAL)

    def step(self) -> SpeechTurn | None:
        """A turn comes up once at each stage."""
        levels = self._levels
        if levels.frames % 2:
            self._earlier = levels.spectrum
            return None
        power = turn_network.bands(self._earlier + levels.spectrum)
        self._floor.learn(power, levels.host_sounding)
        self._estimate = self._network.step(turn_network.inputs(power, self._floor.power))
        if (stage := self._due()) is None:
            return None
        if stage == SegmentStage.FINAL and self._estimate.ended < ENDED:  # It has lost sight of the turn.
            self.latest = self.latest._replace(stage=stage)
        else:
            end = levels.now - self._estimate.since
            start = levels.now - STEP * (KEY_DELAY + 1 + int(self._beginnings().argmax()))
            self.latest = SpeechTurn(max(min(start, end - SHORTEST), 0), end, stage)
        return self.latest

    def _due(self) -> SegmentStage | None:
        ended, word, since = self._estimate
        now, latest = self._levels.now, self.latest
        if latest.stage == SegmentStage.EARLY and now - latest.end >= TIMINGS.final:
            return SegmentStage.FINAL
        is_new = now - since - latest.end >= TIMINGS.same_edge
        if ended < (ENDED if word > A_WORD else SENTENCE_ENDED) or not (is_new or latest.stage == SegmentStage.HUSH):
            return None
        if since >= TIMINGS.early:
            return SegmentStage.EARLY if since < TIMINGS.final - 3 * STEP else SegmentStage.FINAL
        return SegmentStage.HUSH if self._levels.host_sounding and since >= TIMINGS.hush and is_new else None

    def _beginnings(self) -> turn_network.Floats:
        return np.asarray(np.convolve(self._network.beginnings(), np.hanning(NEARBY + 2)[1:-1], "same"), np.float32)

    def measure(self, start: float) -> dict[str, float]:
        lag = round((self._levels.now - start) / STEP) - KEY_DELAY - 1
        return {
            "turn ended": max(self._estimate.ended, -7.0),
            "turn is a word": max(self._estimate.word, -7.0),
            "turn began": math.sqrt(float(self._beginnings()[max(lag - 4, 0) : max(lag + 5, 0)].max(initial=0))),
        }
