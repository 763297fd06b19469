"""Noticing someone who has had far more than the rest, or a lot in a short while."""

from statistics import median

from host.engine.events import Drink
from host.engine.lines import Line
from host.evening.history import Step

FAR_AHEAD = 20  # Sips above the others' median, besides being double it.
FAST_SIPS, FAST_TURNS = 20, 5  # This many in so few turns, and double the others' median in that time.
FURTHEST_BACK = 150  # Moves.


def _stands_out(sips: dict[str, int], player: str, least: int, gap: int = 0) -> bool:
    usual = median([count for name, count in sips.items() if name != player] or [0])
    return sips[player] >= max(least, 2 * usual, usual + gap)


def offer(step: Step, offered: frozenset[str]) -> Line | None:
    """Points or a break, for one of those who have just drunk. A table with a cap has seen to this itself."""
    tally = step.evening.tally
    drinkers = [name for name in step.evening.seats if name not in tally.sober]
    drank = [event.player for event in step.events if isinstance(event, Drink) and event.player in drinkers]
    candidates = [name for name in drank if name not in offered and tally.sips[name] >= FAST_SIPS]
    if not candidates or tally.cap is not None:
        return None
    since = (before.evening.tally for _, before in step.recent(FURTHEST_BACK))
    earlier = next((each for each in since if each.drinks <= max(tally.drinks - FAST_TURNS, 0)), tally)
    totals = {name: tally.sips.get(name, 0) for name in drinkers}
    lately = {name: total - earlier.sips.get(name, 0) for name, total in totals.items()}
    for player in candidates:
        if _stands_out(lately, player, FAST_SIPS):
            return Line("care.fast", player=player)
        if _stands_out(totals, player, FAR_AHEAD, gap=FAR_AHEAD):
            return Line("care.ahead", player=player)
    return None
