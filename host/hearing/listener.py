"""The whole of hearing: sound goes in, and what should be acted on or asked about comes out."""

from collections import deque
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from host.hearing import evidence
from host.hearing.echo import Echo
from host.hearing.judge import Judge, Odds, Ruling
from host.hearing.odds import fitted
from host.hearing.recogniser import Recogniser
from host.hearing.ring_buffer import HOP, Samples
from host.hearing.spans import Span, Stage
from host.hearing.spotter import Look, Spotter
from host.messages import RATE, Expectation, Heard, Hush, Reading

BREATH = 0.9  # Seconds after "I said", or after half a card, in which the rest may begin,
LONGEST_WAIT = 2.6  # and by which it must have been heard.
ANSWER_DUE = 8.0  # Seconds after a new question, the host's own line included.
SURELY_BEGUN = 0.5  # The odds of "I said", or of half a card, that make its rest due as well,
SURELY_CALLED = 0.85  # and those of "I said" or "host" that are worth an answer when the rest is lost.
SLOWEST_LETTER = 0.2  # Seconds. Without scores, sound that is too long for its words is all we can reject.
PLAINLY_WORDED = 3.0  # Nats of rarity.
HUSH_ODDS = {Stage.PEEK: 0.8, Stage.FIRST: 0.6, Stage.LAST: 0.6}


class Listener:
    def __init__(
        self, recogniser: Recogniser, expectation: Expectation, *, live: bool = False, echo: bool = False
    ) -> None:
        self.recogniser = recogniser
        self.echo = Echo() if echo else None
        self._spotter, self._judge, self._decoder = Spotter(live), Judge(), evidence.Decoder(recogniser)
        self._expectation = expectation
        self._opened = deque([(0.0, expectation.id)], maxlen=32)
        self._held: tuple[Span, Ruling] | None = None  # Words whose rest may be still to come.

    @property
    def now(self) -> float:
        return self._spotter.track.now

    @property
    def someone_speaking(self) -> bool:
        return self._spotter.pauses.someone_speaking

    def expect(self, expectation: Expectation) -> None:
        self._expectation = expectation
        if expectation.id != self._opened[-1][1]:
            self._opened.append((self.now, expectation.id))

    def afresh(self) -> "Listener":
        return Listener(self.recogniser, self._expectation, echo=bool(self.echo), live=True)

    def prepare(self) -> None:
        """Build the searches while nobody is waiting for them."""
        wanted = self._expectation
        wanted.read("yes")  # The first words at a kind of question build the parser's graph.
        for phrases in [wanted.all_phrases] if self.recogniser.scores else [wanted.phrases, wanted.plain]:
            self.recogniser.prepare(phrases)

    def feed(self, sound: Samples, played: Samples | None = None) -> Iterator[Heard | Hush]:
        """Take whole 10 ms frames. The caller may change the expectation between the utterances yielded."""
        for frame, under_echo in self._frames(sound, played):
            for look in self._spotter.feed(frame, under_echo, only_pauses=not self.recogniser.scores):
                yield from self._consider(look)
            if self._held and self.now - self._held[0].end > (LONGEST_WAIT if self.someone_speaking else BREATH):
                yield from self._stop_waiting()

    def finish(self) -> Iterator[Heard | Hush]:
        """A recording may stop right on its last word."""
        yield from self.feed(np.zeros(RATE // 2, np.float32))
        yield from self._stop_waiting()

    def _frames(self, sound: Samples, played: Samples | None) -> Iterator[tuple[Samples, Samples | None]]:
        if self.echo and played is not None:
            return self.echo.feed(sound, played)
        return ((frame, None) for frame in sound.reshape(-1, HOP))

    def _consider(self, look: Look) -> Iterator[Heard | Hush]:
        span = look.span
        ruling = self._judged(look) if self.recogniser.scores else self._unjudged(look)
        if ruling and self.echo and self.echo.is_own_voice(span, count_leaks=span.stage != Stage.PEEK):
            if span.stage != Stage.PEEK:
                self._spotter.take(span)
            return
        missed = ruling and ruling.verdict == "act" and self._judge.borne_out(span, ruling.reading)
        if span.stage != Stage.PEEK:
            self._judge.note(look, ruling)
        if ruling and ruling.verdict and span.stage != Stage.PEEK:
            if missed and not self._held:
                yield self._heard(*missed)
            yield from self._settle(span, ruling)
        elif ruling and self.echo and self.echo.sounding and _is_likely_move(ruling, HUSH_ODDS[span.stage]):
            yield Hush()

    def _settle(self, span: Span, ruling: Ruling) -> Iterator[Heard | Hush]:
        if (opening := self._opening(span)) and (joined := self._joined(opening, ruling.words)):
            assert self._held
            words = f"{opening} {ruling.words}"
            verdict = "ask" if self._held[1].verdict == "ask" else ruling.verdict
            span, ruling = span._replace(start=self._held[0].start), Ruling(words, joined, ruling.odds, verdict)
        elif self._held and span.start >= self._held[0].end:
            yield from self._release()
        reading, self._held = ruling.reading, None
        if reading.role == "lead-in" or reading.may_go_on:
            self._held = span, ruling
            if self.echo and self.echo.sounding:
                yield Hush()
        else:
            yield self._heard(span, ruling)

    def _release(self) -> Iterator[Heard]:
        held, self._held = self._held, None
        if held and held[1].reading.role != "lead-in":
            yield self._heard(*held)

    def _stop_waiting(self) -> Iterator[Heard]:
        if self._held and self.recogniser.scores and _surely_calls_the_host(self._held[1]):
            yield self._heard(self._held[0], self._held[1]._replace(verdict="ask"))
        yield from self._release()

    def _heard(self, span: Span, ruling: Ruling) -> Heard:
        self._spotter.take(span)
        words, reading = ruling.words, ruling.reading
        asked = (number for opened, number in reversed(self._opened) if opened <= span.start)
        question = next(asked, self._opened[0][1])
        verdict = "ask" if reading.role == "checked" or not ruling.verdict else ruling.verdict
        utterance = reading.utterance if question == self._expectation.id else None
        return Heard(question, span.start, span.end, words, reading.label, verdict, utterance)

    def _opening(self, span: Span) -> str:
        """The held words, if this span may be their rest."""
        return self._held[1].words if self._held and -0.1 < span.start - self._held[0].end < BREATH else ""

    def _joined(self, opening: str, words: str) -> Reading | None:
        """What they mean together, if the later words add to the opening."""
        alone, joined = self._expectation.read(opening), self._expectation.read(f"{opening} {words}")
        return joined if joined and joined.role != "chat" and not (alone and alone.label == joined.label) else None

    def _judged(self, look: Look) -> Ruling | None:
        expectation, opening = self._expectation, self._opening(look.span)

        def read(words: str) -> Reading | None:
            alone = expectation.read(words)
            if alone and self._judge.borne_out(look.span, alone):
                return replace(alone, unlikely=0.0)
            return alone if evidence.meaning(alone) or not opening else self._joined(opening, words) or alone

        found = evidence.weigh(look, self._decoder.decode(look, expectation), read)
        asked = len(self._opened) > 1 and look.span.start - self._opened[-1][0] < ANSWER_DUE
        begun = bool(opening and self._held and self._held[1].odds.right > SURELY_BEGUN)
        return found and self._judge.rule(look, fitted().chances(found), due=asked or begun)

    def _unjudged(self, look: Look) -> Ruling | None:
        """With no scores: a phrase of the whole grammar, or else a plain answer with little else around it."""
        expectation, seconds = self._expectation, look.span.end - look.span.start
        if seconds > expectation.longest:
            return None
        full, plain = (
            "".join(guess.words for guess in self.recogniser.decode(look.sound, phrases))
            for phrases in (expectation.phrases, expectation.plain)
        )
        wordy = expectation.read(full)
        says_more = wordy and wordy.role != "chat" and wordy.rare and wordy.rarity + wordy.unlikely < PLAINLY_WORDED
        words = full if says_more or len(full.split()) > len(plain.split()) + 1 else plain
        reading = expectation.read(words)
        if not reading or reading.role == "chat" or seconds > SLOWEST_LETTER * (len(words) + 2):
            return None
        return Ruling(words, reading, Odds(1.0, 1.0), "act")


def _surely_calls_the_host(lead_in: Ruling) -> bool:
    """An "I said" or a "host" whose rest was lost is owed an answer. A "no" or a "sorry" may be meant for anyone."""
    said = lead_in.reading.utterance
    return bool(said and said.addressed and lead_in.odds.right > SURELY_CALLED)


def _is_likely_move(ruling: Ruling, needed: float) -> bool:
    return ruling.odds.right > needed and ruling.reading.role == "move"
