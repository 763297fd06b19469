"""What can fill each slot of a template, for one table of players."""

import copy
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from host.engine.cards import SHORTHAND
from host.language.draft import Values
from host.language.name_boundaries import goes_on
from host.language.numbers import number_at
from host.language.phrasebook import Phrasebook
from host.language.pronunciation import in_dictionary
from host.language.spelling import spellings
from host.language.tagging import Token
from host.language.text import keys, trimmed

LONGEST_TYPED_NAME = 3  # Words, when the name stands inside a sentence.
LONGEST_ANNOUNCEMENT = 8  # Words, in a line that may give one of our own words as a name.
LONGEST_JOINT = 4  # Words between two items of a list, as in "Ann, oh and also Bob".


@dataclass(frozen=True)
class SpokenName:
    """A player, and the words that call them aloud."""

    name: str
    spoken: tuple[str, ...]
    seated: bool = True  # Otherwise a regular, who may yet be named as a guest.


class Fill(NamedTuple):
    end: int
    values: Values
    doubt: int = 0  # How unlike a name a typed newcomer looks: LOWER_CASE or OUR_WORD.


LOWER_CASE, OUR_WORD = 1, 2


class Lexicon:
    def __init__(self, book: Phrasebook, callers: tuple[SpokenName, ...], *, typed: bool) -> None:
        self._book = book
        self.typed = typed
        self.forms: dict[str, dict[str, Values]] = {}  # What is listened for.
        self._unlisted: dict[str, dict[str, Values]] = {}
        for slot in (*book.lists, *book.aliases):
            source = book.aliases.get(slot, slot)
            self.forms[slot] = self._forms(slot, book.lists[source])
            self._unlisted[slot] = self._forms(slot, book.slang.get(source, {}))
            if typed:
                self._unlisted[slot] |= self._forms(slot, book.typed.get(source, {}))
        absent = [caller for caller in reversed(callers) if not caller.seated]
        self._regulars: dict[str, Values] = {form: (("guest", c.name),) for c in absent for form in c.spoken}
        callers = tuple(caller for caller in callers if caller.seated)
        names = {form: caller.name for caller in callers for form in caller.spoken}
        codes = SHORTHAND if typed else {}
        if typed:  # What is spelled out beats what only sounds like it.
            names |= {caller.name: caller.name for caller in callers}
        self.forms["name"] = {form: (("name", name),) for form, name in names.items()}
        # Hardly anyone uses a seat number for a player whose name can be heard.
        seats = tuple(f"{word} " for word in book.glue["seat"])
        named = (caller for caller in callers if caller.spoken and not caller.spoken[0].startswith(seats))
        self.spare_seats = dict.fromkeys(form for caller in named for form in caller.spoken if form.startswith(seats))
        self.forms["name's"] = {f"{form}'s": values for form, values in self.forms["name"].items()}
        self.forms["guest"] = {name.lower(): (("guest", name),) for name in book.first_names} | self._regulars
        self.forms["code"] = {code: (("rank", str(c.rank)), ("suit", str(c.suit))) for code, c in codes.items()}
        self._unlisted["name"] = self.forms["pronoun"]
        self._index: dict[str, dict[str, list[tuple[tuple[str, ...], Values]]]] = {}

    def _forms(self, slot: str, values: dict[str, list[str]]) -> dict[str, Values]:
        given = self._book.gives.get(slot, slot)
        return {form: ((given, value),) for value, forms in values.items() for form in forms}

    @cached_property
    def of_regulars(self) -> "Lexicon | None":
        """For listing: the same, with the regulars as the only guests."""
        narrowed = copy.copy(self)
        narrowed.forms = self.forms | {"guest": self._regulars}
        return narrowed if self._regulars else None

    @cached_property
    def name_words(self) -> frozenset[str]:
        seats = self._book.glue["seat"]
        named = (keys(form) for form in self.forms["name"])
        return frozenset(key for words in named if words and words[0] not in seats for key in words)

    @cached_property
    def card_words(self) -> frozenset[str]:
        forms = (
            form for slot in ("rank", "suit", "code") for form in (*self.forms[slot], *self._unlisted.get(slot, ()))
        )
        return frozenset(keys(form)[-1] for form in forms)

    def card_named(self, key: str) -> tuple[str, str] | None:
        """The rank or suit that this word is, slang aside."""
        return next((self.forms[slot][key][0] for slot in ("rank", "suit", "code") if key in self.forms[slot]), None)

    def _starting_with(self, slot: str, key: str) -> list[tuple[tuple[str, ...], Values]]:
        if slot not in self._index:
            index = self._index[slot] = {}
            forms = (*self._unlisted.get(slot, {}).items(), *self.forms[slot].items())
            spelled = {words: values for form, values in forms for words in spellings(self._book, form)}
            for words, values in spelled.items():
                index.setdefault(words[0], []).append((words, values))
        return self._index[slot].get(key, [])

    def fill(self, slot: str, tokens: tuple[Token, ...], start: int) -> Iterator[Fill]:
        """Each way that a slot of one value can be filled from `start` on."""
        token = tokens[start]
        if not token.raw:
            return
        if self.typed and slot == "guest":
            yield from self._newcomers(tokens, start)
        elif slot == "words":
            yield from _rest_of_the_phrase(tokens, start)
        elif slot == "number" and (number := number_at(self._book, tokens, start)):
            yield Fill(number.end, (("number" if isinstance(number.value, int) else "flaw", str(number.value)),))
        elif slot == "code" and self._is_a_word(tokens, start):
            return
        elif not (slot == "rank" and _is_article(tokens, start)):
            for form, values in self._starting_with(slot, token.key):
                if values[0][0] == "pronoun" and token.sort == "filler" and len(token.phrase) > len(form):
                    continue  # There is nobody in "I think" or "fuck me".
                if tuple(each.key for each in tokens[start : start + len(form)]) == form:
                    yield Fill(start + len(form), values)

    def _is_a_word(self, tokens: tuple[Token, ...], start: int) -> bool:
        """Typed, "as" and "ah" are aces only where a sentence wouldn't have them."""
        if tokens[start].sort == "content" or tokens[start].raw.isupper():
            return False
        return (
            any(
                after.key not in self.forms["code"] and after.tags.isdisjoint({"list", "after"})
                for after in tokens[start + 1 : start + 2]
            )
            or len(tokens[start].phrase) > 1
        )

    def _newcomers(self, tokens: tuple[Token, ...], start: int) -> Iterator[Fill]:
        doubt, words = 0, list[str]()
        for end, token in enumerate(tokens[start : start + LONGEST_TYPED_NAME], start + 1):
            after_a_comma = words and token.clause != tokens[start].clause and not words[-1].endswith(".")
            if not token.raw or "list" in token.tags or after_a_comma:
                return
            words.append(token.raw)
            doubt = max(doubt, self._unlike_a_name(token, end - 1))
            if doubt == OUR_WORD and len(tokens) > LONGEST_ANNOUNCEMENT:
                return
            yield Fill(end, (("guest", trimmed(" ".join(words).replace(" -", "-"))),), doubt)

    def _unlike_a_name(self, token: Token, place: int) -> int:
        key, capital = "".join(keys(token.raw)), not token.raw.islower()
        if key in self._book.first_name_keys or "title" in token.tags or "player" in token.tags:
            return 0
        if self._book.is_ours(key) or token.sort != "content" or (key != token.key and not capital):
            return 0 if token.raw.istitle() and place and "self" not in token.tags else OUR_WORD
        return 0 if capital and (place or not in_dictionary(key)) else LOWER_CASE

    def longest_list(self, slot: str, tokens: tuple[Token, ...]) -> list[Fill | None]:
        """For each place in the line, the longest list of the slot's values that starts there."""
        lists: list[Fill | None] = [None] * len(tokens)
        commas = any(a.clause != b.clause and "filler" not in (a.sort, b.sort) for a, b in pairwise(tokens))
        for start in reversed(range(len(tokens))):
            items = [each for each in self.fill(slot, tokens, start) if each.doubt < OUR_WORD]
            if slot == "guest" and self.typed and not commas:
                items = [each for each in items if self._is_one_name(tokens[start : each.end])]
            if not items:
                continue
            lists[start] = item = max(items)
            for place in range(item.end, min(item.end + LONGEST_JOINT + 1, len(tokens))):
                if (rest := lists[place]) and _may_follow(item, rest, tokens, place):
                    lists[start] = Fill(rest.end, item.values + rest.values, max(item.doubt, rest.doubt))
                    break
                if not _joins_a_list(tokens[place]):
                    break
        return lists

    def _is_one_name(self, words: tuple[Token, ...]) -> bool:
        return all(goes_on(self._book, last.raw, word.raw) for last, word in pairwise(words))


def _rest_of_the_phrase(tokens: tuple[Token, ...], start: int) -> Iterator[Fill]:
    """Any words at all, as typed, up to where another order might start."""
    end = start + 1
    while end < len(tokens) and "list" not in tokens[end].tags:
        if tokens[end].clause != tokens[end - 1].clause and tokens[end].sort != "content":
            break
        end += 1
    words = "".join(token.raw if token.raw.startswith("-") else f" {token.text}" for token in tokens[start:end])
    yield Fill(end, (("guest", trimmed(" ".join(words.split()))),))


def _is_article(tokens: tuple[Token, ...], start: int) -> bool:
    """Typed, "A of clubs" is the ace, but "a club" is not."""
    if "article" not in tokens[start].tags or start + 1 == len(tokens):
        return False
    after = tokens[start + 1]
    return len(after.key) > 2 or after.key.isdecimal() or "weak" in after.tags


def _joins_a_list(token: Token) -> bool:
    return "list" in token.tags or (token.sort == "filler" and token.tags.isdisjoint({"correction", "break"}))


def _may_follow(item: Fill, rest: Fill, tokens: tuple[Token, ...], place: int) -> bool:
    """A pronoun is part of a list only by way of "and" or a comma, and not if it opens a sentence of its own."""
    if "pronoun" not in (item.values[0][0], rest.values[0][0]):
        return True
    joined = any("list" in token.tags for token in tokens[item.end : place])
    return joined or (tokens[place].clause != tokens[item.end - 1].clause and "subject" not in tokens[place].tags)
