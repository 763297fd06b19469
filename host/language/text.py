"""Splitting what was typed or heard into comparable words."""

import contextlib
import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

_SEPARATORS = re.compile(r"[\s,;，、]+|(?<=\w)[-_](?=\w)|(?<=\w\w)[/.!?]+(?=\w\w)")
_KEPT_SYMBOLS = "♣♦♥♠"


class Word(NamedTuple):
    key: str
    raw: str


@lru_cache(maxsize=4096)
def fold(word: str) -> str:
    """Without case, accents or punctuation. A word that is all punctuation stays as it is."""
    plain = unicodedata.normalize("NFKD", word).casefold()
    if plain == "&":
        return "and"
    return "".join(char for char in plain if char.isalnum() or char in _KEPT_SYMBOLS) or plain


def split(text: str) -> tuple[Word, ...]:
    return tuple(Word(fold(raw), raw) for raw in _SEPARATORS.split(text) if raw)


def keys(text: str) -> tuple[str, ...]:
    return tuple(word.key for word in split(text))


def printable(text: str) -> str:
    """One line, with nothing in it that a terminal would obey or an encoder refuse."""
    with contextlib.suppress(UnicodeError):  # In an ASCII locale, an argument's accents arrive as raw bytes.
        text = text.encode("utf-8", "surrogateescape").decode("utf-8")
    kept = (" " if char.isspace() else char for char in text if char.isspace() or _shows(char))
    return " ".join(unicodedata.normalize("NFC", "".join(kept)).split())


def _shows(char: str) -> bool:
    return char == "\u200d" or not unicodedata.category(char).startswith("C")


def split_list(text: str, joiners: tuple[str, ...] = ("and", "&")) -> list[str]:
    """The items of a typed list. Spaces separate only when nothing else does, so "DJ K, Bob" is two."""
    between = "|".join(rf"(?:^|\s){re.escape(word)}(?:\s|$)" for word in joiners)
    marks = r"[,;，、\n\t|]"
    if re.search(marks, text):
        items = re.split(f"{marks}|{between}", text, flags=re.IGNORECASE)
    else:
        items = []
        for word in re.sub(between, " ", text, flags=re.IGNORECASE).split():
            if items and len(word.rstrip(".")) == 1 < len(items[-1]) and word.isascii():  # An initial: "Sam K".
                items[-1] += f" {word}"
            else:
                items.append(word)
    return [item for item in map(printable, items) if item]
