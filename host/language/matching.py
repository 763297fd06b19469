"""Finding the templates that occur in a line, and the set of them that accounts for most of it."""

from collections.abc import Iterator
from typing import NamedTuple

from host.language.automaton import GROUP, SAME_SUBJECT, Ending, State
from host.language.draft import Draft, Values
from host.language.groups import THEM, Groups
from host.language.lexicon import LOWER_CASE, OUR_WORD, Fill, Lexicon
from host.language.numbers import numbers_in
from host.language.phrasebook import SECTIONS, Phrasebook
from host.language.tagging import Token

LONGEST_GAP = 4  # Words that may stand between two words of a template.

# The cheapest cover of the line wins. A word that is left out costs by its sort, and each match costs a little less
# than the least of those, so that any word is better explained than not, and one phrase is better than two.
LEFT_OUT = {"filler": 25, "light": 40, "player": 60, "cue": 100, "content": 100}
MATCH, GAP, COMMA = 20, 6, 3
UNLIKELY = 10  # Settles a tie against "Bob and Cat is", or against a number that can't be used.
LEFT_OUT_OF_A_PHRASE = {"filler": 0, "light": GAP, "player": 40, "cue": 40, "content": 40}
NEWCOMER = {0: 2, LOWER_CASE: 8, OUR_WORD: 50}  # For each word: a template's own words come before "anything".
_PLACE = {name: place for place, name in enumerate(SECTIONS)} | {
    "say": 1,
    "seldom": SECTIONS.index("also"),
}  # In a tie.
_NEVER_IN_A_GAP = frozenset({"correction", "either", "denial", "no", "i-said", "reason"})


class Match(NamedTuple):
    draft: Draft
    section: str
    places: tuple[int, ...]  # Of the words that it uses.
    fixed: int  # How many of those are the template's own, and no slot's.
    doubt: int
    listed: bool  # It has a slot for several values.

    @property
    def is_loose(self) -> bool:
        return self.section in ("also", "seldom")

    @property
    def start(self) -> int:
        return self.places[0]

    @property
    def end(self) -> int:
        return self.places[-1] + 1


class _Path(NamedTuple):
    places: tuple[int, ...] = ()
    values: Values = ()
    fixed: int = 0
    cost: int = MATCH
    doubt: int = 0
    listed: bool = False
    wide: bool = False  # It has passed over more than fillers and light words, which only keywords may.


class Matcher:
    """The search of one line. Templates and gaps are of bounded length, so the work for each word is bounded too."""

    def __init__(self, book: Phrasebook, lexicon: Lexicon, tokens: tuple[Token, ...]) -> None:
        self._book = book
        self._lexicon = lexicon
        self._tokens = tokens
        self._fills: dict[tuple[str, int], list[Fill]] = {}
        self._lists: dict[str, list[Fill | None]] = {}
        self._found: dict[int, list[tuple[_Path, Ending]]] = {}  # A line may be covered again, from the same start.
        self._groups = Groups(lexicon, tokens)
        self.numbers = numbers_in(book, tokens)
        self._long_numbers = {place: span for span in self.numbers if len(span) > 1 for place in span}
        self._subject_from = len(tokens)

    def cover(self, start: State, order: list[dict[str, int]], subject_from: int | None = None) -> list[Match]:
        """`order` has, for each place, the intents that may start there and which of them wins a tie.

        From `subject_from` on, a phrase may leave out its subject, as in "Bob is back and not drinking".
        """
        tokens = self._tokens
        self._subject_from = len(tokens) if subject_from is None else subject_from
        best: list[tuple[int, Match | None]] = [(0, None)] * (len(tokens) + 1)
        for place in reversed(range(len(tokens))):
            cost, chosen = best[place + 1][0] + LEFT_OUT[tokens[place].sort], None
            rank: tuple[int, ...] = (cost, len(SECTIONS))
            if place not in self._found or "link" in tokens[place].tags:  # Only those depend on `subject_from`.
                self._found[place] = list(self._paths(start, place, _Path()))
            for path, ending in self._found[place]:
                if ending.intent in order[place] and self._holds(path, ending):
                    end = path.places[-1] + 1
                    # A word of the template, such as the "I" of "I bet", comes before the same word as a pronoun.
                    pronouns = sum(slot == "pronoun" for slot, _ in path.values)
                    leans = not self._book.intents[ending.intent].keys().isdisjoint(("fragment", "beside"))
                    section = 0 if leans else _PLACE[ending.section]
                    longer = -len(path.values), -end  # The "bets" of "blind bets, flashbang" is no variation.
                    mine = (path.cost + best[end][0], section, order[place][ending.intent], pronouns, *longer)
                    if mine < rank:
                        rank, chosen = mine, self._match(path, ending)
            best[place] = rank[0], chosen
        matches, place = [], 0
        while place < len(tokens):
            match = best[place][1]
            matches += [match] if match else []
            place = match.end if match else place + 1
        return matches

    def fits(self, start: State, match: Match) -> bool:
        """Whether the templates behind `start` take just the words of this match."""
        return any(path.places == match.places for path, _ in self._paths(start, match.start, _Path()))

    def _match(self, path: _Path, ending: Ending) -> Match:
        incidental = tuple(value for value in path.values if value[0] in self._book.incidental)
        values = tuple(value for value in path.values if value not in incidental)
        if [slot for slot, _ in values] == ["suit", "rank"]:
            values = values[::-1]  # As a card is named.
        return Match(
            Draft(ending.intent, values, incidental), ending.section, path.places, path.fixed, path.doubt, path.listed
        )

    def _holds(self, path: _Path, ending: Ending) -> bool:
        start, end = path.places[0], path.places[-1] + 1
        first, last = self._tokens[start], self._tokens[end - 1]
        if path.wide and ending.section != "keywords":
            return False
        if any(not set(self._long_numbers[at]) <= set(path.places) for at in path.places if at in self._long_numbers):
            return False  # There is no two in "thirty two".
        if path.doubt == OUR_WORD and (ending.section not in ("say", "typed") or len(path.places) < len(self._tokens)):
            return False
        if path.doubt == OUR_WORD and any(self._tokens[at].tags & {"thing", "article"} for at in path.places[1:]):
            return False  # Nobody joins in "add ice", or is renamed in "call Tom a taxi".
        if "new-name" in self._book.intents[ending.intent] and not self._is_a_new_name(path):
            return False  # "It's Cat not Bob" renames nobody.
        skipped = (self._tokens[at] for at in range(start, end) if at not in path.places)
        if (ending.section == "typed" or ending.intent == "chat") and any(token.sort != "filler" for token in skipped):
            return False  # Shorthand and set phrases have no words in between.
        if ending.section == "closing" and not self._closes(end, ending.intent):
            return False
        if (
            first.sort == "filler"
            and first.phrase.start == start
            and not set(first.phrase) <= set(path.places)
            and end > first.phrase.stop
        ):
            return False  # There is no "not higher" in "not even close, higher".
        if "subject" in last.tags and len(path.values) == 1 and not path.fixed and path.values[0][0] == "pronoun":
            return False  # "I" alone starts a sentence, and names nobody.
        if ending.intent == "chat":
            return first.phrase.start == start and last.phrase.stop == end
        # There is no "no" in "no way", and no "up" in "hurry up".
        return not (first.phrase == last.phrase and len(first.phrase) > end - start and first.sort != "light")

    def _is_a_new_name(self, path: _Path) -> bool:
        words = {word for slot, name in path.values if slot == "guest" for word in name.lower().split()}
        taken = (token.raw.lower() for token in self._tokens if "player" in token.tags)
        return not path.doubt and words.isdisjoint(taken)

    def _closes(self, end: int, intent: str) -> bool:
        """Whether only fillers follow. A ruling may also end at a comma or an "and"."""
        at_a_comma = bool(self._book.intents[intent].keys() & {"ruling", "fragment"})
        for after in self._tokens[end : end + LONGEST_GAP]:
            if at_a_comma and (after.clause != self._tokens[end - 1].clause or after.tags & {"list", "excluding"}):
                break
            if after.sort != "filler":
                return False
        return True

    def _paths(self, state: State, place: int, path: _Path) -> Iterator[tuple[_Path, Ending]]:
        """The ways on from `state`, where `place` is the first word that the path has not used."""
        tokens, seen, filled = self._tokens, set(), set()
        cost, wide, only_fillers = path.cost, path.wide, True
        for at in range(place, min(place + 1 + (LONGEST_GAP if path.places else 0), len(tokens))):
            token = tokens[at]
            comma = bool(path.places) and token.clause != tokens[place - 1].clause
            if comma and not only_fillers:
                return
            here = cost + (COMMA if comma else 0)
            if token.key in state.words and token.key not in seen:
                seen.add(token.key)
                longer = _Path((*path.places, at), path.values, path.fixed + 1, here, path.doubt, path.listed, wide)
                yield from self._onward(state.join(state.words[token.key]), longer)
            for slot, onward in state.slots.items():
                for fill in () if slot in filled else self._fill(slot.removeprefix("_"), at, opens=not path.places):
                    filled.add(slot)
                    values = path.values if slot.startswith("_") else path.values + fill.values
                    price = here + self._price(slot, fill, at, opens=not path.places)
                    places = (*path.places, *range(at, fill.end))
                    listed = path.listed or slot in self._book.repeated
                    longer = _Path(places, values, path.fixed, price, max(path.doubt, fill.doubt), listed, wide)
                    yield from self._onward(state.join(onward), longer)
            if not token.tags.isdisjoint(_NEVER_IN_A_GAP) and not self._only_stresses(at):
                return
            cost += LEFT_OUT[token.sort] + LEFT_OUT_OF_A_PHRASE[token.sort]
            wide = wide or token.sort not in ("filler", "light")
            only_fillers = only_fillers and token.sort == "filler"

    def _only_stresses(self, place: int) -> bool:
        """The "actually" of "Bob actually has three cards" corrects no word of the phrase."""
        after = self._tokens[place + 1 : place + 2]
        return "stress" in self._tokens[place].tags and any(each.sort in ("light", "filler", "cue") for each in after)

    def _onward(self, state: State, path: _Path) -> Iterator[tuple[_Path, Ending]]:
        for ending in state.endings:
            yield path, ending
        if state.words or state.slots:
            yield from self._paths(state, path.places[-1] + 1, path)

    def _price(self, slot: str, fill: Fill, start: int, opens: bool) -> int:
        if slot == "words":
            return 0
        if fill.values[0][0] == "guest":
            return NEWCOMER[fill.doubt] * (fill.end - start)
        if slot == SAME_SUBJECT:
            return LEFT_OUT["filler"]
        disagrees = slot == GROUP and opens and len(fill.values) > 1 and self._is_singular(fill.end)
        # In "skip Ann and Bob and Cat drink two", the verb needs two names and the object only one.
        longer = (slot == GROUP or slot in self._book.repeated) and not opens and len(fill.values) > 1
        return UNLIKELY * (disagrees or fill.values[0][0] == "flaw") + longer

    def _is_singular(self, place: int) -> bool:
        """Whether the verb that stands here is one for a single player."""
        verb = self._tokens[place] if place < len(self._tokens) else None
        return bool(verb and (not verb.raw or verb.raw.lower().removesuffix("n't").endswith("s")))

    def _fill(self, slot: str, start: int, opens: bool) -> list[Fill]:
        if slot == SAME_SUBJECT:
            token = self._tokens[start]
            return [Fill(start + 1, (THEM,))] if opens and start >= self._subject_from and "link" in token.tags else []
        if slot == GROUP:
            if (slot, start) not in self._fills:
                groups = self._groups.starting_at(start)
                self._fills[slot, start] = [Fill(group.end, group.values) for group in groups]
                # A subject runs up to its verb. In "Ann, Bob is driving", Ann is only being told.
                longest = (each for each in groups[-2:] if each.values == groups[-1].values)
                subjects = [each for each in longest if each.joined or not self._is_singular(each.end)]
                self._fills["subject", start] = [Fill(group.end, group.values) for group in subjects]
            return self._fills["subject" if opens else slot, start]
        if (slot, start) not in self._fills:
            if item := self._book.repeated.get(slot):
                if slot not in self._lists:
                    self._lists[slot] = self._lexicon.longest_list(item, self._tokens)
                fills = list(filter(None, [self._lists[slot][start]]))
            else:
                fills = list(self._lexicon.fill(slot, self._tokens, start))
            self._fills[slot, start] = fills
        return self._fills[slot, start]
