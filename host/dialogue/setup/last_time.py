"""What "same as last time" adds to tonight. Whatever has been said tonight stands."""

from collections.abc import Sequence

from host.engine.actions import Action, Join
from host.engine.lines import Refused
from host.engine.names import matching
from host.evening.actions import Cap, ChangePlan, Nickname, Sober, SoberAhead
from host.evening.state import Evening


def actions(evening: Evening, last_time: Sequence[Action], without: Sequence[str]) -> tuple[Action, ...]:
    """Names given tonight take the place of last time's."""
    players = evening.names or tuple(each.player for each in last_time if isinstance(each, Join))
    if stranger := next((name for name in without if not matching(name, players)), None):
        raise Refused("stranger", name=stranger, players=players)
    found: list[Action] = []
    for action in last_time:
        match action:
            case Join(player) | Nickname(player) if not evening.guests and not matching(player, without):
                found.append(action)
            case Sober(player, on=True) | SoberAhead(player):
                found.append(SoberAhead(player, remembered=True))
            case Cap() if not evening.cap_given:
                found.append(action)
            case ChangePlan():
                found.append(_plan(evening, action))
    return tuple(found)


def _plan(evening: Evening, last: ChangePlan) -> ChangePlan:
    plan = evening.plan
    real = plan.real if "cards" in evening.settled else last.real
    if plan.game not in ("", last.game):
        return ChangePlan(real=real, settled=last.settled)
    return ChangePlan(last.game, real, plan.options or last.options, plan.hand or last.hand, settled=last.settled)
