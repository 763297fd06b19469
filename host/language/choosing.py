"""Several phrases in one line: repeats, self-corrections, rivals, or moves that follow each other."""

from dataclasses import dataclass, field
from typing import NamedTuple

from host.engine.meaning import Meaning
from host.language.matching import Match
from host.language.tagging import Token

MOST_MOVES = 8
_LISTED = ("name", "pronoun", "guest", "option")


class Admitted(NamedTuple):
    """The intents that one moment takes, each in the order in which they win a tie."""

    answers: tuple[str, ...]  # To the open question, or to a check in front of it.
    commands: tuple[str, ...]
    then: tuple[str, ...]  # After another move.
    mends: tuple[str, ...]  # After "I said" or "no".
    check: tuple[str, ...] = ()  # The answers to a check, which may have a move after them.
    counts_repeats: bool = False


def _slots(meaning: Meaning) -> set[str]:
    return {"name" if slot == "pronoun" else slot for slot, _ in meaning.values}


def _corrected(old: Meaning, new: Meaning) -> Meaning:
    """In "seven of hearts, no, spades" the rank stands."""
    if len(new.values) == 1 and len(old.values) == len(_slots(old)) > 1 and _slots(new) < _slots(old):
        return Meaning(old.intent, tuple((dict(old.values) | dict(new.values)).items()))
    if old.cards and _slots(old) == _slots(new):  # "It was a jack, no, a ten" still shows a card.
        return Meaning(old.intent, new.values)
    return new


def _adds_nothing(one: Meaning, other: Meaning) -> bool:
    """Whether `one` says only what `other` says too."""
    values = {value for value in one.values if value[0] != "pronoun" or "name" not in _slots(other)}
    if one.intent == other.intent:
        return values <= set(other.values)
    return bool(values) and values < set(other.values)


@dataclass
class Choice:
    """The moves of a line, built up from its matches in order."""

    admitted: Admitted
    tokens: tuple[Token, ...]
    moves: list[Match] = field(default_factory=list)
    rivals: list[Meaning] = field(default_factory=list)
    _reached: int = 0

    def add(self, match: Match) -> None:
        between = {tag for token in self.tokens[self._reached : match.start] for tag in token.tags}
        self._reached = match.end
        if not self.moves:
            self.moves.append(match)
            return
        last = self.moves[-1]
        old, new = last.meaning, match.meaning
        follows = new.intent in self.admitted.then and len(self.moves) < MOST_MOVES
        alike = _slots(old) == _slots(new) or _adds_nothing(new, old)
        if "either" in between and "correction" not in between and old != new:
            if new.intent in self.admitted.answers:
                self._rival(new)
        elif _slots(old) == {"rank"} and _slots(new) == {"suit"} and "correction" not in between:
            intent = "card" if old.intent == "rank" and "card" in self.admitted.answers else old.intent
            self._replace(last._replace(meaning=Meaning(intent, old.values + new.values)))
        elif "correction" in between and (not follows or alike or _slots(old) & _slots(new)):
            self._replace(match._replace(meaning=_corrected(old, new)))
        elif follows and self.admitted.counts_repeats:
            self.moves.append(match)
        elif _adds_nothing(new, old) or (old.values and old.values == new.values and not follows):
            self.rivals.clear()
        elif new in self.rivals or (_adds_nothing(old, new) and (not follows or old.intent == new.intent)):
            self._replace(match)
        elif old.intent == new.intent and last.listed and match.listed:
            self._replace(last._replace(meaning=Meaning(old.intent, old.values + new.values)))
        elif follows:
            self.moves.append(match)
        elif alike and old.intent in self.admitted.answers and self._contradicts(old, new):
            self._rival(new)
        elif last.listed and match.listed and {old.intent, new.intent} <= set(self.admitted.answers):
            self._replace(min(last, match, key=lambda each: self.admitted.answers.index(each.meaning.intent)))
        elif self._weight(match) > self._weight(last) and len(self.moves) == 1:
            self._replace(match)

    def _contradicts(self, old: Meaning, new: Meaning) -> bool:
        return old.intent == new.intent or (bool(old.values) and _slots(old).isdisjoint(_LISTED))

    def _weight(self, match: Match) -> tuple[int, ...]:
        """Of two phrases that have nothing to do with each other, an answer counts, and else the one that says more."""
        answers = match.meaning.intent in self.admitted.answers
        taken = answers or match.meaning.intent in self.admitted.commands
        chooses = bool(_slots(match.meaning) - {"name", "guest"})
        lists = match.listed and (match.fixed > 0 or len(match.meaning.values) > 1)
        return answers and lists, answers and chooses, taken, bool(match.fixed), len(match.places)

    def _replace(self, match: Match) -> None:
        self.moves[-1] = match
        self.rivals.clear()

    def _rival(self, meaning: Meaning) -> None:
        if len(self.moves) == 1 and meaning not in self.rivals:
            self.rivals.append(meaning)
