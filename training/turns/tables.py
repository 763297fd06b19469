"""A few seconds at a made-up table, with its turns marked. Sounds are added as band powers, which costs little."""

from itertools import pairwise
from typing import NamedTuple

import numpy as np
import soxr
from numpy.lib.stride_tricks import sliding_window_view
from scipy.fft import rfft

from bench.audio import corpus, mixing, prompts, split, synthetic
from host.channels.sound.frames import FRAME, Samples
from host.hearing.utterances import turn_network
from host.hearing.utterances.turn_network import KEY_DELAY, REACH, SINCE_UNIT, STEP, Floats
from host.messages.audio import RATE
from host.simulation.room import level
from training import parties

STEPS, WINDOW = 250, 512
NOISES, ROOMS, COPIES = 40, 300, 3
PARTING = 0.42  # Seconds of silence after which the same voice has begun another turn.
LONGEST = REACH - 22
ENDED, UNSURE = (7, 23), (3, 29)  # Steps after a turn in which it has just ended, and in which either answer will do.
OVERLAPPED = 0.35
_TAPER = np.hanning(WINDOW).astype(np.float32)


class Voice(NamedTuple):
    power: Floats  # Step by band.
    turns: list[tuple[int, int]]
    word: bool


class Example(NamedTuple):
    inputs: Floats
    targets: Floats  # Step by: ended, word, since, how far back its beginning is marked, whether the step counts.


def _powers(sound: Samples) -> Floats:
    frames = sliding_window_view(np.pad(sound, (WINDOW - FRAME, 0)), WINDOW)[::FRAME]
    power = turn_network.bands(np.abs(rfft(frames * _TAPER)) ** 2)
    return np.asarray(power[: len(power) // 2 * 2].reshape(-1, 2, power.shape[1]).sum(axis=1))


def _word(sound: Samples) -> tuple[int, int]:
    """The steps of a recorded word, without the clicks and the noise that many recordings have around it."""
    power = mixing.powers(sound, 2 * FRAME)
    loud = np.flatnonzero(power > min(max(power.max() / 250, 5 * np.quantile(power, 0.25)), power.max() / 12))
    stretches = np.split(loud, np.flatnonzero(np.diff(loud) > 7) + 1)
    word = max(stretches, key=lambda steps: float(np.sqrt(power[steps]).sum()))
    return int(word[0]), int(word[-1]) + 1


def _turns(sound: Samples, whole: bool) -> list[tuple[int, int]]:
    if whole:
        start, end = mixing.spoken_span(sound)
        return [(round(start / STEP), round(end / STEP))]
    power = mixing.powers(sound, 2 * FRAME)
    loud = np.flatnonzero(power > power.max() / 200)
    edges = [0, *(np.flatnonzero(np.diff(loud) > PARTING / STEP) + 1), len(loud)]
    return [(int(loud[first]), int(loud[last - 1]) + 1) for first, last in pairwise(edges)]


class Tables:
    def __init__(self, rng: np.random.Generator, use: split.Use = "fit") -> None:
        self._rng = rng
        self._rooms = [parties.any_room(rng) for _ in range(ROOMS)] + mixing.rooms(use) * (ROOMS // 15)
        roles = "rank", "hint", "answer", "command", "name", "stray"
        clips = [clip for role in roles for clip in corpus.clips(role, use) if not clip.source.endswith("-cut")]
        self._words = [self._voice(clip.sound, True, True, recorded=True) for clip in clips * COPIES]
        texts = dict.fromkeys(text for _, said in prompts.SCENES.values() for text, _ in said)
        self._phrases = [
            self._voice(mixing.trimmed(synthetic.say(voice, text)), True, " " not in text)
            for text in texts
            for voice in split.VOICES[use]
        ]
        remarks = [sound for _ in range(COPIES) for sound, _ in mixing.remarks(corpus.clips("talk", use), rng)]
        self._talk = [self._voice(self._shortened(sound), False, False) for sound in remarks if len(sound) > RATE // 2]
        self._noises = [_powers(parties.party(12, rng, use)) for _ in range(NOISES)]

    def _shortened(self, remark: Samples) -> Samples:
        """Some are cut as short as a wordy answer, which the corpus has no recording of."""
        if len(remark) < 2 * RATE or self._rng.random() < 0.7:
            return remark
        return remark[: RATE // 2 + 800 * int(mixing.powers(remark[RATE // 2 : 3 * RATE // 2], 800).argmin()) + 400]

    def _voice(self, sound: Samples, whole: bool, word: bool, recorded: bool = False) -> Voice:
        rng = self._rng
        sound = soxr.resample(sound, RATE * rng.uniform(0.85, 1.18), RATE, "LQ")
        sound = parties.narrowed(sound) if rng.random() < 0.1 else sound
        heard = parties.through(np.pad(sound, (0, RATE * 2 // 3)), self._rooms[rng.integers(len(self._rooms))])
        return Voice(_powers(heard / level(heard)), [_word(sound)] if recorded else _turns(sound, whole), word)

    def _any(self, voices: list[Voice]) -> Voice:
        """At another pace, so that a few hundred recordings can't be learnt by heart."""
        power, turns, word = voices[self._rng.integers(len(voices))]
        pace = self._rng.uniform(0.8, 1.3)
        steps = np.arange(0, len(power) - 1, pace).round().astype(int)
        return Voice(power[steps], [(round(start / pace), round(end / pace)) for start, end in turns], word)

    def _coloured(self, power: Floats, decibels: float) -> Floats:
        count = power.shape[1]
        curve = np.interp(np.linspace(0, 5, count), range(6), self._rng.normal(0, (2, 1.5, 1.5, 2.5, 4, 5)))
        coloured = power * (10 ** (curve / 10)).astype(np.float32)
        return np.asarray(coloured * (10 ** (decibels / 10) * power.sum() / coloured.sum()), np.float32)

    def _noise(self) -> Floats:
        noise = self._noises[self._rng.integers(NOISES)]
        start = self._rng.integers(len(noise) - STEPS)
        return noise[start : start + STEPS]

    def _lay(self, power: Floats, voice: Voice, at: int, decibels: float) -> None:
        part = self._coloured(voice.power, decibels)[max(-at, 0) : max(STEPS - at, 0)]
        power[max(at, 0) : max(at, 0) + len(part)] += part

    def _gap(self) -> int:
        low, high = ((-0.1, 0.1), (0.1, 0.45), (0.45, 1.8))[self._rng.choice(3, p=(0.07, 0.38, 0.55))]
        return round(self._rng.uniform(low, high) / STEP)

    def example(self) -> Example:
        rng = self._rng
        snr = rng.uniform(4, 20) if rng.random() < 0.85 else rng.uniform(20, 50)
        power = self._coloured(self._noise() + rng.random() * self._noise(), -snr - 1.2)
        targets = np.zeros((STEPS, 5), np.float32)
        targets[:, 4] = 1
        at, marks, talked = int(rng.integers(-60, 70)), [], False
        while at < STEPS - 20:
            talked = rng.random() < (0.25 if talked else 0.5)
            voice = self._any(self._talk if talked else self._words if rng.random() < 0.72 else self._phrases)
            at -= voice.turns[0][0]
            self._lay(power, voice, at, loudness := rng.uniform(-2.5, 2.5))
            marks += [(at + start, at + end, voice.word) for start, end in voice.turns]
            if not talked and snr > 9 and rng.random() < OVERLAPPED:
                under = self._any(self._talk)
                under_at = at + 15 - int(rng.uniform(0.15, 0.85) * under.turns[-1][1])
                self._lay(power, under, under_at, loudness - rng.uniform(2, 10))
                for _, end in under.turns:
                    targets[max(under_at + end + UNSURE[0], 0) : max(under_at + end + UNSURE[1], 0), 4] = 0
            at += voice.turns[-1][1] + self._gap()
        for start, end, word in marks:
            _mark(targets, start, end, word)
        rank = int(STEPS * rng.uniform(0.08, 0.32))
        floor = np.maximum(np.partition(power, rank, axis=0)[rank], power.max() * 10**-4.5)
        return Example(turn_network.inputs(power, floor), targets)


def _mark(targets: Floats, start: int, end: int, word: bool) -> None:
    if end - start > LONGEST or end < 0:
        return
    targets[end + UNSURE[0] : end + UNSURE[1], 4] = 0
    if start >= 0:
        steps = np.arange(end + UNSURE[0], min(end + UNSURE[1], STEPS))
        targets[steps, 2] = (steps - end) * STEP / SINCE_UNIT
        steps = np.arange(end + ENDED[0], min(end + ENDED[1], STEPS))
        targets[steps, 0], targets[steps, 1], targets[steps, 4] = 1, word, 1
        targets[steps, 3] = np.maximum(steps - start - KEY_DELAY, 0)
