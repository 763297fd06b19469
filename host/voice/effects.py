"""The sounds of the table, made from noise and sine waves. Each is shorter than a word, and quieter than the voice."""

from collections.abc import Callable
from functools import cache

import numpy as np
from numpy.typing import NDArray

from host.voice.engine import Samples


def _shaped(wave: NDArray[np.floating], rate: int) -> Samples:
    """A quick rise and a fall to nothing, so that neither end clicks."""
    rise = np.minimum(np.arange(len(wave)) / (0.003 * rate), 1)
    return np.asarray(wave * rise * np.linspace(1, 0, len(wave)) ** 2, np.float32)


def _note(start_hz: float, end_hz: float, seconds: float, rate: int) -> Samples:
    phase = 2 * np.pi * np.cumsum(np.linspace(start_hz, end_hz, round(seconds * rate))) / rate
    return _shaped(np.sin(phase) + 0.3 * np.sin(2 * phase), rate)


def _flick(centre_hz: float, seconds: float, rate: int) -> Samples:
    """Noise in a broad band, like the edge of a card."""
    count = round(seconds * rate)
    noise = np.fft.rfft(np.random.default_rng(round(centre_hz)).standard_normal(count))
    octaves = np.log2(np.fft.rfftfreq(count, 1 / rate).clip(1) / centre_hz)
    return _shaped(np.fft.irfft(noise * np.exp(-(octaves**2)), count), rate)


# Each effect's peak level, and its parts in order.
_EFFECTS: dict[str, tuple[float, Callable[[int], list[Samples]]]] = {
    "card": (0.3, lambda rate: [_flick(4500, 0.03, rate), _flick(1800, 0.05, rate)]),
    "hit": (0.35, lambda rate: [_note(hz, hz, 0.13 if hz > 1500 else 0.05, rate) for hz in (1047, 1319, 1568)]),
    "miss": (0.35, lambda rate: [_note(330, 190, 0.15, rate)]),
    "deck": (0.3, lambda rate: [_flick(2400 + 250 * card, 0.025, rate) for card in range(8)]),
    "tick": (0.12, lambda rate: [_note(2800, 2800, 0.02, rate)]),
}
NAMES = tuple(_EFFECTS)


@cache
def effect(name: str, rate: int) -> Samples:
    level, parts = _EFFECTS[name]
    sound = np.concatenate(parts(rate))
    return np.asarray(sound * (level / np.abs(sound).max()), np.float32)


def seconds_of(name: str) -> float:
    return len(effect(name, 48_000)) / 48_000 if name else 0.0
