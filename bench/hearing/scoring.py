"""A listener's decisions against what was really said."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

import numpy as np

from bench.audio.mixing import Label

PATIENCE = 1.7  # Seconds after its last word in which a decision still answers a clip.
OUTCOMES = ("right", "asked", "wrong", "missed")


@dataclass
class Score:
    outcomes: list[str] = field(default_factory=list)  # One of OUTCOMES for each move.
    delays: list[float] = field(default_factory=list)  # From the end of each right move to its decision.
    false: Counter[str] = field(default_factory=Counter)  # Verdicts on no move, or on one already decided.

    def __add__(self, other: "Score") -> "Score":
        return Score(self.outcomes + other.outcomes, self.delays + other.delays, self.false + other.false)

    def percent(self, outcome: str) -> float:
        return 100 * self.outcomes.count(outcome) / len(self.outcomes)

    def delay_ms(self, percentile: float = 50) -> float:
        return 1000 * float(np.percentile(self.delays or [np.nan], percentile))

    def __str__(self) -> str:
        if not self.outcomes:
            return f"{self.false['act']} false acts, {self.false['ask']} needless questions"
        shares = " / ".join(f"{self.percent(outcome):.1f}" for outcome in OUTCOMES)
        return f"{shares}; {self.delay_ms():.0f} / {self.delay_ms(95):.0f} ms; {self.false['act']} false"


def score(labels: Iterable[Label], decisions: Iterable[tuple[float, str, str]]) -> Score:
    """A decision is a time, a verdict and a meaning. Only the first on a move counts for it."""
    moves = sorted(label for label in labels if label[2])
    result = Score(["missed"] * len(moves))
    for time, verdict, meaning in sorted(decisions):
        for number, (start, end, said) in enumerate(moves):
            if start <= time <= end + PATIENCE and result.outcomes[number] == "missed":
                result.outcomes[number] = "asked" if verdict == "ask" else "right" if meaning == said else "wrong"
                if result.outcomes[number] == "right":
                    result.delays.append(time - end)
                break
        else:
            result.false[verdict] += 1
    return result
