"""Blind Bets: a state and an action give the next state.

The rules never see a hand. They are told the blind and who matched, by the table or by virtual.py.
"""

from collections import Counter
from typing import Any, assert_never

from msgspec import UNSET

from host.engine.actions import GiveTurn, Join, LastRound, Leave, MakeDealer, MarkGone, NewCard, Reshuffle, SitOut, Skip
from host.engine.cards import DECK, PartialCard, Rank, Suit
from host.engine.events import Burnt, Drink, Feat, LastRoundCalled, Log, Reshuffled, Skipped
from host.engine.frozen import replace
from host.engine.game import Deal
from host.engine.lines import Refused
from host.engine.seats import FEWEST, seated_after, without
from host.games.blind import actions, ending, events, rounds
from host.games.blind.actions import BlindAction
from host.games.blind.state import SPARE, USUAL_HAND, Phase, Round, State, TurnedBlind, largest_hand
from host.games.blind.variations import costs


def start(deal: Deal, log: Log) -> State:
    most = largest_hand(len(deal.seats))
    hand = min(deal.light_hand or USUAL_HAND, most) if deal.hand is None else deal.hand
    if not 1 <= hand <= most:
        raise Refused("blind.bad-hand", hand=hand, players=len(deal.seats), most=most)
    smaller = deal.hand is None and hand < USUAL_HAND
    log.append(events.Dealt(hand, ("light" if hand < most else "crowded") if smaller else None))
    suitor = deal.seats[0] if "blind-faith" in deal.options else None
    return State(deal.seats, deal.options, dict.fromkeys(deal.seats, hand), Round(suitor=suitor), house=deal.house)


def apply(state: State, action: BlindAction, log: Log) -> State:
    match action:
        case actions.TurnBlind():
            return _blind(_during(state, "blind"), action.card, log)
        case actions.Matched():
            return _matched(_during(state, "matched"), action, log)
        case actions.Bet(player, suit):
            return _bet(state, _bettor(state, player, "betting"), suit, log)
        case actions.AllIn(player, cards):
            return _all_in(state, _bettor(state, player, "all-in"), cards, log)
        case actions.MatchedAce(player):
            return _ace(_during(state, "ace"), player, log)
        case actions.NameVictim(player):
            return _victim(_during(state, "victim"), player, log)
        case actions.DrawForTie(rank):
            assert rank
            return ending.draw_for_tie(_during(state, "tie"), rank, log)
        case actions.SetCount(player, cards):
            return _count(_during(state, "blind", "matched"), player, cards, log)
        case Skip(player):
            return _skip(state, player, log)
        case Join(player, after):
            return _join(replace(state, seats=seated_after(state.seats, player, after or None)), player, log)
        case SitOut(player, old_ruling) if player in state.counts and not old_ruling:
            return _leave(_in_round(state, resting={**state.round.resting, player: state.counts[player]}), player, log)
        case Leave(player) | SitOut(player):
            return _leave(state, player, log)
        case NewCard():
            return _new_blind(_during(state, "blind", "matched", "ace"), log)
        case Reshuffle():
            log.append(Reshuffled())
            return state
        case GiveTurn():
            raise Refused("blind.no-turns")
        case MarkGone():
            raise Refused("marked-gone.uncounted")
        case MakeDealer():
            raise Refused("no-dealer")
        case LastRound():
            return _last_round(state, log)
        case _:
            assert_never(action)


def _during(state: State, *phases: Phase) -> State:
    if state.phase not in phases:
        raise Refused("not-now")
    return state


def _in_round(state: State, **changes: Any) -> State:
    return replace(state, round=replace(state.round, **changes))


def holder(state: State, player: str) -> str:
    if player not in state.counts:
        raise Refused("blind.is-out" if player in state.out else "not-playing", player=player)
    return player


def _bettor(state: State, player: str, option: str) -> str:
    if state.phase != "blind":
        raise Refused("blind.too-late")
    if option not in state.options:
        raise Refused(f"blind.no-{option}")
    if holder(state, player) == state.round.suitor:
        raise Refused("blind.suitor-bets", player=player)
    if not state.betting_open or player not in state.round.may_bet or player in state.round.skipped:
        raise Refused("blind.may-not-bet", player=player)
    return player


def _bet(state: State, player: str, suit: Suit, log: Log) -> State:
    if player in state.round.all_in:
        raise Refused("blind.already-all-in", player=player)
    log.append(events.BetMade(player, suit))
    return _in_round(state, bets={**state.round.bets, player: suit})


def _all_in(state: State, player: str, cards: int, log: Log) -> State:
    if cards < 2:
        raise Refused("blind.all-in-one")
    if cards > state.counts[player]:
        raise Refused("blind.all-in-too-many", player=player, cards=state.counts[player])
    log.append(events.WentAllIn(player, cards))
    bets = {name: suit for name, suit in state.round.bets.items() if name != player}
    return _in_round(state, bets=bets, all_in={**state.round.all_in, player: cards})


def _blind(state: State, card: PartialCard, log: Log) -> State:
    log.append(events.BlindTurned(card))
    state = replace(state, turned=(*state.turned[-len(DECK) :], card))
    return _in_round(state, open=TurnedBlind(card, state.players_on(len(state.round.settled))))


def _matched(state: State, action: actions.Matched, log: Log) -> State:
    showing = state.round.open
    assert showing
    for name in action.players:
        if holder(state, name) not in showing.players:
            raise Refused("blind.did-not-play", player=name)
    showing = replace(showing, matched=tuple(name for name in showing.players if name in action.players))
    if action.discards is not UNSET:
        state = _in_round(state, discards=action.discards)
    ace_matters = "blind-luck" in state.options and (state.victim or showing.card.suit is Suit.SPADES)
    if ace_matters and showing.matched and showing.card.rank is not Rank.ACE:
        return _in_round(state, open=showing, asking_ace=True)
    return _settle(state, showing, log)


def _ace(state: State, player: str | None, log: Log) -> State:
    showing = state.round.open
    assert showing
    if player not in (None, *showing.matched):
        raise Refused("blind.did-not-match", player=player)
    return _settle(state, replace(showing, ace=player), log)


def _settle(state: State, showing: TurnedBlind, log: Log) -> State:
    due = costs(state, showing)
    log.append(events.Result(showing, due))
    sips: Counter[str] = Counter()
    for cost in due:
        sips.update(dict.fromkeys(cost.players, cost.sips))
    log.extend(Drink(name, sips[name]) for name in state.seats if sips[name])
    log.extend(Feat(name, "matcher", add=1) for name in showing.matched)
    if "cruel-kings" in state.options and showing.card.rank is Rank.KING:
        state = ending.pour(state, showing.matched, log)
    if showing.ace and showing.card.suit is Suit.SPADES:
        state = replace(state, namer=showing.ace)
    return _close_if_done(_in_round(state, settled=(*state.round.settled, showing), open=None, asking_ace=False), log)


def _close_if_done(state: State, log: Log) -> State:
    turned = len(state.round.settled)
    return state if turned < state.round.blinds and state.players_on(turned) else rounds.close(state, log)


def _victim(state: State, player: str, log: Log) -> State:
    if player == state.namer:
        raise Refused("blind.someone-else")
    log.append(events.VictimNamed(holder(state, player)))
    return replace(state, victim=player, namer=None)


def _count(state: State, player: str, cards: int, log: Log) -> State:
    if player not in state.seats:
        raise Refused("not-playing", player=player)
    counts = {**state.counts, player: cards}
    if sum(counts.values()) + sum(state.round.resting.values()) > len(DECK) - SPARE:
        raise Refused("blind.too-many-cards", cards=cards)
    # Someone who has run out needn't wait for a result that may have gone unheard, unless more hangs on it.
    is_plain = not (cards or state.round.settled or state.round.bets or state.round.suitor or state.round.asking_ace)
    is_in_play = state.round.settled or (state.round.open and not is_plain)
    if cards < state.round.all_in.get(player, 0) or (is_in_play and cards < 2):
        raise Refused("blind.count-later")
    log.append(events.Counted(player, cards))
    state = replace(state, counts=counts, out=without(state.out, player))
    return state if cards else _carry_on(ending.let_out(_withdraw(state, player), log), log)


def _withdraw(state: State, player: str) -> State:
    """Take a player out of this round. A suitor's role moves left."""
    current = state.round

    def drop(showing: TurnedBlind) -> TurnedBlind:
        return replace(showing, players=without(showing.players, player), matched=without(showing.matched, player))

    state = _in_round(
        state,
        bets={name: suit for name, suit in current.bets.items() if name != player},
        all_in={name: cards for name, cards in current.all_in.items() if name != player},
        skipped=current.skipped | {player},
        settled=tuple(map(drop, current.settled)),
        open=current.open and drop(current.open),
    )
    if player != current.suitor:
        return state
    if set(state.counts) <= state.round.skipped:
        state = _in_round(state, skipped=frozenset({player}))
    # The suitor's blind goes with them, so the round starts over under the next.
    suitor = rounds.next_suitor(state, player)
    return _in_round(state, suitor=suitor, bets={}, all_in={}, settled=(), open=None, asking_ace=False)


def _carry_on(state: State, log: Log) -> State:
    """Keep the round playable after someone has dropped out of it."""
    if state.over or state.tied:
        return state
    if state.round.open and not state.round.open.matched and state.round.asking_ace:
        return _settle(state, state.round.open, log)
    if state.round.settled and not state.round.open:
        return _close_if_done(state, log)
    return state if state.players_on(0) or state.round.open else _in_round(state, skipped=frozenset())


def _skip(state: State, player: str, log: Log) -> State:
    log.append(Skipped(player))
    if player == state.namer:
        return replace(state, namer=None)
    if state.tied or state.round.settled:
        raise Refused("not-now")
    state = _withdraw(state, holder(state, player))
    if not state.players_on(0):
        raise Refused("only-player", player=player)
    return _carry_on(state, log)


def _new_blind(state: State, log: Log) -> State:
    """A blind that has been settled stands, and so do the bets that were made on it."""
    log.append(Burnt())
    state = _in_round(state, open=None, asking_ace=False)
    return state if state.round.settled else _in_round(state, bets={}, all_in={})


def _join(state: State, player: str, log: Log) -> State:
    resting = dict(state.round.resting)
    if not (cards := resting.pop(player, 0)) or state.tied:
        log.append(events.Waiting(player))
        return state
    log.append(events.HandKept(player))
    skipped = state.round.skipped - {player} if state.betting_open else state.round.skipped | {player}
    return _in_round(replace(state, counts={**state.counts, player: cards}), resting=resting, skipped=skipped)


def _leave(state: State, player: str, log: Log) -> State:
    if player in state.counts and not state.tied:
        if len(state.counts) <= FEWEST:  # Nobody loses because someone else went home.
            return ending.end(state, None, log)
        state = _withdraw(state, player)
    namer = None if state.namer == player else state.namer
    state = replace(ending.remove(state, (player,)), seats=without(state.seats, player), namer=namer)
    return ending.drop_from_tie(state, player, log) if player in state.tied else _carry_on(state, log)


def _last_round(state: State, log: Log) -> State:
    if state.last_round:
        raise Refused("already-last-round")
    log.append(LastRoundCalled())
    return replace(state, last_round=True)
