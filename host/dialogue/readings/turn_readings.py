"""The rival readings of what has been heard. Each is a state of the game, and the actions that lead to it."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from host.engine.actions import Action
from host.engine.game import Game
from host.engine.lines import Refused
from host.engine.meaning import Meaning
from host.engine.mishearing import Explanation, MishearingModel
from host.engine.questions import Cue
from host.evening.history import Step

MOST_READINGS, MOST_TRIED = 24, 80
MOST_UNHEARD = 3  # Explanations in a row.
LEAST_KEPT, LEAST_TRIED = 5e-4, 5e-5  # As shares of all the readings' chances.
ORDERLY_AFTER = 40  # Moves without a mishap, which is about six turns.
LONG_AGO = 1000
WORD_SECONDS = 1.0  # With the pause before it.
# How often a table says one given rank, or one other word of the game, whatever has gone before.
USUAL_RANK, USUAL_WORD = 0.04, 0.2


class TurnReading(NamedTuple):
    table: Any
    anchor: Step  # The last step of the evening that it agrees with.
    actions: tuple[Action, ...] = ()  # From there on.
    chance: float = 1.0
    since_mishap: int = LONG_AGO  # Moves.
    since_someone_else: int = LONG_AGO
    mishaps: int = 0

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


def usual_chance(meaning: Meaning) -> float:
    return USUAL_RANK if meaning.card.rank else USUAL_WORD


class ReadingScorer:
    """Works on the game's own state, which is far quicker than making steps of the evening."""

    def __init__(self, game: Game[Any], mishearing: MishearingModel[Any]) -> None:
        self._apply, self.mishearing = game.rules.apply, mishearing

    def applied(self, table: Any, actions: Iterable[Action]) -> Any:
        for action in actions:
            table = self._apply(table, action, [])
        return table

    def identity(self, table: Any) -> Hashable:
        return self.mishearing.position(table), self.mishearing.sips(table)

    def _then(self, reading: TurnReading, explanation: Explanation, chance: float) -> Iterator[TurnReading]:
        with suppress(Refused):
            yield TurnReading(
                self.applied(reading.table, explanation.actions),
                reading.anchor,
                reading.actions + explanation.actions,
                chance,
                0 if explanation.mishap else reading.since_mishap + 1,
                0 if explanation.someone_else else reading.since_someone_else + 1,
                reading.mishaps + explanation.mishap,
            )

    def _with_unheard(
        self, rivals: Sequence[TurnReading], meaning: Meaning, cue: Cue
    ) -> Iterator[tuple[TurnReading, Cue]]:
        """Whatever went unheard took time, so less is left for anything more."""
        for _ in range(MOST_UNHEARD + 1):
            yield from ((reading, cue) for reading in rivals)
            rivals = [
                further
                for reading in rivals
                for each in self.mishearing.unheard(reading.table, meaning, cue)
                if (chance := reading.chance * each.chance) > LEAST_TRIED
                for further in self._then(reading, each._replace(mishap=True), chance)
            ]
            cue = replace(cue, since=cue.since - WORD_SECONDS)

    def after(self, rivals: Sequence[TurnReading], meaning: Meaning, cue: Cue) -> list[TurnReading]:
        """Their chances add up to how well the words fit: about one if they are what was to be expected."""
        before = list(self._with_unheard(rivals, meaning, cue))
        options = [
            (reading.chance * explanation.chance * likely / usual_chance(meant), reading, explanation)
            for meant, likely in ((meaning, cue.likely), *cue.alternatives)
            for reading, then in before
            for explanation in self.mishearing.explain(reading.table, meant, then) or ()
        ]
        options.sort(key=lambda option: -option[0])
        # An orderly reading is always kept, however unlikely: a table may play as oddly as it likes.
        tried = (each for place, each in enumerate(options) if place < MOST_TRIED or each[1].is_orderly)
        if not cue.sure:
            tried = ((chance, reading, each._replace(mishap=True)) for chance, reading, each in tried)
        found = [further for chance, reading, each in tried for further in self._then(reading, each, chance)]
        if talk := cue.talk:
            found += (each._replace(chance=each.chance * talk) for each in rivals)
        return self.merged(found)

    def merged(self, readings: Iterable[TurnReading]) -> list[TurnReading]:
        """The likeliest first. Those that come to the same share their chance."""
        found: dict[Hashable, TurnReading] = {}
        for reading in sorted(readings, key=lambda each: -each.chance):
            first = found.get(identity := self.identity(reading.table))
            found[identity] = _joined(first, reading) if first else reading
        return sorted(found.values(), key=lambda each: -each.chance)

    def carried(self, rivals: Iterable[TurnReading], actions: tuple[Action, ...]) -> list[TurnReading]:
        """Through a move that there is no doubt about."""
        return [further for each in rivals for further in self._then(each, Explanation(actions, 1), each.chance)]


def _joined(first: TurnReading, other: TurnReading) -> TurnReading:
    return first._replace(
        chance=first.chance + other.chance,
        since_mishap=max(first.since_mishap, other.since_mishap),
        since_someone_else=min(first.since_someone_else, other.since_someone_else),
    )


def shares(readings: Sequence[TurnReading]) -> tuple[TurnReading, ...]:
    """The first, and those that are worth keeping beside it, with chances that add up to one."""
    total = sum(each.chance for each in readings)
    kept = [readings[0], *(each for each in readings[1:] if each.chance > LEAST_KEPT * total or each.is_orderly)]
    return tuple(each._replace(chance=each.chance / total) for each in kept[:MOST_READINGS])
