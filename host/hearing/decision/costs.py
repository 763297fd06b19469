"""What each mistake costs the table, and the verdict that costs least."""

from dataclasses import dataclass
from typing import NamedTuple

from host.messages.hearing import Verdict


@dataclass(frozen=True)
class Costs:
    """The unit is one check of a move that was heard right: "Seven?" "Yes." """

    wrong_act: float = 3.3  # Someone must notice it and put it right, and a hint may have been given away.
    false_act: float = 7.0  # The same, and the table has seen its chat taken for a move.
    piece: float = 3.3  # Acting before the speaker has finished, which is a wrong act until the rest corrects it.
    wrong_check: float = 1.5  # The move has to be said again.
    needless_check: float = 2.8  # The host butts in on talk.
    miss: float = 2.4  # The player waits, and then says it again.
    delay: float = 0.4  # Waiting for the final stage, which includes the chance of a check there.


COSTS = Costs()


class Probabilities(NamedTuple):
    """Of what was really said, beside the likeliest meaning. They add up to one."""

    right: float
    other_move: float
    talk: float
    unfinished: float

    @property
    def move(self) -> float:
        return self.right + self.other_move


def cheapest(said: Probabilities, final: bool, costs: Costs = COSTS) -> Verdict | None:
    acting = said.other_move * costs.wrong_act + said.talk * costs.false_act + said.unfinished * costs.piece
    if not final:
        return "act" if acting < costs.delay else None
    asking = said.right + said.other_move * costs.wrong_check + (said.talk + said.unfinished) * costs.needless_check
    ignoring = said.move * costs.miss
    return None if ignoring <= min(acting, asking) else "act" if acting <= asking else "ask"
