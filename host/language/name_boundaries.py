"""Where one typed name ends and the next begins, when only spaces are between them."""

from collections.abc import Sequence

from host.language.phrasebook import Phrasebook
from host.language.text import fold


def goes_on(book: Phrasebook, last: str, word: str) -> bool:
    """Whether `word` is more of the name that so far ends in `last`."""
    one, other, naming = fold(last), fold(word), book.naming
    return (
        word.startswith("-")
        or (one in book.glue["title"] and other not in book.glue["title"])
        or (len(other) == 1 < len(one) and other.isascii())  # An initial: "Sam K".
        or one in naming["particles"]
        or other in naming["particles"]
        or (other in naming["surnames"] and other not in book.first_name_keys)
        or (one in naming["first-of-two"] and other in naming["second-of-two"])
    )


def people(book: Phrasebook, words: Sequence[str]) -> list[str]:
    names: list[list[str]] = []
    for word in words:
        if names and goes_on(book, names[-1][-1], word):
            names[-1].append(word)
        else:
            names.append([word])
    return [" ".join(name) for name in names]


def may_be_one(book: Phrasebook, second: str) -> bool:
    """Whether two words that `people` tells apart could as well be a name and a surname."""
    surname = fold(second)
    return surname.isascii() and (surname in book.naming["surnames"] or surname not in book.first_name_keys)
