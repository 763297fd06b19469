"""Sound to looks: the spans that any proposer finds, each with what the scorers say of it."""

import math
from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from host.hearing.pauses import Pauses
from host.hearing.ring_buffer import Samples
from host.hearing.spans import Proposer, Scorer, Span, Stage
from host.hearing.track import Track
from host.hearing.turns import Turns

FAINTEST_DB, QUIET_AFTER_DB, GOES_ON_DB = 9.5, 9.0, 7.0
ONE_WORD = 0.75  # Seconds. So short a span may be half a card, and needs more belief that the turn is over.
FIRMLY_ENDED, WORD_ENDED, WORD_ENDED_EARLY = 0.5, 1.5, 1.6  # Log odds.
SETTLING = 0.5  # Seconds. Until the room's noise is known, its babble looks like a voice.
SYLLABLE, AS_LOUD_DB, GAP_DB = 0.45, 3.0, 12.0  # Seconds, and decibels under a span's peak.
TAIL, NO_VOWEL_DB = 0.6, -8.0
SAME_SPAN = 0.3  # Two proposers whose edges agree this well have found one sound.
SHORTEST_REST = 0.35  # Less than this after a move is only its last consonant, or the room ringing.


class Look(NamedTuple):
    span: Span
    sound: Samples
    features: dict[str, float]


def seems_finished(look: Look) -> bool:
    """Sound that goes on may be a neighbour's or the speaker's own, so it waits for the last look and a firm belief."""
    span, after, ended = look.span, look.features["over after"], look.features["turn ended"]
    one_word, quiet = span.end - span.start < ONE_WORD, after >= QUIET_AFTER_DB
    if span.stage != Stage.LAST:
        return quiet and ended > (WORD_ENDED_EARLY if one_word and span.stage == Stage.FIRST else 0)
    firmly = WORD_ENDED if one_word and after < GOES_ON_DB else FIRMLY_ENDED
    return quiet or ended > firmly or bool(look.features["by pause"])


class Spotter:
    def __init__(self, live: bool = False) -> None:
        """A recording may open on a word, but a `live` microphone is given time to settle."""
        self.track = Track(live)
        self.pauses, turns = Pauses(self.track), Turns(self.track)
        self._proposers: list[Proposer] = [turns, self.pauses]
        self._scorers: list[Scorer] = [self.track, turns]
        self._closed: deque[Span] = deque(maxlen=4)
        self._settled = SETTLING if live else 0.0
        self._taken = -math.inf

    def feed(self, frame: Samples, under_echo: Samples | None = None, *, only_pauses: bool = False) -> Iterator[Look]:
        self.track.add(frame, under_echo)
        for proposer in [self.pauses] if only_pauses else self._proposers:
            if (proposed := proposer.propose()) and (span := self._fresh(proposed)):
                look = self._look(span, proposer is self.pauses)
                if seems_finished(look) and not self._is_tail(look):
                    if span.stage == Stage.LAST:
                        self._closed.append(span)
                    yield look

    def take(self, span: Span) -> None:
        """This span is dealt with: it gets no later look, and is no part of the next."""
        self._taken = span.end

    def _fresh(self, span: Span) -> Span | None:
        if span.start < self._settled or span.end - self._taken < SHORTEST_REST:
            return None
        span = span._replace(start=self._true_start(span))
        if any(span.is_near(closed, SAME_SPAN) for closed in self._closed):
            return None
        return span if self.track.levels(span.start, span.end).max() >= FAINTEST_DB else None

    def _is_tail(self, look: Look) -> bool:
        """A sound with no vowel just after a move is that move's last consonant."""
        return look.span.start - self._taken < TAIL and look.features["vowel share"] < NO_VOWEL_DB

    def _true_start(self, span: Span) -> float:
        """After any move that was taken, and before a loud syllable that is too brief to be someone else's remark."""
        if span.start < (free := self._taken + 0.05):
            levels = self.track.levels(free, span.end)
            return free + int((levels > levels.max() - GAP_DB).argmax()) / 100
        peak = self.track.levels(span.start, span.end).max()
        before = self.track.levels(span.start - SYLLABLE - 0.25, span.start)
        ago = (len(before) - int((before > peak - GAP_DB).argmax())) / 100
        missed = ago <= SYLLABLE and before[-25:].max() > peak - AS_LOUD_DB and span.start - ago > free
        return span.start - ago if missed else span.start

    def _look(self, span: Span, by_pause: bool) -> Look:
        features = {"last look": float(span.stage == Stage.LAST), "by pause": float(by_pause)}
        for scorer in self._scorers:
            features |= scorer.describe(span)
        first = max(span.start - span.margin, min(self._taken + 0.05, span.start))
        return Look(span, self.track.sound(first, span.end + span.margin), features)
