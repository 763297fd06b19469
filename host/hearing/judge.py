"""Evidence to a verdict, by small neural networks that bench/fit.py fits, and by how talkative the table has been."""

import json
import math
from collections import deque
from functools import cache
from typing import Any, NamedTuple

import numpy as np

from host.data import MODELS
from host.hearing.evidence import Evidence
from host.hearing.segmenter import Segment
from host.messages import Verdict

FILE = MODELS / "judge.json"

TALK_MEMORY = 6.0  # Seconds in which talk fades to about a third.
NEARNESS_DB = (6.0, 3.0)  # Talk counts for nothing this far under the sound being judged, and in full this far.
MURMUR_DB = (
    10.0,
    13.0,
)  # The room's own murmur is talk too: in full for a sound this faint, and not at all this clear.
ONE_WORD = 0.7  # A short sound may be a move that we missed, so it counts for less.
SAID_AGAIN = 6.0  # Seconds.


class Odds(NamedTuple):
    right: float  # That this reading is what was said.
    move: float  # That some move was said.


class Ruling(NamedTuple):
    found: Evidence
    odds: Odds
    verdict: Verdict | None


class Networks:
    def __init__(self, fitted: dict[str, Any]) -> None:
        self.thresholds: dict[str, float] = fitted["thresholds"]
        self._features: list[str] = fitted["features"]
        self._mean, self._scale = np.array(fitted["mean"]), np.array(fitted["scale"])
        self._layers = [np.array(parts) for parts in zip(*fitted["networks"], strict=True)]

    def chances(self, features: dict[str, float]) -> list[float]:
        """That the reading is right, that another move was said, and that none was."""
        inputs = (np.array([features.get(name, 0.0) for name in self._features]) - self._mean) / self._scale
        weights, biases, out_weights, out_biases = self._layers
        raised = np.exp(np.einsum("nh,nhc->nc", np.tanh(inputs @ weights + biases), out_weights) + out_biases)
        return list((raised / raised.sum(axis=1, keepdims=True)).mean(axis=0))


@cache
def fitted() -> Networks:
    return Networks(json.loads(FILE.read_text(encoding="utf-8")))


class Judge:
    """Among people who are talking, a stray word is far more often more talk; among people who aren't, a move."""

    def __init__(self, networks: Networks | None = None) -> None:
        self._networks = networks or fitted()
        self._talk: deque[tuple[float, float, float]] = deque(maxlen=12)  # Each remark's end, peak and weight.
        self._doubted = ("", -math.inf)

    def _talkativeness(self, segment: Segment) -> float:
        far, near = NEARNESS_DB
        weights = (
            weight
            * math.exp((end - segment.start) / TALK_MEMORY)
            * min(max((peak - segment.peak + far) / (far - near), 0), 1)
            for end, peak, weight in self._talk
        )
        return min(sum(weights) + max((MURMUR_DB[1] - segment.peak) / (MURMUR_DB[1] - MURMUR_DB[0]), 0), 1.0)

    def _odds(self, found: Evidence, segment: Segment) -> Odds:
        right, other, none = self._networks.chances(found.features)
        settings = self._networks.thresholds
        # Someone who wasn't heard says it again, which talk seldom does.
        again = found.reading.label == self._doubted[0] and segment.start - self._doubted[1] < SAID_AGAIN
        talk = 0.0 if again else self._talkativeness(segment)
        none *= math.exp(settings["calm"] + settings["talk"] * talk)
        return Odds(right / (right + other + none), (right + other) / (right + other + none))

    def rule(self, segment: Segment, candidates: list[Evidence]) -> Ruling | None:
        """A first look acts only when sure, since the last will know more."""
        weighed = [(found, self._odds(found, segment)) for found in candidates]
        if not weighed:
            return None
        found, odds = max(weighed, key=lambda pair: pair[1].right)
        settings = self._networks.thresholds
        needed = (
            settings["act"] if segment.last_look else math.inf if found.reading.may_go_on else settings["act early"]
        )
        if odds.right >= max(needed, settings["clear"] * odds.move):
            return Ruling(found, odds, "act")
        # A command that needs a check anyway is asked about only when we are sure of it.
        worth_asking = segment.last_look and odds.move >= settings["ask"] and found.reading.role == "move"
        return Ruling(found, odds, "ask" if worth_asking else None)

    def let_pass(self, segment: Segment, ruling: Ruling | None) -> None:
        """This sound is over, and wasn't acted on."""
        if ruling and ruling.odds.move > self._networks.thresholds["hopeless"]:
            self._doubted = ruling.found.reading.label, segment.end
        if not ruling or ruling.odds.move < self._networks.thresholds["ask"]:
            self._talk.append((segment.end, segment.peak, ONE_WORD if segment.end - segment.start < 0.8 else 1.0))

    def hopeless(self, ruling: Ruling | None) -> bool:
        """Whether a second look at the same sound would be wasted."""
        return not ruling or ruling.odds.move < self._networks.thresholds["hopeless"]
