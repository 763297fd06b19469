"""How each further word extends the readings, weighs them, and leaves the likeliest."""

from collections.abc import Container, Hashable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from host.dialogue.readings.rhythm import odds_of_a_new_turn
from host.dialogue.readings.turn_readings import TurnReading, after_a_pause, after_garbled
from host.engine.actions import Action
from host.engine.game import Game
from host.engine.lines import Refused
from host.engine.meaning import Meaning
from host.engine.mishearing import Explanation, MishearingModel
from host.engine.questions import Cue

MOST_READINGS, MOST_TRIED = 24, 80
MOST_UNHEARD = 3  # Explanations in a row.
LEAST_KEPT, LEAST_TRIED = 5e-4, 2e-4  # As shares of all the readings' chances.
WORD_SECONDS = 1.0  # With the pause before it.
# How likely hearing takes these to be before it listens. The readings know better, so that is taken back out.
USUAL_RANK, USUAL_WORD, USUAL_NAME, UNASKED_NAME = 0.04, 0.2, 0.1, 0.003
LESS_TALK = 0.3  # Hearing expects more talk than there is in the middle of a game.
UNHEARD = 0.1  # The chance that a move leaves no trace,
TOO_SOON = 0.6  # which is far smaller within these seconds of the last.
GARBLED = 0.4  # The odds that words which couldn't be made out were the move that was due, and not talk.


def _chance_of(explanation: Explanation, reading: TurnReading, cue: Cue) -> float:
    """With that of missing what it takes to have gone unheard."""
    chance = reading.chance * explanation.chance
    traceless = UNHEARD / 5 if cue.spoken and (cue.same_breath or cue.since < TOO_SOON) else UNHEARD
    for number in range(1, explanation.unheard + 1):
        unsaid = explanation.unsaid if number == explanation.unheard else 0
        chance *= traceless + unsaid + (GARBLED if number <= reading.garbled else 0)
    return chance


class ReadingScorer:
    """Works on the game's own state, which is far quicker than making steps of the evening."""

    def __init__(self, game: Game[Any], mishearing: MishearingModel[Any], asked_for: Container[str]) -> None:
        """`asked_for` is the intents that answer the open question."""
        self._asked_for = asked_for
        self._apply, self.mishearing = game.rules.apply, mishearing

    def applied(self, table: Any, actions: Iterable[Action]) -> Any:
        for action in actions:
            table = self._apply(table, action, [])
        return table

    def identity(self, table: Any) -> Hashable:
        return self.mishearing.position(table), self.mishearing.sips(table)

    def _usual_chance(self, meaning: Meaning, cue: Cue) -> float:
        if meaning.name:
            return USUAL_NAME if cue.asked or meaning.intent in self._asked_for else UNASKED_NAME
        return USUAL_RANK if meaning.card.rank else USUAL_WORD

    def _begins_a_turn(self, before: Any, after: Any) -> bool:
        return self.mishearing.turns_begun(after) > self.mishearing.turns_begun(before)

    def _then(self, reading: TurnReading, explanation: Explanation, chance: float) -> Iterator[TurnReading]:
        with suppress(Refused):
            table, pauses = self.applied(reading.table, explanation.actions), reading.pauses
            if pauses and self._begins_a_turn(reading.table, table):
                chance, pauses = chance * odds_of_a_new_turn(reading.rhythm, pauses[0]), (*pauses[1:], 0.0)
            yield TurnReading(
                table,
                reading.anchor,
                reading.actions + explanation.actions,
                chance,
                0 if explanation.mishap else reading.since_mishap + 1,
                0 if explanation.someone_else else reading.since_someone_else + 1,
                reading.mishaps + explanation.mishap,
                max(reading.garbled - explanation.unheard, 0),
                pauses,
                reading.rhythm,
            )

    def _after_a_move(self, before: TurnReading, after: TurnReading, explanation: Explanation) -> TurnReading:
        """What wasn't made out before it is accounted for, and a plain move shows how long the table pauses."""
        rhythm = after.rhythm
        if before.pauses and before.since_mishap and not explanation.unheard:
            rhythm = rhythm.after(before.pauses[0], self._begins_a_turn(before.table, after.table))
        return after._replace(garbled=0, pauses=(), rhythm=rhythm)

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
                if (chance := _chance_of(each, reading, cue)) > LEAST_TRIED
                for further in self._then(reading, each._replace(mishap=True), chance)
            ]
            cue = replace(cue, since=cue.since - WORD_SECONDS)

    def after(self, rivals: Sequence[TurnReading], meaning: Meaning, cue: Cue) -> list[TurnReading]:
        """Their chances add up to how well the words fit: about one if they are what was to be expected."""
        rivals = after_a_pause(rivals, cue.pause)
        before = list(self._with_unheard(rivals, meaning, cue))
        options = [
            (_chance_of(explanation, reading, then) * likely / self._usual_chance(meant, cue), reading, explanation)
            for meant, likely in ((meaning, cue.likely), *cue.alternatives)
            for reading, then in before
            for explanation in self.mishearing.explain(reading.table, meant, then) or ()
        ]
        options.sort(key=lambda option: -option[0])
        # An orderly reading is always kept, however unlikely: a table may play as oddly as it likes.
        tried = (each for place, each in enumerate(options) if place < MOST_TRIED or each[1].is_orderly)
        if not cue.sure:
            tried = ((chance, reading, each._replace(mishap=True)) for chance, reading, each in tried)
        found = [
            self._after_a_move(reading, further, each) if each.actions else further
            for chance, reading, each in tried
            for further in self._then(reading, each, chance)
        ]
        if cue.talk:
            found += after_garbled(rivals, cue.talk * LESS_TALK)
        return self.merged(found)

    def merged(self, readings: Iterable[TurnReading]) -> list[TurnReading]:
        """The likeliest first. Those that come to the same share their chance."""
        found: dict[Hashable, TurnReading] = {}
        for reading in sorted(readings, key=lambda each: -each.chance):
            first = found.get(identity := self.identity(reading.table))
            found[identity] = _joined(first, reading) if first else reading
        return sorted(found.values(), key=lambda each: -each.chance)

    def shares(self, readings: Sequence[TurnReading]) -> tuple[TurnReading, ...]:
        """The first, and those that are worth keeping beside it, with chances that add up to one.

        A doubt about who is playing outlasts any turn, so it mustn't be crowded out by the ways that one turn went.
        """
        total, kept = sum(each.chance for each in readings), list[TurnReading]()
        firsts: dict[Hashable, int] = {}
        for each in readings:
            players, share = self.mishearing.players(each.table), each.chance / total
            has_room = len(kept) < MOST_READINGS or players not in firsts
            if not kept or (has_room and (share > LEAST_KEPT or each.is_orderly)):
                firsts.setdefault(players, len(kept))
                kept.append(each._replace(chance=share))
            elif firsts.get(players):  # The first keeps its own share, since it may be none of the likeliest.
                first = kept[firsts[players]]
                kept[firsts[players]] = first._replace(chance=first.chance + share)
        return tuple(kept)

    def carried(self, rivals: Iterable[TurnReading], actions: tuple[Action, ...]) -> list[TurnReading]:
        """Through a move that there is no doubt about."""
        return [further for each in rivals for further in self._then(each, Explanation(actions, 1), each.chance)]


def _joined(first: TurnReading, other: TurnReading) -> TurnReading:
    return first._replace(
        chance=first.chance + other.chance,
        since_mishap=max(first.since_mishap, other.since_mishap),
        since_someone_else=min(first.since_someone_else, other.since_someone_else),
    )
