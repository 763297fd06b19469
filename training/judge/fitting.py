"""Looks to lessons, and lessons to the weights that host/hearing/odds.py reads."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import torch

from bench.mixing import Label
from host.hearing import odds
from host.hearing.evidence import LEAD_IN, Evidence, meaning
from host.hearing.spans import Span
from training.judge.tables import UNKNOWN

Tensor = Any

HIDDEN, EPOCHS, BATCH, LEARNING_RATE, DECAY = 32, 12, 128, 0.008, 0.45
JITTER = 0.3  # Of each shared feature's spread, so that no one of them is trusted too far in an unknown room.
# The turn network has heard most of these voices, and is less sure of new ones.
MORE_JITTER = {"turn is a word": 1.0, "turn ended": 0.6}
PART, SURPLUS = 0.25, 0.8  # Seconds by which a span must fall short of a move, or exceed it, to be something else.
CUT_SHORT = 2.0  # The weight of a move's first part, which is rare and costly to act on.


class Lesson(NamedTuple):
    evidence: Evidence
    right: list[bool]  # For each of its rows.
    weight: float


def lesson(span: Span, evidence: Evidence, labels: Sequence[Label], weight: float) -> Lesson:
    overlapped = (
        (min(end, span.end) - max(start, span.start), start, end, said) for start, end, said in labels if said
    )
    overlap, start, end, said = max(overlapped, default=(0.0, 0.0, 0.0, ""))
    meant = [meaning(each.reading) for each in evidence.candidates]
    if overlap < 0.1:
        return Lesson(evidence, [*(not each for each in meant), True, False], weight)
    if span.end - span.start > end - start + SURPLUS:  # As much talk as move, so only a wrong move is wrong.
        right = [*(each in ("", said) for each in meant), True, True]
    elif span.end < end - PART:  # Whatever waits for the rest will do.
        waits = [bool(each.reading and each.reading.may_go_on) for each in evidence.candidates]
        right = [*(each in (said, LEAD_IN) or wait for each, wait in zip(meant, waits, strict=True)), True, True]
        weight *= CUT_SHORT
    else:
        right = [*(each == said for each in meant), False, said not in meant]
    return Lesson(evidence, right, 0.0 if said == UNKNOWN else weight)


class _Tensors(NamedTuple):
    own: Tensor
    shared: Tensor
    against: Tensor  # What the game holds against each row. A row that is only padding gets all there is.
    right: Tensor
    weight: Tensor


def _tensors(lessons: Sequence[Lesson]) -> _Tensors:
    tables = [odds.rows(lesson.evidence) for lesson in lessons]
    own = np.zeros((len(tables), max(map(len, tables)), tables[0].shape[1]), np.float32)
    against, right = np.full(own.shape[:2], 1e4, np.float32), np.zeros(own.shape[:2], bool)
    for number, (lesson, table) in enumerate(zip(lessons, tables, strict=True)):
        own[number, : len(table)], right[number, : len(table)] = table, lesson.right
        readings = [each.reading for each in lesson.evidence.candidates]
        against[number, : len(table)] = [*(each.unlikely if each else 0 for each in readings), 0, 0]
    shared = np.array([list(lesson.evidence.shared.values()) for lesson in lessons], np.float32)
    weight = np.array([lesson.weight for lesson in lessons], np.float32)
    return _Tensors(*map(torch.tensor, (own, shared, against, right, weight)))


def _network(given: _Tensors, jitter: Tensor) -> dict[str, Tensor]:
    mean, scale = given.shared.mean(0), given.shared.std(0) + 0.05
    own, shared = given.own.shape[2], given.shared.shape[1]
    weights = {
        "own": torch.randn(own, HIDDEN) * 0.12,
        "shared": torch.randn(shared, HIDDEN) * 0.08,
        "bias": torch.zeros(1, HIDDEN),
        "out": torch.randn(HIDDEN, 1) * 0.1,
        "direct": torch.zeros(own, 1),
    }
    optimiser = torch.optim.AdamW([each.requires_grad_() for each in weights.values()], weight_decay=DECAY)
    batches = [batch for _ in range(EPOCHS) for batch in torch.randperm(len(given.own)).split(BATCH)]
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, LEARNING_RATE, len(batches), pct_start=0.1)
    for batch in batches:
        rows, around = given.own[batch], (given.shared[batch] - mean) / scale
        around = (around + jitter * torch.randn_like(around)) @ weights["shared"] + weights["bias"]
        hidden = torch.tanh(rows @ weights["own"] + around[:, None])
        scores = (hidden @ weights["out"] + rows @ weights["direct"])[..., 0] - given.against[batch]
        losses = scores.logsumexp(1) - scores.masked_fill(~given.right[batch], -1e4).logsumexp(1)
        optimiser.zero_grad()
        (losses * given.weight[batch]).mean().backward()
        optimiser.step()
        schedule.step()
    folded = {"shared": weights["shared"] / scale[:, None], "bias": weights["bias"] - mean / scale @ weights["shared"]}
    return {name: each.detach() for name, each in (weights | folded).items()}


def fit(lessons: Sequence[Lesson], count: int) -> dict[str, Any]:
    torch.set_num_threads(1)
    torch.manual_seed(0)
    given, first = _tensors(lessons), lessons[0].evidence
    jitter = torch.tensor([MORE_JITTER.get(name, JITTER) for name in first.shared])
    networks = [_network(given, jitter) for _ in range(count)]
    names = {"own names": np.array([*first.candidates[0].features]), "shared names": np.array([*first.shared])}
    return names | {name: np.stack([each[name].numpy() for each in networks]) for name in networks[0]}
