"""What a drawn card does, and what the answer to its question does."""

from collections.abc import Iterable

from host.engine.events import Drink, End, Finish, Log, Pour
from host.engine.frozen import replace
from host.engine.house import MOST_SIPS
from host.engine.lines import Refused
from host.engine.seats import left_of, seated
from host.games.ring import events
from host.games.ring.card_rules import AMOUNTS, LAST_CUP, REMEMBERED
from host.games.ring.state import Drawn, State


def penalise(state: State, players: Iterable[str], log: Log, sips: int | None = None) -> State:
    named = tuple(dict.fromkeys(players))
    drinking = state.with_mates(named)
    log.append(events.Penalised(named, tuple(drinking[len(named) :])))
    log.extend(Drink(name, sips or state.house.amount("forfeit", AMOUNTS)) for name in state.seats if name in drinking)
    return state


def give(state: State, player: str, sips: int, log: Log) -> State:
    """An amount that the drawer names isn't doubled."""
    if not 1 <= sips <= MOST_SIPS:
        raise Refused("sips.how-many", most=MOST_SIPS)
    drinking = state.with_mates([player])
    log.append(events.Penalised((player,), tuple(drinking[1:])))
    log.extend(Drink(name, sips, multiplied=True) for name in drinking)
    return state


def play(state: State, drawn: Drawn, log: Log) -> State:
    player, rule = drawn.player, drawn.rule.name
    match drawn.kind:
        case "waterfall":
            return penalise(state, state.seats, log, state.house.amount("waterfall", AMOUNTS))
        case "everyone":
            return penalise(state, state.seats, log)
        case "drawer":
            return penalise(state, [player], log, drawn.rule.sips)
        case "neighbour":
            return penalise(state, [left_of(state.seats if rule == "left" else state.seats[::-1], player)], log)
        case "master":
            return replace(state, masters={**state.masters, rule: player})
        case "cup":
            return _cup(replace(state, cups=state.cups + 1), player, log)
        case "group" if known := [name for name in state.groups.get(rule, ()) if name in state.seats]:
            return penalise(state, known, log)
        case "none":
            return state
    return replace(state, open=drawn)


def _cup(state: State, player: str, log: Log) -> State:
    """Where one was burnt, the last that is left counts as the fourth."""
    if state.cups < LAST_CUP and state.cups_left:
        log.append(Pour(player))
        return state
    log.append(events.LastCup(player))
    log.append(Finish(player, "cup"))
    return end(replace(state, loser=player), log)


def answer(state: State, drawn: Drawn, players: tuple[str, ...], log: Log) -> State:
    if not players:
        log.append(events.NobodyNamed(drawn))
        return state
    if drawn.kind == "rule":
        raise Refused("not-now")
    if drawn.kind in ("pick", "mate") and len(players) > 1:
        raise Refused("ring.just-one", player=drawn.player)
    if drawn.kind == "mate":
        return _mate(state, drawn.player, players[0], log)
    if drawn.rule.name in REMEMBERED:
        state = replace(state, groups={**state.groups, drawn.rule.name: players})
    return penalise(state, players, log, drawn.rule.sips)


def _mate(state: State, player: str, mate: str, log: Log) -> State:
    if mate == player:
        raise Refused("ring.not-yourself", player=player)
    log.append(events.Mated(player, mate))
    return replace(state, mates=tuple(dict.fromkeys((*state.mates, (player, mate)))))


def set_mates(state: State, player: str, mates: tuple[str, ...], log: Log) -> State:
    freed = [(each, mate) for each, mate in state.mates if each == player and mate not in mates]
    log.extend(events.Freed(*pair) for pair in freed)
    state = replace(state, mates=tuple(pair for pair in state.mates if pair not in freed))
    for mate in mates:
        if (player, mate) not in state.mates:
            state = _mate(state, player, seated(state.seats, mate), log)
    return state


def end(state: State, log: Log) -> State:
    log.append(End(state.loser))
    return replace(state, over=True, open=None, lapsed=None)
