"""Who isn't drinking. It belongs to the person, who may be named before they have a seat or after they lose it.

The tally applies it, and the cap, to every drink.
"""

from host.engine.events import Log
from host.engine.frozen import replace
from host.engine.names import matching, name_key, names_in
from host.evening import events
from host.evening.actions import SoberAhead
from host.evening.state import Evening


def set_sober(evening: Evening, player: str, on: bool, log: Log) -> Evening:
    sober, drinking_again, key = evening.tally.sober, evening.drinking_again, name_key(player)
    log.append(events.Sobered(player, on))
    tally = replace(evening.tally, sober=sober | {player} if on else sober - {player})
    return replace(evening, tally=tally, drinking_again=drinking_again - {key} if on else drinking_again | {key})


def name_ahead(evening: Evening, named: SoberAhead, log: Log) -> Evening:
    """What is said tonight outranks an earlier "drinking again". What is only remembered doesn't."""
    evening = replace(evening, sober_ahead=(*(each for each in evening.sober_ahead if each != named), named))
    if not named.remembered:
        keys = map(name_key, (named.player, *_meant(evening, named, bool(evening.games))))
        evening = replace(evening, drinking_again=evening.drinking_again.difference(keys))
    return match_names(evening, bool(evening.games), log)


def _meant(evening: Evening, named: SoberAhead, all_seated: bool) -> list[str]:
    """Whether "Mary Jane" is one person or two shows only once the table is complete."""
    if all_seated and not named.remembered:
        return names_in(named.player, evening.names)[0]
    return matching(named.player, evening.names)


def match_names(evening: Evening, all_seated: bool, log: Log) -> Evening:
    for player in [player for named in evening.sober_ahead for player in _meant(evening, named, all_seated)]:
        if player not in evening.tally.sober and name_key(player) not in evening.drinking_again:
            evening = set_sober(evening, player, True, log)
    return evening


def match_as_version_2_did(evening: Evening, newcomer: str, log: Log) -> Evening:
    named = {each.player.casefold() for each in evening.sober_ahead if not each.remembered}
    return set_sober(evening, newcomer, True, log) if newcomer.casefold() in named else evening


def unmatched(evening: Evening) -> tuple[str, ...]:
    """Tonight's names for non-drinkers that are nobody's."""
    tonight = (each.player for each in evening.sober_ahead if not each.remembered)
    return tuple(dict.fromkeys(run for text in tonight for run in names_in(text, evening.names)[1]))


def non_drinkers(evening: Evening) -> tuple[str, ...]:
    """All of them, with a seat or without."""
    remembered = (each.player for each in evening.sober_ahead if each.remembered)
    absent = (name for name in (*remembered, *unmatched(evening)) if not matching(name, evening.names))
    names = (*(name for name in absent if name_key(name) not in evening.drinking_again), *sorted(evening.tally.sober))
    return tuple({name_key(name): name for name in names}.values())
