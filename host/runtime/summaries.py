"""What is kept of an evening for the regulars, and for how long."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path

from host.dialogue.context import Context
from host.dialogue.regulars import PastEvening
from host.engine.lines import Line
from host.engine.names import name_key
from host.evening import house_rules
from host.evening.history import Step
from host.evening.house_actions import HouseAction
from host.runtime import restoring
from host.storage.regulars import Summary

MOST_EVENINGS = 40


def summary(journal: Path, ended: int, step: Step, context: Context) -> Summary:
    evening, codec = step.evening, context.codec
    numbered = {context.lines.plain(Line("name.seat", number=str(guest.number))) for guest in evening.guests}
    guests = [guest for guest in evening.guests if guest.name not in numbered]
    return Summary(
        journal.name,
        ended,
        tuple(guest.name for guest in guests),
        {guest.name: guest.nickname for guest in guests if guest.nickname},
        {
            award: dict.fromkeys(winners, mark)
            for award, winners, mark in evening.tally.awards()
            if numbered.isdisjoint(winners)
        },
        restoring.as_last_time(step, codec),
        list(map(codec.write_action, house_rules.restoring(evening.house))),
    )


def past_evening(stored: Summary, context: Context) -> PastEvening:
    actions = restoring.last_time(stored.set_up + stored.house_rules, context.rules)
    set_up = tuple(each for each in actions if not isinstance(each, HouseAction))
    rules = tuple(each for each in actions if isinstance(each, HouseAction))
    return PastEvening(stored.names, set_up, rules, stored.nicknames, stored.feats)


def _facts(evening: Summary, group: frozenset[str]) -> Iterator[object]:
    """Those of which only the latest counts."""
    yield group
    yield from ((group, "house rules") for _ in evening.house_rules[:1])
    yield from ((group, name_key(name)) for name in evening.nicknames)


def pruned(evenings: Sequence[Summary]) -> list[Summary]:
    """Newest first: each group's last evening, its last with house rules or a nickname, and those of its records.

    The newest may be resumed and undone, so it makes no other one needless.
    """
    newest_first = sorted(evenings, key=lambda each: (each.ended, each.journal), reverse=True)
    latest: dict[object, str] = {}
    best = Counter[object]()
    for evening in reversed(newest_first[1:]):
        group = frozenset(map(name_key, evening.names))
        latest |= dict.fromkeys(_facts(evening, group), evening.journal)
        for award, marks in evening.feats.items():
            if (mark := max(marks.values(), default=0)) > best[record := (group, "record", award)]:
                best[record], latest[record] = mark, evening.journal
    needed = set(latest.values())
    return [*newest_first[:1], *(each for each in newest_first[1:] if each.journal in needed)][:MOST_EVENINGS]
