"""The amount that a rule in the table's own words names, as in "anyone who swears drinks two"."""

from typing import NamedTuple

from host.language.numbers import number_at
from host.language.phrasebook import Phrasebook
from host.language.tagging import tag
from host.language.text import split


class StatedAmount(NamedTuple):
    sips: int | None = None
    is_all_it_says: bool = False  # Like "drink five", which names nobody else.


def stated_amount(book: Phrasebook, text: str) -> StatedAmount:
    """A number counts before a word for sips, or after a verb such as "drinks" unless it counts something else."""
    tokens, known = tag(book, frozenset(), list(split(text))), book.amount_words
    words = [token.raw.lower() for token in tokens]
    for place in range(len(tokens)):
        if not ((number := number_at(book, tokens, place)) and isinstance(number.value, int) and number.value > 0):
            continue
        before, after = words[:place], words[number.end :]
        has_unit = bool(after) and after[0] in known["unit"]
        has_verb = bool(before) and before[-1] in known["verb"]
        ends = not after or after[0] in known["sequel"] or tokens[number.end].clause != tokens[place].clause
        if has_unit or (has_verb and ends):
            plain = (*known["verb"], *known["unit"], *known["drawer"])
            return StatedAmount(number.value, has_verb and all(word in plain for word in (*before, *after)))
    return StatedAmount()
