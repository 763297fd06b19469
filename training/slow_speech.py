"""What each of Kokoro's voices says. They take longer to make than to say, so each has a fixed list, cached on disk."""

import re
from functools import cache

import numpy as np

from bench.audio import split
from bench.phrases import cases
from host.engine.cards import DECK, Suit

# The corpus has few recordings of these, or none.
_ALWAYS = ("jack", "queen", "king", "ace", "higher", "lower", "correct", "wrong")
_SOMETIMES = (
    *Suit,
    *"two three four six seven nine ten yes no yeah nope yep undo nobody everyone red black ooh um".split(),
    *("too high", "too low", "you got it", "I said", "host", "Bob", "Emily", "Frank", "Sarah"),
)
# How many of those, of whole cards and of tuning phrases a voice says.
_COUNTS: dict[split.Use, tuple[int, int, int]] = {"fit": (4, 3, 0), "tune": (15, 9, 20)}
_DRAWN_FROM = 577  # Of the tuning phrases. With a fixed number, adding a phrase doesn't outdate the cache.


@cache
def _phrases() -> list[str]:
    first = cases.load(cases.FOLDER / "tuning.tsv")[:_DRAWN_FROM]
    return [case.utterance for case in first if case.utterance.isascii()]


@cache
def texts(use: split.Use) -> list[tuple[str, str]]:
    """Each voice with each thing that it says."""
    found = []
    for voice in split.MORE_VOICES[use]:
        rng = np.random.default_rng([*voice.encode()])
        lists = _SOMETIMES, list(map(str, DECK)), _phrases()
        drawn = [
            str(text)
            for among, count in zip(lists, _COUNTS[use], strict=True)
            for text in rng.choice(among, count, replace=False)
        ]
        words = [f"{word}{rng.choice([*'..?!'])}" for word in _ALWAYS]
        found += [(voice, text) for text in (*words, *drawn)]
    return found


def plain(text: str) -> str:
    """As a recogniser would write it."""
    return " ".join(re.sub(r"[^a-z0-9' ]", " ", text.lower()).split())
