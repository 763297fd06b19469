"""How the guests word each act: the plainest wordings, and one half of the others."""

import random
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Literal

from host.engine.cards import Card

Half = Literal["bare", "tuning", "held_out"]

NUMBERS = "zero one two three four five six seven eight nine ten eleven twelve".split()
ORDINALS = "first", "second", "third"


@cache
def _wordings(half: Half) -> dict[str, dict[str, float]]:
    found: dict[str, dict[str, float]] = {}
    for name in dict.fromkeys(("bare", half)):
        for row in (Path(__file__).with_name("wordings") / f"{name}.tsv").read_text().splitlines():
            if not row.startswith("#"):
                act, weight, wording = row.split("\t")
                found.setdefault(act, {})[wording] = float(weight)
    return found


def listed(names: Sequence[str]) -> str:
    return " and ".join(filter(None, (", ".join(names[:-1]), *names[-1:])))


def word(act: str, half: Half, chance: random.Random, **fields: object) -> str:
    if isinstance(card := fields.get("card"), Card):
        fields = {"rank": card.rank, "suit": card.suit, "one_suit": card.suit[:-1], **fields}
    if isinstance(guess := fields.get("guess"), int):
        fields |= {"nth": ORDINALS[guess - 1], "count": NUMBERS[guess]}
    if isinstance(sips := fields.get("sips"), int) and sips < len(NUMBERS):
        fields["sips"] = NUMBERS[sips]
    wordings = _wordings(half)[act]
    text = chance.choices([*wordings], [*wordings.values()])[0].format_map({k: str(v) for k, v in fields.items()})
    for wrong, right in ("a ace", "an ace"), ("a eight", "an eight"), ("one sips", "one sip"):
        text = f" {text}".replace(f" {wrong}", f" {right}")[1:]
    return text
