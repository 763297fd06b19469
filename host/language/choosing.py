"""Several phrases in one line: repeats, self-corrections, rivals, or moves that follow each other."""

from dataclasses import dataclass, field
from typing import NamedTuple

from host.language import chaining
from host.language.draft import Draft
from host.language.matching import Match
from host.language.phrasebook import Phrasebook
from host.language.tagging import Token

MOST_MOVES = 24
_LISTED = ("name", "pronoun", "guest", "option")


class AcceptedIntents(NamedTuple):
    """The intents that one moment takes, each in the order in which they win a tie."""

    answers: tuple[str, ...]  # To the open question, or to a check in front of it.
    commands: tuple[str, ...]
    then: tuple[str, ...]  # After another move.
    mends: tuple[str, ...]  # After "I said" or "no".
    check: tuple[str, ...] = ()  # The answers to a check, which may have a move after them.
    counts_repeats: bool = False
    tolerated: tuple[str, ...] = ()  # Those of the answers that fit only if something went unheard.


def _slots(draft: Draft) -> set[str]:
    return {"name" if slot == "pronoun" else slot for slot, _ in draft.values}


def _corrected(old: Draft, new: Draft) -> Draft:
    """In "seven of hearts, no, spades" the rank stands."""
    if len(new.values) == 1 and len(old.values) == len(_slots(old)) > 1 and _slots(new) < _slots(old):
        return Draft(old.intent, tuple((dict(old.values) | dict(new.values)).items()))
    if old.cards and _slots(old) == _slots(new):  # "It was a jack, no, a ten" still shows a card.
        return Draft(old.intent, new.values)
    return new


def _adds_nothing(one: Draft, other: Draft) -> bool:
    """Whether `one` says only what `other` says too."""
    values = {value for value in one.values if value[0] != "pronoun" or "name" not in _slots(other)}
    if one.intent == other.intent:
        return values <= set(other.values)
    return bool(values) and values < set(other.values)


@dataclass
class MoveChooser:
    """The moves of a line, built up from its matches in order."""

    book: Phrasebook
    admitted: AcceptedIntents
    tokens: tuple[Token, ...]
    moves: list[Match] = field(default_factory=list)
    rivals: list[Draft] = field(default_factory=list)
    explained: set[int] = field(default_factory=set)  # The places of every phrase that had its say.
    lost: set[int] = field(default_factory=set)  # Those of phrases that would have done something, and had none.
    _reached: int = 0

    def add(self, match: Match) -> None:
        between = {tag for token in self.tokens[self._reached : match.start] for tag in token.tags}
        between |= self.tokens[match.start].tags & {"list"}
        self._reached = match.end
        self.explained.update(match.places)
        if "fragment" in self.book.intents[match.draft.intent]:
            self._add_fragment(match, between)
        elif not self.moves:
            self.moves.append(match)
        elif not self._add_beside_a_command(match, between):
            self._add_answer(match, between)

    def _leave_out(self, match: Match) -> None:
        """Its words are left for the accounting. A bare name or card may yet prove harmless there."""
        self.explained.difference_update(match.places)
        if self.book.is_ruling(match.draft.intent) or (match.fixed and match.draft.values):
            self.lost.update(() if self.book.only_asks(match.draft.intent) else match.places)

    def _append(self, match: Match) -> None:
        if len(self.moves) < MOST_MOVES and not self.rivals:
            self.moves.append(match)
        else:
            self.explained.difference_update(match.places)
            self.lost.update(match.places)

    def _add_fragment(self, match: Match, between: set[str]) -> None:
        entry = self.book.intents[match.draft.intent]
        if "extends" in entry and self.moves and (first := self.moves[0]).draft.intent in entry["after"]:
            self.moves[0] = first._replace(draft=Draft(first.draft.intent, first.draft.values + match.draft.values))
            return
        between |= self.tokens[match.start].tags & {"correction"}
        whole = self.moves and chaining.written_out(self.book, self.moves[-1].draft, match.draft, between)
        if not whole:
            self.explained.difference_update(match.places)
        elif whole[1]:
            places = (*self.moves[-1].places, *match.places)
            self._replace(self.moves[-1]._replace(draft=whole[0], places=places))
        elif set(whole[0].values) != set(self.moves[-1].draft.values) or whole[0].intent != self.moves[-1].draft.intent:
            self._append(match._replace(draft=whole[0]))

    def _add_beside_a_command(self, match: Match, between: set[str]) -> bool:
        """Whether this was a matter of a command and another move, and has been settled."""
        book, last = self.book, self.moves[-1]
        old, new = last.draft, match.draft
        rulings = [book.is_ruling(each.intent) for each in (old, new)]
        commands = [each.intent in self.admitted.commands for each in (old, new)]
        if not any(rulings + commands):
            return False
        if old == new or (_adds_nothing(new, old) and old.intent == new.intent and "correction" not in between):
            if "list" in between and new.number is not None and new.name:  # "Give Bob two, and give Bob two."
                self._append(match)
        elif not rulings[0] and not commands[0] and self._is_a_grumble(new, between):
            pass
        elif "either" in between and "correction" not in between and any(rulings):
            self._leave_out(match)
        elif old.intent == "undo" and not book.only_asks(new.intent):
            self._append(match)
        elif rulings[1] and len(old.newcomers) == 1 and old.newcomers == new.all("name") and "break" in between:
            self._append(match)  # "Eve, but she's not drinking."
        elif any(rulings) and self._is_bare(match, last) and "list" not in between:
            return self._yields(match, between, later=True)
        elif any(rulings) and (self._is_bare(last, None) or self._counts(last, match)) and "list" not in between:
            return self._yields(match, between, later=False)
        elif all(rulings) and chaining.replaces(book, last, match, between):
            self._replace(match)
        elif (all(rulings) and chaining.is_of_one_family(book, old, new)) or (
            all(rulings)
            and chaining.people(new) <= chaining.people(old)
            and chaining.is_a_reason(book, match, between - {"sequel"})
        ):
            pass
        elif rulings[0] and not (rulings[1] or commands[1] or self._is_due(new)):
            self._leave_out(match)
        elif "retraction" in between and "list" not in between:
            self._replace(match._replace(draft=_corrected(old, new)))
        elif new.intent == "rank" and old.number is not None and not match.fixed:
            self._leave_out(match)  # "Give Bob two and three" holds no guess.
        elif not ("list" in between or all(rulings)) and self._is_one_sentence(last, match):
            return False
        elif "list" in between or all(rulings) or (any(rulings) and not any(map(self._is_aside, (last, match)))):
            self._append(match)
        elif any(rulings):
            if rulings[1]:
                self._replace(match)
        elif old.name and new.name and all(commands):
            self._append(match)
        else:
            return False
        return True

    def _is_a_grumble(self, draft: Draft, between: set[str]) -> bool:
        """Like the end of "correct, I'm drinking", or of "hearts or I'm leaving"."""
        is_own = chaining.people(draft) == {("pronoun", "me")}
        return is_own and ("either" in between or "grumble" in self.book.intents[draft.intent])

    def _is_bare(self, match: Match, before: Match | None) -> bool:
        """A name alone, or a number alone after an amount, which beside a ruling is hardly an answer."""
        if match.fixed or self.book.is_ruling(match.draft.intent):
            return False
        if chaining.people(match.draft) or match.draft.newcomers:
            return True
        runs_on = before and self.tokens[before.end - 1].clause == self.tokens[match.start].clause
        return bool(before and match.draft.intent == "rank" and (before.draft.number is not None or runs_on))

    def _counts(self, last: Match, match: Match) -> bool:
        """Like the "two" of "two new players, Sam and Kim"."""
        is_a_number = not last.fixed and self.tokens[last.start].key in self.book.number_words
        runs_on = self.tokens[last.end - 1].clause == self.tokens[match.start].clause
        return last.draft.intent == "rank" and is_a_number and runs_on and match.section != "say"

    def _yields(self, match: Match, between: set[str], later: bool) -> bool:
        if later:
            self._leave_out(match)
        else:
            if "correction" not in between:
                self._leave_out(self.moves[-1])
            self._replace(match)
        return True

    def _is_due(self, draft: Draft) -> bool:
        """What may only follow an answer doesn't follow a ruling alone."""
        said = (draft.intent, *(move.draft.intent for move in self.moves))
        return any(
            each in self.admitted.answers and self.book.intents[each].keys() & {"ruling", "starts"} != {"ruling"}
            for each in said
        )

    def _is_one_sentence(self, last: Match, match: Match) -> bool:
        """Like "I want to play blind bets", whose first words are a command only by themselves."""
        runs_on = last.end == match.start and self.tokens[last.end - 1].clause == self.tokens[match.start].clause
        return runs_on and last.is_loose and not last.draft.values and not match.fixed

    def _is_aside(self, match: Match) -> bool:
        """Like the "wait a second" or "who's next" in front of an order."""
        entry = self.book.intents[match.draft.intent]
        if "interjection" in entry:
            return match.section != "say"
        return "asks" in entry and not match.draft.values and "alongside" not in entry

    def _add_answer(self, match: Match, between: set[str]) -> None:
        last = self.moves[-1]
        old, new = last.draft, match.draft
        follows = new.intent in self.admitted.then and len(self.moves) < MOST_MOVES
        alike = _slots(old) == _slots(new) or _adds_nothing(new, old)
        if "either" in between and "correction" not in between and old != new:
            if new.intent in self.admitted.answers:
                self._rival(match)
        elif _slots(old) == {"rank"} and _slots(new) == {"suit"} and "correction" not in between:
            intent = "card" if old.intent == "rank" and "card" in self.admitted.answers else old.intent
            self._replace(last._replace(draft=Draft(intent, old.values + new.values)))
        elif "correction" in between and (not follows or alike or _slots(old) & _slots(new)):
            self._replace(match._replace(draft=_corrected(old, new)))
        elif new.intent in self.book.intents[old.intent].get("leads-into", ()):
            self._replace(match)
        elif "counts-heads" in self.book.intents[old.intent] and self._amends_the_count(last, match):
            pass
        elif follows and self.admitted.counts_repeats:
            self.moves.append(match)
        elif _adds_nothing(new, old) or (old.values and old.values == new.values and not follows):
            self.rivals.clear()
        elif new in self.rivals or (_adds_nothing(old, new) and (not follows or old.intent == new.intent)):
            self._replace(match)
        elif old.intent == new.intent and last.listed and match.listed:
            self._replace(last._replace(draft=Draft(old.intent, old.values + new.values)))
        elif follows:
            self.moves.append(match)
        elif alike and old.intent in self.admitted.answers and self._contradicts(old, new):
            self._rival(match)
        elif last.listed and match.listed and {old.intent, new.intent} <= set(self.admitted.answers):
            first, other = sorted((last, match), key=lambda each: self.admitted.answers.index(each.draft.intent))
            self._replace(first)
            if first.draft.intent == "everyone" or not first.draft.name:  # Else the rest follows from the names.
                self._leave_out(other)
        elif self._weight(match) > self._weight(last) and len(self.moves) == 1:
            self._leave_out(last)
            self._replace(match)
        else:
            self._leave_out(match)

    def _amends_the_count(self, last: Match, match: Match) -> bool:
        """Whether this is the end of "Ann, and so did Bob" or "Ann but not Cat", which are one answer each."""
        old, new = last.draft, match.draft
        if not (change := self.book.intents[new.intent].get("heads")):
            return False
        if change != ("fewer" if old.intent == "everyone" else "more"):
            return chaining.people(old).isdisjoint(new.values)
        intent = "players" if old.intent == "nobody" else old.intent
        self._replace(last._replace(draft=Draft(intent, old.values + new.values), places=last.places + match.places))
        return True

    def _contradicts(self, old: Draft, new: Draft) -> bool:
        return old.intent == new.intent or (bool(old.values) and _slots(old).isdisjoint(_LISTED))

    def _weight(self, match: Match) -> tuple[int, ...]:
        """Of two phrases that have nothing to do with each other, an answer counts, and else the one that says more."""
        answers = match.draft.intent in self.admitted.answers
        taken = answers or match.draft.intent in self.admitted.commands
        chooses = bool(_slots(match.draft) - {"name", "guest"})
        lists = match.listed and (match.fixed > 0 or len(match.draft.values) > 1)
        return answers and lists, answers and chooses, taken, bool(match.fixed), len(match.places)

    def _replace(self, match: Match) -> None:
        self.moves[-1] = match
        self.rivals.clear()

    def _rival(self, match: Match) -> None:
        if len(self.moves) > 1:
            self._leave_out(match)
        elif match.draft not in self.rivals:
            self.rivals.append(match.draft)
