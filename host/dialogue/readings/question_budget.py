"""How often the host may ask which reading is right. The fewer questions it has in hand, the more one must be worth."""

import math
from typing import NamedTuple

TURNS_A_QUESTION = 7.0  # With those in hand at the start, a whole game has about one in five turns at most.
MOST_IN_HAND, MOST_OWED = 4.0, 1.5
THRIFT = 0.08  # Mistakes saved, for the square of how many questions are gone.


class QuestionBudget(NamedTuple):
    in_hand: float = 2.7
    at_turn: int = 0

    def _at(self, turn: int) -> float:
        return min(self.in_hand + (turn - self.at_turn) / TURNS_A_QUESTION, MOST_IN_HAND)

    def spent(self, turn: int) -> "QuestionBudget":
        return QuestionBudget(self._at(turn) - 1, turn)

    def price(self, turn: int) -> float:
        """How many mistakes a question must be expected to save, beyond the least that is ever asked about."""
        in_hand = self._at(turn)
        return THRIFT * max(MOST_IN_HAND - 0.5 - in_hand, 0) ** 2 if in_hand >= -MOST_OWED else math.inf
