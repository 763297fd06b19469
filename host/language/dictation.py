"""Typed text that is kept as it is, such as a rule of the table's own. The grammar has only the words that open it."""

import re
from collections.abc import Iterator, Sequence

from host.engine.meaning import Meaning
from host.language.draft import Draft, Values
from host.language.phrasebook import Phrasebook
from host.language.templates import Pattern, slot_of
from host.language.text import Word, fold, printable, split

_EDGES = " :;,.!-–—="
_IN_QUOTES = re.compile(r"[\"“„«']([^\"“”„«»]*)[\"”»']")


def _bare(text: str) -> str:
    text = printable(text).strip(_EDGES)
    return quoted[1].strip(_EDGES) if (quoted := _IN_QUOTES.fullmatch(text)) else text


def dictated(book: Phrasebook, intent: str, text: str, values: Values = ()) -> Meaning:
    return book.meaning_of(Draft(intent, (*values, ("text", _bare(text)))))


def one_after_another(book: Phrasebook, intent: str, text: str, values: Values) -> tuple[Meaning, ...]:
    """In "aces mean sing and twos mean dance", a second rank ends the first one's words."""
    links = re.finditer(rf"[,;.]?\s+({'|'.join(book.glue['link'])})\s+|[,;.]\s+", text if values else "", re.IGNORECASE)
    for link in links:
        for other, its_values, rest in openings(book, text[link.end() :]):
            if other == intent and its_values and link.start():
                return dictated(book, intent, text[: link.start()], values), *one_after_another(
                    book, intent, rest, its_values
                )
    return (dictated(book, intent, text, values),)


def openings(book: Phrasebook, text: str) -> Iterator[tuple[str, Values, str]]:
    """Each intent whose `dictated` words open the line, with their values and the rest. The longest comes first."""
    text = re.sub(r":(?=[^\W\d])", ": ", printable(text), count=1)
    words = [word for word in split(text) if word.key[:1].isalnum()]
    found = [
        (len(pattern), intent, values)
        for intent, entry in book.intents.items()
        if "dictated" in entry
        for pattern in book.patterns(intent, "dictated")
        if len(pattern) < len(words) and (values := _values(book, pattern, words)) is not None
    ]
    for length, intent, values in sorted(found, key=lambda each: -each[0]):
        end = 0
        for word in words[:length]:
            end = text.index(word.text, end) + len(word.text)
        yield intent, values, _bare(text[end:])


def _values(book: Phrasebook, pattern: Pattern, words: Sequence[Word]) -> Values | None:
    values: Values = ()
    for token, word in zip(pattern, words, strict=False):
        if not (slot := slot_of(token)):
            if fold(token) != word.key:
                return None
        elif word.key not in book.glue["article"] and (value := book.lookup(slot, word.key)):
            values += ((book.gives.get(slot, slot), value),)
        else:
            return None
    return values
