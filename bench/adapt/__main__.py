"""Fit models/party.npz. The stock model hears clean speech, and a copy learns to answer the same amid noise.

usage: uv run --with torch --with kaldi-native-fbank python -m bench.adapt        (about 25 minutes on two cores)

Refit the judge afterwards, since every score changes.
"""

import multiprocessing

import numpy as np
import torch
from torch.nn.functional import kl_div

from bench.adapt.lessons import Lessons
from bench.adapt.network import Network, Tensor, features
from bench.model import vosk_folder
from host.hearing import adaptation

RANK, LEARNING_RATE, STEPS, WORKERS = 16, 0.002, 1900, 2
UTTERANCES, PARTIES = 8, 2  # In each step, and how many ways each is heard.
FRAMES = (96, 108, 128, 150)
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


def _learn(teacher: Network, pupil: Network, lessons: Lessons, prior: Tensor, worker: int) -> None:
    """The workers share the pupil's parameters, and update them without waiting for each other."""
    lessons.rng = rng = np.random.default_rng([1, worker])
    optimiser = torch.optim.AdamW(pupil.parameters, LEARNING_RATE, (0.9, 0.98), weight_decay=0.02)
    schedule = torch.optim.lr_scheduler.LambdaLR(optimiser, lambda step: min((step + 1) / 40, 1 - step / STEPS))
    losses = []
    for step in range(1, STEPS + 1):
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
        if not worker and step % 100 == 0:
            print(f"step {step} of {STEPS}: loss {np.mean(losses[-100:]):.3f}", flush=True)


def main() -> None:
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(0)
    model = (vosk_folder() / "am/final.mdl").read_bytes()
    teacher, pupil, lessons = Network(model), Network(model, RANK), Lessons(np.random.default_rng(0))
    posteriors = teacher.scores(teacher.hidden(_batch(lessons, FRAMES[-1], 200)[0]), "xent").softmax(-1)
    prior = (posteriors.mean((0, 1)) + 1e-6).log()
    for parameter in pupil.parameters:
        parameter.share_memory_()
    forking = multiprocessing.get_context("fork")
    workers = [forking.Process(target=_learn, args=(teacher, pupil, lessons, prior, n)) for n in range(WORKERS)]
    for worker in workers:
        worker.start()
    for worker in workers:
        worker.join()
    if any(worker.exitcode for worker in workers):
        raise SystemExit("a worker failed, so nothing was saved")
    adaptation.save(model, pupil.changes(), adaptation.FILE)


if __name__ == "__main__":
    main()
