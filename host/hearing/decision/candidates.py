"""Everything that a segment may have said: each hypothesis for each span, alone and joined to what came before."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from host.hearing.decision.history import DecidedSegment, Prefix
from host.hearing.scorers.scorer import Hypothesis
from host.hearing.timings import TIMINGS
from host.hearing.utterances.segment import Segment
from host.messages.hearing import Expectation, PhraseMeaning

MOST_JOINED = 8  # Hypotheses that are tried behind each opening.
LEAD_IN = "…"  # Whatever their words, all lead-ins mean that more is coming.


class Candidate(NamedTuple):
    words: str
    reading: PhraseMeaning | None
    start: float
    span: int  # Which of the segment's,
    hypothesis: Hypothesis  # and which words for it.
    opening: Prefix | None = None  # What it is joined to.

    @property
    def meaning(self) -> str:
        return meaning(self.reading)


def meaning(reading: PhraseMeaning | None) -> str:
    """Empty for talk, nonsense and silence. What the host would ask about differs from what it would do."""
    if not reading or reading.role == "lead-in":
        return LEAD_IN if reading else ""
    return f"{reading.label}?" if reading.role == "checked" else reading.label


def candidates(
    segment: Segment, hypotheses: Sequence[list[Hypothesis]], previous: DecidedSegment | None, expectation: Expectation
) -> list[Candidate]:
    alone = [
        Candidate(each.words, expectation.read(each.words) if each.words else None, span.start, number, each)
        for number, (span, found) in enumerate(zip(segment.spans, hypotheses, strict=True))
        for each in found
    ]
    rests = [each for each in alone[:MOST_JOINED] if each.words and not each.span]
    return alone + [joined for rest in rests if previous for joined in _joined(previous, rest, expectation)]


def _joined(previous: DecidedSegment, rest: Candidate, expectation: Expectation) -> Iterator[Candidate]:
    in_one_breath = rest.start - previous.end < TIMINGS.breath
    for opening in previous.openings:
        whole = rest._replace(words=f"{opening.words} {rest.words}", opening=opening)
        if previous.taken:
            yield from _corrections(previous, opening, rest, whole, expectation) if in_one_breath else ()
        elif in_one_breath or (rest.reading and rest.reading.out_of_turn):
            yield whole._replace(reading=expectation.read(whole.words), start=opening.start)


def _corrections(
    previous: DecidedSegment, opening: Prefix, rest: Candidate, whole: Candidate, expectation: Expectation
) -> Iterator[Candidate]:
    """The game has the opening already, so the whole matters only where it says something else."""
    if previous.taken == "ask" and rest.reading and rest.reading.role == "move":
        return  # A move of its own settles the check.
    taken, together = meaning(previous.read(opening.words)), meaning(previous.read(whole.words))
    if rest.meaning and together.startswith(taken) and together.removeprefix(taken).endswith(rest.meaning):
        return  # The rest is the next move, and stands by itself.
    if together in ("", LEAD_IN, taken, f"{taken}?") or together.startswith(f"{taken} of "):
        yield whole._replace(reading=None)
    else:
        words = f"{expectation.correcting} {whole.words}"
        reading = expectation.read(words)
        if _has_its_own_no(rest) and meaning(reading) != rest.meaning:
            return  # The dialogue knows whether that corrects the guess, or is the dealer's answer to it.
        if reading and reading.utterance and reading.utterance.mends:  # Otherwise the opening would be done twice.
            yield whole._replace(words=words, reading=reading)


def _has_its_own_no(rest: Candidate) -> bool:
    said = rest.reading and rest.reading.utterance
    return bool(said and said.moves and said.mends == "no")
