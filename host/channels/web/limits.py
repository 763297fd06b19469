"""How much the phones' server takes from the network. docs/players/phones.md states these."""

import time

MOST_PHONES = 64  # Connections that have shown the key.
MOST_STRANGERS = 192  # Other connections. One more drops the oldest, so they can't keep a guest out.
STRANGER_SECONDS = 10.0
LARGEST_MESSAGE = 2048
PHONE_RATE, PHONE_BURST = 10, 30  # Messages a second from one phone, and at once.
SEATING_COST = 5  # Messages that taking or leaving a seat counts as, since the host says so aloud.
REQUEST_RATE, REQUEST_BURST = 100, 400  # Requests from one address.
MOST_WAITING = 512  # Messages that the game has yet to read.


class Allowance:
    """A token bucket."""

    def __init__(self, rate: float, burst: float) -> None:
        self._rate, self._burst = rate, burst
        self._left, self._counted = burst, time.monotonic()

    def spend(self, cost: float = 1) -> bool:
        now = time.monotonic()
        self._left, self._counted = min(self._left + (now - self._counted) * self._rate, self._burst), now
        if self._left < cost:
            return False
        self._left -= cost
        return True
