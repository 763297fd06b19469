"""Sentence templates. The only module that knows hassil."""

from collections.abc import Mapping
from functools import cache

from hassil.expression import Sentence
from hassil.parse_expression import parse_sentence
from hassil.sample import sample_expression

from host.messages import Problem

Pattern = tuple[str, ...]
"""Words and `{slots}`."""

MOST_PATTERNS = 2000


@cache
def _parsed(template: str) -> Sentence:
    return parse_sentence(template)


def expand(template: str, rules: Mapping[str, str]) -> list[Pattern]:
    """Every way of saying a template, with its slots left open."""
    if not any(mark in template for mark in "[(<|>)]"):
        return [tuple(template.split())]
    if any(template.count(opening) != template.count(closing) for opening, closing in ("[]", "()", "<>", "{}")):
        raise Problem("its brackets don't pair up")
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
