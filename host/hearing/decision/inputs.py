"""What speaks for and against each candidate, as numbers for the network. No number names a word."""

import math
from collections.abc import Mapping, Sequence
from itertools import compress
from typing import NamedTuple

from host.engine.meaning import Utterance
from host.hearing.decision.candidates import Candidate
from host.hearing.utterances.segment import Segment, SegmentStage, Span
from host.messages.audio import RATE
from host.messages.hearing import PhraseMeaning

UNLISTED = 10.0  # Nats. How far behind the best hypothesis we put one that the scorer didn't list.
TEMPERATURE = 1.5  # A scorer is surer of its best hypothesis than it has reason to be.
OFTEN = 8  # The weight of a phrase.


class Inputs(NamedTuple):
    own: list[dict[str, float]]  # For each candidate.
    shared: dict[str, float]


def _squashed(nats: float) -> float:
    return math.asinh(nats / 2)


class _Ranking:
    def __init__(self, scored: list[tuple[float, str]]) -> None:
        self.top = max(scored)[0]
        self._best: dict[str, float] = {}  # For each meaning, best first.
        for score, meant in sorted(scored, reverse=True):
            self._best.setdefault(meant, max(score, self.top - UNLISTED))

    def shortfall(self, meant: str) -> float:
        return self.top - self._best.get(meant, self.top - UNLISTED)

    def standing(self, score: float, meant: str, name: str) -> dict[str, float]:
        rival = next((best for other, best in self._best.items() if other and other != meant), self.top - UNLISTED)
        return {
            name: max(score - self.top, -2 * UNLISTED) / 2,
            f"{name} over rivals": _squashed(score - rival),
            f"{name} over talk": _squashed(score - self.top + self.shortfall("")) if meant else 0.0,
        }


class _SpanScores:
    """How the hypotheses for one span compare."""

    def __init__(self, span: Span, alone: list[Candidate]) -> None:
        self.by_sound = _Ranking([(each.hypothesis.acoustic, each.meaning) for each in alone])
        self.by_both = _Ranking([(each.hypothesis.total, each.meaning) for each in alone])
        self.meanings = [each.meaning for each in alone]
        raised = [math.exp((each.hypothesis.total - self.by_both.top) / TEMPERATURE) for each in alone]
        self._shares = {
            meant: sum(compress(raised, map(meant.__eq__, self.meanings))) / sum(raised) for meant in set(self.meanings)
        }
        self.seconds = max(span.end - span.start, 0.05)
        best, top = alone[0].hypothesis, self.by_sound.top
        self.likeliest = best.words.split()
        silence = max((each.hypothesis.acoustic for each in alone if not each.words), default=top - 2 * UNLISTED)
        self.measures = span.measures | {
            "seconds": math.log(self.seconds),
            "best fit": top / (len(span.sound) / RATE) / 10,
            "over silence": _squashed(top - silence),
            "hypotheses": math.log(len(alone)),
            "spread": _squashed(sum(self.by_both.top - each.hypothesis.total for each in alone) / len(alone)),
            "likeliest words": math.log1p(len(self.likeliest)),
            "likeliest surprise": -best.language / (len(self.likeliest) + 1) / 2,
            "best move": _squashed(
                min((self.by_both.shortfall(each) for each in self.meanings if each), default=UNLISTED)
            ),
            "best talk": _squashed(self.by_both.shortfall("")),
        }

    def of(self, candidate: Candidate) -> dict[str, float]:
        heard, meant = candidate.hypothesis, candidate.meaning
        words = heard.words.split()
        return (
            self.by_sound.standing(heard.acoustic, meant, "fit")
            | self.by_both.standing(heard.total, meant, "score")
            | {f"span's {name}": value for name, value in self.measures.items()}
            | {
                "surprise": -heard.language / 5,
                "surprise a word": -heard.language / (len(words) + 1) / 2,
                "silence": float(not words),
                "one word": float(len(words) == 1),
                "words": math.log1p(len(words)),
                "pace": math.log(self.seconds / (len(heard.words) + 3)) if words else -2.0,
                "as the likeliest": len(set(words) & set(self.likeliest)) / max(len(words), len(self.likeliest), 1),
                "share": self._shares.get(meant, 0.0) if meant else 0.0,
                "agreed": self.meanings.count(meant) / len(self.meanings) if meant else 0.0,
            }
        )


def _wording(reading: PhraseMeaning | None) -> dict[str, float]:
    reading = reading or PhraseMeaning("", "chat", answers=False, listed=-1)
    said = reading.utterance or Utterance(())
    return {
        **{role: float(reading.role == role) for role in ("move", "checked", "lead-in")},
        "chat": float(reading.role == "chat" and reading.listed >= 0),
        "answers": float(reading.answers),
        "bare answer": float(reading.answers and said.padding == 0 and len(said.moves) == 1),
        "rarity": min(reading.rarity, 6.0) / 2,
        "listed": math.log1p(min(max(reading.listed, 0), OFTEN)),
        "usual": float(said.word_for_word),
        "strays": math.log1p(said.strays),
        "oddities": math.log1p(said.oddities),
        "padded": float(said.padding > 0),
        "mends": float(bool(said.mends)),
        "addressed": float(said.addressed),
        "several": float(len(said.moves) > 1),
        "newcomers": math.log1p(reading.newcomers),
        "may go on": float(reading.may_go_on),
        "implausible": float(reading.implausible),
        "out of turn": float(reading.out_of_turn),
        "passes a check": float(reading.passes_a_check),
    }


def inputs(
    segment: Segment, candidates: Sequence[Candidate], history: dict[str, float], first_tries: Mapping[str, float]
) -> Inputs:
    alone = [each for each in candidates if not each.opening]
    spans = {
        number: _SpanScores(segment.spans[number], [each for each in alone if each.span == number])
        for number in dict.fromkeys(each.span for each in alone)
    }
    unjoined = {each.hypothesis: each.meaning for each in alone}
    own = []
    for each in candidates:
        others = [scores.by_both.shortfall(each.meaning) for number, scores in spans.items() if number != each.span]
        own.append(
            spans[each.span].of(each)
            | _wording(each.reading)
            | {
                "other span": float(bool(each.span)),
                "other span's view": _squashed(others[0]) - 1 if others else 0.0,
                "joined": float(bool(each.opening)),
                "joining changes it": float(bool(each.opening) and unjoined[each.hypothesis] != each.meaning),
                "rest is a move": float(bool(each.opening and unjoined[each.hypothesis])),
                "opening's shortfall": _squashed(each.opening.shortfall) if each.opening else 0.0,
                "tried before": math.sqrt(first_tries.get(each.meaning, 0.0)),
            }
        )
    first, *_, last = (*spans.values(), *spans.values())
    shared = (
        first.measures
        | history
        | {
            "final": float(segment.stage == SegmentStage.FINAL),
            "two spans": float(len(spans) > 1),
            "longer by": math.log(last.seconds / first.seconds),
            "longer's best move": last.measures["best move"],
            "longer's best talk": last.measures["best talk"],
            "any try before": math.sqrt(max(first_tries.values(), default=0.0)),
        }
    )
    return Inputs(own, shared)
