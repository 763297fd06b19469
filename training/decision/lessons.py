"""What the decider was given for a segment, beside what was really said."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from host.hearing.decision.candidates import LEAD_IN, Candidate, meaning
from host.hearing.decision.inputs import Inputs
from host.hearing.timings import TIMINGS
from host.hearing.utterances.segment import Segment, SegmentStage
from host.hearing.utterances.turn_network import Floats
from host.messages.hearing import Expectation, PhraseMeaning

SHORT_OF, BEYOND = 0.28, 0.35  # Seconds by which a segment must miss an utterance's end to be something else.
AFTER_TALK = "after-chat", "after-remark"
LIKELIEST = 5  # Hypotheses. Among these, a lead-in was plainly heard.
# How much more some lessons count.
BEFORE_A_MOVE = 1.8  # A remark that is taken for a move then uses up the guess of a player who was about to speak.
COMMAND = 1.6  # A host that can't be corrected is soon dropped.


@dataclass
class Spoken:
    """One utterance at a simulated table, and what came of it."""

    start: float
    end: float
    words: str
    setting: str  # For reports: what was going on around it.
    new: bool
    read: Callable[[str], PhraseMeaning | None]  # At the question that it answered.
    teaches: bool = True  # Not if it was meant as a move, and its true words don't parse as one.
    taken: tuple[str, float] | None = None  # What was passed on for it, and how far into the sound.

    @property
    def meaning(self) -> str:
        return meaning(self.read(self.words)) if self.words else ""


class TrainingExample(NamedTuple):
    candidates: list[Candidate]
    own: Floats
    shared: Floats
    right: list[bool]  # For each of the network's rows.
    final: bool
    utterance: float | None  # The start of the move that it holds.
    new: bool
    weight: float


def _rest(said: Spoken, expectation: Expectation) -> str:
    """What is still to be heard of an utterance whose first part was taken."""
    assert said.taken
    (taken, until), whole = said.taken, said.meaning
    if said.end - until < SHORT_OF or whole in ("", taken) or whole.startswith(f"{taken} of "):
        return ""
    if whole.startswith(f"{taken}, "):
        return whole.removeprefix(f"{taken}, ")
    return meaning(expectation.read(f"{expectation.correcting} {said.words}"))


def _truths(said: Spoken, before: Spoken | None, expectation: Expectation) -> list[str]:
    """The meanings that would be right, best first."""
    if said.taken:
        return [_rest(said, expectation)]
    alone = meaning(expectation.read(said.words))
    if before and not before.taken and before.meaning and said.start - before.end < TIMINGS.reply:
        both = meaning(expectation.read(f"{before.words} {said.words}"))
        return [both, alone] if both.endswith(f", {alone}") else [alone]
    return [alone]


def _right(segment: Segment, found: Sequence[Candidate], said: Spoken, truths: list[str]) -> list[bool]:
    meant = [each.meaning for each in found]
    truth = next((each for each in truths if each in meant), truths[-1])
    if said.end - segment.end > SHORT_OF:  # Whatever waits for the rest will do.
        if any(it.meaning == LEAD_IN and said.words.startswith(f"{it.words} ") for it in found[:LIKELIEST]):
            return [*(each == LEAD_IN for each in meant), False, False, False]
        waits = [bool(it.reading and it.reading.may_go_on and truth.startswith(f"{it.meaning} of")) for it in found]
        return [
            *(each == truth or wait for each, wait in zip(meant, waits, strict=True)),
            False,
            False,
            True,
        ]
    if truth not in meant and (segment.end - said.end > BEYOND or said.start - segment.start > 2 * BEYOND):
        return [*(not each for each in meant), True, True, False]  # As much talk as move.
    return [*(each == truth for each in meant), False, truth not in meant, False]


def _weight(moves: Sequence[Spoken], spoken: Sequence[Spoken], end: float) -> float:
    if not moves:
        return BEFORE_A_MOVE if any(each.setting in AFTER_TALK and each.start > end - 0.1 for each in spoken) else 1.0
    reading = moves[-1].read(moves[-1].words)
    return COMMAND if reading and (not reading.answers or reading.label.startswith("i said")) else 1.0


def lesson(
    segment: Segment, found: Sequence[Candidate], given: Inputs, spoken: Sequence[Spoken], expectation: Expectation
) -> TrainingExample | None:
    start = min(span.start for span in segment.spans)
    within = [each for each in spoken if min(each.end, segment.end) - max(each.start, start) > 0.1]
    if not all(each.teaches for each in within):
        return None
    moves = [each for each in within if each.meaning and not (each.taken and not _rest(each, expectation))]
    # A later move that has only just begun is no part of this segment.
    moves = [each for each in moves if each.end - segment.end <= SHORT_OF][-1:] or moves[:1]
    right, utterance = [*(not each.meaning for each in found), True, False, False], None
    for said in moves:
        before = next((each for each in reversed(spoken) if each.start < said.start), None)
        if (truths := _truths(said, before, expectation))[-1]:
            right, utterance = _right(segment, found, said, truths), said.start
    return TrainingExample(
        [each._replace(reading=each.reading and replace(each.reading, utterance=None)) for each in found],
        np.array([list(each.values()) for each in given.own], np.float32),
        np.array(list(given.shared.values()), np.float32),
        right,
        segment.stage == SegmentStage.FINAL,
        utterance,
        all(each.new for each in moves or within),
        _weight(moves, spoken, segment.end),
    )
