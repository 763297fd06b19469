"""Fit models/party.npz. The stock model hears clean speech, and a copy learns to answer the same amid noise.

usage: uv run --with torch --with kaldi-native-fbank python -m training.patch [--afresh] [--steps N] [--out FILE]

It goes on from the present patch unless told otherwise. Refit the judge afterwards, since every score changes.
"""

import argparse
from pathlib import Path

import numpy as np
import torch
from torch.nn.functional import kl_div

from bench.model import vosk_folder
from host.hearing import adaptation
from training.patch.lessons import Lessons
from training.patch.network import Network, Tensor, features

RANK, LEARNING_RATE, STEPS = 32, 0.001, 3000
UTTERANCES, PARTIES = 8, 2  # In each step, and how many ways each is heard.
FRAMES = (72, 84, 96, 126)
SHARPNESS = 2.0  # The decoder's scores are nearly flat in one frame, and only add up over a word.


def _batch(lessons: Lessons, frames: int, utterances: int) -> tuple[Tensor, Tensor]:
    taught = [lessons.lesson(frames, PARTIES) for _ in range(utterances)]
    sides = [clean for clean, _ in taught], [sound for _, heard in taught for sound in heard]
    clean, heard = (torch.tensor(np.array([features(sound) for sound in side])) for side in sides)
    return clean, heard


def _beliefs(network: Network, frames: Tensor, prior: Tensor) -> list[Tensor]:
    hidden = network.hidden(frames)
    heads = SHARPNESS * network.scores(hidden, "chain") + prior / 2, network.scores(hidden, "xent")
    return [head.log_softmax(-1) for head in heads]


def _learn(model: bytes, pupil: Network, steps: int, out: Path) -> None:
    teacher, lessons = Network(model), Lessons(rng := np.random.default_rng(0))
    posteriors = teacher.scores(teacher.hidden(_batch(lessons, FRAMES[-1], 200)[0]), "xent").softmax(-1)
    prior = (posteriors.mean((0, 1)) + 1e-6).log()
    optimiser = torch.optim.AdamW(pupil.parameters, LEARNING_RATE, (0.9, 0.98), weight_decay=0.02)
    schedule = torch.optim.lr_scheduler.LambdaLR(optimiser, lambda step: min((step + 1) / 40, 1 - step / steps))
    losses = []
    for step in range(1, steps + 1):
        clean, heard = _batch(lessons, int(rng.choice(FRAMES)), UTTERANCES)
        chain, xent = (
            kl_div(got, wanted.repeat_interleave(PARTIES, 0), reduction="none", log_target=True).sum(-1).mean()
            for got, wanted in zip(_beliefs(pupil, heard, prior), _beliefs(teacher, clean, prior), strict=True)
        )
        optimiser.zero_grad()
        (chain + xent / 2).backward()
        torch.nn.utils.clip_grad_norm_(pupil.parameters, 2.0)
        optimiser.step()
        schedule.step()
        losses.append(chain.item())
        if step % 100 == 0 or step == steps:
            print(f"step {step} of {steps}: loss {np.mean(losses[-100:]):.3f}", flush=True)
            adaptation.save(model, pupil.changes(), out)


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("--afresh", action="store_true")
    parser.add_argument("--steps", type=int, default=STEPS)
    parser.add_argument("--out", type=Path, default=adaptation.FILE)
    arguments = parser.parse_args()
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(0)
    model = (vosk_folder() / "am/final.mdl").read_bytes()
    pupil = Network(model, RANK)
    if not arguments.afresh:
        pupil.start_from(adaptation.changes())
    _learn(model, pupil, arguments.steps, arguments.out)


if __name__ == "__main__":
    main()
