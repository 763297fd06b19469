"""A synthetic room: some reverberation, and a murmur made of the guests' own voices played backwards."""

from collections.abc import Callable

import numpy as np
import soxr

from host.channels.sound.frames import FRAME, Samples
from host.messages.audio import RATE

Voice = Callable[[str], Samples]

VOICE_LEVEL = 0.08
RINGING, REFLECTED = 0.3, 0.35  # Seconds for the room to fall silent, and its strength beside the direct sound.
MURMUR = "I was on my way over here when the bus simply stopped and everybody had to walk the rest of it in the rain"


def pitched(voice: Voice, pitch: float) -> Voice:
    """Resampling shifts pitch, pace and timbre together, which makes another speaker."""
    return lambda text: np.asarray(soxr.resample(voice(text), RATE * pitch, RATE), np.float32)


def level(sound: Samples) -> float:
    """Of the loudest eighth of a second."""
    frames = np.pad(sound, (0, -len(sound) % 2048)).reshape(-1, 2048)
    return float(np.sqrt((frames**2).mean(axis=1)).max(initial=0)) + 1e-9


class Room:
    def __init__(self, noise: Samples, rng: np.random.Generator) -> None:
        self._noise, self._rng = noise, rng
        self._at = 0

    @classmethod
    def murmuring(cls, voice: Voice, snr: float, rng: np.random.Generator) -> "Room":
        talk = voice(MURMUR)[::-1]
        talkers = (
            np.roll(soxr.resample(talk, RATE * pitch, RATE), rng.integers(len(talk)))
            for pitch in np.linspace(0.7, 1.2, 8)
        )
        noise = np.sum([np.resize(talker, 20 * RATE) for talker in talkers], axis=0)
        noise += rng.normal(0, 0.1 * noise.std(), len(noise))
        return cls((noise / level(noise) * VOICE_LEVEL / 10 ** (snr / 20)).astype(np.float32), rng)

    def quiet(self, seconds: float) -> Samples:
        count = round(seconds * RATE / FRAME) * FRAME
        self._at += count
        return self._noise.take(np.arange(self._at - count, self._at), mode="wrap")

    def carry(self, speech: Samples) -> Samples:
        """The speech as the microphone gets it, with the room still ringing at its end."""
        tail = self._rng.normal(size=round(RINGING * RATE)) * 10 ** np.linspace(0, -3, round(RINGING * RATE))
        response = np.concatenate([[1.0], np.zeros(RATE // 200), REFLECTED * tail / np.linalg.norm(tail)])
        size = len(speech) + len(response)
        heard = np.fft.irfft(np.fft.rfft(speech, size) * np.fft.rfft(response, size), size).astype(np.float32)
        noise = self.quiet(size / RATE)
        return np.asarray(noise + np.resize(heard, len(noise)) * (VOICE_LEVEL / level(heard)), np.float32)
