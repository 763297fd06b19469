"""Phones that asked for a seat and can't have it. Each is told why for just as long as that holds.

One that asks for a taken seat has a claim on it, which the table can grant: it may be that player's own phone, with
a browser that has forgotten its secret. Until then it is shown nothing of the seat.
"""

import math
import time
from collections.abc import Collection
from dataclasses import dataclass

from host.channels.web.limits import MOST_PHONES
from host.channels.web.phone_messages import Refusal
from host.engine import intents
from host.engine.lines import Line, Refused
from host.engine.meaning import Who
from host.engine.view import Tap
from host.language.script import Lines
from host.runtime.phone_seats import PhoneSeats

LASTS = 90.0  # Seconds.
JUST_GRANTED = 10.0  # Seconds in which granting a claim again, by a tap and a word, say, counts as once.
MOST_CLAIMS_SHOWN = 3


@dataclass
class _Attempt:
    typed: str
    number: int
    until: float
    came_second: bool = False  # It must ask again, or the button that was meant for the first would become its own.


class PhoneRefusals:
    def __init__(self, seats: PhoneSeats, lines: Lines) -> None:
        self._seats, self._lines = seats, lines
        self._attempts: dict[str, _Attempt] = {}  # By holder, oldest first.
        self._count = 0
        self._granted: dict[str, float] = {}
        self.shown: dict[str, Refusal] = {}  # By holder.
        self.claims: dict[str, str] = {}  # For a name, the holder that asked first and is still connected.

    def add(self, holder: str, typed: str) -> None:
        self._count += 1
        self._attempts[holder] = _Attempt(typed, self._count, time.monotonic() + LASTS)
        if len(self._attempts) > MOST_PHONES:
            del self._attempts[next(iter(self._attempts))]

    @property
    def seconds_to_next_lapse(self) -> float | None:
        return min((each.until - time.monotonic() for each in self._attempts.values()), default=None)

    @property
    def taps(self) -> tuple[Tap, ...]:
        return tuple(
            Tap(self._lines.plain(Line("phones.claim", player=name)), intents.NewPhone(Who.of(name)))
            for name in list(self.claims)[:MOST_CLAIMS_SHOWN]
        )

    def grant(self, name: str) -> bool:
        """Give this seat to the phone that claims it. Says whether there is one, or just was."""
        if holder := self.claims.get(name):
            self._seats.give(name, holder)
            self._granted[name] = time.monotonic()
        return bool(self._seats.by_name[name]) and time.monotonic() < self._granted.get(name, -math.inf) + JUST_GRANTED

    def review(self, connected: Collection[str]) -> bool:
        """Whether a phone or the table has something new to be shown."""
        before = self.shown, self.claims
        reasons = {holder: self._reason(holder, attempt) for holder, attempt in self._attempts.items()}
        wanted = {
            holder: str(line["player"])
            for holder, line in reasons.items()
            if line and line.name == "phones.taken" and holder in connected
        }
        self.claims = {name: holder for name, holder in self.claims.items() if wanted.get(holder) == name}
        for holder, name in wanted.items():
            attempt = self._attempts[holder]
            attempt.came_second = attempt.came_second or self.claims.setdefault(name, holder) != holder
            if attempt.came_second:
                reasons[holder] = Line("phones.claimed", player=name) if name in self.claims else None
        self._attempts = {holder: attempt for holder, attempt in self._attempts.items() if reasons[holder]}
        self.shown = {
            holder: Refusal(self._lines.whole(line), self._attempts[holder].number)
            for holder, line in reasons.items()
            if line
        }
        return (self.shown, self.claims) != before

    def _reason(self, holder: str, attempt: _Attempt) -> Line | None:
        if time.monotonic() < attempt.until and holder not in self._seats.by_holder:
            try:
                self._seats.name_for(holder, attempt.typed)
            except Refused as refusal:
                return refusal.line
        return None
