"""What each word of a line does when it is no part of a move, by the lists in the grammar's `glue`."""

from functools import cache
from typing import NamedTuple

from host.language.phrasebook import Phrasebook
from host.language.spelling import spellings
from host.language.text import Word, tells_words_apart

# The glue lists, by what they do.
FILLERS = frozenset({"filler", "before", "after", "greeting", "host", "i-said", "no", "correction", "break"})
LIGHT = frozenset({"light", "self", "article", "list", "either", "inverting"})
CUES = frozenset({"denial", "advice", "memory", "others", "asking", "idiom", "reaction", "wishing"})


class Token(NamedTuple):
    key: str
    raw: str  # Empty for the later words of a contraction.
    clause: int
    tags: frozenset[str]  # The glue lists that it is in, and "player" for a word of a player's name.
    phrase: range  # The places of the glue phrase that it is part of.
    sort: str  # "filler", "light", "cue", "player" or "content".
    text: str  # For quoting.


@cache
def _glue(book: Phrasebook) -> dict[str, list[tuple[tuple[str, ...], frozenset[str]]]]:
    """The glue phrases by their first word, longest first."""
    tags: dict[tuple[str, ...], set[str]] = {}
    for name, forms in book.glue.items():
        for form in forms:
            for spelling in spellings(book, form):
                tags.setdefault(spelling, set()).add(name)
    index: dict[str, list[tuple[tuple[str, ...], frozenset[str]]]] = {}
    for phrase in sorted(tags, key=len, reverse=True):
        index.setdefault(phrase[0], []).append((phrase, frozenset(tags[phrase])))
    return index


@cache
def _sort(tags: frozenset[str]) -> str:
    sorts = (("filler", FILLERS), ("cue", CUES), ("light", LIGHT), ("player", {"player"}))
    return next((sort for sort, lists in sorts if tags & lists), "content")


def _longest_glue(book: Phrasebook, words: list[Word], start: int) -> tuple[int, frozenset[str]]:
    for phrase, tags in _glue(book).get(words[start].key, ()):
        run = words[start : start + len(phrase)]
        # A comma splits any phrase but one that corrects, as in "no, wait".
        whole = run[-1].clause == run[0].clause or "i-said" in tags
        if whole and tuple(word.key for word in run) == phrase:
            return len(phrase), tags
    return 1, frozenset() if any(map(tells_words_apart, words[start].key)) else frozenset({"filler"})


def _opens_a_clause(
    book: Phrasebook, names: frozenset[str], words: list[Word], start: int, tags: frozenset[str]
) -> bool:
    """The "for" of "two sips for cheating" or "for that", and the "so" of "it's my birthday so I'll say six"."""
    if not start or start + 1 == len(words):
        return False
    after = words[start + 1].key
    if "purpose" in tags:
        if words[start - 1].key in book.glue["unit"] and after in book.glue["for-what"]:
            return True
        return len(after) > 4 and after.endswith(book.endings["ing"]) and after not in book.first_name_keys
    if "sequel" not in tags or words[start - 1].key == book.endings["s"]:  # "He's so drunk."
        return False
    return (book.is_vocabulary(after) or after in names) and "weak" not in _longest_glue(book, words, start + 1)[1]


def _turns_to_something_else(book: Phrasebook, names: frozenset[str], last: Token, words: list[Word]) -> bool:
    """The "and" of "seven and I mean it", and the "not" of "two sips not three"."""
    word, *after = (each.key for each in words)
    if word in book.glue["link"] and after:
        return "unit" in last.tags or (after[0] in book.glue["new-subject"] and last.sort != "player")
    after = [key for key in after if key not in book.glue["article"]]
    contrasts = word in book.glue["contrast"] and (
        last.sort in ("content", "player") or bool(last.tags & {"unit", "counted"})
    )
    return contrasts and bool(after) and (after[0] in names or after[0] in book.value_words or after[0].isdecimal())


def _is_only_colour(book: Phrasebook, names: frozenset[str], before: list[Token], words: list[Word]) -> bool:
    """An unknown adverb, or the adjective of "the stinking ten of spades" and "that clown Dan"."""
    word, *after = (each.key for each in words)
    if book.is_vocabulary(word) or word in book.first_name_keys or words[0].raw.istitle():
        return False
    if len(word) > 6 and word.endswith(book.endings["ly"]):
        return True
    if not (before and after and "determiner" in before[0].tags and words[0].clause == words[1].clause):
        return False
    return after[0] in names or (after[0] in book.value_words and after[1:] == book.numerals["of"])


def tag(book: Phrasebook, names: frozenset[str], words: list[Word]) -> tuple[Token, ...]:
    tokens: list[Token] = []
    breaks = 0  # Speech has no commas, so words such as "but" start a clause too.
    while (start := len(tokens)) < len(words):
        length, tags = _longest_glue(book, words, start)
        if length == 1 and words[start].key in names:
            tags |= {"player"}
        if _opens_a_clause(book, names, words, start, tags):
            tags |= {"break", "reason"} if "purpose" in tags else {"break"}
        if "break" in tags or (tokens and _turns_to_something_else(book, names, tokens[-1], words[start : start + 3])):
            breaks += 1
        if not tags and _is_only_colour(book, names, tokens[-1:], words[start : start + 3]):
            tags = frozenset({"filler"})
        phrase = range(start, start + length)
        tokens += [
            Token(w.key, w.raw, w.clause + breaks, tags, phrase, _sort(tags), w.text)
            for w in words[start : phrase.stop]
        ]
    return tuple(tokens)
