"""The host's lines for a table that counts in another word than sips. Names and typed text stay as they are."""

import copy
import re
from dataclasses import replace
from functools import lru_cache

from host.data import GRAMMARS
from host.language.phrasebook import load_file
from host.language.script import Lines

_WORD = re.compile(r"(?<![{\w])\w+")  # But for the name of a field.


def reworded(text: str, unit: str) -> str:
    """Some of the host's own words, or a template of them."""
    words: dict[str, str] = load_file(GRAMMARS / "lines" / "house.yaml")["units"].get(unit, {})

    def swapped(found: re.Match[str]) -> str:
        word = words.get(found[0].lower(), found[0])
        return word.capitalize() if found[0].istitle() else word

    return _WORD.sub(swapped, text) if words else text


@lru_cache(maxsize=8)
def in_unit(lines: Lines, unit: str) -> Lines:
    if unit == "sips":
        return lines
    changed = copy.copy(lines)
    changed.entries = {
        key: replace(entry, say=tuple(reworded(text, unit) for text in entry.say), first=reworded(entry.first, unit))
        for key, entry in lines.entries.items()
    }
    return changed
