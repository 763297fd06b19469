"""A user's own phrases and lines, from my-words.yaml. An entry with a mistake is reported and left out."""

import re
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from host import decoding
from host.games import word_folders
from host.language.phrasebook import Phrasebook
from host.language.script import Lines, placeholders
from host.language.templates import expand, slot_of
from host.language.text import keys, printable
from host.messages import Problem
from host.storage import places

VERSION = 1
LARGEST = 100_000


class Words(NamedTuple):
    book: Phrasebook
    lines: Lines


class _Mistake(Problem):
    def __init__(self, node: yaml.Node, cause: str) -> None:
        super().__init__(f"{path()}, line {node.start_mark.line + 1}: {cause}.")


class _Found(NamedTuple):
    phrases: dict[str, Any]
    lines: dict[str, list[str]]
    spoken: list[tuple[yaml.Node, str]]  # Each word to be listened for, and where it was written.
    mistakes: list[str]


def path() -> Path:
    return places.home() / "my-words.yaml"


def _pairs(node: yaml.Node) -> Iterator[tuple[yaml.Node, str, yaml.Node]]:
    if isinstance(node, yaml.MappingNode):
        yield from ((key, str(key.value).strip().casefold(), value) for key, value in node.value)
    elif node.value:
        raise _Mistake(node, "expected names with colons after them, each on its own line")


def _items(node: yaml.Node) -> list[yaml.Node]:
    return list(node.value) if isinstance(node, yaml.SequenceNode) else [node] if node.value else []


def _phrase(book: Phrasebook, name: str, text: str, node: yaml.Node, found: _Found) -> None:
    patterns = expand(re.sub(r"[!?.,]", " ", text.casefold()), book.rules)
    stock = [{slot_of(token) for token in pattern} - {None} for pattern in book.patterns(name)]
    for pattern in patterns:
        if {slot_of(token) for token in pattern} - {None} not in stock:
            ways = sorted({" with ".join(sorted(f"{{{slot}}}" for slot in slots)) or "no slot" for slots in stock})
            raise Problem(f"a phrase for {name} takes {', or '.join(ways)}")
    for pattern in patterns:
        words = [token if slot_of(token) else _spoken(token) for token in pattern]
        found.spoken.extend((node, word) for each in words if not slot_of(each) for word in each.split())
        found.phrases.setdefault("intents", {}).setdefault(name, {"say": []})["say"].append(" ".join(words))


def _spoken(text: str) -> str:
    """As the recogniser spells it: no punctuation but the apostrophe."""
    parts = text.replace("’", "'").split()
    return " ".join("'".join(filter(None, (" ".join(keys(piece)) for piece in part.split("'")))) for part in parts)


def _word(book: Phrasebook, name: str, text: str, node: yaml.Node, found: _Found) -> None:
    slot, value = next((slot, value) for slot in book.lists if (value := book.lookup(slot, name)))
    found.spoken.extend((node, word) for word in _spoken(text).split())
    found.phrases.setdefault("lists", {}).setdefault(slot, {}).setdefault(value, []).append(_spoken(text))


def _line(lines: Lines, name: str, text: str, found: _Found) -> None:
    entry = lines.entries[name]
    allowed = {each for stock in (*entry.say, entry.first, *entry.fields) for each in placeholders(stock)}
    try:
        strangers = placeholders(text) - allowed
    except ValueError as error:
        raise Problem("its curly brackets don't pair up") from error
    if strangers:
        raise Problem(f"{name} has no {min(strangers)}; it has {', '.join(sorted(allowed)) or 'no fields'}")
    found.lines.setdefault(name, []).append(text)


def _section(section: str, entries: yaml.Node, stock: Words, found: _Found) -> None:
    book, lines = stock
    for key, name, texts in _pairs(entries):
        if section == "phrases":
            name = name.replace(" ", "-")
            book = next((each for each in stock.book.of_each_game if name in each.intents), stock.book)
        known = {"phrases": name in book.intents, "lines": name in lines.entries}
        if not known.get(section, any(book.lookup(slot, name) for slot in book.lists)):
            found.mistakes.append(str(_Mistake(key, f'there is no "{printable(name)[:40]}" among the {section}')))
            continue
        for node in _items(texts):
            try:
                if not isinstance(node, yaml.ScalarNode) or not any(map(str.isalnum, node.value)):
                    raise Problem("expected some words here; put quotes around text that starts with a bracket")
                if section == "lines":
                    _line(lines, name, printable(node.value), found)
                else:
                    (_phrase if section == "phrases" else _word)(book, name, printable(node.value), node, found)
            except Problem as problem:
                found.mistakes.append(str(_Mistake(node, str(problem))))


def _document(file: Path) -> yaml.Node | None:
    text = decoding.text(places.read_at_most(file, LARGEST))
    try:
        text = text.translate({0xA0: " ", 0x201C: '"', 0x201D: '"', 0x1A: None}).expandtabs(4)
        node: yaml.Node | None = yaml.compose(text, yaml.BaseLoader)
    except (yaml.YAMLError, RecursionError) as error:
        mark = getattr(error, "problem_mark", None)
        cause = getattr(error, "problem", "not YAML")
        raise Problem(f"{file}, line {mark.line + 1 if mark else 1}: {cause}") from error
    return node


@cache
def _read(file: Path, changed: float) -> _Found:
    found = _Found({}, {}, [], [])
    try:
        document = _document(file)
        sections = list(_pairs(document)) if document else []
        for _, name, value in sections:
            if name == "version" and str(value.value).strip() != str(VERSION):
                raise _Mistake(value, f"this Partyhost reads version {VERSION}")
        stock = Words(Phrasebook(games=word_folders()), Lines(games=word_folders()))
        for key, name, value in sections:
            if name in ("phrases", "words", "lines"):
                _section(name, value, stock, found)
            elif name != "version":
                found.mistakes.append(str(_Mistake(key, "the sections are version, phrases, words and lines")))
    except Problem as problem:
        found.mistakes.append(f"{str(problem).removesuffix('.')}.")
    return found


def _found() -> _Found:
    try:
        return _read(path(), path().stat().st_mtime_ns)
    except OSError:
        return _Found({}, {}, [], [])


def load(clean: bool, report: Callable[[str], None]) -> Words:
    found = _found()
    for mistake in found.mistakes:
        report(mistake)
    return Words(Phrasebook(found.phrases, word_folders()), Lines(found.lines, clean, word_folders()))


def unknown_words(knows: Callable[[str], bool]) -> list[str]:
    cause = 'the recogniser doesn\'t know "{}", so it works only when typed'
    return list(
        dict.fromkeys(str(_Mistake(node, cause.format(word))) for node, word in _found().spoken if not knows(word))
    )
