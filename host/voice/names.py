"""The short forms in names, written out as a person would read them. Both voices spell them or stop at their dots."""

import re
from functools import cache

from host.data import GRAMMARS

_ORDINALS = (
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth "
    "fifteenth sixteenth seventeenth eighteenth nineteenth twentieth twenty-first twenty-second twenty-third"
).split()
_NUMERALS = "i ii iii iv v vi vii viii ix x xi xii xiii xiv xv xvi xvii xviii xix xx xxi xxii xxiii".split()
# A lone I, V or X is an initial, as in Malcolm X, unless it follows one of these.
_CROWNED = frozenset(
    "the alexander catherine charles edward elizabeth ferdinand frederick george henry innocent ivan james leo louis "
    "napoleon nicholas philip pius richard wilhelm william".split()
)
_SUFFIXES = {"jr": "Junior", "jnr": "Junior", "sr": "Senior", "snr": "Senior", "esq": "Esquire"}
_TITLES = {
    "dr": "Doctor", "mr": "Mister", "mrs": "Missus", "ms": "Miz", "mx": "Mix", "prof": "Professor", "sgt": "Sergeant",
    "capt": "Captain", "cpt": "Captain", "lt": "Lieutenant", "cpl": "Corporal", "pvt": "Private", "cmdr": "Commander",
    "mme": "Madame", "mlle": "Mademoiselle",
}  # fmt: skip
# By themselves these are names or other words.
_TITLES_BEFORE_A_NAME = {
    "st": "Saint", "fr": "Father", "sr": "Sister", "rev": "Reverend", "col": "Colonel", "gen": "General",
    "maj": "Major", "adm": "Admiral", "gov": "Governor", "sen": "Senator", "pres": "President", "hon": "Honourable",
}  # fmt: skip
_LETTER_A = "Eigh"  # Written "A", it is read as in "a seven".
_AFTER_A_NAME = re.compile(r"and|or|is|has|was|[a-z]+[^siu]s")

# A word, its dot if more follows, and a possessive.
_WORD = re.compile(r"(?<![\w'’.-])(\w+)(?!\.\w|-)(\.(?!$))?(['’]s\b)?")
_DOTTED_INITIALS = re.compile(r"(?<![\w.])(?:[A-Za-z]\.)+[A-Za-z]\b(?:\.(?!$))?")


@cache
def _first_names() -> frozenset[str]:
    return frozenset((GRAMMARS / "names.txt").read_text(encoding="utf-8").casefold().split())


def _numeral(word: str, before: str) -> str | None:
    key = word.casefold()
    if (figures := re.fullmatch(r"([1-9]\d?)(st|nd|rd|th)", key)) and int(figures[1]) <= len(_ORDINALS):
        number = int(figures[1]) - 1
    elif key not in _NUMERALS:
        return None
    elif before.casefold() in _CROWNED or (len(key) > 1 and (key not in ("vi", "xi", "xx") or word.isupper())):
        number = _NUMERALS.index(key)
    else:
        return None
    return _ORDINALS[number] if before.casefold() == "the" else f"the {_ORDINALS[number]}"


def _written_out(word: str, dotted: bool, before: str, after: str) -> str | None:
    """`before` and `after` are the words beside it, where only a space comes between."""
    key, before_a_name = word.casefold(), after[:1].isupper() and after != "I"
    after_a_name = bool(before) and before.casefold() not in ("and", "or", "to", "for", "from", "with", "by", "it's")
    if after_a_name and (numeral := _numeral(word, before)):
        return numeral
    if key in _SUFFIXES and (after_a_name or not (word.isupper() or (key == "sr" and before_a_name))):
        return _SUFFIXES[key]
    if key in _TITLES and (before_a_name or not word.isupper()):  # MS alone is somebody's initials.
        return _TITLES[key]
    if key in _TITLES_BEFORE_A_NAME and (before_a_name or (word.islower() and key in ("st", "fr") and after)):
        return _TITLES_BEFORE_A_NAME[key]
    if word == "A" and (dotted or before or not after or _AFTER_A_NAME.fullmatch(after)):
        return _LETTER_A
    if len(word) == 1 and word.isalpha():
        return word.upper() if dotted else None
    if word.isupper() and (key in _first_names() or re.fullmatch(r"[^aeiou\d]+[aeiouy]\w+", key)):
        return word.capitalize()  # In capitals, BOB is spelled.
    return None


def read_out(sentence: str) -> str:
    def replaced(found: re.Match[str]) -> str:
        before = re.search(r"([\w'’]+) $", text[: found.start()])
        after = re.match(r" (\w+)", text[found.end() :])
        words = _written_out(found[1], bool(found[2]), before[1] if before else "", after[1] if after else "")
        return found[0] if words is None else words + (found[3] or "")

    text = re.sub(r"(?<=\w)\.(?=[.,!?:;]|['’]s\b)(?!\.\.)", "", sentence)  # A name's own dot, before the sentence's.
    text = re.sub(r",(?= (?:Jn?r|Sn?r|Esq)\b(?!\.? [A-Z]))", "", text)
    text = re.sub(rf"(?i)\b({'|'.join(_TITLES | _TITLES_BEFORE_A_NAME)})\.(?=\w)", r"\1. ", text)
    text = re.sub(r"#(?=\d)", "number ", _WORD.sub(replaced, text))
    return _DOTTED_INITIALS.sub(lambda found: _initials(found[0]), text)


def _initials(dotted: str) -> str:
    return " ".join(_LETTER_A if letter == "A" else letter for letter in dotted.upper().replace(".", ""))
