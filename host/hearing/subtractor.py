"""Subtracting an echo without touching anything else: a partitioned frequency-domain Kalman filter.

WebRTC's canceller removes more, but it also mutes whatever a player says in the same bands, and its linear stage
isn't exposed. So it tells us when someone is speaking, and this supplies the sound of them.
"""

import numpy as np

from host.hearing.segmenter import HOP, Samples

PARTS = 32  # Frames of the room's response.
STEADINESS = 0.9999  # How much of the response carries over from one frame to the next.
SMOOTHING = 0.8


class Subtractor:
    def __init__(self) -> None:
        shape = PARTS, HOP + 1
        self._response = np.zeros(shape, np.complex64)
        # Unsure at first, and more so about the early part of the response, where its energy is.
        self._doubt = np.broadcast_to(np.geomspace(0.3, 0.003, PARTS)[:, None], shape).astype(np.float32)
        self._played = np.zeros(shape, np.complex64)
        self._previous = np.zeros(HOP, np.float32)
        self._other = np.zeros(HOP + 1, np.float32)  # The power of what isn't echo.

    def process(self, heard: Samples, played: Samples) -> Samples:
        self._played[1:] = self._played[:-1]
        self._played[0] = np.fft.rfft(np.concatenate([self._previous, played]))
        self._previous = played.copy()
        if not self._played.any():
            return heard
        left = (heard - np.fft.irfft((self._response * self._played).sum(axis=0))[HOP:]).astype(np.float32)
        error = np.fft.rfft(np.concatenate([np.zeros(HOP, np.float32), left]))
        power = self._played.real**2 + self._played.imag**2
        self._other = SMOOTHING * self._other + (1 - SMOOTHING) * (error.real**2 + error.imag**2)
        step = self._doubt / ((self._doubt * power).sum(axis=0) + 2 * self._other + 1e-10)
        self._response += step * np.conj(self._played) * error
        drift = (1 - STEADINESS**2) * (self._response.real**2 + self._response.imag**2)
        self._doubt = STEADINESS**2 * (1 - 0.5 * step * power) * self._doubt + drift
        taps = np.fft.irfft(self._response)
        taps[:, HOP:] = 0  # Or the filter would wrap around.
        self._response = np.fft.rfft(taps).astype(np.complex64)
        return left
