"""What a card can stand for, and what the host does about each."""

from typing import Literal

from host.engine.cards import Rank
from host.engine.house import OWN_RULE, CardRule

# "pick" and "mate" ask the drawer for one player. "last", "round" and "group" ask who drinks, and take several.
Kind = Literal[
    "waterfall",
    "everyone",
    "drawer",
    "neighbour",
    "pick",
    "mate",
    "last",
    "round",
    "group",
    "master",
    "rule",
    "cup",
    "none",
]

THUMB_MASTER, QUESTION_MASTER = "thumb-master", "question-master"
KINDS: dict[str, Kind] = {
    "waterfall": "waterfall",
    "you": "pick",
    "me": "drawer",
    "floor": "last",
    THUMB_MASTER: "master",
    "everyone": "everyone",
    "heaven": "last",
    "mate": "mate",
    "rhyme": "round",
    "categories": "round",
    "make-a-rule": "rule",
    QUESTION_MASTER: "master",
    "cup": "cup",
    # Other tables' rules.
    "never-have-i-ever": "round",
    "most-likely-to": "round",
    "guys": "group",
    "girls": "group",
    "left": "neighbour",
    "right": "neighbour",
    "nothing": "none",
}
USUAL = dict(zip((Rank.ACE, *list(Rank)[:-1]), KINDS, strict=False))
REMEMBERED = ("guys", "girls")  # The host is told once who these are.
AMOUNTS = {"waterfall": 3, "forfeit": 1}
LAST_CUP = 4


def kind_of(rule: CardRule) -> Kind:
    if rule.name == OWN_RULE:
        return "drawer" if rule.for_drawer else "group"
    return KINDS[rule.name]
