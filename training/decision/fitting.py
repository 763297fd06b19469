"""Lessons to the weights that host/hearing/decision/network.py reads."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import torch

from host.hearing.decision import network
from training.decision.lessons import TrainingExample

Tensor = Any
Names = tuple[list[str], list[str]]  # Of a candidate's own inputs, and of the shared ones.

HIDDEN, EPOCHS, BATCH, LEARNING_RATE, DECAY = 48, 14, 128, 0.008, 0.35
JITTER = 0.06  # Of each shared input's spread, so that no one of them is trusted too far in an unknown room.
KNOWN_VOICE = 0.6  # The weight of a speaker whom the acoustic models have heard, and are surer of than of any guest.


class _Batch(NamedTuple):
    own: Tensor  # The rows of all its lessons, one after another.
    lesson: Tensor  # Whose each row is.
    right: Tensor
    shared: Tensor
    weight: Tensor


def _batch(lessons: Sequence[TrainingExample]) -> _Batch:
    tables = [network.rows(lesson.own) for lesson in lessons]
    arrays = (
        np.concatenate(tables),
        np.repeat(np.arange(len(tables)), list(map(len, tables))),
        np.concatenate([lesson.right for lesson in lessons]),
        np.array([lesson.shared for lesson in lessons]),
        np.array([lesson.weight * (1 if lesson.new else KNOWN_VOICE) for lesson in lessons], np.float32),
    )
    return _Batch(*map(torch.tensor, arrays))


def _loss(scores: Tensor, batch: _Batch) -> Tensor:
    raised = scores.clamp(-35, 35).exp()
    every, right = (
        torch.zeros(len(batch.weight)).index_add(0, batch.lesson, each) for each in (raised, raised * batch.right)
    )
    return ((every.log() - right.log()) * batch.weight).mean()


def _network(lessons: Sequence[TrainingExample], rng: np.random.Generator) -> dict[str, Tensor]:
    order = rng.permutation(len(lessons))
    batches = [_batch([lessons[n] for n in part]) for part in np.array_split(order, len(order) // BATCH)]
    own, shared = torch.cat([each.own for each in batches[:20]]), torch.cat([each.shared for each in batches])
    own_mean, own_scale, mean, scale = own.mean(0), own.std(0) + 0.3, shared.mean(0), shared.std(0) + 0.1
    for batch in batches:
        batch.own.sub_(own_mean).div_(own_scale)
    weights = {
        "own": torch.randn(len(own_mean), HIDDEN) * 0.08,
        "shared": torch.randn(len(mean), HIDDEN) * 0.06,
        "bias": torch.zeros(1, HIDDEN),
        "out": torch.randn(HIDDEN, 1) * 0.1,
        "direct": torch.zeros(len(own_mean), 1),
    }
    optimiser = torch.optim.AdamW([each.requires_grad_() for each in weights.values()], weight_decay=DECAY)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, LEARNING_RATE, EPOCHS * len(batches), pct_start=0.1)
    for batch in (batches[n] for _ in range(EPOCHS) for n in rng.permutation(len(batches))):
        around = (batch.shared - mean) / scale
        around = (around + JITTER * torch.randn_like(around)) @ weights["shared"] + weights["bias"]
        hidden = torch.tanh(batch.own @ weights["own"] + around[batch.lesson])
        optimiser.zero_grad()
        _loss((hidden @ weights["out"] + batch.own @ weights["direct"])[:, 0], batch).backward()
        optimiser.step()
        schedule.step()
    folded = {
        "own": weights["own"] / own_scale[:, None],
        "direct": weights["direct"] / own_scale[:, None],
        "shared": weights["shared"] / scale[:, None],
        "bias": weights["bias"] - mean / scale @ weights["shared"] - own_mean / own_scale @ weights["own"],
    }
    return {name: each.detach() for name, each in (weights | folded).items()}


def fit(lessons: Sequence[TrainingExample], names: Names, count: int, seed: int = 0) -> dict[str, Any]:
    torch.set_num_threads(1)
    torch.manual_seed(seed)
    networks = [_network(lessons, np.random.default_rng([seed, number])) for number in range(count)]
    named = {"own names": np.array(names[0]), "shared names": np.array(names[1])}
    return named | {name: np.stack([each[name].numpy() for each in networks]) for name in networks[0]}
