"""Deciding with a scorer that gives one hypothesis and no score, as the stopgap does."""

from host.hearing.decision.decider import Decision
from host.hearing.scorers.scorer import Scorer
from host.hearing.timings import TIMINGS
from host.hearing.utterances.segment import Span
from host.messages.hearing import Expectation, PhraseMeaning

SLOWEST_LETTER = 0.2  # Seconds. Sound that is too long for its words is all that can be rejected.
RAREST = 3.0  # Nats.


def decide(span: Span, scorer: Scorer, expectation: Expectation, held: Decision | None) -> Decision | None:
    """A phrase of the whole grammar, or else a plain answer with little else around it."""
    seconds = span.end - span.start
    if seconds > expectation.longest:
        return None
    full, plain = (
        "".join(each.words for each in scorer.score(span.sound, phrases)) for phrases in expectation.without_talk()
    )
    words = full if _says_more(expectation.read(full)) or len(full.split()) > len(plain.split()) + 1 else plain
    if seconds > SLOWEST_LETTER * (len(words) + 2):
        return None
    ways = [(words, span.start)]
    if held and span.start - held.end < TIMINGS.breath:
        ways.insert(0, (f"{held.words} {words}", held.start))
    for said, start in ways:
        reading = expectation.read(said)
        if (
            reading
            and reading.role != "chat"
            and not (held and start == held.start and reading.label == held.reading.label)
        ):
            return Decision(said, reading, start, span.end, 1.0, "act")
    return None


def _says_more(reading: PhraseMeaning | None) -> bool:
    """Whether this is a command, a correction or a wordy answer, in one of its usual wordings."""
    if not (reading and (said := reading.utterance)) or reading.implausible or reading.rarity >= RAREST:
        return False
    return not said.strays and (not reading.answers or said.padding > 1 or len(said.moves) > 1)
