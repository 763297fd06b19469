"""Sentence templates: `[optional] (this|that) <rule> {slot}`.

hassil reads a user's, with all its syntax and its checks. Ours keep to whole words and are split here, because hassil
would add a third of a second to every start.
"""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from itertools import product
from math import factorial
from typing import TYPE_CHECKING, NamedTuple

from host.messages.faults import Problem

if TYPE_CHECKING:
    from hassil.expression import Expression, Sentence

Pattern = tuple[str, ...]
"""Words and `{slots}`."""

Choice = tuple[tuple["str | Choice", ...], ...]
"""Alternatives, each a sequence of words, `{slots}`, `<rules>` and further choices."""

MOST_PATTERNS = 2000


class Size(NamedTuple):
    """What a template would expand to."""

    ways: int
    letters: int  # In all of them together.


@cache
def tree(template: str) -> Choice:
    return _choice(iter(re.findall(r"[][()|]|[^][()|\s]+", template)))


def _choice(tokens: Iterator[str]) -> Choice:
    alternatives: list[list[str | Choice]] = [[]]
    for token in tokens:
        if token in (")", "]"):
            break
        if token == "|":
            alternatives.append([])
        elif token == "[":
            alternatives[-1].append((*_choice(tokens), ()))
        else:
            alternatives[-1].append(_choice(tokens) if token == "(" else token)
    return tuple(map(tuple, alternatives))


def rule_of(token: str) -> str | None:
    return token[1:-1] if token.startswith("<") and token.endswith(">") else None


def _wordings(item: str | Choice, rules: Mapping[str, str]) -> list[Pattern]:
    if isinstance(item, str):
        return _wordings(tree(rules[rule]), rules) if (rule := rule_of(item)) else [(item,)]
    return [sum(parts, ()) for sequence in item for parts in product(*(_wordings(each, rules) for each in sequence))]


def wordings(template: str, rules: Mapping[str, str]) -> list[Pattern]:
    """Every way of saying one of our templates, with its slots left open."""
    return [pattern for pattern in dict.fromkeys(_wordings(tree(template), rules)) if pattern]


def _samples(item: str | Choice, rules: Mapping[str, str]) -> list[Pattern]:
    if isinstance(item, str):
        return _samples(tree(rules[rule]), rules) if (rule := rule_of(item)) else [(item,)]
    found: list[Pattern] = []
    for sequence in item:
        parts = [_samples(each, rules) for each in sequence]
        turns = max(map(len, parts), default=1)
        # A second lap, with the parts shifted against each other, gives each word another neighbour.
        for turn, shift in product(range(turns), (0, 1)):
            found.append(sum((part[(turn + shift * at) % len(part)] for at, part in enumerate(parts)), ()))
    return list(dict.fromkeys(found))


def samples(template: str, rules: Mapping[str, str]) -> list[Pattern]:
    """A few ways of saying one of our templates, which between them have all its words."""
    return [pattern for pattern in _samples(tree(template), rules) if pattern]


@cache
def _parsed(template: str) -> "Sentence":
    from hassil.parse_expression import parse_sentence

    return parse_sentence(template)


def _is_plain(template: str) -> bool:
    return not any(mark in template for mark in "[(<|>)]")


def _size(expression: "Expression", rules: Mapping[str, str]) -> Size:
    from hassil.expression import Alternative, Group, ListReference, Permutation, RuleReference, TextChunk

    if isinstance(expression, RuleReference):
        if expression.rule_name not in rules:
            raise Problem(f"there is no <{expression.rule_name[:40]}>")
        return _size(_parsed(rules[expression.rule_name]).expression, rules)
    if not isinstance(expression, Group):
        assert isinstance(expression, TextChunk | ListReference)
        return Size(1, len(expression.text if isinstance(expression, TextChunk) else expression.list_name))
    parts = [_size(item, rules) for item in expression.items]
    if isinstance(expression, Alternative):
        return Size(sum(part.ways for part in parts), sum(part.letters for part in parts))
    ways, letters = factorial(len(parts)) if isinstance(expression, Permutation) else 1, 0
    for part in parts:
        ways, letters = ways * part.ways, letters * part.ways + ways * part.letters
    return Size(ways, letters)


def measure(template: str, rules: Mapping[str, str]) -> Size:
    """Checks a user's template and counts its wordings, without making any."""
    if _is_plain(template):
        return Size(1, len(template))
    if any(template.count(opening) != template.count(closing) for opening, closing in ("[]", "()", "<>", "{}")):
        raise Problem("its brackets don't pair up")
    try:
        size = _size(_parsed(template).expression, rules)
    except Problem:
        raise
    except RecursionError as error:
        raise Problem("it has too many brackets inside each other") from error
    except Exception as error:  # hassil's errors share no base class.
        raise Problem(f"it isn't a valid template ({str(error)[:80]})") from error
    if size.ways > MOST_PATTERNS + 1:  # One may be the wording with no words.
        raise Problem(f"it can be said in more than {MOST_PATTERNS} ways; use fewer optional words and choices")
    return size


def expand(template: str, rules: Mapping[str, str]) -> list[Pattern]:
    """Every way of saying a user's template."""
    if _is_plain(template):
        return [tuple(template.split())]
    measure(template, rules)
    from hassil.sample import sample_expression

    expansions = {name: _parsed(rule) for name, rule in rules.items()}
    texts = sample_expression(_parsed(template).expression, None, expansions, language="en", expand_lists=False)
    return [pattern for pattern in dict.fromkeys(tuple(text.split()) for text in texts) if pattern]


def slot_of(token: str) -> str | None:
    return token[1:-1] if token.startswith("{") else None
