"""Made-up rooms, music, clatter and microphones."""

from typing import Any

import numpy as np
import soxr
from numpy.typing import NDArray
from pywebrtc_audio import NoiseSuppressor
from scipy.fft import irfft, next_fast_len, rfft
from scipy.signal import fftconvolve

from bench.audio import corpus, mixing
from bench.audio.split import Use
from host.channels.sound.frames import FRAME, Samples
from host.messages.audio import RATE

Chance = np.random.Generator
Numbers = NDArray[Any]


def coloured(sound: Numbers, rng: Chance, decibels: float) -> Samples:
    """Through a random, smooth equaliser."""
    size = next_fast_len(len(sound), real=True)
    spectrum = rfft(sound, size)
    knots = np.array([0, 120, 300, 600, 1100, 1800, 2800, 4000, 5600, 8000])
    gains = rng.normal(0, decibels, len(knots)) + rng.normal(0, decibels) * np.linspace(-1.5, 1.5, len(knots))
    curve = np.interp(np.linspace(0, RATE / 2, len(spectrum)), knots, gains)
    return np.asarray(irfft(spectrum * 10 ** (curve / 20), size)[: len(sound)], np.float32)


def room(rng: Chance, direct_db: float, ringing: float) -> Samples:
    """A response whose direct sound is `direct_db` over the rest, and which falls 60 dB in `ringing` seconds."""
    time = np.arange(int(0.6 * ringing * RATE)) / RATE
    sparse = rng.random(len(time)) < 0.01 + (time / rng.uniform(0.02, 0.08)) ** 2  # Reflections crowd in over time.
    response = coloured(rng.standard_normal(len(time)) * sparse * 10 ** (-3 * time / ringing), rng, 2)
    response *= 10 ** (-direct_db / 20) / np.linalg.norm(response)
    response[0] = 1
    return response


def any_room(rng: Chance) -> Samples:
    """One in four is bare."""
    if rng.random() < 0.25:
        return room(rng, rng.uniform(-8, 2), rng.uniform(0.6, 1.5))
    return room(rng, rng.uniform(-5, 14), rng.uniform(0.15, 0.8))


def through(sound: Samples, response: Samples) -> Samples:
    return np.asarray(fftconvolve(sound, response)[: len(sound)], np.float32)


def in_a_room(sound: Samples, rng: Chance, direct_db: float) -> Samples:
    return through(sound, room(rng, direct_db, rng.uniform(0.15, 0.9)))


def narrowed(sound: Samples) -> Samples:
    """As by a telephone or a Bluetooth headset."""
    return np.resize(soxr.resample(soxr.resample(sound, RATE, 8000), 8000, RATE), len(sound))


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


def _recorded(length: int, rng: Chance, use: Use) -> Samples:
    lasting = [clip.sound for clip in corpus.clips("noise", use) if len(clip.sound) > 2 * length]
    sound = lasting[rng.integers(len(lasting))]
    start = rng.integers(len(sound) - 2 * length)
    faster = soxr.resample(sound[start : start + 2 * length], RATE * rng.uniform(0.7, 1.4), RATE, "LQ")
    return np.asarray(faster[:length])


def party(seconds: int, rng: Chance, use: Use) -> Samples:
    """At a typical level of 1."""
    length = seconds * RATE
    talkers = babble(mixing.running_talk(use), length, rng)
    parts = talkers, music(length, rng), clatter(length, rng), _recorded(length, rng, use)
    shares = rng.dirichlet([2.6, 0.5, 0.5, 0.6]) ** 0.5
    sound = coloured(shares @ np.array([part / part.std() for part in parts]), rng, 2)
    return sound / mixing.typical_level(sound)


def through_a_microphone(sound: Samples, rng: Chance, room: Numbers) -> Samples:
    """Some clip, and some suppress noise, having listened to the `room` first."""
    sound, quirk = coloured(sound, rng, 2), rng.random()
    if quirk < 0.1:
        return np.asarray(np.clip(sound / np.abs(sound).max() * rng.uniform(1, 5), -1, 1), np.float32)
    if quirk < 0.2:
        suppressor, scale = NoiseSuppressor(level=int(rng.integers(1, 4))), 0.3 / np.abs(sound).max()
        frames = (np.concatenate([room, sound]) * scale).astype(np.float32).reshape(-1, FRAME)
        return np.concatenate([suppressor.process(frame) for frame in frames])[len(room) :]
    return sound
