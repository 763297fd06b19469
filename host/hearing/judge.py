"""Evidence to a verdict, by small neural networks that training/judge fits, and by what went unsettled just before."""

import json
import math
from collections import deque
from functools import cache
from typing import Any, NamedTuple

import numpy as np

from host.data import MODELS
from host.hearing.evidence import Evidence
from host.hearing.spans import Span, Stage
from host.messages import Verdict

FILE = MODELS / "judge.json"

SECOND_TRY = 8.0  # Seconds in which someone who wasn't heard says it again.
LEADS_IN, SHORT_WORD = 0.2, 3  # Waiting for more after "I said" costs nothing. A mere "no" must be surer.
TALK_RARE = 0.15  # And for a bare answer when nobody has been.
NEARBY_DB = 7.0
ONE_BREATH = 2.0  # Longer speech gets no such benefit.
STILL_TALKING_DB = 4.0
REMARK, TALK_MEMORY = 0.9, 8.0  # Seconds of speech that count as talk, and for which the table is then chatting.
TALK_UNLIKELY = 0.4  # What is left of the odds of talk when an answer is due, or nobody has been chatting.
SAID_AGAIN = 8.0  # How many times likelier a reading gets if the first try was surely the same.


class Odds(NamedTuple):
    right: float  # That this reading is what was said.
    move: float  # That some move was said.


class Ruling(NamedTuple):
    found: Evidence
    odds: Odds
    verdict: Verdict | None


class Thresholds(NamedTuple):
    act_early: float  # The odds of being right that a first look needs,
    act: float  # and the last.
    clear: float  # The share of the odds of a move that its best reading must have.
    ask: float  # The odds of a move that are worth a check,
    ask_when_due: float  # when the host has only just asked or the words come again, and when the table is chatting.
    ask_amid_talk: float
    hopeless: float


class Networks:
    def __init__(self, fitted: dict[str, Any]) -> None:
        self.thresholds = Thresholds(**fitted["thresholds"])
        self._features: list[str] = fitted["features"]
        self._mean, self._scale = np.array(fitted["mean"]), np.array(fitted["scale"])
        self._layers = [np.array(parts) for parts in zip(*fitted["networks"], strict=True)]

    def chances(self, features: dict[str, float]) -> list[float]:
        """That the reading is right, that another move was said, and that none was."""
        inputs = (np.array([features[name] for name in self._features]) - self._mean) / self._scale
        weights, biases, out_weights, out_biases = self._layers
        raised = np.exp(np.einsum("nh,nhc->nc", np.tanh(inputs @ weights + biases), out_weights) + out_biases)
        return list((raised / raised.sum(axis=1, keepdims=True)).mean(axis=0))


@cache
def fitted() -> Networks:
    return Networks(json.loads(FILE.read_text(encoding="utf-8")))


class _Try(NamedTuple):
    end: float
    label: str
    odds: Odds


class Judge:
    def __init__(self, networks: Networks | None = None) -> None:
        self._networks = networks or fitted()
        self._needs = self._networks.thresholds
        self._unsettled: _Try | None = None
        self._remarks: deque[tuple[float, float]] = deque(maxlen=8)  # The end and the peak of each.

    def _first_try(self, span: Span) -> _Try | None:
        earlier = self._unsettled
        return earlier if earlier and 0 < span.start - earlier.end < SECOND_TRY else None

    def _is_calm(self, span: Span, peak: float) -> bool:
        """Talk from across the room, which is far fainter than this sound, doesn't count."""
        near = math.exp(peak) - NEARBY_DB
        return not any(span.start - end < TALK_MEMORY and math.exp(level) > near for end, level in self._remarks)

    def _odds(self, found: Evidence, span: Span, due: bool, calm: bool) -> Odds:
        right, other, none = self._networks.chances(found.features)
        if calm and found.features.get("bare"):
            none *= TALK_RARE
        elif (due or calm) and span.end - span.start < ONE_BREATH:
            none *= TALK_UNLIKELY
        # Someone who wasn't heard says it again, which talk seldom does.
        if (first := self._first_try(span)) and first.label == found.reading.label:
            right *= 1 + SAID_AGAIN * first.odds.right
        return Odds(right / (right + other + none), (right + other) / (right + other + none))

    def rule(self, span: Span, candidates: list[Evidence], due: bool = False) -> Ruling | None:
        """A first look acts only when sure, since the last will know more. An answer is `due` just after a question."""
        if not candidates:
            return None
        calm = self._is_calm(span, candidates[0].features["peak"])
        weighed = ((each, self._odds(each, span, due, calm)) for each in candidates)
        found, odds = max(weighed, key=lambda pair: pair[1].right)
        needs, last = self._needs, span.stage == Stage.LAST
        if odds.right >= max(needs.act if last else needs.act_early, needs.clear * odds.move):
            return Ruling(found, odds, "act")
        if found.reading.role == "lead-in" and len(found.words) > SHORT_WORD and odds.right >= LEADS_IN:
            return Ruling(found, odds, "act")
        if found.features.get("over after", math.inf) < STILL_TALKING_DB:
            return Ruling(found, odds, None)  # A check would cut across the rest of the sentence.
        first = self._first_try(span)
        again = first and first.odds.move >= needs.ask_when_due and (calm or first.label == found.reading.label)
        needed = needs.ask_when_due if due or again else needs.ask if calm else needs.ask_amid_talk
        # What needs a check anyway is asked about only when we are sure of it.
        worth_asking = last and found.reading.role == "move" and odds.move >= needed
        return Ruling(found, odds, "ask" if worth_asking else None)

    def note(self, span: Span, peak: float, ruling: Ruling | None) -> None:
        """Keep a likely answer that wasn't acted on, to be judged together with a second try."""
        if span.end - span.start > REMARK and not (ruling and ruling.odds.move >= self._needs.ask_when_due):
            self._remarks.append((span.end, peak))
        if ruling and ruling.verdict == "act":
            self._unsettled = None
        elif ruling and ruling.odds.move > self._needs.hopeless:
            self._unsettled = _Try(span.end, ruling.found.reading.label, ruling.odds)
