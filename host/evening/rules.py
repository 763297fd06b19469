"""An evening and an action give the next evening. What isn't about the evening goes to the game being played."""

from collections.abc import Callable, Mapping
from typing import Any

from host.engine.cards import BY_CODE
from host.engine.frozen import replace
from host.engine.game import Action, Event, Refused, Rules
from host.engine.seats import FEWEST, MOST
from host.evening.state import Evening, Guest, Stage

Games = Mapping[str, Rules[Any]]
Log = list[Event]

SET_UP: tuple[Stage, ...] = ("players", "game", "cards", "ready")
MOST_GUESTS = 100  # Counting those who have gone home.


def apply(evening: Evening, action: Action, games: Games, log: Log) -> Evening:
    return _ACTIONS.get(action.name, _play)(evening, action, games, log)


def _play(evening: Evening, action: Action, games: Games, log: Log) -> Evening:
    if evening.stage != "playing":
        raise Refused("no-game")
    events: Log = []
    table = games[evening.plan.game].apply(evening.table, action, events)
    tally, told = evening.tally.settle(events)
    log += told
    over = any(event.name == "end" for event in events)
    return replace(evening, table=table, tally=tally, stage="next" if over else "playing")


def _tell_game(evening: Evening, action: Action, games: Games, log: Log) -> Evening:
    return _play(evening, action, games, log) if evening.stage == "playing" else evening


def _known(evening: Evening, name: str) -> Guest:
    if not (guest := evening.guest(name)):
        raise Refused("not-playing", player=name)
    return guest


def _with(evening: Evening, changed: Guest) -> Evening:
    return replace(evening, guests=tuple(changed if guest.name == changed.name else guest for guest in evening.guests))


def _join(evening: Evening, action: Action, games: Games, log: Log) -> Evening:
    """Seat a newcomer, or give someone their old seat back."""
    name, after = action["player"], action.get("after")
    if name in evening.seats:
        raise Refused("already-playing", player=name)
    known = evening.guest(name)
    if len(evening.seats) >= MOST or (not known and len(evening.guests) >= MOST_GUESTS):
        raise Refused("table-full", most=MOST)
    guest = (
        replace(known, status="in") if known else Guest(name, max((g.number for g in evening.guests), default=0) + 1)
    )
    others = [each for each in evening.guests if each is not known]
    place = evening.guests.index(known) if known else len(others)
    if after and after != name:
        place = others.index(_known(evening, after)) + 1
    evening = replace(evening, guests=(*others[:place], guest, *others[place:]))
    log.append(Event("joined", player=name, back=bool(known), after=after))
    if not known and name.casefold() in evening.sober_ahead:
        evening = _sober(evening, Action("sober", player=name, on=True), games, log)
    neighbour = evening.seats[evening.seats.index(name) - 1]
    return _tell_game(evening, Action("join", player=name, after=neighbour), games, log)


def _leave(evening: Evening, action: Action, games: Games, log: Log) -> Evening:
    guest, status = _known(evening, action["player"]), "sitting-out" if action.name == "sit-out" else "gone"
    if guest.status in (status, "gone"):
        raise Refused("not-playing", player=guest.name)
    if not evening.games and status == "gone":  # A misheard name should leave no trace in the tally.
        log.append(Event("unseated", player=guest.name))
        return replace(evening, guests=tuple(each for each in evening.guests if each is not guest))
    log.append(Event(status, player=guest.name))
    evening = _with(evening, replace(guest, status="gone" if status == "gone" else "sitting-out"))
    return _tell_game(evening, Action("leave", player=guest.name), games, log) if guest.status == "in" else evening


def _nickname(evening: Evening, action: Action, games: Games, log: Log) -> Evening:
    log.append(Event("nickname", player=action["player"], nickname=action["nickname"]))
    return _with(evening, replace(_known(evening, action["player"]), nickname=action["nickname"]))


def _sober(evening: Evening, action: Action, games: Games, log: Log) -> Evening:
    player, sober = _known(evening, action["player"]).name, evening.tally.sober
    log.append(Event("sober" if action["on"] else "drinking", player=player))
    return replace(evening, tally=replace(evening.tally, sober=sober | {player} if action["on"] else sober - {player}))


def _sober_ahead(evening: Evening, action: Action, games: Games, log: Log) -> Evening:
    return replace(evening, sober_ahead=evening.sober_ahead | {action["player"].casefold()})


def _cap(evening: Evening, action: Action, games: Games, log: Log) -> Evening:
    log.append(Event("no-cap" if action["sips"] is None else "cap", sips=action["sips"]))
    return replace(evening, tally=replace(evening.tally, cap=action["sips"]))


def _plan(evening: Evening, action: Action, games: Games, log: Log) -> Evening:
    """Change the plan, mark some stages as `settled`, and move to the first that isn't."""
    if evening.stage == "playing":
        raise Refused("not-now")
    changes = {name: value for name, value in action.fields.items() if name != "settled"}
    plan = evening.plan
    if changes.get("game", plan.game) != plan.game:
        plan, evening = replace(plan, options=(), hand=None), replace(evening, table=None)
    plan = replace(plan, **changes)
    plan = replace(plan, options=tuple(plan.options), top=tuple(BY_CODE[c] for c in changes.get("top", ())) or plan.top)
    if plan.game and not set(plan.options) <= set(games[plan.game].options):
        raise Refused("not-now")
    settled = evening.settled | set(action.get("settled", ()))
    if "players" in action.get("settled", ()) and len(evening.seats) < FEWEST:
        raise Refused("too-few")
    stage = next((stage for stage in SET_UP if stage not in settled), SET_UP[-1])
    log.append(Event("planned", changes=changes))
    evening = replace(evening, plan=plan, settled=settled, stage=stage)
    if plan.hand is not None and len(evening.seats) >= FEWEST:  # Refuse a hand that can't be dealt while it is fresh.
        games[plan.game].start(replace(evening.deal(games[plan.game].options), real=True), [])
    return evening


def _begin(evening: Evening, action: Action, games: Games, log: Log) -> Evening:
    if evening.stage == "playing":
        raise Refused("not-now")
    if len(evening.seats) < FEWEST:
        raise Refused("too-few")
    rules = games[evening.plan.game]
    deal = evening.deal(rules.options)
    log.append(Event("began", deal=deal))
    return replace(
        evening,
        table=rules.start(deal, log),
        plan=replace(evening.plan, dealer=None, top=()),
        stage="playing",
        settled=frozenset(SET_UP[:-1]),
        games=evening.games + 1,
    )


def _stop(evening: Evening, action: Action, games: Games, log: Log) -> Evening:
    if evening.stage != "playing":
        raise Refused("no-game")
    log.append(Event("end", loser=None))
    return replace(evening, stage="next", table=None)


_ACTIONS: dict[str, Callable[[Evening, Action, Games, Log], Evening]] = {
    "join": _join,
    "leave": _leave,
    "sit-out": _leave,
    "nickname": _nickname,
    "sober": _sober,
    "sober-ahead": _sober_ahead,
    "cap": _cap,
    "plan": _plan,
    "begin": _begin,
    "stop": _stop,
    "close": lambda evening, *_: replace(evening, closed=True),
}
