"""How the game that is planned is put into words."""

from collections.abc import Iterable

from host.engine.lines import Line
from host.evening.state import Evening, Plan


def title(game: str) -> Line:
    return Line(f"{game}.title")


def option_names(options: Iterable[str]) -> list[Line]:
    return [Line(f"option.{option}") for option in options]


def summary(plan: Plan) -> Line:
    details = option_names(plan.options) + ([Line("plan.hand", hand=plan.hand)] if plan.hand else [])
    details += [Line("plan.real")] if plan.real else []
    return Line("plan.with" if details else "plan", game=title(plan.game), details=details)


def recap(evening: Evening, key: str) -> Line:
    return Line(key, plan=summary(evening.plan), players=evening.seats)
