"""Known words as a span that hearing cuts out of a party."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
import soxr

from bench.audio import mixing
from host.channels.sound.frames import FRAME, Samples
from host.messages.audio import RATE
from host.simulation.room import level
from training import parties
from training.patch.speech import Said

NOISES, NOISE_SECONDS, ROOMS = 150, 12, 800
SHARES = {"words": 0.24, "talk": 0.34, "few voices": 0.12, "many voices": 0.28, "nobody": 0.02}
# The shares heard over a neighbour's talk, just after it, and with nothing above 4 kHz.
OVERLAPPED, FOLLOWING, NARROW = 0.22, 0.1, 0.12
MARGINS = 0.12, 0.5  # Seconds around the speech, on both sides together.
PACE, SORTED_TOGETHER = 0.16, 8
STEP = 12 * FRAME  # Few lengths keep PyTorch's kernels cached.


class TrainingExample(NamedTuple):
    words: str
    clean: Samples
    heard: list[Samples]


class TrainingExamples:
    def __init__(self, rng: np.random.Generator, speech: dict[str, list[Said]]) -> None:
        self.rng = rng
        self._speech = speech
        self._talk = mixing.running_talk("fit")
        self._noises = [parties.party(NOISE_SECONDS, rng, "fit") for _ in range(NOISES)]
        self._rooms = [parties.any_room(rng) for _ in range(ROOMS)] + mixing.rooms("fit") * (ROOMS // 30)

    def choose(self, count: int) -> list[Said]:
        sources = [self._speech[str(name)] for name in self.rng.choice(list(SHARES), count, p=list(SHARES.values()))]
        return [source[self.rng.integers(len(source))] for source in sources]

    def batches(self, size: int, times: int) -> Iterator[list[TrainingExample]]:
        """Without end. A batch is of much one length, since all of it is padded to its longest."""
        while True:
            paced = [
                Said(soxr.resample(sound, RATE * (1 + PACE * self.rng.uniform(-1, 1)), RATE, "LQ"), words)
                for sound, words in self.choose(size * SORTED_TOGETHER)
            ]
            paced.sort(key=lambda said: len(said.sound))
            for number in self.rng.permutation(SORTED_TOGETHER):
                yield self._lessons(paced[number * size : (number + 1) * size], times)

    def _remark(self, length: int) -> Samples:
        start = self.rng.integers(len(self._talk) - length)
        sound = self._talk[start : start + length]
        return sound if level(sound) > 0.2 else self._remark(length)

    def _noise(self, length: int) -> Samples:
        noise = self._noises[self.rng.integers(NOISES)]
        start = self.rng.integers(len(noise) - length)
        return noise[start : start + length]

    def _in_room(self, sound: Samples) -> Samples:
        heard = parties.through(sound, self._rooms[self.rng.integers(len(self._rooms))])
        return heard / level(heard)

    def _heard(self, speech: Samples, start: int) -> Samples:
        rng, length, before = self.rng, len(speech), RATE // 2
        near = self._in_room(parties.narrowed(speech) if rng.random() < NARROW else speech)
        snr, company = rng.uniform(2, 15) if rng.random() < 0.88 else rng.uniform(15, 45), rng.random()
        if speech.any() and company < OVERLAPPED:
            near += self._in_room(self._remark(length + before))[before:] * 10 ** (-rng.uniform(4, 11) / 20)
            snr += 5
        elif speech.any() and company < OVERLAPPED + FOLLOWING:
            remark = self._remark(before + min(start - int(RATE * rng.uniform(0.08, 0.3)), RATE // 20))
            near += self._in_room(np.pad(remark, (0, length + before - len(remark))))[before:]
        noise = (self._noise(length + RATE) + rng.random() * self._noise(length + RATE)) / 1.15 * 10 ** (-snr / 20)
        return parties.through_a_microphone(np.asarray(near + noise[RATE:], np.float32), rng, noise[:RATE])

    def _lessons(self, batch: list[Said], times: int) -> list[TrainingExample]:
        """Each is heard so many ways."""
        rng, made = self.rng, []
        length = round((len(batch[-1].sound) + RATE * rng.uniform(*MARGINS)) / STEP) * STEP
        for sound, words in batch:
            spare = length - len(sound)
            start = int(spare * rng.uniform(0.25, 0.75))
            speech = np.pad(sound / level(sound), (start, spare - start))
            # Digital silence is nothing that the model has heard, and a click keeps levelling from making a hiss of it.
            clean = speech + np.asarray(rng.standard_normal(length) * 0.002, np.float32)
            clean[-1] += 3 * (not words)
            made.append(TrainingExample(words, clean, [self._heard(speech, start) for _ in range(times)]))
        return made
