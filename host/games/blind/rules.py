"""Blind Bets: a state and an action give the next state.

The rules never see a hand. They are told the blind and who matched, by the table or by virtual.py.
"""

from collections import Counter
from collections.abc import Callable
from typing import Any

from host.engine.cards import DECK, Rank, Suit
from host.engine.frozen import replace
from host.engine.game import Action, Deal, Event, Refused
from host.engine.seats import FEWEST, seated_after, without
from host.games.blind import ending, rounds
from host.games.blind.state import SPARE, USUAL_HAND, Phase, Round, Showing, State, largest_hand
from host.games.blind.variations import charges

Log = list[Event]


def start(deal: Deal, log: Log) -> State:
    most = largest_hand(len(deal.seats))
    hand = min(USUAL_HAND, most) if deal.hand is None else deal.hand
    if not 1 <= hand <= most:
        raise Refused("blind.bad-hand", hand=hand, players=len(deal.seats), most=most)
    log.append(Event("dealt", hand=hand))
    suitor = deal.seats[0] if "blind-faith" in deal.options else None
    return State(deal.seats, deal.options, dict.fromkeys(deal.seats, hand), Round(suitor=suitor))


def apply(state: State, action: Action, log: Log) -> State:
    phases, handle = _ACTIONS[action.name]
    if phases and state.phase not in phases:
        raise Refused("blind.too-late" if action.name in ("bet", "all-in") else "not-now")
    return handle(state, action, log)


def _in_round(state: State, **changes: Any) -> State:
    return replace(state, round=replace(state.round, **changes))


def holder(state: State, player: str) -> str:
    if player not in state.counts:
        raise Refused("blind.is-out" if player in state.out else "not-playing", player=player)
    return player


def _bettor(state: State, player: str, option: str) -> str:
    if option not in state.options:
        raise Refused(f"blind.no-{option}")
    if holder(state, player) == state.round.suitor:
        raise Refused("blind.suitor-bets", player=player)
    if not state.betting_open or player not in state.round.may_bet or player in state.round.skipped:
        raise Refused("blind.may-not-bet", player=player)
    return player


def _bet(state: State, action: Action, log: Log) -> State:
    player = _bettor(state, action["player"], "betting")
    if player in state.round.all_in:
        raise Refused("blind.already-all-in", player=player)
    log.append(Event("bet", player=player, suit=Suit(action["suit"])))
    return _in_round(state, bets={**state.round.bets, player: Suit(action["suit"])})


def _all_in(state: State, action: Action, log: Log) -> State:
    player, cards = _bettor(state, action["player"], "all-in"), action["cards"]
    if cards < 2:
        raise Refused("blind.all-in-one")
    if cards > state.counts[player]:
        raise Refused("blind.all-in-too-many", player=player, cards=state.counts[player])
    log.append(Event("all-in", player=player, cards=cards))
    bets = {name: suit for name, suit in state.round.bets.items() if name != player}
    return _in_round(state, bets=bets, all_in={**state.round.all_in, player: cards})


def _blind(state: State, action: Action, log: Log) -> State:
    log.append(Event("blind", card=action.card))
    return _in_round(state, open=Showing(action.card, state.players_on(len(state.round.settled))))


def _matched(state: State, action: Action, log: Log) -> State:
    showing = state.round.open
    assert showing
    for name in action["players"]:
        if holder(state, name) not in showing.players:
            raise Refused("blind.did-not-play", player=name)
    showing = replace(showing, matched=tuple(name for name in showing.players if name in action["players"]))
    state = _in_round(state, discards=action.get("discards", state.round.discards))
    ace_matters = "blind-luck" in state.options and (state.victim or showing.card.suit is Suit.SPADES)
    if ace_matters and showing.matched and showing.card.rank is not Rank.ACE:
        return _in_round(state, open=showing, asking_ace=True)
    return _settle(state, showing, log)


def _ace(state: State, action: Action, log: Log) -> State:
    showing = state.round.open
    assert showing
    if action["player"] not in (None, *showing.matched):
        raise Refused("blind.did-not-match", player=action["player"])
    return _settle(state, replace(showing, ace=action["player"]), log)


def _settle(state: State, showing: Showing, log: Log) -> State:
    due = charges(state, showing)
    log.append(Event("result", showing=showing, charges=due))
    sips: Counter[str] = Counter()
    for charge in due:
        sips.update(dict.fromkeys(charge.players, charge.sips))
    log.extend(Event("drink", player=name, sips=sips[name]) for name in state.seats if sips[name])
    log.extend(Event("feat", player=name, award="matcher", add=1) for name in showing.matched)
    if "cruel-kings" in state.options and showing.card.rank is Rank.KING:
        state = ending.pour(state, showing.matched, log)
    if showing.ace and showing.card.suit is Suit.SPADES:
        state = replace(state, namer=showing.ace)
    return _close_if_done(_in_round(state, settled=(*state.round.settled, showing), open=None, asking_ace=False), log)


def _close_if_done(state: State, log: Log) -> State:
    turned = len(state.round.settled)
    return state if turned < state.round.blinds and state.players_on(turned) else rounds.close(state, log)


def _victim(state: State, action: Action, log: Log) -> State:
    if action["player"] == state.namer:
        raise Refused("blind.someone-else")
    log.append(Event("victim", player=holder(state, action["player"])))
    return replace(state, victim=action["player"], namer=None)


def _tie_card(state: State, action: Action, log: Log) -> State:
    return ending.draw_for_tie(state, Rank(action["rank"]), log)


def _count(state: State, action: Action, log: Log) -> State:
    player, cards = action["player"], action["cards"]
    if player not in state.seats:
        raise Refused("not-playing", player=player)
    counts = {**state.counts, player: cards}
    if sum(counts.values()) > len(DECK) - SPARE:
        raise Refused("blind.too-many-cards", cards=cards)
    if cards < state.round.all_in.get(player, 0) or ((state.round.settled or state.round.open) and cards < 2):
        raise Refused("blind.count-later")
    log.append(Event("count", player=player, cards=cards))
    state = replace(state, counts=counts, out=without(state.out, player))
    return state if cards else _carry_on(ending.let_out(_withdraw(state, player), log), log)


def _withdraw(state: State, player: str) -> State:
    """Take a player out of this round. A suitor's role moves left."""
    current = state.round

    def drop(showing: Showing) -> Showing:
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


def _skip(state: State, action: Action, log: Log) -> State:
    player = action["player"]
    log.append(Event("skipped", player=player))
    if player == state.namer:
        return replace(state, namer=None)
    if state.tied or state.round.settled:
        raise Refused("not-now")
    state = _withdraw(state, holder(state, player))
    if not state.players_on(0):
        raise Refused("only-player", player=player)
    return _carry_on(state, log)


def _join(state: State, action: Action, log: Log) -> State:
    log.append(Event("waiting", player=action["player"]))
    return replace(state, seats=seated_after(state.seats, action["player"], action.get("after")))


def _leave(state: State, action: Action, log: Log) -> State:
    player = action["player"]
    if player in state.counts and not state.tied:
        if len(state.counts) <= FEWEST:  # Nobody loses because someone else went home.
            return ending.end(state, None, log)
        state = _withdraw(state, player)
    namer = None if state.namer == player else state.namer
    state = replace(ending.remove(state, (player,)), seats=without(state.seats, player), namer=namer)
    return ending.drop_from_tie(state, player, log) if player in state.tied else _carry_on(state, log)


def _last_round(state: State, action: Action, log: Log) -> State:
    if state.last_round:
        raise Refused("already-last-round")
    log.append(Event("last-round"))
    return replace(state, last_round=True)


# Each action, the phases that take it (none listed means any), and what it does.
_ACTIONS: dict[str, tuple[tuple[Phase, ...], Callable[[State, Action, Log], State]]] = {
    "bet": (("blind",), _bet),
    "all-in": (("blind",), _all_in),
    "blind": (("blind",), _blind),
    "matched": (("matched",), _matched),
    "ace": (("ace",), _ace),
    "victim": (("victim",), _victim),
    "tie-card": (("tie",), _tie_card),
    "count": (("blind", "matched"), _count),
    "skip": ((), _skip),
    "join": ((), _join),
    "leave": ((), _leave),
    "last-round": ((), _last_round),
}
