"""The microphone, at its own rate, with each block paired to what the speaker played meanwhile."""

import contextlib
import queue
import sys
import time
from collections.abc import Callable, Generator, Iterator
from typing import Any

import miniaudio
import numpy as np

from host.channels.sound.frames import Framer, Samples
from host.channels.sound.sound_card import BUFFER_MS, SAMPLES, SoundDevice, new_device
from host.channels.sound.speaker import SPEAKER_RATE, PlayedSamples
from host.messages.audio import RATE

BACKLOG_SECONDS = 4  # If hearing falls further behind than this, sound is dropped.
SPARE_BUFFERS = 25 if sys.platform == "linux" else 0  # So that a late callback loses nothing. 0 is the default.


class Microphone(SoundDevice):
    kind = "microphone"

    def __init__(self, name: str, on_change: Callable[[bool], None], played: PlayedSamples | None = None) -> None:
        super().__init__(name, on_change)
        self._played = played or PlayedSamples()
        self._blocks: queue.Queue[tuple[int, Samples, Samples]] = queue.Queue(BACKLOG_SECONDS * 1000 // BUFFER_MS)
        self._forget_rate()

    def _forget_rate(self) -> None:
        self._rate, self._heard, self._reference = 0, Framer(RATE), Framer(RATE)

    def close(self) -> None:
        super().close()
        self._forget_rate()  # A resampler that outlives the interpreter prints a page of warnings.

    def _create(self, **settings: Any) -> Any:
        # A rate of 0 asks for the device's own.
        return new_device(miniaudio.CaptureDevice, SAMPLES, 1, 0, BUFFER_MS, callback_periods=SPARE_BUFFERS, **settings)

    def _callback(self, device: Any) -> Generator[None, bytes, None]:
        rate = int(device._device.sampleRate)
        while True:
            block = np.frombuffer((yield), np.float32).copy()
            self.last_callback = time.monotonic()
            # One gap, and caught up, is better than a gap in every word from here on.
            played = np.concatenate([*(self._drop_backlog() if self._blocks.full() else ()), self._played.take()])
            self._blocks.put_nowait((rate, block, played[-BACKLOG_SECONDS * SPEAKER_RATE :]))

    def _drop_backlog(self) -> Iterator[Samples]:
        """Gives what was played meanwhile, since a late speaker's echo of it is still to come."""
        with contextlib.suppress(queue.Empty):
            while True:
                yield self._blocks.get_nowait()[2]

    @property
    def behind(self) -> float:
        """Seconds of sound still to be read."""
        return self._blocks.qsize() * BUFFER_MS / 1000

    def read(self, timeout: float = 0.1) -> tuple[Samples, Samples]:
        """Whole frames of what was heard, or none if nothing came in time, and all that was played meanwhile.

        The two devices keep their own time, so the lengths differ.
        """
        with contextlib.suppress(queue.Empty):
            rate, heard, played = self._blocks.get(timeout=timeout)
            if rate != self._rate:  # The better qualities hold back more sound.
                self._rate, self._heard, self._reference = rate, Framer(rate, "LQ"), Framer(SPEAKER_RATE, "LQ")
            self._heard.add(heard)
            self._reference.add(played)
        heard = self._heard.take()
        return heard, self._reference.take(None if len(heard) else 0)
