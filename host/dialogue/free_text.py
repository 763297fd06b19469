"""What typed text means when the grammar has no reading of it."""

import re

from host.dialogue.context import Context
from host.engine.game import Line
from host.engine.meaning import Meaning, Utterance
from host.evening.state import Evening
from host.language.grammar import Grammar
from host.language.phrasebook import Phrasebook
from host.language.text import printable, split, split_list

LONGEST_LINE = 1200  # Characters: room for twenty-four long names.
MOST_WORDS_SEARCHED = 12


def guest_list(text: str, context: Context) -> Utterance | None:
    glue = context.book.glue
    before, after = ("|".join(map(re.escape, glue[name])) for name in ("before-guests", "after-guests"))
    bare = re.sub(rf"^\s*({before})\s|\s({after})\W*$|(?<=\w\w)[.!]\s*$", "", text, flags=re.IGNORECASE)
    names = split_list(bare, (*glue["list"], "&"))
    return Utterance((Meaning("guests", tuple(("guest", name) for name in names)),)) if names else None


def stranger(text: str, grammar: Grammar, evening: Evening, book: Phrasebook) -> Line | None:
    """If the text would make sense with a player's name in place of one word, say that this word is nobody here."""
    words = [word.raw for word in split(text)]
    if evening.seats and len(words) <= MOST_WORDS_SEARCHED:
        for place, word in enumerate(words):
            if any(each.is_ours(word) for each in book.of_each_game):
                continue
            if grammar.parse(" ".join([*words[:place], evening.seats[0], *words[place + 1 :]]), typed=True):
                return Line("stranger", name=printable(word)[:40], players=evening.seats)
    return None
