"""A button's meaning goes to a page as JSON, and comes back when it is pressed.

Nothing is built from what a page sends. It is only looked up among the buttons that were offered.
"""

from collections.abc import Iterable, Sequence
from typing import Any

import msgspec

from host.engine.meaning import Meaning
from host.engine.view import Tap

Pick = dict[str, Any]


def write(meaning: Meaning) -> Pick:
    """As it stands in an encoded view: the intent's name under `intent`, and each slot that has a value."""
    return dict(msgspec.json.decode(msgspec.json.encode(meaning)))


def read(picks: Sequence[Pick], buttons: Iterable[Tap]) -> tuple[Meaning, ...]:
    """Empty if any of the picks is no button's."""
    intents = [pick.get("intent") for pick in picks]
    offered = [(write(button.meaning), button.meaning) for button in buttons if button.meaning.intent in intents]
    found = [next((meaning for written, meaning in offered if written == pick), None) for pick in picks]
    return () if None in found else tuple(filter(None, found))
