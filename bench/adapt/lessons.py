"""Pairs of the same speech, clean and at a party, from the fitting speakers alone."""

import numpy as np
import soxr

from bench import corpus, prompts, synthetic
from bench.adapt import parties
from host.hearing.segmenter import HOP, Samples
from host.messages import RATE
from host.simulation.room import level

NOISES, NOISE_SECONDS = 120, 12
SHARES = {"words": 0.36, "talk": 0.42, "synthetic": 0.18, "nobody": 0.04}


def _spoken(sound: Samples) -> Samples:
    start, end = corpus.script("scenes").spoken_span(sound)
    return sound[int(max(start - 0.08, 0) * RATE) : int((end + 0.1) * RATE)]


def _fitting(*roles: str) -> list[Samples]:
    return [clip.sound for role in roles for clip in corpus.split(role, held_out=False)]


class Lessons:
    def __init__(self, rng: np.random.Generator) -> None:
        self.rng = rng
        texts = dict.fromkeys(text for _, said in prompts.SCENES.values() for text, _ in said)
        self._clips = {
            "words": [_spoken(sound) for sound in _fitting("rank", "answer", "stray")],
            "synthetic": [_spoken(synthetic.say(voice, text)) for text in texts for voice in synthetic.FITTING_VOICES],
        }
        self._talk = np.concatenate([sound / level(sound) for sound in _fitting("talk")])
        self._noises = [parties.party(self._talk, NOISE_SECONDS, rng) for _ in range(NOISES)]

    def _remark(self, longest: int) -> Samples:
        """Running speech, cut at two of its quieter spots."""
        start = self.rng.integers(len(self._talk) - 2 * longest)
        sound = self._talk[start : start + longest + RATE // 4]
        levels = corpus.script("scenes").frame_levels(sound, 320)
        first, last = levels[:15].argmin(), len(levels) - 20 + levels[-20:].argmin()
        sound = sound[320 * first + 160 : 320 * last + 160]
        return sound if level(sound) > 0.2 else self._remark(longest)

    def _speech(self, length: int) -> Samples:
        rng, sound = self.rng, np.zeros(length, np.float32)
        source = rng.choice(list(SHARES), p=list(SHARES.values()))
        if source != "nobody":
            clips = self._clips.get(source)
            said = clips[rng.integers(len(clips))] if clips else self._remark(length - int(rng.integers(RATE // 2)))
            said = soxr.resample(said, RATE * rng.uniform(0.87, 1.13), RATE, "LQ")[:length]
            start = int(np.clip(length - len(said) - RATE * rng.uniform(0.05, 0.4), 0, None))
            sound[start : start + len(said)] = said / level(said)
        return sound

    def _noise(self, length: int) -> Samples:
        noise = self._noises[self.rng.integers(NOISES)]
        start = self.rng.integers(len(noise) - length)
        return noise[start : start + length]

    def _heard(self, speech: Samples) -> Samples:
        rng, length = self.rng, len(speech) + RATE
        near = parties.in_a_room(speech, rng, rng.uniform(-3, 15))
        snr = rng.uniform(2, 16) if rng.random() < 0.8 else rng.uniform(16, 45)
        noise = (self._noise(length) + rng.random() * self._noise(length)) / 1.15 * 10 ** (-snr / 20)
        return parties.through_a_microphone(near / level(near) + noise[RATE:], rng, noise[:RATE])

    def lesson(self, frames: int, times: int) -> tuple[Samples, list[Samples]]:
        speech = self._speech(frames * HOP)
        # Digital silence is nothing that the model has heard, and a click keeps levelling from making a hiss of it.
        clean = speech + np.asarray(self.rng.standard_normal(len(speech)) * 0.002, np.float32)
        clean[-1] += 0 if speech.any() else 3
        return clean, [self._heard(speech) for _ in range(times)]
