"""Pairs of the same speech, clean and at a party, from the fitting speakers alone."""

from collections import Counter

import numpy as np
import soxr

from bench import corpus, mixing, prompts, split, synthetic
from host.channels.sound.frames import FRAME, Samples
from host.messages import RATE
from host.simulation.room import level
from training import parties

NOISES, NOISE_SECONDS, ROOMS = 120, 12, 600
SHARES = {"words": 0.46, "talk": 0.32, "synthetic": 0.19, "nobody": 0.03}
OVERLAPPED, NARROW = 0.3, 0.12  # The shares heard over a neighbour's talk, and with nothing above 4 kHz.


class Lessons:
    def __init__(self, rng: np.random.Generator) -> None:
        self._rng = rng
        roles = "rank", "card", "suit", "hint", "answer", "command", "name", "stray"
        words = [clip for role in roles for clip in corpus.clips(role, "fit")]
        counts = Counter(clip.text for clip in words)
        texts = dict.fromkeys(text for _, said in prompts.SCENES.values() for text, _ in said)
        spoken = [synthetic.say(voice, text) for text in texts for voice in split.VOICES["fit"]]
        self._clips = {
            # Rare words come up more often, or the model would lean to "five" and "eight" as the corpus does.
            "words": [
                sound
                for clip in words
                for sound in [mixing.trimmed(clip.sound, 0.08)] * min(round(100 / counts[clip.text]) or 1, 5)
            ],
            "synthetic": [mixing.trimmed(sound, 0.08) for sound in spoken],
        }
        self._talk = mixing.running_talk("fit")
        self._noises = [parties.party(NOISE_SECONDS, rng, "fit") for _ in range(NOISES)]
        self._rooms = [parties.any_room(rng) for _ in range(ROOMS)] + mixing.rooms("fit") * (ROOMS // 20)

    def _remark(self, longest: int) -> Samples:
        """Running speech, cut at two of its quieter spots."""
        start = self._rng.integers(len(self._talk) - 2 * longest - RATE)
        sound = self._talk[start : start + longest + RATE // 4]
        powers = mixing.powers(sound, 320)
        first, last = powers[:12].argmin(), len(powers) - 12 + powers[-12:].argmin()
        sound = sound[320 * first + 160 : 320 * last + 160]
        return sound if level(sound) > 0.2 else self._remark(longest)

    def _said(self, source: str, length: int) -> Samples:
        if source == "talk":
            return self._remark(length - int(self._rng.integers(RATE // 4)))
        fitting = [sound for sound in self._clips[source] if len(sound) <= length]
        return fitting[self._rng.integers(len(fitting))]

    def _speech(self, length: int) -> Samples:
        rng, sound = self._rng, np.zeros(length, np.float32)
        source = rng.choice(list(SHARES), p=list(SHARES.values()))
        if source != "nobody":
            said = soxr.resample(self._said(source, length), RATE * rng.uniform(0.87, 1.13), RATE, "LQ")[:length]
            start = int(np.clip(length - len(said) - RATE * rng.uniform(0.0, 0.25), 0, None))
            sound[start : start + len(said)] = said / level(said)
        return sound

    def _noise(self, length: int) -> Samples:
        noise = self._noises[self._rng.integers(NOISES)]
        start = self._rng.integers(len(noise) - length)
        return noise[start : start + length]

    def _in_room(self, sound: Samples) -> Samples:
        heard = parties.through(sound, self._rooms[self._rng.integers(len(self._rooms))])
        return heard / level(heard)

    def _heard(self, speech: Samples) -> Samples:
        rng, length = self._rng, len(speech) + RATE
        near = self._in_room(parties.narrowed(speech) if rng.random() < NARROW else speech)
        snr = rng.uniform(2, 15) if rng.random() < 0.85 else rng.uniform(15, 45)
        if speech.any() and rng.random() < OVERLAPPED:
            near += self._in_room(self._remark(length + RATE))[-len(near) :] * 10 ** (-rng.uniform(3, 11) / 20)
            snr += 5
        noise = (self._noise(length) + rng.random() * self._noise(length)) / 1.15 * 10 ** (-snr / 20)
        return parties.through_a_microphone(np.asarray(near + noise[RATE:], np.float32), rng, noise[:RATE])

    def lesson(self, frames: int, times: int) -> tuple[Samples, list[Samples]]:
        speech = self._speech(frames * FRAME)
        # Digital silence is nothing that the model has heard, and a click keeps levelling from making a hiss of it.
        clean = speech + np.asarray(self._rng.standard_normal(len(speech)) * 0.002, np.float32)
        if not speech.any():
            clean[-1] += 3
        return clean, [self._heard(speech) for _ in range(times)]
