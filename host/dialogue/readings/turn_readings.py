"""The rival readings of what has been heard. Each is a state of the game, and the actions that lead to it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from host.dialogue.readings.rhythm import Rhythm
from host.engine.actions import Action
from host.evening.history import Step

ORDERLY_AFTER = 40  # Moves without a mishap, which is about six turns.
LONG_AGO = 1000
MOST_GARBLED, MOST_PAUSES = 4, 3


class TurnReading(NamedTuple):
    table: Any
    anchor: Step  # The last step of the evening that it agrees with.
    actions: tuple[Action, ...] = ()  # From there on.
    chance: float = 1.0
    since_mishap: int = LONG_AGO  # Moves.
    since_someone_else: int = LONG_AGO
    mishaps: int = 0
    garbled: int = 0  # Utterances since the last move that couldn't be made out. Each may have been a move.
    pauses: tuple[float, ...] = ()  # Since the last move, the longest first. A turn may have ended in each.
    rhythm: Rhythm = Rhythm()

    @property
    def is_orderly(self) -> bool:
        return self.since_mishap >= ORDERLY_AFTER


@dataclass(frozen=True)
class TurnReadings:
    step: Step  # Where the evening stood when they were last weighed.
    rivals: tuple[TurnReading, ...]
    said: str  # The last words.
    undecided: bool = False  # The evening is still waiting to hear what they came to.
    likelier_has_sips: bool = False  # It goes by a reading with no new sips, though one with some is likelier.
    asked: bool = False


def after_a_pause(readings: Sequence[TurnReading], pause: float | None) -> Sequence[TurnReading]:
    """All go by the rhythm that the first has learnt, or each would find the pauses in its own favour."""
    if pause is None:
        return readings
    return [
        each._replace(
            pauses=tuple(sorted((*each.pauses, pause), reverse=True)[:MOST_PAUSES]), rhythm=readings[0].rhythm
        )
        for each in readings
    ]


def after_garbled(readings: Iterable[TurnReading], chance: float = 1.0) -> tuple[TurnReading, ...]:
    return tuple(
        each._replace(chance=each.chance * chance, garbled=min(each.garbled + 1, MOST_GARBLED)) for each in readings
    )
