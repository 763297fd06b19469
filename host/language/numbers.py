"""Numbers in digits or words. Each is read to its end, so that no part of one is taken for another or for a card."""

from typing import NamedTuple

from host.engine.meaning import LARGEST_NUMBER, Flaw
from host.language.phrasebook import Phrasebook
from host.language.tagging import Token


class Number(NamedTuple):
    end: int
    value: int | Flaw


class _Reader:
    """The words of one clause, from a place on."""

    def __init__(self, book: Phrasebook, tokens: tuple[Token, ...], start: int) -> None:
        self._words, self._tokens, self._clause = book.numerals, tokens, tokens[start].clause

    def _key(self, at: int) -> str:
        if at >= len(self._tokens) or self._tokens[at].clause != self._clause:
            return ""
        return "" if self._tokens[at].sort == "filler" and len(self._tokens[at].phrase) > 1 else self._tokens[at].key

    def _is(self, sort: str, at: int) -> bool:
        return self._key(at) in self._words[sort]

    def _value(self, sort: str, at: int) -> int:
        return int(self._words[sort][self._key(at)])

    def _small(self, at: int) -> tuple[int, int] | None:
        """Where a number with no "hundred" or "dozen" in it ends, and its value."""
        key = self._key(at)
        if key.isdecimal():
            return at + 1, int(key[-9:]) if len(key) < 10 else LARGEST_NUMBER + 1
        if self._is("tens", at):
            more = self._value("units", at + 1) if self._is("units", at + 1) else 0
            return (at + 2, self._value("tens", at) + more) if 0 < more < 10 else (at + 1, self._value("tens", at))
        return (at + 1, self._value("units", at)) if self._is("units", at) else None

    def _whole(self, at: int, below: int = 10**12) -> tuple[int, int] | None:
        found = self._small(at) or (
            (at + self._is("one", at), 1) if self._is("scales", at + self._is("one", at)) else None
        )
        while found and self._is("scales", found[0]) and (scale := self._value("scales", found[0])) < below:
            end, value = found[0] + 1, found[1] * scale
            rest = self._whole(end + self._is("and", end), scale) if scale % 100 == 0 else None
            found = (rest[0], value + rest[1]) if rest and rest[0] > end and rest[1] < scale else (end, value)
        return found

    def _fraction(self, at: int) -> int | None:
        """Where "1.5", "half", "a quarter" or "two thirds" ends."""
        key = self._key(at)
        if self._is("half", at) or (key[-1:].isdecimal() and not key.isalnum()):
            return at + 1
        if self._is("point", at) and self._small(at + 1):
            at += 2
            while self._is("units", at):
                at += 1
            return at
        counted = self._is("one", at) or self._is("units", at)
        return at + 2 if counted and (self._is("parts", at + 1) or self._is("half", at + 1)) else None

    def number(self, at: int) -> Number | None:
        if self._is("minus", at):
            after = None if self._is("minus", at + 1) else self.number(at + 1)
            return after and Number(after.end, "negative")
        if self._is("half", at) and self._key(dozen := at + 1 + self._is("one", at + 1)) in self._words["even"]:
            return Number(dozen + 1, self._value("scales", dozen) // 2)
        whole = self._whole(at)
        end = self._fraction(at)
        if whole and not end:  # "Two and a half", "two point five" or "1 1/2".
            joined = self._is("and", whole[0])
            end = self._fraction(whole[0] + joined)
        if end:
            flaw: Flaw = "negative" if self._key(at).startswith("-") else "fraction"
            of = end + self._is("of", end)
            return Number(of + 1 if self._is("one", of) else end, flaw)  # "Half of a" sip.
        return whole and Number(whole[0], whole[1] if whole[1] <= LARGEST_NUMBER else "too-big")


def number_at(book: Phrasebook, tokens: tuple[Token, ...], start: int) -> Number | None:
    key = tokens[start].key
    if key not in book.number_words and not key[-1].isdecimal():
        return None
    return _Reader(book, tokens, start).number(start)


def numbers_in(book: Phrasebook, tokens: tuple[Token, ...]) -> list[range]:
    """The places of each number. A "minus" is left out, since it may be a word of the sentence: "Bob minus two"."""
    found, place = [], 0
    while place < len(tokens):
        number = None if tokens[place].key in book.numerals["minus"] else number_at(book, tokens, place)
        found += [range(place, number.end)] if number else []
        place = number.end if number else place + 1
    return found
