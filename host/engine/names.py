"""When two spellings are one person's name."""

import unicodedata
from collections.abc import Iterable
from functools import lru_cache

LETTER_MARKS = range(0x900, 0xFE00)  # From the Indic scripts to kana, a mark makes another letter.
# Accented letters that Unicode doesn't take apart.
_PLAIN = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe"})


@lru_cache(maxsize=1024)
def name_key(name: str) -> str:
    """Without case, accents, spaces or punctuation."""
    plain = unicodedata.normalize("NFKD", name).casefold().translate(_PLAIN)
    kept = (c for c in plain if c.isalnum() or (unicodedata.category(c).startswith("M") and ord(c) in LETTER_MARKS))
    return "".join(kept) or plain


def matching(name: str, names: Iterable[str]) -> list[str]:
    return [each for each in names if name_key(each) == name_key(name)]


def names_in(text: str, names: tuple[str, ...]) -> tuple[list[str], list[str]]:
    """Which of `names` a text holds, longest first, and the runs of its words that are nobody's."""
    words, found, runs = text.split(), list[str](), [""]
    while words:
        starts = ((size, matching(" ".join(words[:size]), names)) for size in range(len(words), 0, -1))
        size, matched = next((each for each in starts if each[1]), (1, []))
        found += matched
        runs[-1:] = [runs[-1], ""] if matched else [f"{runs[-1]} {words[0]}".strip()]
        words = words[size:]
    return found, list(filter(None, runs))
