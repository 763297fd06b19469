"""Which remark, if any, follows a move. A game offers what happened; here it is kept rare, and never said twice.

The choice follows from the history alone, so a resumed evening can work out what it has already said.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import islice

from host.dialogue.context import Context
from host.dialogue.lines import break_offers
from host.engine.game import PastMove
from host.engine.lines import Line
from host.evening.events import Began
from host.evening.history import Step

SAME_SUBJECT = 15  # Turns between two remarks of one kind.
BETWEEN_OFFERS = 10  # Turns between offering one player a break and another.
FURTHEST_BACK, MOST_RECALLED = 200, 800  # Moves.


@dataclass(frozen=True)
class Remarked:
    """Turns are counted by the moves that changed the tally."""

    turns: Mapping[str, tuple[int, ...]] = field(default_factory=dict)  # When each line was used.
    latest: int = 0
    offered: frozenset[str] = frozenset()  # Who has been offered points or a break.
    next_offer: int = 0


def _past(step: Step) -> Iterator[PastMove[object]]:
    """This game's moves, from the latest backwards."""
    earlier: Step | None = step
    while earlier:
        yield PastMove(earlier.events, earlier.evening.table)
        earlier = None if Began in map(type, earlier.events) else earlier.previous


def after(step: Step, so_far: Remarked, context: Context) -> tuple[Remarked, Line | None]:
    evening, turn = step.evening, step.evening.tally.drinks
    if evening.stage != "playing" or turn <= so_far.latest:
        return so_far, None
    if turn >= so_far.next_offer and (offer := break_offers.offer(step, so_far.offered)):
        offered = so_far.offered | {offer["player"]}
        return replace(so_far, latest=turn, offered=offered, next_offer=turn + BETWEEN_OFFERS), offer
    for line in context.games[evening.plan.game].remarks(islice(_past(step), FURTHEST_BACK)):
        entry, used = context.lines.entries[line.name], so_far.turns.get(line.name, ())
        fresh = len(used) < len(entry.say) and (not used or turn - used[-1] >= SAME_SUBJECT)
        if fresh and turn - so_far.latest >= entry.remark:
            return replace(so_far, turns={**so_far.turns, line.name: (*used, turn)}, latest=turn), line
    return so_far, None


def recall(latest: Step, context: Context) -> Remarked:
    remarked = Remarked()
    for step in reversed([step for step, _ in latest.recent(MOST_RECALLED)]):
        remarked, _ = after(step, remarked, context)
    return remarked
