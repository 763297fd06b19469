"""What was typed or tapped."""

from dataclasses import dataclass

from host.engine.meaning import Meaning


@dataclass(frozen=True)
class Typed:
    text: str


@dataclass(frozen=True)
class Tapped:
    question: int | None  # None for a button that belongs to no question, such as undo.
    picks: tuple[Meaning, ...]
    actor: str | None = None
