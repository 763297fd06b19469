"""Taking the host's own voice back out of the microphone, and knowing it when some gets through."""

import statistics
from collections import deque
from collections.abc import Callable, Iterator
from typing import Protocol

import numpy as np

from host.hearing.front_end.alignment import resemblance, search
from host.hearing.front_end.echo_path import SILENT, EchoPath, decibels
from host.hearing.front_end.ring_buffer import HOP, RingBuffer, Samples
from host.messages.audio import RATE

LATEST = 3.4  # Seconds from playing a sound to hearing it: a speaker's 3, and the sound system's own buffers.
GAP = 1.0  # If the played stream leaps ahead by this many seconds, the microphone has lost them.
RINGING = 0.3  # Seconds for which the room carries a sound.
CHECK_EVERY, SEARCH_EVERY, SEARCHED, MENDED = 4 * HOP, 24 * HOP, 80 * HOP, 100 * HOP
SAME_ROOM = 1000  # Samples between two peaks of one echo.
NEAR = 0.4  # Seconds either side of the usual lag.
SEARCHES_BEFORE_NO_ECHO = 25
FAILURES_BEFORE_NEW_ROOM = 12
FAILURES_BEFORE_LOST = 6
CLEAR_PEAK, LIKELY_PEAK = 10.0, 7.0  # Deviations from chance that give the lag at once, and if the melody agrees.
# The likeness to what was played that makes a sound our own. The surer we are of the echo, the more it takes.
OWN_WHILE_FOLLOWED, OWN_OTHERWISE, OWN_WHILE_UNKNOWN, OWN_WHILE_LOST = 0.42, 0.29, 0.23, 0.17
PROVEN_LEAK = 0.33
CHANCE_PEAK, LIKENESS_PER_DEVIATION = 5.3, 0.03
BARELY_REMOVED_DB, MOSTLY_REMOVED_DB = 4.0, 11.0
SUBTRACTS_WELL_DB, OVER_RESIDUE_DB = 11.0, 6.0
LEAKS, LEAK_MEMORY = 4, 45.0  # This many leaks in this many seconds mean that cancelling can't cope,
RETRY = 300.0  # and it is tried again after this many.

Search = Callable[[Samples, Samples], tuple[int, float]]


class Span(Protocol):
    """Seconds of the microphone's stream."""

    @property
    def start(self) -> float: ...
    @property
    def end(self) -> float: ...


class EchoRemover:
    def __init__(self) -> None:
        self._heard, self._played, self._kept = RingBuffer(), RingBuffer(), RingBuffer()
        self._hindsight = RingBuffer()  # What subtracting leaves, mended once a slip is known.
        self._leads: deque[int] = deque([0], maxlen=1400)  # For each frame, how far the played stream had run ahead.
        self._path: EchoPath | None = None
        self._lags: deque[float] = deque(maxlen=6)
        self._subtracted_db = 0.0
        self._suspected: int | None = None
        self._vain_searches = 0
        self._last_played = -np.inf
        self._leaks: deque[float] = deque(maxlen=LEAKS)
        self._deaf_until = -np.inf

    @property
    def _now(self) -> float:
        return self._heard.length / RATE

    @property
    def lag(self) -> float | None:
        """Seconds from playing a sound to hearing it, or None if there is no echo."""
        return (self._leads[-1] - self._path.offset) / RATE if self._path else None

    @property
    def sounding(self) -> bool:
        """Whether the host's voice may be in the room right now."""
        if not self.is_cancelling:
            return self._now <= self._last_played + max(self._lags, default=LATEST) + RINGING
        return self._path.sounding if self._path else self._now <= self._last_played + 2 * RINGING

    @property
    def still_to_come(self) -> bool:
        """Whether a late speaker has yet to finish what it was given."""
        lag = self._lags[-1] if self._path else 0.0
        return lag > NEAR and self._now < self._last_played + lag

    @property
    def is_cancelling(self) -> bool:
        return self._now >= self._deaf_until

    @property
    def _echoless(self) -> bool:
        return self._vain_searches > SEARCHES_BEFORE_NO_ECHO

    def feed(self, sound: Samples, played: Samples) -> Iterator[tuple[Samples, Samples | None]]:
        """Take whole frames of the microphone, and however much went to the speaker meanwhile.

        Gives for each frame the sound to recognise and, while there is an echo, the sound to find speech in.
        """
        given, lead = 0, self._played.length + len(played) - self._heard.length - len(sound)
        if self._path and lead - self._leads[-1] > GAP * RATE:
            self._path.timeline.jump(lead - self._leads[-1])
        for end in range(HOP, len(sound) + 1, HOP):
            due = max(len(played) - (len(sound) - end), 0)
            self._leads.append(lead)
            yield self._cancel(sound[end - HOP : end], played[given:due])
            given = due
        self._played.add(played[given:])

    def _cancel(self, heard: Samples, played: Samples) -> tuple[Samples, Samples | None]:
        self._heard.add(heard)
        self._played.add(played)
        if np.abs(played).max(initial=0) > SILENT:
            self._last_played = self._now
        recently = self._now < self._last_played + LATEST + 1
        subtracted, suppressed = self._path.cancel() if self._path and recently else (heard, heard)
        self._hindsight.add(subtracted)
        if recently:
            self._follow()
        if not self.sounding or (self.is_cancelling and not self._path):
            self._kept.add(heard)
            return heard, None
        if not self.is_cancelling:
            subtracted = suppressed = np.zeros_like(heard)
        self._kept.add(kept := subtracted if self._subtracted_db > SUBTRACTS_WELL_DB else suppressed)
        return kept, suppressed

    def _follow(self) -> None:
        now, path = self._heard.length, self._path
        if path and now % CHECK_EVERY == 0 and path.check():
            self._moved(path)
        if now % (SEARCH_EVERY * (3 if self._echoless else 1)) == 0:
            self._subtracted_db = path.subtracted_db if path else 0.0
            if path and now < path.confirmed + SEARCHED:
                self._vain_searches, self._suspected = 0, None
            else:
                self._find_path()

    def _search(
        self, sound: Samples, start: int, lags: tuple[float, float] = (0, LATEST), method: Search = search
    ) -> tuple[int, float]:
        """The offset at which `sound`, heard from `start` on, best fits what had been played, and how clearly."""
        end = start + len(sound)
        leads = self._leads[max((end - self._heard.length) // HOP - 1, -len(self._leads))], self._leads[-1]
        first = start + min(leads) - round(lags[1] * RATE)
        played = self._played.cut(first, end + max(leads) - round(lags[0] * RATE))
        if np.abs(played).max() <= SILENT:
            return 0, 0.0
        place, clarity = method(sound, played)
        return first + place - start, clarity

    def _find_path(self) -> None:
        path, heard, start = self._path, self._heard.last(SEARCHED), self._heard.length - SEARCHED
        # A line that is said twice fits in two places, so the usual lag gets the first try.
        usual = statistics.median_low(self._lags or [0.0])
        offset, clarity = self._search(heard, start, (max(usual - NEAR, 0), usual + NEAR))
        if clarity < LIKELY_PEAK:
            offset, clarity = self._search(heard, start)
        again = self._suspected is not None and abs(offset - self._suspected) < SAME_ROOM
        self._suspected = offset if clarity > LIKELY_PEAK else None
        if clarity < LIKELY_PEAK or (clarity < CLEAR_PEAK and not self._same_melody(heard, start, offset)):
            self._vain_searches += not path or path.sounding
            if self._echoless:  # Headphones: cancelling would only harm the players' sound.
                self._path = None
            return
        self._vain_searches = 0
        if path and abs(offset - path.offset) < SAME_ROOM and path.failures < FAILURES_BEFORE_NEW_ROOM:
            return
        if path and path.move(offset, SAME_ROOM):
            self._moved(path)
        elif again or not path:
            ahead = min(list(self._leads)[-30:]) - offset
            self._path = EchoPath(self._heard, self._played, offset, ahead, path.timeline.drift if path else 0.0)
            self._subtracted_db = 0.0
            self._moved(self._path)

    def _same_melody(self, heard: Samples, start: int, offset: int) -> bool:
        played = self._played.cut(start + offset - SAME_ROOM, start + offset + len(heard) + SAME_ROOM)
        return resemblance(heard, played)[1] > OWN_WHILE_UNKNOWN

    def _moved(self, path: EchoPath) -> None:
        """Look back at what got through before the echo's new place was known."""
        self._lags.append(self.lag or 0.0)
        now = self._heard.length
        before = self._hindsight.last(MENDED).reshape(-1, HOP)
        after = (self._heard.last(MENDED) - path.echo(now - MENDED, now)).reshape(-1, HOP)
        better = (after**2).sum(axis=1) < (before**2).sum(axis=1)
        before[better] = after[better]

    def _likeness(self, sound: Samples, start: int) -> tuple[int, float]:
        """By melody, and a little by waveform, which even a faint residue under a player's voice gives away."""
        offset, melody = self._search(sound, start, method=resemblance)
        clarity = self._search(sound, start)[1]
        return offset, melody + LIKENESS_PER_DEVIATION * min(max(clarity - CHANCE_PEAK, 0), 4)

    def is_own_voice(self, span: Span, count_leaks: bool = True) -> bool:
        if span.start > self._last_played + LATEST + RINGING:
            return False
        start, end = round((span.start - 0.05) * RATE), min(round((span.end + 0.05) * RATE), self._heard.length)
        kept, path = self._kept.cut(start, end), self._path
        removed = decibels(self._heard.cut(start, end)) - decibels(kept)
        subtracting = self._subtracted_db > SUBTRACTS_WELL_DB
        if removed > (self._subtracted_db - OVER_RESIDUE_DB if subtracting else MOSTLY_REMOVED_DB):
            return True
        offset, likeness = self._likeness(kept, start)
        if path and path.failures >= FAILURES_BEFORE_LOST:  # What we said didn't come back, so it may be this.
            own = likeness > OWN_WHILE_LOST
        elif path and path.confirmed > start:
            own = likeness > (OWN_WHILE_FOLLOWED if subtracting and path.settled else OWN_WHILE_UNKNOWN)
        else:
            own = likeness > (OWN_OTHERWISE if path or self._echoless else OWN_WHILE_UNKNOWN)
        own |= decibels(kept) - decibels(self._hindsight.cut(start, end)) > BARELY_REMOVED_DB
        if own and count_leaks and removed < BARELY_REMOVED_DB and likeness > PROVEN_LEAK:
            self._lags.append((self._leads[-1] - offset) / RATE)
            self._leaked()
        return own

    def _leaked(self) -> None:
        if not self._leaks or self._now > self._leaks[-1] + LATEST:  # One change of delay is one leak.
            self._leaks.append(self._now)
        if len(self._leaks) == LEAKS and self._now - self._leaks[0] < LEAK_MEMORY:
            self._deaf_until = self._now + RETRY
            self._leaks.clear()
