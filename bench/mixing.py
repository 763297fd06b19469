"""Scenes of our own: any clips, in a room, at any distance from the noise."""

from typing import NamedTuple

import numpy as np
from scipy.signal import fftconvolve

from bench import corpus
from host.hearing.segmenter import Samples
from host.messages import RATE

Label = tuple[float, float, str]


class Scene(NamedTuple):
    sound: Samples
    labels: list[Label]  # Each clip's start, end and meaning. Talk has no meaning.


def noise(length: int, snr: float, rng: np.random.Generator) -> Samples:
    """The benchmark's party, `snr` dB under a voice at the table."""
    scenes = corpus.script("scenes")
    parts = {role: [(clip.sound, "") for clip in corpus.clips(role)] for role in ("talk", "room", "noise")}
    sound = scenes.background(parts, length, rng)
    typical = np.median([scenes.level(sound[at : at + 3 * RATE]) for at in range(0, length, 3 * RATE)])
    return np.asarray(sound / typical * scenes.VOICE / 10 ** (snr / 20), np.float32)


def in_room(sound: Samples, rng: np.random.Generator, pause: float = 0.4) -> Samples:
    """A voice at the table, with `pause` seconds after it for the room to ring in."""
    scenes, rooms = corpus.script("scenes"), corpus.clips("room")
    room = rooms[rng.integers(len(rooms))].sound
    heard = fftconvolve(np.pad(sound, (0, int(pause * RATE))), room)[: 1 - len(room)]
    return np.asarray(heard / scenes.level(heard) * scenes.VOICE * 10 ** (rng.uniform(-2, 2) / 20), np.float32)


def mix(
    front: list[tuple[Samples, str]], snr: float, rng: np.random.Generator, pause: tuple[float, float] = (1.8, 2.6)
) -> Scene:
    parts, labels, at = [np.zeros(3 * RATE, np.float32)], [], 3.0
    for index in rng.permutation(len(front)):
        sound, meaning = front[index]
        start, end = corpus.script("scenes").spoken_span(sound)
        labels.append((at + start, at + end, meaning))
        parts.append(in_room(sound, rng, rng.uniform(*pause)))
        at += len(parts[-1]) / RATE
    voices = np.concatenate([*parts, np.zeros(RATE, np.float32)])
    voices = voices[: len(voices) // 160 * 160]
    return Scene(np.clip(voices + noise(len(voices), snr, rng), -1, 1), labels)
