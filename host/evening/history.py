"""Every state that the evening has been in, so that undo is one step along a chain."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from host.engine.actions import PrivateAction
from host.engine.events import Event
from host.engine.game import Move, Refused
from host.evening import rules
from host.evening.actions import EveningAction, Stop
from host.evening.codec import Codec, Json
from host.evening.state import Evening


@dataclass(frozen=True, eq=False, slots=True)
class Step:
    evening: Evening
    move: Move
    events: tuple[Event, ...] = ()
    previous: "Step | None" = field(default=None, repr=False)

    def then(self, move: Move, games: rules.Games) -> "Step":
        evening, log = self.evening, list[Event]()
        for action in move.actions:
            evening = rules.apply(evening, action, games, log)
        return Step(evening, move, tuple(log), self)

    @property
    def is_command(self) -> bool:
        """Whether this was said in the middle of a game, but is no move on the cards."""
        playing = self.previous is not None and self.previous.evening.stage == "playing"
        return playing and all(isinstance(each, EveningAction) and each != Stop() for each in self.move.actions)

    @property
    def private(self) -> bool:
        return any(isinstance(action, PrivateAction) for action in self.move.actions)

    @property
    def unseen(self) -> bool:
        """A private move that has had no effect on the table yet."""
        return not self.events and self.private

    def recent(self, most: int) -> Iterator[tuple["Step", "Step"]]:
        """The last steps that can be taken back, newest first, each with the one before it."""
        step = self
        for _ in range(most):
            if step.previous is None:
                return
            yield step, step.previous
            step = step.previous


def opening(seed: str, move: Move, games: rules.Games) -> Step:
    """The first step holds what the command line asked for, which no undo takes back."""
    step = Step(Evening(seed), move).then(move, games)
    return Step(step.evening, move, step.events)


def replay(step: Step, records: Iterable[Json], games: rules.Games) -> Step:
    """Go on from a step through records as they are stored."""
    codec = Codec(games)
    for record in records:
        for _ in range(record["back"]):
            if step.previous is None:
                raise Refused("nothing-to-undo")
            step = step.previous
        for move in record["moves"]:
            step = step.then(codec.read_move(move, step.evening.plan.game), games)
    return step
