"""Whether what a page or a phone sent is something that its buttons can send."""

from collections.abc import Sequence
from functools import reduce

from host.engine.meaning import Meaning
from host.engine.view import HAND, MANY, Tap


def is_offered(picks: Sequence[Meaning], buttons: Sequence[Tap]) -> bool:
    """One whole button, some of a list that takes several, or one from each group of a section, in their order."""
    sections: dict[str, dict[str, set[Meaning]]] = {}
    for button in buttons:
        sections.setdefault(button.section, {}).setdefault(button.group, set()).add(button.meaning)
    for groups in sections.values():
        whole, many = groups.pop("", set()) | groups.pop(HAND, set()), groups.pop(MANY, set())
        if len(picks) == 1 and picks[0] in whole:
            return True
        if picks and len(set(picks)) == len(picks) and many.issuperset(picks):
            return True
        if picks and len(picks) == len(groups) and all(map(set.__contains__, groups.values(), picks)):
            return True
    return False


def meaning_of(picks: Sequence[Meaning]) -> Meaning:
    """The last pick says what they all mean."""
    return reduce(Meaning.completed_by, reversed(picks))
