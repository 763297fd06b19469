"""Every state that the evening has been in, so that undo is one step along a chain."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field

from msgspec import structs

from host.engine.actions import Action, Join, PrivateAction
from host.engine.events import Event, Log
from host.engine.frozen import replace
from host.engine.lines import Refused
from host.engine.moves import Move
from host.evening import non_drinker_names, rules
from host.evening.actions import Begin, EveningAction, LimitAction, Stop
from host.evening.codec import Codec, Json
from host.evening.event_difference import news
from host.evening.events import Unmatched
from host.evening.house_actions import HouseAction
from host.evening.house_rules import Games
from host.evening.state import Evening
from host.evening.tally import NO_LIMITS


@dataclass(frozen=True, eq=False, slots=True)
class Step:
    evening: Evening
    move: Move
    events: tuple[Event, ...] = ()
    previous: "Step | None" = field(default=None, repr=False)

    def then(self, move: Move, games: Games) -> "Step":
        """A move that begins a game gains the hand that the host chooses, so that no replay needs a forecast."""
        if self.evening.stage == "playing" and Join in map(type, move.actions):
            marked = (structs.replace(each, in_play=True) if isinstance(each, Join) else each for each in move.actions)
            move = move._replace(actions=tuple(marked))
        if Begin() in move.actions:
            place = move.actions.index(Begin())
            planned = self.replayed(Move("", move.actions[:place]), games)
            if hand := rules.light_hand(planned.evening, games):
                move = move._replace(actions=(*move.actions[:place], hand, *move.actions[place:]))
        return self.replayed(move, games)

    def replayed(self, move: Move, games: Games) -> "Step":
        """The move just as it is given."""
        if move.instead_of is not None:
            return self._instead(move, move.instead_of, games)
        evening, log = self.evening, list[Event]()
        held = move.held_to != NO_LIMITS
        if held:
            evening = replace(evening, tally=replace(evening.tally, held_to=move.held_to))
        for action in move.actions:
            evening = rules.apply(evening, action, games, log)
        if held:
            evening = replace(evening, tally=replace(evening.tally, held_to=NO_LIMITS))
        if move.standing and (names := non_drinker_names.unmatched(evening)) and evening.games:
            log.append(Unmatched(names))
        return Step(evening, move, tuple(log), self)

    def _instead(self, move: Move, back: int, games: Games) -> "Step":
        """Still one step on from this one, so that one undo comes back here. Its events are only the news."""
        replaced = list(self.recent(back))
        if len(replaced) < back:
            raise Refused("not-now")
        evening, logs = (replaced[-1][1] if replaced else self).evening, list[Log]()
        for action in move.actions:
            logs.append([])
            evening = rules.apply(evening, action, games, logs[-1])
        return Step(evening, move, news([event for step, _ in replaced for event in step.events], logs), self)

    @property
    def is_command(self) -> bool:
        """Whether this was said in the middle of a game, but is no move on the cards."""
        playing = self.previous is not None and self.previous.evening.stage == "playing"
        return (
            playing
            and not self.move.instead_of
            and self._has_only(lambda each: isinstance(each, EveningAction) and each != Stop())
        )

    @property
    def only_limits(self) -> bool:
        """Whether this did nothing but say who drinks, set the cap or change a house rule."""
        return self.move.standing or self._has_only(lambda each: isinstance(each, LimitAction | HouseAction))

    def _has_only(self, fits: Callable[[Action], bool]) -> bool:
        return bool(self.move.actions) and all(map(fits, self.move.actions))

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


def opening(seed: str, move: Move, games: Games, saved: bool = False) -> Step:
    """The first step holds what the command line asked for, which no undo takes back."""
    empty = Step(Evening(seed), move)
    step = empty.replayed(move, games) if saved else empty.then(move, games)
    return Step(step.evening, step.move, step.events)


def replay(step: Step, records: Iterable[Json], games: Games) -> Step:
    """Go on from a step through records as they are stored."""
    codec = Codec(games)
    for record in records:
        for _ in range(record["back"]):
            if step.previous is None:
                raise Refused("nothing-to-undo")
            step = step.previous
        for move in record["moves"]:
            step = step.replayed(codec.read_move(move, step.evening.plan.game), games)
    return step
