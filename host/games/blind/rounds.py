"""From a settled round to the next: discards, draws, late players, the suitor and the bonus blind."""

from statistics import median_high

from host.engine.cards import DECK
from host.engine.events import Log
from host.engine.frozen import replace
from host.engine.seats import clockwise
from host.games.blind import ending
from host.games.blind.events import Cleared, Discarded, Drew, NewRound
from host.games.blind.state import SPARE, Round, State


def close(state: State, log: Log) -> State:
    done = state.round
    state = replace(state, counts=_counts_after(state, log), last=done.settled)
    state = ending.let_out(state, log, final=state.last_round)
    if state.over or state.tied:
        return state
    missed = frozenset(name for showing in done.settled for name in showing.missed)
    state = _deal_in_latecomers(state, log)
    upcoming = Round(
        number=done.number + 1,
        blinds=2 if "bonus-blind" in state.options and not missed else 1,
        suitor=done.suitor and next_suitor(state, done.suitor),
        may_bet=missed if "betting" in state.options else frozenset(),
    )
    log.append(NewRound(upcoming.blinds))
    return replace(state, round=upcoming)


def next_suitor(state: State, after: str) -> str:
    return next(n for n in clockwise(state.seats, after) if n in state.counts and n not in state.round.skipped)


def _counts_after(state: State, log: Log) -> dict[str, int]:
    done, counts = state.round, dict(state.counts)
    owed = dict.fromkeys(counts, 0)
    for showing in done.settled:
        for name in showing.players:
            counts[name] -= done.all_in.get(name, 1)
        for name in showing.missed:
            owed[name] += 2 * done.all_in[name] if name in done.all_in else 1
    if done.suitor:
        counts[done.suitor] -= 1
        owed[done.suitor] = 1
    log.append(Cleared())
    drawing = [name for name in state.holders if owed[name]]
    for place, name in enumerate(drawing):
        later = len(drawing) - place - 1
        drawn = min(owed[name], len(DECK) - sum(counts.values()) - SPARE - later)
        counts[name] += drawn
        misses = sum(name in showing.missed for showing in done.settled)
        log.append(Drew(name, drawn, "miss" if misses else "suitor", misses))
    if done.suitor:
        most = min(len(done.settled[0].missed), counts[done.suitor])
        discarded = most if done.discards is None else min(done.discards, most)
        counts[done.suitor] -= discarded
        log.append(Discarded(done.suitor, discarded))
    return counts


def _deal_in_latecomers(state: State, log: Log) -> State:
    hand = median_high(state.counts.values())
    for name in state.seats:
        cards = min(hand, len(DECK) - sum(state.counts.values()) - SPARE)
        if cards and name not in state.counts and name not in state.out:
            log.append(Drew(name, cards, "late"))
            state = replace(state, counts={**state.counts, name: cards})
    return state
