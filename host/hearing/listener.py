"""The whole of hearing: sound goes in, and what should be acted on or asked about comes out."""

from collections import deque
from collections.abc import Iterator

import numpy as np

from host.hearing import evidence
from host.hearing.echo import Echo
from host.hearing.judge import Judge, Odds, Ruling
from host.hearing.recogniser import Recogniser
from host.hearing.segmenter import HOP, LOOKS, PEEK, Samples, Segment, Segmenter
from host.messages import Expectation, Heard, Hush

LEAD_IN_SECONDS = 0.9  # "I said" may be this far ahead of what was said.
SLOWEST_LETTER = 0.2  # Seconds. Without scores, sound that is too long for its words is all we can reject.
HUSH_ODDS, PEEK_ODDS = 0.6, 0.85


def _hush(ruling: Ruling | None, needed: float) -> Hush | None:
    return Hush() if ruling and ruling.odds.right > needed and ruling.found.reading.role == "move" else None


class Listener:
    def __init__(
        self, recogniser: Recogniser, expectation: Expectation, *, live: bool = False, echo: bool = False
    ) -> None:
        self.recogniser = recogniser
        self.echo = Echo() if echo else None
        self._segmenter = Segmenter(live)
        self._judge = Judge()
        self._expectation = expectation
        self._opened = deque([(0.0, expectation.id)], maxlen=32)
        self._lead_in: tuple[str, Segment] | None = None
        self._dismissed: tuple[float, float] | None = None

    @property
    def now(self) -> float:
        return self._segmenter.now

    @property
    def someone_speaking(self) -> bool:
        return self._segmenter.someone_speaking

    def expect(self, expectation: Expectation) -> None:
        self._expectation = expectation
        self._opened.append((self.now, expectation.id))

    def afresh(self) -> "Listener":
        return Listener(self.recogniser, self._expectation, echo=bool(self.echo), live=True)

    def prepare(self) -> None:
        """Build the searches while nobody is waiting for them."""
        for phrases in self._expectation.phrases, self._expectation.plain:
            self.recogniser.prepare(phrases)

    def feed(self, sound: Samples, played: Samples | None = None) -> Iterator[Heard | Hush]:
        """Take whole 10 ms frames. The caller may change the expectation between the utterances yielded."""
        untreated = ((sound[at : at + HOP], None) for at in range(0, len(sound), HOP))
        for frame, under_echo in self.echo.feed(sound, played) if self.echo and played is not None else untreated:
            for segment in self._segmenter.feed(frame, under_echo, peek=bool(self.echo and self.echo.sounding)):
                look = self._peek if segment.quiet == PEEK else self._consider
                if segment.worth_decoding and (heard := look(segment)):
                    yield heard

    def finish(self) -> Iterator[Heard | Hush]:
        """A recording may stop right on its last word."""
        return self.feed(np.zeros((LOOKS[-1] + 5) * HOP, np.float32))

    def _peek(self, segment: Segment) -> Hush | None:
        """Too soon to act, since the speaker may go on."""
        if not (self.echo and self.recogniser.scores) or self.echo.is_own_voice(segment, count_leaks=False):
            return None
        return _hush(self._ruling(segment), PEEK_ODDS)

    def _consider(self, segment: Segment) -> Heard | Hush | None:
        if self.echo and self.echo.is_own_voice(segment):
            self._segmenter.take()
            return None
        ruling = self._judged(segment) if self.recogniser.scores else self._unjudged(segment)
        if not ruling or not ruling.verdict:
            if segment.last_look:
                self._judge.let_pass(segment, ruling)
            return _hush(ruling, HUSH_ODDS) if self.echo and self.echo.sounding else None
        words, reading, _ = ruling.found
        if reading.role == "lead-in":
            self._lead_in = (words, segment) if segment.last_look else None
            return None
        self._segmenter.take()
        start, lead_in, self._lead_in = segment.start, self._lead_in, None
        if (
            lead_in
            and start - lead_in[1].end < LEAD_IN_SECONDS
            and (whole := self._expectation.read(f"{lead_in[0]} {words}"))
        ):
            words, reading, start = f"{lead_in[0]} {words}", whole, lead_in[1].start
        question = next((number for opened, number in reversed(self._opened) if opened <= start), self._opened[0][1])
        verdict = "ask" if reading.role == "checked" else ruling.verdict
        utterance = reading.utterance if question == self._expectation.id else None
        return Heard(question, start, segment.end, words, reading.label, verdict, utterance)

    def _ruling(self, segment: Segment) -> Ruling | None:
        decodes = evidence.decode(self.recogniser, segment, self._expectation)
        return self._judge.rule(segment, evidence.weigh(segment, decodes, self._expectation.read) if decodes else [])

    def _judged(self, segment: Segment) -> Ruling | None:
        if self._dismissed == (segment.start, segment.end):
            return None
        ruling = self._ruling(segment)
        self._dismissed = (segment.start, segment.end) if self._judge.hopeless(ruling) else None
        return ruling

    def _unjudged(self, segment: Segment) -> Ruling | None:
        """With no scores: a phrase of the whole grammar, or else a plain answer with little else around it."""
        expectation, seconds = self._expectation, segment.end - segment.start
        if not segment.last_look or seconds > expectation.longest:
            return None
        full, plain = (
            "".join(guess.words for guess in self.recogniser.decode(segment.samples, phrases))
            for phrases in (expectation.phrases, expectation.plain)
        )
        words = full if expectation.read(full) or len(full.split()) > len(plain.split()) + 1 else plain
        reading = expectation.read(words)
        if not reading or reading.role == "chat" or seconds > SLOWEST_LETTER * (len(words) + 2):
            return None
        return Ruling(evidence.Evidence(words, reading, {}), Odds(1.0, 1.0), "act")
