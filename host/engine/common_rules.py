"""The standing rules that can be said or tapped. Any other is typed."""

from collections.abc import Collection

from host.engine.house_intents import AddRule
from host.engine.view import Tap

# By their values in the grammar's `standing` list. A rule is saved as its text, so these may change.
COMMON_RULES = {
    "no-pointing": "no pointing",
    "no-swearing": "no swearing",
    "no-names": "no first names",
    "no-phones": "no phones",
    "no-saying-drink": "no saying drink",
    "left-hand": "drink with your left hand",
    "little-man": "take the little man off your drink",
    "no-elbows": "no elbows on the table",
    "no-questions": "no asking questions",
    "accent": "speak in an accent",
}


def common_rule_taps(standing: Collection[str]) -> tuple[Tap, ...]:
    return tuple(Tap(text.capitalize(), AddRule(name)) for name, text in COMMON_RULES.items() if text not in standing)
