"""The speaker: a queue of clips that can be cut short, and a copy of exactly what went out."""

import sys
import threading
import time
from collections import deque
from collections.abc import Callable, Generator
from dataclasses import dataclass
from typing import Any

import miniaudio
import numpy as np

from host.channels.sound.frames import Samples
from host.channels.sound.sound_card import BUFFER_MS, SAMPLES, SoundDevice, new_device

SPEAKER_RATE = 48_000
FADE = SPEAKER_RATE // 100
MOST_CLIPS = 64
# PulseAudio is given one buffer where other systems get three, and each time that runs dry the voice stutters.
AHEAD_MS = 60 if sys.platform == "linux" else BUFFER_MS
# Bluetooth speakers doze on exact silence. This is too low and too faint to hear, but survives 16 bits and a codec.
AWAKE_HZ, AWAKE_LEVEL = 15, 0.0008
_AWAKE = (AWAKE_LEVEL * np.sin(np.linspace(0, 2 * np.pi, SPEAKER_RATE // AWAKE_HZ, endpoint=False))).astype(np.float32)


@dataclass(eq=False)
class Clip:
    keep: bool
    sound: Samples | None = None  # None holds its place in the queue until the voice has made it.
    at: int = 0


class PlayedSamples:
    """The samples sent to the speaker, on their way to hearing. None is dropped or added, or the echo would slip."""

    def __init__(self) -> None:
        self._blocks: deque[Samples] = deque(maxlen=200)  # Only full while no microphone is taking them.

    def add(self, block: Samples) -> None:
        self._blocks.append(block)

    def take(self) -> Samples:
        """All that was sent since the last call."""
        return np.concatenate([np.zeros(0, np.float32), *(self._blocks.popleft() for _ in range(len(self._blocks)))])


class Speaker(SoundDevice):
    kind = "speaker"

    def __init__(self, name: str, on_change: Callable[[bool], None]) -> None:
        super().__init__(name, on_change)
        self.volume = 1.0
        self.played = PlayedSamples()
        self._clips: deque[Clip] = deque(maxlen=MOST_CLIPS)
        self._lock = threading.Lock()

    @property
    def busy(self) -> bool:
        return self.working and bool(self._clips)

    def queue(self, clip: Clip) -> None:
        with self._lock:
            self._clips.append(clip)

    def waiting(self, clip: Clip) -> bool:
        with self._lock:
            return clip in self._clips

    def hush(self, everything: bool = False) -> None:
        with self._lock:
            playing = self._clips[0] if self._clips else None
            self._clips = deque((clip for clip in self._clips if clip.keep and not everything), maxlen=MOST_CLIPS)
            if playing and playing.at and playing.sound is not None and playing not in self._clips:
                tail = playing.sound[playing.at : playing.at + FADE]
                self._clips.appendleft(Clip(False, tail * np.linspace(1, 0, len(tail), dtype=np.float32)))

    def _create(self, **settings: Any) -> Any:
        self.hush(everything=True)
        return new_device(miniaudio.PlaybackDevice, SAMPLES, 1, SPEAKER_RATE, AHEAD_MS, **settings)

    def _callback(self, device: Any) -> Generator[bytes, int, None]:
        count, sent = (yield b""), 0
        while True:
            self.last_callback = time.monotonic()
            block = self._next(count)
            self.played.add(block)
            hum = _AWAKE.take(np.arange(sent, sent + count), mode="wrap")
            sent = (sent + count) % len(_AWAKE)
            count = yield (block + hum).tobytes()

    def _next(self, count: int) -> Samples:
        block, filled = np.zeros(count, np.float32), 0
        with self._lock:
            while filled < count and self._clips and (sound := self._clips[0].sound) is not None:
                clip = self._clips[0]
                part = sound[clip.at : clip.at + count - filled]
                block[filled : filled + len(part)] = part * self.volume
                filled, clip.at = filled + len(part), clip.at + len(part)
                if clip.at >= len(sound):
                    self._clips.popleft()
        return block
