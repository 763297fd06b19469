"""Who goes out, who loses, the tie-break and the cup."""

from host.engine.cards import Rank
from host.engine.events import End, Feat, Finish, Log, Out, Pour
from host.engine.frozen import replace
from host.games.blind.events import Lost, Tie, TieCard, TieCause
from host.games.blind.state import State


def pour(state: State, players: tuple[str, ...], log: Log) -> State:
    log.extend(map(Pour, players))
    return replace(state, cup=state.cup + len(players))


def remove(state: State, players: tuple[str, ...]) -> State:
    counts = {name: count for name, count in state.counts.items() if name not in players}
    return replace(state, counts=counts, victim=state.victim if state.victim in counts else None)


def _go_out(state: State, victors: tuple[str, ...], log: Log) -> State:
    for name in victors:
        log.append(Out(name))
        if not state.out:
            log.append(Feat(name, "first-out", add=1))
    state = replace(remove(state, victors), out=state.out + victors)
    if "kings-cup" in state.options and "cruel-kings" not in state.options:
        return pour(state, victors, log)
    return state


def let_out(state: State, log: Log, final: bool = False) -> State:
    """Send off those with no cards, and find the loser if that leaves one or if this round was the `final` one."""
    empty = tuple(name for name in state.holders if not state.counts[name])
    if empty == state.holders:
        return _narrow(state, empty, "all-out", log)
    state = _go_out(state, empty, log)
    if final or len(state.counts) == 1:
        most = max(state.counts.values())
        return _narrow(state, tuple(name for name in state.holders if state.counts[name] == most), "most-cards", log)
    return state


def _narrow(state: State, candidates: tuple[str, ...], why: TieCause, log: Log) -> State:
    if len(candidates) == 1:
        return _lose(state, candidates[0], log)
    log.append(Tie(candidates, why))
    return replace(state, tied=candidates, tie_cards=(), namer=None)


def draw_for_tie(state: State, rank: Rank, log: Log) -> State:
    log.append(TieCard(state.tied[len(state.tie_cards)], rank))
    return _judge_tie(replace(state, tie_cards=(*state.tie_cards, rank)), log)


def drop_from_tie(state: State, player: str, log: Log) -> State:
    cards = tuple(rank for name, rank in zip(state.tied, state.tie_cards, strict=False) if name != player)
    state = replace(state, tied=tuple(name for name in state.tied if name != player), tie_cards=cards)
    return _lose(state, state.tied[0], log) if len(state.tied) == 1 else _judge_tie(state, log)


def _judge_tie(state: State, log: Log) -> State:
    if len(state.tie_cards) < len(state.tied):
        return state
    lowest = min(state.tie_cards)
    level = tuple(name for name, rank in zip(state.tied, state.tie_cards, strict=True) if rank is lowest)
    return _narrow(state, level, "level", log)


def _lose(state: State, loser: str, log: Log) -> State:
    state = _go_out(state, tuple(name for name in state.holders if not state.counts[name] and name != loser), log)
    log.append(Lost(loser))
    log.append(Finish(loser, "drink"))
    if state.cup:
        log.append(Finish(loser, "cup"))
    return end(state, loser, log)


def end(state: State, loser: str | None, log: Log) -> State:
    log.append(End(loser))
    return replace(state, over=True, loser=loser, tied=(), namer=None)
