"""From a draft to its class and back. A field is filled from the slot of its name, by its type."""

from collections.abc import Iterator
from functools import cache
from types import UnionType
from typing import Any, NamedTuple, get_args

import msgspec

from host.engine.cards import PartialCard, Rank
from host.engine.meaning import Meaning, Pronoun, Who
from host.language.draft import Draft

WHO = ("name", "pronoun", "except")  # The slots that make a `Who`.


class _Field(NamedTuple):
    name: str
    slot: str
    type: Any


@cache
def _fields(kind: type[Meaning]) -> list[_Field]:
    """A tuple's field is its slot in the plural."""
    found = []
    for field in msgspec.structs.fields(kind):
        held = get_args(field.type)[0] if isinstance(field.type, UnionType) else field.type
        slot = field.name.replace("_", "-")
        found.append(_Field(field.name, slot.removesuffix("s") if held == tuple[str, ...] else slot, held))
    return found


def slots_of(kind: type[Meaning]) -> set[str]:
    special = {Who: WHO, tuple[PartialCard, ...]: ("rank", "suit")}
    return {slot for field in _fields(kind) for slot in special.get(field.type, (field.slot,))}


def _value(field: _Field, draft: Draft) -> object:
    if field.type is Who:
        pronouns = tuple(each for each in get_args(Pronoun) if each in draft.all("pronoun"))
        return Who(draft.all("name") + draft.all("except"), pronouns, "everyone" in draft.all("pronoun"))
    if field.type == tuple[PartialCard, ...]:
        return draft.cards
    if field.type == tuple[str, ...]:
        return draft.all(field.slot)
    if (text := draft.one(field.slot)) is None:
        return None
    return Rank[text.upper()] if field.type is Rank else field.type(text)


def built(kind: type[Meaning], draft: Draft) -> Meaning:
    values = ((field.name, _value(field, draft)) for field in _fields(kind))
    return kind(**{name: value for name, value in values if value is not None})


def _texts(slot: str, value: object) -> Iterator[tuple[str, str]]:
    if isinstance(value, Who):
        people = " and ".join((*value.pronouns, *value.names))
        if value.everyone or people:
            yield "name", people if not value.everyone else f"everyone but {people}" if people else "everyone"
    elif isinstance(value, PartialCard):
        yield from (*_texts("rank", value.rank), *_texts("suit", value.suit))
    elif isinstance(value, tuple):
        for each in value:
            yield from _texts(slot, each)
    elif value is not None:
        yield slot, str(value)


def in_words(meaning: Meaning) -> Draft:
    """For labels: each slot's values as text, with all the players as one."""
    fields = _fields(type(meaning))
    return Draft(meaning.intent, tuple(each for f in fields for each in _texts(f.slot, getattr(meaning, f.name))))
