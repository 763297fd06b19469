"""What "same as last time" adds to tonight. Whatever has been said tonight stands."""

from collections.abc import Sequence

from host.dialogue.context import Context
from host.dialogue.regulars import PastEvening
from host.engine.actions import Action, Join
from host.engine.lines import Refused
from host.engine.names import matching
from host.evening import house_rules
from host.evening.actions import Cap, ChangePlan, Nickname, Sober, SoberAhead
from host.evening.state import Evening, Plan


def players(set_up: Sequence[Action]) -> tuple[str, ...]:
    return tuple(each.player for each in set_up if isinstance(each, Join))


def planned(set_up: Sequence[Action]) -> Plan:
    last = next((each for each in set_up if isinstance(each, ChangePlan)), ChangePlan())
    return Plan(last.game or "", bool(last.real), last.options or (), last.hand or None)


def on_offer(evening: Evening, context: Context) -> PastEvening | None:
    """The last evening of a group that has just given its names, and has chosen no game."""
    if evening.games or evening.plan.game:
        return None
    return next((each for each in context.regulars.evenings_of(evening.names)[:1] if each.set_up), None)


def _meant(evening: Evening, context: Context) -> list[PastEvening]:
    """With no names given, the table is the one that played here last, even if that had only seat numbers."""
    regulars, group = context.regulars, evening.names or players(context.last_time)
    last = [each for each in regulars.evenings[:1] if players(each.set_up) == players(context.last_time) == group]
    return last + regulars.evenings_meant_by(group)


def actions(evening: Evening, context: Context, without: Sequence[str]) -> tuple[Action, ...]:
    """Names given tonight take the place of last time's, and decide whose last time it is."""
    past = None if evening.games else next(iter(_meant(evening, context)), None)
    set_up = () if evening.games else context.last_time
    if past and past.set_up and evening.guests and players(past.set_up) != players(context.last_time):
        # Another group has played since. Whoever stopped drinking then hasn't started again.
        set_up = (*past.set_up, *(each for each in set_up if isinstance(each, Sober | SoberAhead)))
    names = evening.names or players(set_up)
    if stranger := next((name for name in without if not matching(name, names)), None):
        raise Refused("stranger", name=stranger, players=names)
    found: list[Action] = []
    for action in set_up:
        match action:
            case Join(player) | Nickname(player) if not evening.guests and not matching(player, without):
                found.append(action)
            case Sober(player, on=True) | SoberAhead(player):
                found.append(SoberAhead(player, remembered=True))
            case Cap() if not evening.cap_given:
                found.append(action)
            case ChangePlan():
                found.append(_plan(evening, action))
    # After the plan, since a variation replaces the amounts that were set before it.
    return (*found, *house_rules.not_settled_tonight(past.house_rules if past else (), evening))


def usual_rules(evening: Evening, context: Context) -> tuple[Action, ...]:
    """Those of the last evening at which the group had any."""
    return next((each.house_rules for each in _meant(evening, context) if each.house_rules), ())


def _plan(evening: Evening, last: ChangePlan) -> ChangePlan:
    plan = evening.plan
    real = plan.real if "cards" in evening.settled else last.real
    if plan.game not in ("", last.game):
        return ChangePlan(real=real, settled=last.settled)
    return ChangePlan(last.game, real, plan.options or last.options, plan.hand or last.hand, settled=last.settled)
