"""What is worth a remark in Blind Bets, the rarest first."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import takewhile

from host.engine.game import PastMove
from host.engine.lines import Line
from host.games.blind.events import NewRound, Result
from host.games.blind.state import TurnedBlind
from host.games.blind.virtual import Table

STREAK, DRY_SPELL, STUCK, FAR_BEHIND = 3, 7, 5, 2


def _misses_running(blinds: list[TurnedBlind], player: str) -> int:
    return len(list(takewhile(lambda showing: player in showing.missed, blinds)))


def _was_far_behind(player: str, counts: Mapping[str, int]) -> bool:
    cards = counts.get(player, 0)
    return cards == max(counts.values()) and cards >= min(counts.values()) + FAR_BEHIND


def remarks(past: Iterable[PastMove[Table]]) -> Iterator[Line]:
    earlier = iter(past)
    latest = next(earlier)
    if NewRound not in map(type, latest.events):
        return
    state, moments = latest.table.state, [latest, *earlier]
    blinds = [event.showing for events, _ in moments for event in reversed(events) if isinstance(event, Result)]
    hands = [table.state.counts for events, table in moments if NewRound in map(type, events)]
    if not blinds:
        return
    fewest = [name for name in state.holders if state.counts[name] == min(state.counts.values())]
    for player in blinds[0].matched:
        if (count := len(list(takewhile(lambda each: player in each.matched, blinds)))) >= STREAK:  # noqa: B023
            yield Line("blind.remark.streak", player=player, count=count)
        if fewest == [player] and any(_was_far_behind(player, counts) for counts in hands):
            yield Line("blind.remark.comeback", player=player)
        if (count := _misses_running(blinds[1:], player)) >= DRY_SPELL:
            yield Line("blind.remark.at-last", player=player, count=count)
    suit = blinds[0].card.suit
    if suit and (count := len(list(takewhile(lambda each: each.card.suit is suit, blinds)))) >= STREAK:
        yield Line("blind.remark.same-suit", suit=suit, count=count)
    if (count := len(list(takewhile(lambda each: not each.matched, blinds)))) >= STREAK:
        yield Line("blind.remark.all-missed", count=count)
    for player in (name for name in state.holders if state.counts[name] == 1):
        if player in blinds[0].matched:
            yield Line("blind.remark.last-card", player=player)
        elif (count := _misses_running(blinds, player)) >= STUCK:
            yield Line("blind.remark.stuck", player=player, count=count)


def current_round(table: Table) -> int:
    return table.state.round.number
