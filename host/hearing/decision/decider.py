"""The one decision: a segment and its hypotheses to the likeliest meaning, and what to do about it."""

from collections import Counter
from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from host.hearing.decision import network
from host.hearing.decision.candidates import Candidate, candidates
from host.hearing.decision.costs import Probabilities, cheapest
from host.hearing.decision.history import DecidedSegment, History, Prefix
from host.hearing.decision.inputs import Inputs, inputs
from host.hearing.front_end.levels import loudness
from host.hearing.scorers.scorer import Hypothesis
from host.hearing.timings import TIMINGS
from host.hearing.utterances.segment import Segment, SegmentStage
from host.messages.hearing import Expectation, HearingProbabilities, PhraseMeaning, Verdict

ALTERNATIVES, FAINTEST = 3, 0.03  # Other meanings that are passed on, and the least probability that is worth it.
OPENINGS = 2  # Of a segment's best hypotheses. Its likeliest move is one more.


class Decision(NamedTuple):
    words: str
    reading: PhraseMeaning
    start: float
    end: float
    probability: float
    verdict: Verdict | None
    chances: HearingProbabilities | None = None


def pooled(found: Sequence[Candidate], rows: Sequence[float]) -> Counter[str]:
    """Candidates that mean the same share their probability."""
    meanings = Counter[str]()
    for candidate, probability in zip(found, rows, strict=False):
        meanings[candidate.meaning] += probability  # type: ignore[assignment]
    return meanings


def choose(
    found: Sequence[Candidate], rows: Sequence[float], final: bool
) -> tuple[Candidate, Probabilities, Verdict | None]:
    """The likeliest move, in its likeliest words."""
    meanings = pooled(found, rows)
    talk, unfinished = meanings.pop("", 0.0) + rows[network.TALK], rows[network.UNFINISHED]
    wording = {each.meaning: each for _, each in sorted(zip(rows, found, strict=False), key=lambda pair: pair[0])}

    def option(meant: str, right: float) -> tuple[Candidate, Probabilities, Verdict | None]:
        said = Probabilities(right, 1 - right - talk - unfinished, talk, unfinished)
        return wording[meant], said, cheapest(said, final)

    best = option(*meanings.most_common(1)[0])
    if best[2] != "act" and final:
        # A hint is as good without the guess before it, since the game counts a guess that it didn't hear.
        for meant in (meant for meant in meanings if (it := wording[meant].reading) and it.out_of_turn):
            hint = option(meant, sum(each for other, each in meanings.items() if other.split(", ")[-1] == meant))
            if hint[2] == "act":
                return hint
    return best


def _alternatives(
    found: Sequence[Candidate], rows: Sequence[float], chosen: Candidate
) -> tuple[tuple[str, float], ...]:
    words = {each.meaning: each.words for _, each in sorted(zip(rows, found, strict=False), key=lambda pair: pair[0])}
    others = (each for each in pooled(found, rows).most_common() if each[0] not in ("", chosen.meaning))
    return tuple((words[meant], float(chance)) for meant, chance in islice(others, ALTERNATIVES) if chance > FAINTEST)


class Decider:
    def __init__(self) -> None:
        self._history = History()

    def decide(
        self, segment: Segment, hypotheses: Sequence[list[Hypothesis]], expectation: Expectation, asked_at: float
    ) -> Decision | None:
        """None if nothing that it may have said is a move."""
        history, decibels = self._history, loudness(segment.spans[0].sound)
        found = candidates(segment, hypotheses, history.previous(segment, TIMINGS.reply), expectation)
        best = [_opening(each, hypotheses) for each in found[:OPENINGS] if each.words]
        has_words = float(bool(found and found[0].words) or not found)  # A swell of the babble is nobody's talk.
        earlier = DecidedSegment(
            segment.start, segment.end, decibels, tuple(best), {}, 0.0, has_words, expectation.read
        )
        decision = None
        if any(each.meaning for each in found):
            table = history.measure(segment, decibels, asked_at)
            rows = self._probabilities(segment, found, inputs(segment, found, table, history.first_tries(segment)))
            chosen, said, verdict = choose(found, rows, segment.stage == SegmentStage.FINAL)
            assert chosen.reading
            chances = HearingProbabilities(said.right, said.talk + said.unfinished, _alternatives(found, rows, chosen))
            decision = Decision(chosen.words, chosen.reading, chosen.start, segment.end, said.right, verdict, chances)
            openings = {each.words: each for each in (_opening(chosen, hypotheses), *best)}
            meanings = {meant: each for meant, each in pooled(found, rows).items() if meant}
            earlier = earlier._replace(
                openings=tuple(openings.values()), meanings=meanings, move=said.move, talk=said.talk * has_words
            )
        if segment.stage != SegmentStage.HUSH:
            history.add(earlier)
        return decision

    def _probabilities(self, segment: Segment, found: Sequence[Candidate], given: Inputs) -> list[float]:
        """Fitting listens in here."""
        return network.fitted().probabilities(given)

    def note_taken(self, decision: Decision, verdict: Verdict) -> None:
        self._history.note_taken(Prefix(decision.words, decision.start, 0.0), decision.end, verdict)


def _opening(candidate: Candidate, hypotheses: Sequence[list[Hypothesis]]) -> Prefix:
    shortfall = hypotheses[candidate.span][0].total - candidate.hypothesis.total
    return Prefix(
        candidate.words, candidate.start, shortfall + (candidate.opening.shortfall if candidate.opening else 0)
    )
