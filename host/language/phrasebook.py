"""The phrase files: the common ones, and with them at most one game's, so that no game can alter another."""

import importlib
import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from pathlib import Path
from typing import Any

import yaml

from host.data import GRAMMARS, game_words
from host.engine.meaning import Meaning, Utterance
from host.language import slots
from host.language.draft import Draft
from host.language.templates import Pattern, slot_of, wordings
from host.language.text import fold, keys

# This loader leaves every scalar a string, so that `no` and `7` stay words.
LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)

# An intent's lists of templates. Where two fit the same words, the one from the earlier list wins.
SECTIONS = ("say", "typed", "also", "seldom", "closing", "keywords", "perhaps")
_FOR_THE_MENU = ("game", "option", "stake", "series", "step", "card-rule", "namesake")


def merge(into: dict[str, Any], more: dict[str, Any]) -> None:
    for key, value in more.items():
        if isinstance(value, dict):
            merge(into.setdefault(key, {}), value)
        elif isinstance(value, list):
            into[key] = [*into.get(key, []), *value]
        else:
            into[key] = value


def _data(node: Any) -> Any:
    """As the loader's own constructor would give it, in a fifth of the time."""
    if isinstance(node, yaml.MappingNode):
        return {key.value: _data(value) for key, value in node.value}
    return list(map(_data, node.value)) if isinstance(node, yaml.SequenceNode) else node.value


@cache
def load_file(file: Path) -> dict[str, Any]:
    return dict(_data(yaml.compose(file.read_text(encoding="utf-8"), LOADER)))


def load_folder(folder: Path) -> dict[str, Any]:
    merged: dict[str, Any] = {}
    for file in sorted(folder.glob("*.yaml")):
        merge(merged, load_file(file))
    return merged


@dataclass(frozen=True)
class Kind:
    """What one sort of question takes."""

    expect: str  # Its name in `ask` events.
    answers: tuple[str, ...]
    then: tuple[str, ...]  # What may follow in the same breath.
    runs: tuple[str, ...]  # Templates of the usual ways in which it does.
    out_of_turn: Mapping[str, list[str]]  # Answers that make sense only if one of these went unheard.
    typed: tuple[str, ...]  # Taken, but not listened for.
    tolerated: tuple[str, ...]  # Taken if they are heard, but not listened for any more closely than otherwise.
    yes_leads: bool  # A yes or no in front of another move is an answer, and no filler.
    no_leads: tuple[str, ...]  # Answers that a no in front of doesn't make a correction.
    counts_repeats: bool  # The same answer twice is two answers, as when two players cut a four.
    dictated: str  # The intent that takes any typed text which is nothing else.


def _for_the_menu(words: dict[str, Any]) -> dict[str, Any]:
    """What set-up needs of a game that isn't being played: its name, and those of what the table can change."""
    return {
        section: {slot: values for slot, values in words.get(section, {}).items() if slot in _FOR_THE_MENU}
        for section in ("lists", "slang", "typed")
    }


class Phrasebook:
    def __init__(
        self, additions: dict[str, Any] | None = None, games: Mapping[str, Path] | None = None, playing: str = ""
    ) -> None:
        """`additions` are the user's own words, and `games` are the folders of each game's."""
        self._additions, self._games = additions or {}, game_words() if games is None else games
        self._books = {playing: self}
        self.folders = (GRAMMARS / "phrases", *([self._games[playing] / "phrases"] if playing else []))
        data = load_folder(GRAMMARS / "phrases")
        for game, folder in self._games.items():
            words = load_folder(folder / "phrases")
            merge(data, words if game == playing else _for_the_menu(words))
        for section, entries in self._additions.items():
            merge(data[section], {name: entry for name, entry in entries.items() if name in data[section]})
        self.lists: dict[str, dict[str, list[str]]] = data["lists"]
        self.slang: dict[str, dict[str, list[str]]] = data["slang"]
        self.typed: dict[str, dict[str, list[str]]] = data["typed"]
        self.repeated: dict[str, str] = data["repeated"]
        self.aliases: dict[str, str] = data.get("aliases", {})
        self.incidental: list[str] = data.get("incidental", [])
        self.gives: dict[str, str] = data["gives"]
        self.spelling: dict[str, str] = data["spelling"]
        self.endings: dict[str, str] = data["endings"]
        self.plurals: dict[str, str] = data["plurals"]
        self.numerals: dict[str, Any] = data["numerals"]
        self.number_words = frozenset(word for words in self.numerals.values() for word in words)
        self.naming: dict[str, list[str]] = data["naming"]
        self.talk: list[str] = data["talk"]
        self.sayings: dict[str, str] = data["sayings"]
        self.rules: dict[str, str] = data["rules"]
        self.glue: dict[str, list[str]] = data["glue"]
        self.amount_words: dict[str, list[str]] = data["amount-words"]
        self.intents: dict[str, dict[str, Any]] = data["intents"]
        self._modules: list[str] = data["classes"]
        self.cues = frozenset(data["cues"])
        self.kinds = {
            name: Kind(
                expect=kind.get("expect", name),
                answers=tuple(kind.get("answers", ())),
                then=tuple(kind.get("then", ())),
                runs=tuple(kind.get("runs", ())),
                out_of_turn=kind.get("out-of-turn", {}),
                typed=tuple(kind.get("typed", ())),
                tolerated=tuple(kind.get("tolerated", ())),
                yes_leads="yes-leads" in kind,
                no_leads=tuple(kind.get("no-leads", ())),
                counts_repeats="counts-repeats" in kind,
                dictated=kind.get("dictated", ""),
            )
            for name, kind in data["questions"].items()
        }
        self.commands = frozenset((*self.kinds["always"].answers, *self.kinds["paused"].answers))
        self._patterns: dict[tuple[str, str], list[Pattern]] = {}

    def for_game(self, game: str) -> "Phrasebook":
        if game not in self._books:
            self._books[game] = Phrasebook(self._additions, self._games, game)
        return self._books[game]

    @property
    def of_each_game(self) -> list["Phrasebook"]:
        return [self.for_game(game) for game in self._games]

    def for_kind(self, kind: str) -> "Phrasebook | None":
        """The book of the first game that asks this kind of question."""
        return next((book for book in map(self.for_game, self._games) if kind in book.kinds), None)

    @cached_property
    def classes(self) -> dict[str, type[Meaning]]:
        """Each intent's class, from the modules that the phrase files name."""
        found = (each for module in self._modules for each in vars(importlib.import_module(module)).values())
        meanings = (each for each in found if isinstance(each, type) and issubclass(each, Meaning))
        return {str(each.__struct_config__.tag): each for each in meanings}

    def meaning_of(self, draft: Draft) -> Meaning:
        return slots.built(self.classes[draft.intent], Draft(draft.intent, draft.values + draft.incidental))

    @cached_property
    def first_names(self) -> list[str]:
        return (GRAMMARS / "names.txt").read_text(encoding="utf-8").split()

    @cached_property
    def move_words(self) -> tuple[str, ...]:
        """Single words that mean something wherever a name might be said."""
        intents = dict.fromkeys(i for kind in self.kinds.values() if "{name}" in self._bare(kind) for i in kind.answers)
        bare = [p[0] for i in (*intents, *self.kinds["always"].answers) for p in self.patterns(i) if len(p) == 1]
        cards = [form for slot in ("rank", "suit") for forms in self.lists[slot].values() for form in forms]
        return tuple(dict.fromkeys(word for word in (*cards, *bare) if not slot_of(word)))

    @cached_property
    def vocabulary(self) -> frozenset[str]:
        """Every word of the templates, lists and glue."""
        texts = [text for intent in self.intents.values() for section in SECTIONS for text in intent.get(section, ())]
        texts += [
            *self.spelling.values(),
            *self.rules.values(),
            *(form for forms in self.glue.values() for form in forms),
        ]
        for section in self.lists, self.slang, self.typed:
            texts += [form for values in section.values() for forms in values.values() for form in forms]
        words = set(re.sub(r"{.*?}|<.*?>|[][()|]", " ", " ".join(texts)).split())
        return frozenset(key for word in words for key in keys(word))

    @cached_property
    def first_name_keys(self) -> frozenset[str]:
        return frozenset(map(fold, self.first_names))

    @cached_property
    def value_words(self) -> frozenset[str]:
        """Ranks, suits and numbers of one word."""
        return frozenset(
            form for slot in ("rank", "suit", "number") for forms in self.lists[slot].values() for form in forms
        )

    def is_vocabulary(self, key: str) -> bool:
        return key in self.vocabulary

    def is_of_the_game(self, key: str) -> bool:
        """Whether a word that is left over suggests an order to the host, and no mere remark."""
        return key in self.glue["topic"] or key in self.glue["ordering"]

    def is_ours(self, word: str) -> bool:
        """Whether some question takes this word, and nobody is likely to be called it."""
        return self.vocabulary.issuperset(keys(word)) and fold(word) not in self.first_name_keys

    def _bare(self, kind: Kind) -> set[str]:
        return {p[0].replace("names", "name") for intent in kind.answers for p in self.patterns(intent) if len(p) == 1}

    def patterns(self, intent: str, section: str = "say") -> list[Pattern]:
        if (intent, section) not in self._patterns:
            templates = self.intents[intent].get(section, ())
            self._patterns[intent, section] = [each for text in templates for each in wordings(text, self.rules)]
        return self._patterns[intent, section]

    def rarity(self, intent: str) -> float:
        return float(self.intents[intent].get("rarity", 0))

    def is_checked(self, intent: str) -> bool:
        return "checked" in self.intents[intent]

    def only_asks(self, intent: str) -> bool:
        return "asks" in self.intents[intent]

    def takes_groups(self, intent: str) -> bool:
        return "each" in self.intents[intent]

    def is_ruling(self, intent: str) -> bool:
        """Whether it may share a breath with any other move, and a step with others of its sort."""
        return "ruling" in self.intents[intent]

    def needs_check(self, utterance: Utterance) -> bool:
        """Whether, spoken, this needs a yes before it takes effect."""
        return not utterance.addressed and any(self.is_checked(move.intent) for move in utterance.moves)

    def lookup(self, slot: str, text: str) -> str | None:
        """The value of a list that some typed text names."""
        wanted = "".join(keys(text))
        for section in (self.lists, self.typed, self.slang):
            for value, forms in section.get(slot, {}).items():
                if any("".join(keys(form)) == wanted for form in (value, *forms)):
                    return value
        return None

    def label(self, meaning: Meaning) -> str:
        """The meaning in plain words. The words that join an empty slot to the rest are left out with it."""
        template = self.intents[meaning.intent].get("label")
        draft = slots.in_words(meaning)
        if template is None:
            return " ".join((meaning.intent, *(value for _, value in draft.values)))
        if template == "{values}":
            return " and ".join(str(card.known) for card in meaning.cards)
        tokens = template.split()
        filled = [re.sub(r"{(.*?)}", lambda slot: " and ".join(draft.all(slot[1])), token) for token in tokens]
        for place, token in enumerate(tokens):
            if token in ("of", "but", "on", "with", "without") and "" in filled[max(place - 1, 0) : place + 2]:
                filled[place] = " "
        return " ".join(" ".join(filled).split())

    def describe(self, utterance: Utterance) -> str:
        return ("i said " if utterance.mends else "") + ", ".join(map(self.label, utterance.moves))
