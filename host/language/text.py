"""Splitting what was typed or heard into comparable words."""

import contextlib
import re
import unicodedata
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import dropwhile
from typing import NamedTuple

from host.engine.names import LETTER_MARKS

_SEPARATORS = re.compile(r"([\s,;，、…]+|\.{2,}|(?<=\w)[-_–—](?=\w)|(?<=\w\w)(?!(?<=\d)[/.]\d)[/.!?]+(?=\w\w))")
_THOUSANDS = re.compile(r"(?<![\d,.])\d{1,3}(,\d{3})+(?!\d|,\d)")
_NOT_WHOLE = re.compile(r"[(\"']*([-−–][.]?\d+(?:\W\d+)*|\.\d+|\d+(?:\W\d+)+)\W*")
_CLAUSE_MARKS = frozenset(",;，、….!?:–—")
_QUOTES = "\"'`“”„‘’«»"
_QUOTED = re.compile(r'["“„«][^"“”„«»]{1,80}["”“»]')
_AND = re.compile(r"(?:^|\s)(?:and|&|\+)(?=\s|$)", re.IGNORECASE)
# A full stop ends a name, but not an initial or a title.
_LIST_MARKS = re.compile(r"[,;，、\n\t|]|(?:(?<=\w{3})(?<!Mrs)(?<!Prof)|(?<=\w[aeiouyl]))\.\s+(?=\S)")
# Letters, marks and symbols that draw nothing: Unicode's default ignorables outside category C, and three blanks.
_BLANKS = re.compile("[\u115f\u1160\u2800\u3164\uffa0\ufffc\U0001d159]")
_IGNORABLE = re.compile("[\u034f\u17b4\u17b5]")
_LOOSE_JOINERS = re.compile("\u200d(?=\u200d|\\s|$)")
_KEPT_SYMBOLS = "♣♦♥♠"


class Word(NamedTuple):
    key: str
    raw: str  # As typed, with the hyphen that joins it to the word before.
    clause: int  # Punctuation starts a new one.
    text: str = ""  # All of it, for quoting, where `raw` is only the first part of a contraction.


@lru_cache(maxsize=4096)
def fold(word: str) -> str:
    """Without case, accents or punctuation. A word that is all punctuation stays as it is."""
    plain = unicodedata.normalize("NFKD", word).casefold()
    if plain == "&":
        return "and"
    if number := _NOT_WHOLE.fullmatch(plain):  # "1.5" is not 15, nor is "-3" 3.
        return re.sub("^[−–]", "-", number[1])
    return "".join(filter(tells_words_apart, plain)) or plain


def tells_words_apart(char: str) -> bool:
    if unicodedata.category(char).startswith("M"):
        return ord(char) in LETTER_MARKS
    return char.isalnum() or char in _KEPT_SYMBOLS


def split(text: str) -> tuple[Word, ...]:
    words, clause, text = [], 0, unicodedata.normalize("NFC", text)
    pieces = _SEPARATORS.split(_THOUSANDS.sub(lambda found: found[0].replace(",", ""), text))
    for before, raw, separator in zip(["", *pieces[1::2]], pieces[::2], [*pieces[1::2], ""], strict=True):
        if raw:
            words.append(Word(fold(raw), f"-{raw}" if before == "-" else raw, clause, raw))
        if raw == "-" or not _CLAUSE_MARKS.isdisjoint(raw[-1:] + separator):
            clause += 1
    return tuple(words)


@lru_cache(maxsize=8192)
def keys(text: str) -> tuple[str, ...]:
    return tuple(word.key for word in split(text))


def printable(text: str) -> str:
    """One line, with nothing in it that a terminal would obey or an encoder refuse. Empty if nothing in it shows."""
    with contextlib.suppress(UnicodeError):  # In an ASCII locale, an argument's accents arrive as raw bytes.
        text = text.encode("utf-8", "surrogateescape").decode("utf-8")
    text = _BLANKS.sub(" ", _IGNORABLE.sub("", text))
    kept = "".join(" " if char.isspace() else char for char in text if char.isspace() or _shows(char))
    words = unicodedata.normalize("NFC", _LOOSE_JOINERS.sub("", kept)).split()
    return " ".join(filter(None, ("".join(dropwhile(_needs_a_base, word)) for word in words)))


def _needs_a_base(char: str) -> bool:
    return char == "\u200d" or unicodedata.category(char).startswith("M")


def _shows(char: str) -> bool:
    return char == "\u200d" or not unicodedata.category(char).startswith("C")


@lru_cache(maxsize=1024)
def trimmed(name: str) -> str:
    """Without quotes around it or a sentence's punctuation after it. An initial keeps its full stop."""
    bare = re.sub(rf"(?<=\w[\w{_QUOTES}])[.!?:]+$", "", name.strip())
    if (len(bare) > 2 and bare[0] in _QUOTES and bare[-1] in _QUOTES) or sum(map(bare.count, '"“”„«»')) == 1:
        bare = bare.strip(_QUOTES)
    return re.sub(r"(?<=\w\w)[.!?:]+$", "", bare).strip() or name


def _with_initials(words: Sequence[str]) -> list[str]:
    items: list[str] = []
    for word in words:
        if items and len(word.rstrip(".")) == 1 < len(items[-1]) and word.isascii():  # An initial: "Sam K".
            items[-1] += f" {word}"
        else:
            items.append(word)
    return items


def split_list(text: str, spaces: Callable[[Sequence[str]], list[str]] = _with_initials) -> list[str]:
    """The items of a typed list. Spaces separate, as `spaces` sees fit, only when no mark does: "DJ K, Bob" is two."""
    text = trimmed(text) if len(_QUOTED.findall(text)) == 1 else text
    parts = _AND.split(text)
    if _LIST_MARKS.search(text):
        items = [item for part in parts for item in _LIST_MARKS.split(part)]
    else:
        items = [item for part in parts for item in spaces(re.findall(rf"{_QUOTED.pattern}|\S+", part))]
    return [trimmed(item) for item in map(printable, items) if item]
