"""Subtracting an echo without touching anything else: a partitioned frequency-domain Kalman filter.

WebRTC's canceller removes more, but it also mutes whatever a player says in the same bands, and its linear stage
isn't exposed. So it tells us when someone is speaking, and this supplies the sound of them.
"""

import numpy as np

from host.hearing.front_end.ring_buffer import HOP, Samples

PARTS = 32  # Frames of the room's response.
STEADINESS = 0.9999  # How much of the response carries over from one frame to the next.
SMOOTHING = 0.8
TURNS = 4
FIRST_DOUBT, FADING, LEARNT = 0.3, 0.8, 0.25
_SLOPES = (1j * np.linspace(0, np.pi, HOP + 1)).astype(np.complex64)
_QUIET = np.zeros(HOP, np.float32)


def _power(spectrum: np.ndarray) -> np.ndarray:
    return np.asarray(spectrum.real**2 + spectrum.imag**2)


class Subtractor:
    def __init__(self, loudness: float, strongest: int) -> None:
        """Guesses: the echo's power against that of what is played, and the part in which most of it arrives."""
        shape = PARTS, HOP + 1
        self._response = np.zeros(shape, np.complex64)
        # Unsure at first, and most of all where the response's energy is.
        after = np.arange(PARTS) - strongest
        doubt = FIRST_DOUBT * loudness * np.where(after < 0, 0.5**-after, FADING**after)
        self._covariance = np.broadcast_to(doubt[:, None], shape).astype(np.float32)
        self._played = np.zeros(shape, np.complex64)
        self._previous, self._turn = _QUIET, 0
        self._powers = np.zeros(shape, np.float32)
        self._other = np.zeros(HOP + 1, np.float32)  # The power of what isn't echo.
        self.timing: tuple[float, float] | None = None  # How many samples early the last echo came, and the variance.

    @property
    def taps(self) -> Samples:
        return np.asarray(np.fft.irfft(self._response)[:, :HOP].ravel(), np.float32)

    def resume(self, taps: Samples, played: Samples) -> None:
        """Go on from this response, as if the last PARTS + 1 frames had been `played`."""
        frames = played.reshape(PARTS + 1, HOP)
        self._response = np.fft.rfft(taps.reshape(PARTS, HOP), 2 * HOP).astype(np.complex64)
        self._played = np.fft.rfft(np.hstack([frames[:-1], frames[1:]]))[::-1].astype(np.complex64)
        self._previous, self._powers = frames[-1], _power(self._played)

    def process(self, heard: Samples, played: Samples, learn: bool = True) -> Samples:
        """The echo that was expected in this frame."""
        self._played[1:] = self._played[:-1]
        self._played[0] = np.fft.rfft(np.concatenate([self._previous, played]))
        self._powers[1:] = self._powers[:-1]
        self._powers[0] = _power(self._played[0])
        self._previous, self.timing = played, None
        if not self._powers[:, 8].any():
            return _QUIET
        echo = np.fft.irfft((self._response * self._played).sum(axis=0))[HOP:].astype(np.float32)
        if not learn:
            return echo
        error, expected = np.fft.rfft(np.hstack([np.zeros((2, HOP), np.float32), [heard - echo, echo]]))
        self._other = SMOOTHING * self._other + (1 - SMOOTHING) * _power(error)
        slope, weights = _SLOPES * expected, 1 / (self._other + 1e-10)
        if (certainty := float(_power(slope) @ weights)) > 1:
            self.timing = float((error * np.conj(slope)).real @ weights) / certainty, 1 / certainty
        unexplained = self._covariance * self._powers
        scale = 1 / (unexplained.sum(axis=0) + 2 * self._other + 1e-10)
        self._response += np.conj(self._played) * (error * scale) * self._covariance
        self._covariance *= STEADINESS**2 - unexplained * (LEARNT * scale)
        self._covariance += (1 - STEADINESS**2) * _power(self._response)
        # Or the filter would wrap around. A few parts at a time is enough, and this is most of the work.
        self._turn = (self._turn + 1) % TURNS
        due = self._response[self._turn :: TURNS]
        due[:] = np.fft.rfft(np.fft.irfft(due)[:, :HOP], 2 * HOP)
        return echo
