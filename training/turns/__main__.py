"""Fit models/turns.npz.

usage: uv run --with torch python -m training.turns [--afresh] [--steps N] [--out FILE]

It goes on from the present network unless told otherwise. Refit the decision afterwards.
"""

import argparse
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch.nn.functional import binary_cross_entropy_with_logits, pad, relu, smooth_l1_loss

from host.hearing.utterances import turn_network
from host.hearing.utterances.turn_network import INPUTS, KEY, REACH, STACKED
from training import provenance
from training.turns.tables import Tables

Tensor = Any

FIRST, HIDDEN = 80, 96
BATCH, STEPS, LEARNING_RATE = 16, 7000, 0.004
BLUR = 1.5  # Steps by which a beginning may be misplaced at little cost.


class Network:
    def __init__(self) -> None:
        self._first, self._out = torch.nn.Linear(STACKED * INPUTS, FIRST), torch.nn.Linear(HIDDEN, 3 + 2 * KEY)
        self._memory = torch.nn.LSTM(FIRST, HIDDEN, batch_first=True)
        self._lag = torch.zeros(REACH, requires_grad=True)
        with torch.no_grad():
            self._memory.bias_hh_l0.zero_().requires_grad_(False)
            self._memory.bias_ih_l0[HIDDEN : 2 * HIDDEN] += torch.linspace(
                0, 3, HIDDEN
            )  # Some start with long memories.
        self.parts = {
            "first": [self._first.weight],
            "first bias": [self._first.bias],
            "gates": [self._memory.weight_ih_l0, self._memory.weight_hh_l0],
            "gates bias": [self._memory.bias_ih_l0],
            "out": [self._out.weight],
            "out bias": [self._out.bias],
            "lag": [self._lag],
        }

    def load(self, file: Path) -> None:
        with np.load(file) as stored, torch.no_grad():
            for name, parts in self.parts.items():
                values = torch.tensor(stored[name]).split([part.shape[-1] for part in parts], -1)
                for part, value in zip(parts, values, strict=True):
                    part.copy_(value)

    def save(self, file: Path) -> None:
        arrays = {name: torch.cat(parts, -1).detach().half().numpy() for name, parts in self.parts.items()}
        np.savez_compressed(file, version=turn_network.VERSION, **arrays)
        provenance.stamp(file, provenance.of_turns())

    def losses(self, inputs: Tensor, targets: Tensor) -> Tensor:
        stacked = pad(inputs, (0, 0, STACKED - 1, 0)).unfold(1, STACKED, 1).transpose(2, 3).flatten(2)
        out = self._out(self._memory(relu(self._first(stacked)))[0])
        counts, timed = targets[..., 4] > 0, targets[..., 2] > 0
        ended, word = (binary_cross_entropy_with_logits(out[..., n][counts], targets[..., n][counts]) for n in (0, 1))
        since = smooth_l1_loss(out[..., 2][timed], targets[..., 2][timed], beta=0.2)
        table, step = torch.nonzero(targets[..., 0], as_tuple=True)
        lags = torch.arange(REACH)
        pairs = pad((out[..., 3 + KEY :] @ out[..., 3 : 3 + KEY].transpose(1, 2))[table, step], (REACH, 0))
        scores = pairs.gather(1, step[:, None] + REACH - lags) + self._lag
        wanted = (-0.5 * ((lags - targets[table, step, 3][:, None]) / BLUR) ** 2).softmax(1)
        return torch.stack([ended, word, since, -(wanted * scores.log_softmax(1)).sum(1).mean()])


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("--afresh", action="store_true")
    parser.add_argument("--steps", type=int, default=STEPS)
    parser.add_argument("--out", type=Path, default=turn_network.FILE)
    arguments = parser.parse_args()
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(0)
    network, tables = Network(), Tables(np.random.default_rng(arguments.steps))
    if not arguments.afresh:
        network.load(turn_network.FILE)
    parameters = [part for parts in network.parts.values() for part in parts]
    optimiser = torch.optim.AdamW(parameters, LEARNING_RATE, (0.9, 0.98), weight_decay=0.03)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda n: min((n + 1) / 30, 1, 1.5 * (1 - n / arguments.steps))
    )
    history = []
    for step in range(1, arguments.steps + 1):
        batch = zip(*(tables.example() for _ in range(BATCH)), strict=True)
        losses = network.losses(*(torch.tensor(np.array(side)) for side in batch))
        optimiser.zero_grad()
        (losses @ torch.tensor([1, 1.5, 0.25, 0.08])).backward()
        torch.nn.utils.clip_grad_norm_(parameters, 0.5)
        optimiser.step()
        schedule.step()
        history.append(losses.tolist())
        if step % 200 == 0 or step == arguments.steps:
            print(f"step {step}: ended, word, since, beginning {np.mean(history[-200:], 0).round(3)}", flush=True)
            network.save(arguments.out)


if __name__ == "__main__":
    main()
