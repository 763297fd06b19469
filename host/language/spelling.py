"""One spelling for each word: contractions written out, and typing slips mended."""

import re
from functools import cache, lru_cache

from host.language.phrasebook import Phrasebook
from host.language.pronunciation import in_dictionary
from host.language.text import Word, fold, split

SHORTEST_SLIP, LONG_WORD, LONGEST_SLIP = 3, 8, 24  # Letters. A long word may have two slips in it.
_PLAIN = re.compile(r"[a-z]+( [a-z]+)*")
_ENDING = re.compile(r"(.*\w)(n['’`´]t|['’`´](?:s|ll|re|m|ve|d))\W*", re.IGNORECASE)


def written_out(book: Phrasebook, word: Word) -> list[Word]:
    """A contraction as its words, of which only the first keeps what was typed."""
    first, raw, rest = word.key, word.raw, []
    found = _ENDING.fullmatch(word.raw)
    if word.key in book.spelling:
        first, *rest = book.spelling[word.key].split()
    elif found:
        first, raw, rest = fold(found[1]), found[1], [book.endings[fold(found[2])]]
    return [Word(first, raw, word.clause, word.text), *(Word(key, "", word.clause) for key in rest)]


@cache
def spellings(book: Phrasebook, phrase: str) -> tuple[tuple[str, ...], ...]:
    """A phrase of ours written out, and as it is typed without apostrophes."""
    if _PLAIN.fullmatch(phrase) and book.spelling.keys().isdisjoint(plain := phrase.split()):
        return (tuple(plain),)  # Nearly all are, and every start spells out thousands.
    words = split(phrase)
    full = tuple(part.key for word in words for part in written_out(book, word))
    return tuple(filter(None, dict.fromkeys((full, tuple(word.key for word in words)))))


@cache
def _likeliest_first(book: Phrasebook) -> tuple[str, ...]:
    """A slip is more likely in the word that matters than in one around it."""
    values = [form for each in book.lists.values() for forms in each.values() for form in forms]
    plain = [token for intent in book.intents for pattern in book.patterns(intent) for token in pattern]
    words = (fold(word) for text in (*values, *plain, *sorted(book.vocabulary)) for word in text.split())
    return tuple(word for word in dict.fromkeys(words) if word in book.vocabulary and len(word) >= SHORTEST_SLIP)


@lru_cache(maxsize=4096)
def _meant(book: Phrasebook, names: frozenset[str], key: str) -> str:
    """The word that this one is a slip for. A real word is taken as it stands: "fine" is never "five"."""
    if key in book.vocabulary or key in book.spelling or key in book.first_name_keys or not key.isalpha():
        return key
    if not SHORTEST_SLIP <= len(key) <= LONGEST_SLIP or in_dictionary(key):
        return key
    for mended in (
        re.sub(r"(.)\1{2,}", r"\1\1", key),
        re.sub(r"(.)\1+$", r"\1", key),
        re.sub(r"(.)\1+", r"\1", key),
        *(key[:at] + key[at + 1] + key[at] + key[at + 2 :] for at in range(len(key) - 1)),
    ):  # A key held down, or two swapped, is likelier than a wrong one.
        if mended in book.vocabulary or mended in names:
            return mended
    from rapidfuzz import process  # Here, since few lines have a slip and every start would wait for it.
    from rapidfuzz.distance import OSA

    slips = 2 if len(key) >= LONG_WORD else 1
    players = sorted(name for name in names if len(name) > 4)  # Short ones differ by a letter: "Dax" isn't Dan.
    found = process.extractOne(key, (*players, *_likeliest_first(book)), scorer=OSA.distance, score_cutoff=slips)
    return found[0] if found else key


def respell(
    book: Phrasebook, names: frozenset[str], words: tuple[Word, ...], *, typed: bool, naming: bool
) -> list[Word]:
    """The players' `names` stand as they are. While `naming` newcomers, so does a lone word that may be one."""
    if typed and naming and len(words) == 1:
        key = words[0].key  # Swapped or doubled letters are a slip, but another letter makes a name.
        typed = set(key) == set(_meant(book, names, key))
    spelled = []
    for word in words:
        if word.key in names:
            spelled.append(word)
        elif word.raw.startswith("+") and word.key.isdecimal():
            spelled += [Word(book.numerals["plus"][0], word.raw[0], word.clause), word._replace(raw=word.raw[1:])]
        elif word.key.removesuffix("s") in names and word.key not in book.vocabulary:
            spelled += [word._replace(key=word.key[:-1]), Word(book.endings["s"], "", word.clause)]
        else:
            first, *rest = written_out(book, word)
            # Nobody types an accent by a slip, so such a word is somebody's name.
            accented = any(char.isalpha() and not char.isascii() for char in word.raw)
            if typed and not (rest or accented) and (meant := _meant(book, names, first.key)) != first.key:
                first, *rest = (
                    [first._replace(key=meant)] if meant in names else written_out(book, word._replace(key=meant))
                )
            spelled += [first, *rest]
    return spelled
