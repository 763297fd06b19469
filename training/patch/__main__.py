"""Fit models/party.npz, so that the Vosk model picks the true words over all others amid a party.

usage: uv run --with torch --with kaldi-native-fbank python -m training.patch [--afresh] [--steps N] [--out FILE]

It goes on from the present patch unless told otherwise. Refit the decision afterwards, since every score changes.
"""

import argparse
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import torch
import vosk
from torch.nn.functional import kl_div

from bench.harness.model import vosk_folder
from host.hearing.scorers import vosk_patch
from training import provenance
from training.patch import blending, sequences, speech
from training.patch.lessons import TrainingExample, TrainingExamples
from training.patch.network import Network, Tensor, features
from training.patch.phones import Phonology

RANK, LEARNING_RATE, STEPS = 64, 0.0005, 1100
UTTERANCES, PARTIES = 8, 3  # In each step, and how many ways each is heard.
AS_THE_STOCK_MODEL = 0.4  # The weight of answering as that does for the clean speech, which keeps it from forgetting.
SMALL_SCORES = 2e-5
KEPT = 0.5  # Of what a run adds to a patch. All of it would cost recorded words from new speakers several points.


class Objective:
    def __init__(self, model: bytes, phonology: Phonology, rivals: sequences.Graph) -> None:
        self._teacher, self._phonology, self._rivals = Network(model), phonology, rivals

    def _true_words(self, scores: Tensor, batch: list[TrainingExample]) -> tuple[float, Tensor]:
        """The nats by which the true words trail all words, for each frame, and a loss with that one's gradient."""
        raised = (scores.detach() - scores.detach().amax(-1, keepdim=True)).clamp(min=-30).exp()
        likelihoods = raised.permute(1, 2, 0).contiguous().numpy()
        behind, shares = self._rivals.spread(likelihoods)
        for number, lesson in enumerate(batch):
            heard = slice(number * PARTIES, (number + 1) * PARTIES)
            true, true_shares = sequences.saying(self._phonology, lesson.words).spread(likelihoods[..., heard])
            behind[heard] -= true
            shares[..., heard] -= true_shares
        gradient = torch.tensor(shares).permute(2, 0, 1).nan_to_num().clamp(-1, 1)
        return float(behind.mean()) / len(shares), (gradient * scores).sum(-1).mean()

    def loss(self, pupil: Network, batch: list[TrainingExample]) -> tuple[float, Tensor]:
        clean = torch.tensor(np.array([features(lesson.clean) for lesson in batch]))
        heard = torch.tensor(np.array([features(sound) for lesson in batch for sound in lesson.heard]))
        hidden = pupil.hidden(heard)
        scores, got = (pupil.scores(hidden, head) for head in ("chain", "xent"))
        wanted = self._teacher.scores(self._teacher.hidden(clean), "xent").softmax(-1)
        unlike = kl_div(got.log_softmax(-1), wanted.repeat_interleave(PARTIES, 0), reduction="none").sum(-1).mean()
        behind, loss = self._true_words(scores, batch)
        return behind, loss + AS_THE_STOCK_MODEL * unlike + SMALL_SCORES * scores.square().sum(-1).mean()


def _learn(pupil: Network, objective: Objective, lessons: TrainingExamples, steps: int) -> Iterator[tuple[int, float]]:
    optimiser = torch.optim.AdamW(pupil.parameters, LEARNING_RATE, (0.9, 0.98), weight_decay=0.03, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(optimiser, lambda step: min((step + 1) / 40, 1 - step / steps))
    losses = []
    for step, batch in zip(range(1, steps + 1), lessons.batches(UTTERANCES, PARTIES), strict=False):
        behind, loss = objective.loss(pupil, batch)
        optimiser.zero_grad()
        loss.backward()
        torch.nn.utils.clip_grad_norm_(pupil.parameters, 1.0)
        optimiser.step()
        schedule.step()
        losses.append(behind)
        if step % 100 == 0 or step == steps:
            yield step, float(np.mean(losses[-100:]))


def prepare(model: bytes, rng: np.random.Generator) -> tuple[Objective, TrainingExamples]:
    vosk.SetLogLevel(-1)
    stock: Any = vosk.Model(str(vosk_folder()))
    phonology = Phonology(vosk_folder(), stock)
    lessons = TrainingExamples(rng, speech.sources(stock))
    texts = [said.words for said in lessons.choose(20_000)] + speech.other_texts(rng)
    return Objective(model, phonology, sequences.anything(phonology, texts, rng)), lessons


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("--afresh", action="store_true")
    parser.add_argument("--steps", type=int, default=STEPS)
    parser.add_argument("--out", type=Path, default=vosk_patch.FILE)
    arguments = parser.parse_args()
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.manual_seed(0)
    model = (vosk_folder() / "am/final.mdl").read_bytes()
    pupil = Network(model, RANK)
    start = None if arguments.afresh else vosk_patch.changes()
    if start:
        pupil.start_from(start)
    for step, behind in _learn(pupil, *prepare(model, np.random.default_rng(0)), arguments.steps):
        print(f"step {step} of {arguments.steps}: loss {behind:.3f} nats a frame", flush=True)
        learnt = pupil.changes()
        vosk_patch.save(model, blending.between(start, learnt, KEPT) if start else learnt, arguments.out)
        provenance.stamp(arguments.out, provenance.of_patch())


if __name__ == "__main__":
    main()
