"""A user's own phrases and lines, from my-words.yaml. An entry with a mistake is reported and left out."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cache
from itertools import takewhile
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from host import decoding
from host.games import word_folders
from host.language.phrasebook import Phrasebook
from host.language.script import Lines, placeholders
from host.language.templates import Size, expand, measure, slot_of
from host.language.text import keys, printable
from host.messages.faults import Problem
from host.runtime import yaml_entries
from host.storage import paths

VERSION = 1
LARGEST = 100_000
# For the whole file, since every start waits for them.
MOST_WAYS, MOST_LETTERS = 20_000, 1_000_000
MOST_ENTRIES = 50_000  # More than fit in the file, unless YAML's aliases repeat them.
MOST_REPORTED = 20
SECTIONS = ("phrases", "words", "lines")


class Words(NamedTuple):
    book: Phrasebook
    lines: Lines


def _mistake(line: int, cause: str) -> str:
    return f"{path()}, line {line + 1}: {cause}."


@dataclass
class _Found:
    phrases: dict[str, Any] = field(default_factory=dict)
    lines: dict[str, list[str]] = field(default_factory=dict)
    spoken: dict[tuple[int, str], None] = field(default_factory=dict)  # Each word to be listened for, after its line.
    mistakes: list[tuple[int, str]] = field(default_factory=list)
    size: Size = field(default=Size(0, 0))
    entries: int = 0

    def report(self, node: yaml.Node, cause: str) -> None:
        self.mistakes.append((node.start_mark.line, cause))

    def listen_for(self, node: yaml.Node, words: str) -> None:
        self.spoken.update(((node.start_mark.line, word), None) for word in words.split() if not slot_of(word))

    def make_room(self, size: Size) -> None:
        total = Size(self.size.ways + size.ways, self.size.letters + size.letters)
        if total.ways > MOST_WAYS:
            raise Problem(f"with it, your own words could be said in more than {MOST_WAYS:,} ways in all")
        if total.letters > MOST_LETTERS:
            raise Problem(f"with it, your own words would come to more than {MOST_LETTERS:,} letters when spelled out")
        self.size = total

    def goes_on(self, node: yaml.Node) -> bool:
        self.entries += 1
        if self.entries == MOST_ENTRIES + 1:
            self.report(node, f"there are more than {MOST_ENTRIES:,} entries, and the rest are left out")
        return self.entries <= MOST_ENTRIES


def path() -> Path:
    return paths.own_words()


def _pairs(node: yaml.Node, found: _Found) -> Iterator[tuple[yaml.Node, str, yaml.Node]]:
    if isinstance(node, yaml.MappingNode):
        for key, value in takewhile(lambda pair: found.goes_on(pair[0]), node.value):
            yield key, key.value.strip().casefold() if isinstance(key, yaml.ScalarNode) else "[...]", value
    elif node.value:
        found.report(node, "expected names with colons after them, each on its own line")


def _items(node: yaml.Node) -> list[yaml.Node]:
    return list(node.value) if isinstance(node, yaml.SequenceNode) else [node] if node.value else []


@cache
def _slots(book: Phrasebook, intent: str) -> set[frozenset[str]]:
    return {frozenset(filter(None, map(slot_of, pattern))) for pattern in book.patterns(intent)}


def _phrase(book: Phrasebook, name: str, text: str, node: yaml.Node, found: _Found) -> None:
    template = re.sub(r"[!?.,]", " ", text.casefold())
    found.make_room(measure(template, book.rules))
    patterns, stock = expand(template, book.rules), _slots(book, name)
    for pattern in patterns:
        if frozenset(filter(None, map(slot_of, pattern))) not in stock:
            ways = sorted({" with ".join(sorted(f"{{{slot}}}" for slot in slots)) or "no slot" for slots in stock})
            raise Problem(f"a phrase for {name} takes {', or '.join(ways)}")
    for pattern in patterns:
        words = " ".join(token if slot_of(token) else _spoken(token) for token in pattern)
        found.listen_for(node, words)
        found.phrases.setdefault("intents", {}).setdefault(name, {"say": []})["say"].append(words)


@cache
def _spoken(text: str) -> str:
    """As the recogniser spells it: no punctuation but the apostrophe."""
    parts = text.replace("’", "'").split()
    return " ".join("'".join(filter(None, (" ".join(keys(piece)) for piece in part.split("'")))) for part in parts)


@cache
def _listed(book: Phrasebook, name: str) -> tuple[str, str] | None:
    return next(((slot, value) for slot in book.lists if (value := book.lookup(slot, name))), None)


def _word(slot: str, value: str, text: str, node: yaml.Node, found: _Found) -> None:
    found.make_room(Size(1, len(text)))
    found.listen_for(node, _spoken(text))
    found.phrases.setdefault("lists", {}).setdefault(slot, {}).setdefault(value, []).append(_spoken(text))


def _line(lines: Lines, name: str, text: str, found: _Found) -> None:
    found.make_room(Size(1, len(text)))
    entry = lines.entries[name]
    allowed = {each for stock in (*entry.say, entry.first, *entry.fields) for each in placeholders(stock)}
    try:
        strangers = placeholders(text) - allowed
    except ValueError as error:
        raise Problem("its curly brackets don't pair up") from error
    if strangers:
        raise Problem(f"{name} has no {min(strangers)}; it has {', '.join(sorted(allowed)) or 'no fields'}")
    found.lines.setdefault(name, []).append(text)


def _adder(section: str, name: str, stock: Words, found: _Found) -> Callable[[str, yaml.Node], None] | None:
    """None if the section has no such name."""
    if section == "phrases":
        intent = name.replace(" ", "-")
        book = next((each for each in stock.book.of_each_game if intent in each.intents), None)
        return (lambda text, node: _phrase(book, intent, text, node, found)) if book else None
    if section == "words":
        listed = _listed(stock.book, name)
        return (lambda text, node: _word(*listed, text, node, found)) if listed else None
    return (lambda text, _: _line(stock.lines, name, text, found)) if name in stock.lines.entries else None


def _section(section: str, entries: yaml.Node, stock: Words, found: _Found) -> None:
    for key, name, texts in _pairs(entries, found):
        if not (add := _adder(section, name, stock, found)):
            found.report(key, f'there is no "{printable(name)[:40]}" among the {section}')
            continue
        for node in takewhile(found.goes_on, _items(texts)):
            try:
                if not isinstance(node, yaml.ScalarNode) or not any(map(str.isalnum, node.value)):
                    raise Problem(
                        "expected some words here; check the indent, and quote text with a colon or a bracket in front"
                    )
                add(printable(node.value), node)
            except Problem as problem:
                found.report(node, str(problem))


@cache
def _read(file: Path, changed: float) -> _Found:
    found = _Found()
    text = decoding.text(paths.read_at_most(file, LARGEST))
    text = text.translate({0xA0: " ", 0x201C: '"', 0x201D: '"', 0x1A: None}).expandtabs(4)
    documents = yaml_entries.documents(text, lambda line, cause: found.mistakes.append((line, cause)))
    sections = [pair for document in documents for pair in _pairs(document, found)]
    for _, name, value in sections:
        if name == "version" and not (
            isinstance(value.value, str) and re.fullmatch(rf"({VERSION}(\.0)?)?", value.value)
        ):
            return _Found(mistakes=[(value.start_mark.line, f"this Partyhost reads version {VERSION}")])
    stock = Words(Phrasebook(games=word_folders()), Lines(games=word_folders()))
    for key, name, value in sections:
        if name in SECTIONS:
            _section(name, value, stock, found)
        elif name != "version":
            found.report(key, "the sections are version, phrases, words and lines")
    return found


def _found(report: Callable[[str], None]) -> _Found:
    try:
        return _read(path(), path().stat().st_mtime_ns)
    except Problem as problem:
        report(f"{problem}.")
    except OSError:  # Most people have no such file.
        pass
    return _Found()


def load(clean: bool, report: Callable[[str], None]) -> Words:
    found = _found(report)
    mistakes = sorted(set(found.mistakes))
    for line, cause in mistakes[:MOST_REPORTED]:
        report(_mistake(line, cause))
    if more := mistakes[MOST_REPORTED:]:
        report(_mistake(more[0][0], f"from here on, {len(more)} more left out for mistakes"))
    return Words(Phrasebook(found.phrases, word_folders()), Lines(found.lines, clean, word_folders()))


def unknown_words(knows: Callable[[str], bool]) -> list[str]:
    cause = 'the recogniser doesn\'t know "{}", so it works only when typed'
    return [_mistake(line, cause.format(word)) for line, word in _found(lambda _: None).spoken if not knows(word)]
