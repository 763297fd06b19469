"""Typed text that no grammar can list: new names, and names of people who aren't playing."""

import re
from dataclasses import replace

from msgspec import structs

from host.engine import house_intents, intents
from host.engine.lines import Line
from host.engine.meaning import AboutPlayers, Meaning, Utterance
from host.language import dictation
from host.language.grammar import Grammar, grammar_for
from host.language.lexicon import SpokenName
from host.language.name_boundaries import may_be_one, people
from host.language.phrasebook import Phrasebook
from host.language.pronunciation import in_dictionary
from host.language.text import printable, split, split_list

LONGEST_LINE = 1200  # Characters: room for twenty-four long names.
MOST_WORDS_SEARCHED = 12
SURELY_A_LIST = 3  # Capitalised words between commas, whatever else they may mean.
_NEVER_A_NAME = frozenset({"self", "before", "greeting", "host", "no", "i-said", "ordering"})


def read(text: str, grammar: Grammar, book: Phrasebook, names_are_due: bool) -> Utterance | None:
    utterance = _read(text, grammar, book, names_are_due)
    if not _is_plain(utterance) and (kept := _dictated(text, grammar, book, utterance)):
        return kept
    is_open = not utterance or utterance.unplaced or utterance.moves == (intents.Chat(),)
    return (is_open and _about_newcomers(text, grammar, book, names_are_due)) or utterance


def _is_a_move(utterance: Utterance | None) -> bool:
    if not (utterance and utterance.moves) or utterance.unplaced or utterance.unsure:
        return False
    return not isinstance(utterance.moves[0], intents.Chat | intents.Unclear)


def _is_plain(utterance: Utterance | None) -> bool:
    """Whether every word of it is a part of some move."""
    if not (utterance and _is_a_move(utterance)):
        return False
    is_cut_short = utterance.moves[0] == house_intents.AddRule() and (utterance.strays or utterance.moves[1:])
    return not (utterance.oddities or is_cut_short)


def _dictated(text: str, grammar: Grammar, book: Phrasebook, parsed: Utterance | None) -> Utterance | None:
    """A rule in the table's own words, unless what follows "new rule" is one that the host can apply itself."""
    for intent, values, rest in dictation.openings(book, text):
        if "only-if-talk" in book.intents[intent] and _is_a_move(parsed):
            continue
        known = None if values else grammar.parse(rest, typed=True)
        if intent == "add-rule" and known and _is_plain(known) and all(map(_is_a_house_rule, known.moves)):
            return known
        return Utterance(dictation.one_after_another(book, intent, rest, values))
    due = book.kinds[grammar.scope.kinds[0]].dictated
    if not due or all(token.sort == "filler" for token in grammar.tokens(text)):  # "Hmm, let me think" is no rule.
        return None
    return Utterance((dictation.dictated(book, due, text),))


def _is_a_house_rule(meaning: Meaning) -> bool:
    return isinstance(meaning, house_intents.HouseRule | house_intents.DrinksHalf | intents.Cap)


def _about_newcomers(text: str, grammar: Grammar, book: Phrasebook, names_are_due: bool) -> Utterance | None:
    """In "Ann and Cat, but Cat's driving", the second half can be read only with the names of the first."""
    words = [word for word in re.finditer(r"\w+", text) if word[0].istitle() or not book.is_vocabulary(word[0])]
    firsts = {word[0].lower(): word for word in reversed(words)}
    again = next((word for word in words if len(word[0]) > 1 and firsts[word[0].lower()] is not word), None)
    if not again:
        return None
    links = "|".join(book.glue["link"])
    opening = re.sub(rf"\b({links})$", "", text[: again.start()].rstrip(), flags=re.IGNORECASE).rstrip(" ,.;")
    head = _read(opening, grammar, book, names_are_due)
    names = [name for move in head.moves for name in move.newcomers] if head else []
    if not (head and names) or head.unplaced:
        return None
    callers = (*grammar.scope.callers, *(SpokenName(name, (name.lower(),)) for name in names))
    tail = grammar_for(book, replace(grammar.scope, callers=callers)).parse(text[again.start() :], typed=True)
    if not (tail and tail.moves) or tail.unplaced or tail.unsure:
        return None
    if not all(book.is_ruling(move.intent) and not move.newcomers for move in tail.moves):
        return None
    return replace(head, moves=head.moves + tail.moves, flaw=head.flaw or tail.flaw, placed="")


def _read(text: str, grammar: Grammar, book: Phrasebook, names_are_due: bool) -> Utterance | None:
    utterance = grammar.parse(text, typed=True)
    found = {type(move) for move in utterance.moves} if utterance else set()
    recalls = names_are_due and not found and any(each.intent.startswith("same") for each in grammar.phrases_in(text))
    if names_are_due and not recalls and (names := split_list(text, spaces=lambda words: people(book, words))):
        capitals = len(names) >= SURELY_A_LIST and "," in text and all(n.istitle() and n.isalpha() for n in names)
        listed = all(_could_be_a_name(name, grammar, book) for name in names)
        wordy = found == {intents.Guests} and ":" in text  # "Four of us: Meg, Raj, Kate and Josh."
        if not found or (listed and not wordy and (capitals or found <= {intents.Guests, intents.Chat})):
            utterance = Utterance((intents.Guests(guests=tuple(dict.fromkeys(names))),))
    return _with_doubt(utterance, text, book) if utterance and utterance.moves else utterance


def _could_be_a_name(name: str, grammar: Grammar, book: Phrasebook) -> bool:
    alone = grammar.parse(name, typed=True)
    if alone and any(isinstance(move, intents.Seats) for move in alone.moves):  # "Three of us, Ann, Bob and Cat."
        return False
    return all(
        token.key in book.first_name_keys
        or "title" in token.tags
        or (token.tags.isdisjoint(_NEVER_A_NAME) and (token.sort in ("content", "player") or token.raw[:1].isupper()))
        for token in grammar.tokens(name)
    )


def _with_doubt(utterance: Utterance, text: str, book: Phrasebook) -> Utterance:
    """Two names with only a space between them, as in "Tom James", may be one."""
    first, *rest = utterance.moves
    names = first.newcomers
    if not isinstance(first, intents.Seating):
        return utterance
    if len(names) == 2 and re.search(r"\s+".join(map(re.escape, names)), text) and may_be_one(book, names[1]):
        return replace(utterance, moves=(structs.replace(first, or_one=" ".join(names)), *rest))
    return utterance


def may_hide_a_stranger(utterance: Utterance, text: str, book: Phrasebook) -> bool:
    """With a name that is nobody's, a ruling reads as talk, or as a doubtful guess: "give Zed 2"."""
    first = utterance.moves[0]
    if not (isinstance(first, intents.Chat) or (utterance.unsure and isinstance(first, intents.RankNamed))):
        return False
    return any(word.raw.istitle() or word.key in book.first_name_keys for word in split(text))


def stranger(text: str, grammar: Grammar, seats: tuple[str, ...]) -> Line | None:
    """If the text would make sense with a player's name in place of one word, say that this word is nobody here."""
    words = [word.raw for word in split(text)]
    if seats and len(words) <= MOST_WORDS_SEARCHED:
        for place, word in enumerate(words):
            is_plain_word = word.islower() and word not in grammar.book.first_name_keys and in_dictionary(word)
            if is_plain_word or grammar.book.is_ours(word):
                continue
            other = grammar.parse(" ".join([*words[:place], seats[0], *words[place + 1 :]]), typed=True)
            if other and any(isinstance(move, AboutPlayers) and seats[0] in move.who.names for move in other.moves):
                return Line("stranger", name=printable(word)[:40], players=seats)
    return None
