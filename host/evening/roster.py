"""Changes to the list of guests that must not part a person from their totals or their limits."""

from host.engine.events import Log
from host.engine.frozen import replace
from host.engine.lines import Refused
from host.engine.names import matching, name_key
from host.evening import events, house_rules, non_drinker_names
from host.evening.actions import SoberAhead
from host.evening.state import Evening, Guest


def unseat(evening: Evening, guest: Guest, log: Log) -> Evening:
    """A misheard name should leave no trace in the tally."""
    log.append(events.Unseated(guest.name))
    kept = (SoberAhead(guest.name, remembered=True),) if guest.name in evening.tally.sober else ()
    guests = tuple(each for each in evening.guests if each is not guest)
    return replace(evening, guests=guests, sober_ahead=evening.sober_ahead + kept)


def swap_seats(evening: Evening, one: Guest, other: Guest, log: Log) -> Evening:
    for guest in one, other:
        if guest.status == "gone":
            raise Refused("not-playing", player=guest.name)
    log.append(events.SeatsSwapped(one.name, other.name))
    swapped = {one: other, other: one}
    return replace(evening, guests=tuple(swapped.get(guest, guest) for guest in evening.guests))


def rename(evening: Evening, guest: Guest, name: str, log: Log) -> Evening:
    """Someone of that name who has gone home turns out to be the same person."""
    if evening.stage == "playing":
        raise Refused("not-now")
    if name in evening.seats:
        raise Refused("already-playing", player=name)
    old, plan = guest.name, evening.plan
    log.append(events.Renamed(old, name))
    others = (each for each in evening.guests if each is guest or each.name != name)
    evening = replace(
        evening,
        guests=tuple(replace(each, name=name) if each is guest else each for each in others),
        tally=evening.tally.renamed(old, name),
        house=house_rules.renamed(evening.house, old, name),
        sober_ahead=tuple(each for each in evening.sober_ahead if not matching(each.player, [old])),
        drinking_again=evening.drinking_again | {name_key(name)}
        if name_key(old) in evening.drinking_again
        else evening.drinking_again,
        plan=replace(plan, dealer=name) if matching(plan.dealer or "", [old]) else plan,
        table=None,  # The finished game knows the old name, so it can't be mended any more.
    )
    if name in evening.tally.sober:
        return non_drinker_names.set_sober(evening, name, True, log)
    return non_drinker_names.match_names(evening, bool(evening.games), log)
