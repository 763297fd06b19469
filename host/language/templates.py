"""Sentence templates: `[optional] (this|that) <rule> {slot}`.

hassil reads a user's, with all its syntax and its checks. Ours keep to whole words and are split here, because hassil
would add a third of a second to every start.
"""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from itertools import product
from typing import TYPE_CHECKING

from host.messages import Problem

if TYPE_CHECKING:
    from hassil.expression import Sentence

Pattern = tuple[str, ...]
"""Words and `{slots}`."""

Choice = tuple[tuple["str | Choice", ...], ...]
"""Alternatives, each a sequence of words, `{slots}`, `<rules>` and further choices."""

MOST_PATTERNS = 2000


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


def expand(template: str, rules: Mapping[str, str]) -> list[Pattern]:
    """Every way of saying a user's template."""
    if not any(mark in template for mark in "[(<|>)]"):
        return [tuple(template.split())]
    if any(template.count(opening) != template.count(closing) for opening, closing in ("[]", "()", "<>", "{}")):
        raise Problem("its brackets don't pair up")
    from hassil.sample import sample_expression

    patterns: dict[Pattern, None] = {}
    try:
        expansions = {name: _parsed(rule) for name, rule in rules.items()}
        texts = sample_expression(_parsed(template).expression, None, expansions, language="en", expand_lists=False)
        for count, text in enumerate(texts):
            if count > MOST_PATTERNS:
                raise Problem(f"it can be said in more than {MOST_PATTERNS} ways")
            patterns[tuple(text.split())] = None
    except Problem:
        raise
    except Exception as error:  # hassil's errors share no base class.
        raise Problem(f"it isn't a valid template ({error})") from error
    return [pattern for pattern in patterns if pattern]


def slot_of(token: str) -> str | None:
    return token[1:-1] if token.startswith("{") else None
