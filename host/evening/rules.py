"""An evening and an action give the next evening. What isn't about the evening goes to the game being played."""

from typing import assert_never

from msgspec import UNSET

from host.engine.actions import (
    Action,
    GiveTurn,
    Join,
    LastRound,
    Leave,
    MakeDealer,
    MarkGone,
    NewCard,
    Reshuffle,
    SitOut,
    Skip,
)
from host.engine.cards import BY_CODE
from host.engine.events import Drink, End, Finish, Log
from host.engine.frozen import replace
from host.engine.house import MOST_SIPS
from host.engine.lines import Line, Refused
from host.engine.seats import FEWEST, MOST
from host.evening import actions, events, house_rules, non_drinker_names, roster
from host.evening.actions import ChangePlan, EveningAction, Stage
from host.evening.house_actions import HouseAction
from host.evening.house_rules import Games
from host.evening.state import Evening, Guest, Plan

SET_UP: tuple[Stage, ...] = ("players", "game", "cards", "ready")
LONGEST_LIMIT = 240  # Rounds or minutes.
MOST_GUESTS = 100  # Counting those who have gone home.


def apply(evening: Evening, action: Action, games: Games, log: Log) -> Evening:
    if not isinstance(action, EveningAction):
        if evening.stage == "playing" and type(action) not in games[evening.plan.game].actions:
            raise Refused("not-now")
        return _play(evening, action, games, log)
    match action:
        case Skip() | LastRound() | NewCard() | Reshuffle() | MakeDealer() | GiveTurn() | MarkGone():
            return _play(evening, action, games, log)
        case Join():
            return _join(evening, action, games, log)
        case Leave() | SitOut():
            return _leave(evening, action, games, log)
        case actions.Unseat(player):
            guest = _known(evening, player)
            evening = roster.unseat(evening, guest, log)
            return _tell_game(evening, Leave(player), games, log) if guest.status == "in" else evening
        case actions.Nickname(player, nickname):
            log.append(events.Nicknamed(player, nickname))
            return _with(evening, replace(_known(evening, player), nickname=nickname))
        case actions.Sober(player, on):
            return non_drinker_names.set_sober(evening, _known(evening, player).name, on, log)
        case actions.SoberAhead():
            return non_drinker_names.name_ahead(evening, action, log)
        case actions.Rename(player, name):
            return roster.rename(evening, _known(evening, player), name, log)
        case actions.Cap(sips):
            log.append(events.Capped(sips))
            return replace(evening, tally=replace(evening.tally, cap=sips), cap_given=True)
        case actions.GiveSips() | actions.TakeSips():
            return _mend_tally(evening, action, log)
        case actions.BreakRule() | actions.FinishDrink():
            return _penalise(evening, action, games, log)
        case actions.ResetScores():
            log.append(events.ScoresReset())
            return replace(evening, tally=evening.tally.reset())
        case actions.SwapSeats(one, other):
            return _amended(roster.swap_seats(evening, _known(evening, one), _known(evening, other), log), games)
        case HouseAction():
            return _amended(house_rules.apply(evening, action, games, log), games)
        case actions.Limit(rounds, minutes):
            if any(count is not None and not 1 <= count <= LONGEST_LIMIT for count in (rounds, minutes)):
                raise Refused("short.how-long", most=LONGEST_LIMIT)
            log.append(events.GameLengthSet())
            return replace(evening, limit=action)
        case ChangePlan():
            return _plan(evening, action, games)
        case actions.AsLastTime():
            log.append(events.SetUpAsLastTime())
            return evening
        case actions.LightHand(cards):
            return replace(evening, light_hand=cards)
        case actions.Begin():
            return _begin(evening, action, games, log)
        case actions.Stop():
            return _stop(evening, log)
        case actions.Close():
            return replace(evening, closed=True)
        case _:
            assert_never(action)


def _play(evening: Evening, action: Action, games: Games, log: Log) -> Evening:
    mending = evening.stage == "next" and evening.table and isinstance(action, games[evening.plan.game].afterwards)
    if evening.stage != "playing" and not mending:
        raise Refused("no-game")
    happened: Log = []
    table = games[evening.plan.game].apply(evening.table, action, happened)
    tally, told = evening.tally.settle(house_rules.scaled(happened, evening.house))
    log += told
    over = mending or End in map(type, happened)
    evening = replace(evening, table=table, tally=tally, stage="next" if over else "playing")
    return _amended(evening, games) if evening.amended else evening


def _amended(evening: Evening, games: Games) -> Evening:
    if evening.stage != "playing":
        return evening
    rules = games[evening.plan.game]
    return replace(evening, table=rules.adopt(evening.table, evening.deal(rules.options)), amended=True)


def _tell_game(evening: Evening, action: Action, games: Games, log: Log) -> Evening:
    return _play(evening, action, games, log) if evening.stage == "playing" else evening


def _known(evening: Evening, name: str) -> Guest:
    if not (guest := evening.guest(name)):
        raise Refused("not-playing", player=name)
    return guest


def _with(evening: Evening, changed: Guest) -> Evening:
    return replace(evening, guests=tuple(changed if guest.name == changed.name else guest for guest in evening.guests))


def _join(evening: Evening, action: Join, games: Games, log: Log) -> Evening:
    """Seat a newcomer, or give someone their old seat back."""
    name, after = action.player, action.after or None
    if name in evening.seats:
        raise Refused("already-playing", player=name)
    known = evening.guest(name)
    most = games[evening.plan.game].most if evening.stage == "playing" else MOST
    if len(evening.seats) >= most:
        raise Refused("table-full", most=most)
    if not known and len(evening.guests) >= MOST_GUESTS:
        raise Refused("too-many-guests", most=MOST_GUESTS)
    guest = (
        replace(known, status="in") if known else Guest(name, max((g.number for g in evening.guests), default=0) + 1)
    )
    others = [each for each in evening.guests if each is not known]
    place = evening.guests.index(known) if known else len(others)
    if after and after != name:
        place = others.index(_known(evening, after)) + 1
    evening = replace(evening, guests=(*others[:place], guest, *others[place:]))
    log.append(events.Joined(name, bool(known), after))
    if not known and action.old_ruling:
        evening = non_drinker_names.match_as_version_2_did(evening, name, log)
    elif not known:
        evening = non_drinker_names.match_names(evening, bool(evening.games), log)
    neighbour = evening.seats[evening.seats.index(name) - 1]
    return _tell_game(evening, Join(name, neighbour, in_play=action.in_play), games, log)


def _leave(evening: Evening, action: Leave | SitOut, games: Games, log: Log) -> Evening:
    guest, for_good = _known(evening, action.player), isinstance(action, Leave)
    if guest.status == "gone" or (guest.status == "sitting-out" and not for_good):
        raise Refused("not-playing", player=guest.name)
    if not evening.games and for_good:
        return roster.unseat(evening, guest, log)
    log.append(events.Gone(guest.name) if for_good else events.SatOut(guest.name))
    evening = _with(evening, replace(guest, status="gone" if for_good else "sitting-out"))
    return _tell_game(evening, action, games, log) if guest.status == "in" else evening


def _mend_tally(evening: Evening, action: actions.GiveSips | actions.TakeSips, log: Log) -> Evening:
    player, tally = _known(evening, action.player).name, evening.tally
    if not evening.games:
        raise Refused("no-game")
    if not 1 <= action.sips <= MOST_SIPS:
        raise Refused("sips.how-many", most=MOST_SIPS)
    if isinstance(action, actions.GiveSips):
        log.append(events.SipsGiven())
        return replace(evening, tally=tally.give(Drink(player, action.sips), log))
    if not (tally.sips.get(player) or tally.points.get(player)):
        raise Refused("sips.none-to-take", player=player)
    take = tally.take_from_totals if action.old_ruling else tally.take
    return replace(evening, tally=take(player, action.sips, log))


def _penalise(evening: Evening, action: actions.BreakRule | actions.FinishDrink, games: Games, log: Log) -> Evening:
    player, tally, house = _known(evening, action.player).name, evening.tally, evening.house
    if not evening.games:
        raise Refused("no-game")
    log.append(events.SipsGiven())
    if isinstance(action, actions.FinishDrink):
        return replace(evening, tally=tally.give(Finish(player, "drink"), log))
    sips = action.sips or house.amount(house_rules.BROKEN_RULE, house_rules.AMOUNTS)
    others = games[evening.plan.game].drinks_with(evening.table, player) if evening.stage == "playing" else ()
    for name in player, *others:
        tally = tally.give(house_rules.scaled_drink(Drink(name, sips), house), log)
    return replace(evening, tally=tally)


def _changed(plan: Plan, change: ChangePlan) -> Plan:
    if change.game is not UNSET and change.game != plan.game:
        plan = replace(plan, game=change.game, options=(), hand=None)
    return Plan(
        plan.game,
        plan.real if change.real is UNSET else change.real,
        plan.options if change.options is UNSET else change.options,
        plan.hand if change.hand is UNSET else change.hand,
        plan.dealer if change.dealer is UNSET else change.dealer,
        tuple(BY_CODE[code] for code in change.top or ()) or plan.top,
    )


def _plan(evening: Evening, change: ChangePlan, games: Games) -> Evening:
    """Change the plan, and move to the first stage that isn't settled."""
    if evening.stage == "playing":
        raise Refused("not-now")
    plan, settled = _changed(evening.plan, change), evening.settled | set(change.settled or ())
    if "players" in (change.settled or ()) and len(evening.seats) < FEWEST:
        raise Refused("too-few")
    if rules := games.get(plan.game):
        if not set(plan.options) <= set(rules.options):
            raise Refused("not-now")
        had = evening.plan.options if plan.game == evening.plan.game else ()
        evening = replace(evening, house=house_rules.giving_way(evening.house, rules, had, plan.options))
        if len(rules.modes) == 1:
            plan, settled = replace(plan, real="real" in rules.modes), settled | {"cards"}
            if change.real is not UNSET and change.real != plan.real:
                raise Refused(f"only-{rules.modes[0]}", game=Line(f"{plan.game}.title"))
    stage = next((stage for stage in SET_UP if stage not in settled), SET_UP[-1])
    table = evening.table if plan.game == evening.plan.game else None
    evening = replace(evening, plan=plan, settled=settled, stage=stage, table=table)
    if plan.hand is not None and len(evening.seats) >= FEWEST:  # Refuse a hand that can't be dealt while it is fresh.
        games[plan.game].start(replace(evening.deal(games[plan.game].options), real=True), [])
    return evening


def light_hand(evening: Evening, games: Games) -> actions.LightHand | None:
    """For a game that is about to begin, unless one has been chosen."""
    if evening.light_hand or evening.stage == "playing" or len(evening.seats) < FEWEST:
        return None
    rules = games[evening.plan.game]
    return actions.LightHand(cards) if (cards := rules.light_hand(evening.deal(rules.options))) else None


def _begin(evening: Evening, action: actions.Begin, games: Games, log: Log) -> Evening:
    if evening.stage == "playing":
        raise Refused("not-now")
    if len(evening.seats) < FEWEST:
        raise Refused("too-few")
    rules = games[evening.plan.game]
    if not rules.fewest <= len(evening.seats) <= rules.most:
        game = Line(f"{evening.plan.game}.title")
        raise Refused("wrong-number", game=game, fewest=rules.fewest, most=rules.most, players=len(evening.seats))
    if not action.old_ruling:
        evening = non_drinker_names.match_names(evening, True, log)
    if not evening.games and (names := non_drinker_names.unmatched(evening)):
        log.append(events.Unmatched(names))
    deal = evening.deal(rules.options)
    log.append(events.Began(deal))
    return replace(
        evening,
        table=rules.start(deal, log),
        plan=replace(evening.plan, dealer=None, top=()),
        stage="playing",
        settled=frozenset(SET_UP[:-1]),
        games=evening.games + 1,
        light_hand=None,
        amended=False,
    )


def _stop(evening: Evening, log: Log) -> Evening:
    if evening.stage != "playing":
        raise Refused("no-game")
    log.append(End())
    return replace(evening, stage="next", table=None)
