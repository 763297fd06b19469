"""One input being answered: the state that it changes, and the response so far."""

import copy
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import fields
from typing import Literal

from host.dialogue import routing
from host.dialogue.context import Context
from host.dialogue.lines import evening_lines, remarks
from host.dialogue.lines.merging import merged
from host.dialogue.state.dialogue_state import DialogueState, Response
from host.dialogue.state.modes import Query
from host.engine.events import Undone
from host.engine.lines import Line, Refused
from host.engine.questions import Question
from host.evening.history import Step


class ResponseBuilder:
    def __init__(self, context: Context, state: DialogueState) -> None:
        self.context = context
        self.state = state
        self.book = context.book_for(state.step.evening)
        self.response = Response()
        self.moved = False
        self.remark: Line | None = None
        self.answered: set[str | None] = set()  # Whose questions the moves answered.
        self.question_wording: Literal["ask", "full", ""] = ""  # Which wording of the open question ends the reply.

    @property
    def step(self) -> Step:
        return self.state.step

    @property
    def had_effect(self) -> bool:
        return bool(self.moved or self.question_wording or self.response.lines or self.response.interrupts_speech)

    def question(self, actor: str | None = None) -> Question:
        return routing.question(self.step, self.context, actor)

    def say(self, *lines: Line) -> None:
        self.response.lines += lines

    def ask(self, query: Query) -> None:
        self.state.change(query)
        self.say(query.asking.line)

    @contextmanager
    def all_or_nothing(self) -> Iterator[None]:
        """A refusal takes back whatever was done inside."""
        state, mine = copy.copy(self.state), {**vars(self), "answered": set(self.answered)}
        response = {name: copy.copy(value) for name, value in vars(self.response).items()}
        try:
            yield
        except Refused:
            for field in fields(state):
                setattr(self.state, field.name, getattr(state, field.name))
            vars(self).update(mine)
            vars(self.response).update(response)
            raise

    def advance(self, step: Step, parts: Sequence[Step] = ()) -> None:
        """A step that was made of several rulings is told by its `parts`."""
        self.go_to(step)
        self.response.events += evening_lines.public(step.events, step.evening)
        told = [line for part in parts or [step] for line in routing.tell(part, self.context)]
        self.say(*(merged(told, self.context.lines) if parts else told))
        self.state.remarked, remark = remarks.after(step, self.state.remarked, self.context)
        self.remark = remark or self.remark
        self.question_wording = "ask"

    def go_to(self, step: Step) -> None:
        self.state.step, self.state.queried = step, ""
        self.state.change(step.evening)
        self.moved = True

    def take_back(self, step: Step) -> None:
        assert step.previous
        self.response.events.append(Undone())
        self.remark = None
        self.go_to(step.previous)
