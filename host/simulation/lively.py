"""What makes simulated guests a real table: small talk, talking over each other, and loose wording."""

import random
from collections.abc import Mapping

import numpy as np

from host.channels.sound.frames import Samples
from host.engine.cards import DECK, Rank, Suit
from host.messages.audio import RATE
from host.simulation.room import Voice, level

LOOSE = 0.4  # How often a move is wrapped in other words.
# How often a remark comes before a move, and the seconds from its end to the move. Below zero, they overlap.
REMARKS = ((0.25, (0.3, 1.0)), (0.1, (0.05, 0.2)), (0.1, (-0.6, -0.2)))
QUIETER = (0.4, 0.9)  # A remark is made to a neighbour, and a move to the laptop.

SMALL_TALK = (
    "has anybody seen the bottle opener",
    "I have to be up at seven tomorrow",
    "that taxi cost me twenty quid",
    "who put this song on",
    "you said that last time",
    "we should order two pizzas",
    "my sister is coming over on Sunday",
    "I am so bad at this",
    "there is more ice in the freezer",
    "he had four of those before we got here",
    "it is freezing in here",
    "I never get a good card",
    "did you watch the match last night",
    "mind the glass",
    "the rent keeps going higher every year",
    "I told you she would be late",
)
_GUESSES = ("I think {}", "{} mate", "I'll go with {}", "is it {}", "okay {}", "let's say {}", "{} please", "um {}")
_STATEMENTS = ("okay {}", "{} mate", "right, {}", "oh {}")
_CARD_WORDS = frozenset(map(str, (*Rank, *Suit, *DECK)))


class TableChatter:
    def __init__(self, chance: random.Random) -> None:
        self._chance = chance

    def word(self, words: str, guessing: bool) -> str:
        if self._chance.random() >= LOOSE or words.startswith("host"):
            return words
        return self._chance.choice(_GUESSES if guessing and words in _CARD_WORDS else _STATEMENTS).format(words)

    def after_a_remark(self, speech: Samples, others: Mapping[str, Voice]) -> tuple[Samples, tuple[str, str] | None]:
        """The speech as it lands in the talk, and who said what before it, if anyone did."""
        shares = [share for share, _ in REMARKS]
        (gaps,) = self._chance.choices([*(gaps for _, gaps in REMARKS), None], [*shares, 1 - sum(shares)])
        if not gaps:
            return speech, None
        who, words = self._chance.choice(list(others)), self._chance.choice(SMALL_TALK)
        remark = others[who](words)
        start = max(len(remark) + round(self._chance.uniform(*gaps) * RATE), 0)
        mixed = np.zeros(max(start + len(speech), len(remark)), np.float32)
        mixed[: len(remark)] = remark * (self._chance.uniform(*QUIETER) * level(speech) / level(remark))
        mixed[start : start + len(speech)] += speech
        return mixed, (who, words)
