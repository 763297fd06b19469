"""Made-up rooms, music, clatter and microphones. None is the benchmark's, which can therefore test the result."""

from typing import Any

import numpy as np
import soxr
from numpy.typing import NDArray
from pywebrtc_audio import NoiseSuppressor
from scipy.signal import fftconvolve

from host.hearing.segmenter import HOP, Samples
from host.messages import RATE
from host.simulation.room import level

Chance = np.random.Generator
Numbers = NDArray[Any]


def coloured(sound: Numbers, rng: Chance, decibels: float) -> Samples:
    """Through a random, smooth equaliser."""
    spectrum = np.fft.rfft(sound)
    knots = np.array([0, 120, 300, 600, 1100, 1800, 2800, 4000, 5600, 8000])
    gains = rng.normal(0, decibels, len(knots)) + rng.normal(0, decibels) * np.linspace(-1.5, 1.5, len(knots))
    curve = np.interp(np.linspace(0, RATE / 2, len(spectrum)), knots, gains)
    return np.asarray(np.fft.irfft(spectrum * 10 ** (curve / 20), len(sound)), np.float32)


def in_a_room(sound: Samples, rng: Chance, direct_db: float) -> Samples:
    ringing, time = rng.uniform(0.15, 0.9), np.arange(RATE // 2) / RATE
    sparse = rng.random(len(time)) < 0.01 + (time / rng.uniform(0.02, 0.08)) ** 2  # Reflections crowd in over time.
    response = coloured(rng.standard_normal(len(time)) * sparse * 10 ** (-3 * time / ringing), rng, 2)
    response *= 10 ** (-direct_db / 20) / np.linalg.norm(response)
    response[0] = 1
    return np.asarray(fftconvolve(sound, response)[: len(sound)], np.float32)


def babble(talk: Samples, length: int, rng: Chance) -> Samples:
    def talker() -> Samples:
        rate = RATE * rng.uniform(0.85, 1.15)
        start = rng.integers(len(talk) - 2 * length)
        return np.asarray(soxr.resample(talk[start : start + 2 * length], rate, RATE, "LQ")[:length])

    talkers = [talker() * rng.uniform(0.5, 1) for _ in range(rng.integers(3, 11))]
    return in_a_room(np.sum(talkers, 0), rng, rng.uniform(-8, 6))


def _struck(pitches: Numbers, weights: Numbers, seconds: float, wobble: float = 0.0) -> Samples:
    time = np.arange(int(3 * seconds * RATE), dtype=np.float32) / RATE
    phases = 2 * np.pi * pitches[:, None] * (time + wobble * np.sin(35 * time))
    envelope = np.exp(-time / seconds) * np.minimum(time * 300, 1)
    return np.asarray((weights * (pitches < RATE / 2)) @ np.sin(phases, dtype=np.float32) * envelope, np.float32)


def _add(sound: Samples, at: int, part: Samples) -> None:
    sound[at : at + len(part)] += part[: len(sound) - at]


def music(length: int, rng: Chance) -> Samples:
    sound, beat = np.zeros(length, np.float32), int(RATE * rng.uniform(0.18, 0.35))
    harmonics = np.arange(1, 13, dtype=np.float32)
    for lowest in 45, 130, 180, 300:
        timbre = rng.uniform(0.1, 1, len(harmonics)) * harmonics ** -rng.uniform(0.4, 2.5) * rng.uniform(0.2, 1)
        seconds, wobble, busy = rng.uniform(0.06, 0.4), rng.choice([0, 0, 0.0005]), rng.uniform(0.2, 0.8)
        for at in range(0, length, beat):
            if rng.random() < busy:
                _add(sound, at, _struck(lowest * 2 ** (rng.integers(19) / 12) * harmonics, timbre, seconds, wobble))
    for every in 1, 2, 4:
        drum = coloured(rng.standard_normal(4096), rng, 9) * np.exp(-np.arange(4096) / rng.uniform(150, 1200))
        drum *= sound.std() / drum.std() * rng.uniform(0, 0.8)
        for at in range(beat * rng.integers(every), length, beat * every):
            _add(sound, at, drum)
    return in_a_room(sound, rng, rng.uniform(-6, 10))


def clatter(length: int, rng: Chance) -> Samples:
    """Glasses and plates, over a hum or a running tap."""
    sound = coloured(np.asarray(rng.standard_normal(length), np.float32), rng, 8)
    sound *= rng.uniform(0.01, 0.3) / sound.std()
    for at in rng.integers(length, size=int(length / RATE * rng.uniform(0.5, 5))):
        pitches = rng.uniform(300, 7500, rng.integers(3, 40))
        hit = _struck(pitches, rng.random(len(pitches)), rng.uniform(0.004, 0.06))
        _add(sound, at, hit / np.abs(hit).max() * rng.lognormal(0.3, 0.7))
    return in_a_room(sound, rng, rng.uniform(-6, 10))


def party(talk: Samples, seconds: int, rng: Chance) -> Samples:
    """At a level of 1 in the loudest frame of a typical three seconds, as the benchmark measures noise."""
    parts = babble(talk, seconds * RATE, rng), music(seconds * RATE, rng), clatter(seconds * RATE, rng)
    shares = rng.dirichlet([2.0, 0.7, 0.6]) ** 0.5
    sound = coloured(shares @ np.array([part / part.std() for part in parts]), rng, 2)
    return np.asarray(sound / np.median([level(part) for part in np.array_split(sound, seconds // 3)]), np.float32)


def through_a_microphone(sound: Samples, rng: Chance, room: Numbers) -> Samples:
    """Some clip, and some suppress noise, having listened to the `room` first."""
    sound, quirk = coloured(sound, rng, 2), rng.random()
    if quirk < 0.1:
        return np.asarray(np.clip(sound / np.abs(sound).max() * rng.uniform(1, 5), -1, 1), np.float32)
    if quirk < 0.2:
        suppressor, scale = NoiseSuppressor(level=int(rng.integers(1, 4))), 0.3 / np.abs(sound).max()
        frames = (np.concatenate([room, sound]) * scale).astype(np.float32).reshape(-1, HOP)
        return np.concatenate([suppressor.process(frame) for frame in frames])[len(room) :]
    return sound
