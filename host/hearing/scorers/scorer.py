"""What a scorer must offer."""

from typing import NamedTuple, Protocol

from host.hearing.front_end.ring_buffer import Samples
from host.messages.hearing import Phrases


class Hypothesis(NamedTuple):
    """Both scores are logarithms, and only compare with others for the same sound."""

    words: str  # In lower case, and empty for no speech.
    acoustic: float = 0.0  # How well the words fit the sound.
    language: float = 0.0  # How likely they were before it was heard.

    @property
    def total(self) -> float:
        return self.acoustic + self.language


class Scorer(Protocol):
    name: str
    gives_alternatives: bool  # Otherwise it gives one hypothesis, with no scores.

    def knows(self, word: str) -> bool: ...

    def prepare(self, phrases: Phrases) -> None:
        """Get ready for these phrases, so that the first sound is scored as quickly as the rest."""

    def score(self, sound: Samples, phrases: Phrases) -> list[Hypothesis]:
        """Best first. The phrases say what to expect, and a hypothesis needn't be one of them."""
