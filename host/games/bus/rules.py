"""Ride the Bus: a state and an action give the next state.

The rules never know the deck. They are told each card, by the table or by virtual.py.
"""

from typing import assert_never

from msgspec import UNSET

from host.engine.actions import GiveTurn, Join, LastRound, Leave, MakeDealer, MarkGone, NewCard, Reshuffle, SitOut, Skip
from host.engine.cards import PartialCard, Suit
from host.engine.events import Burnt, Drink, LastRoundCalled, Log, PassedOver, Refund, Reshuffled, Skipped
from host.engine.frozen import replace
from host.engine.game import Deal
from host.engine.lines import Refused
from host.engine.seats import FEWEST, seated_after, without
from host.engine.used_cards import renamed, with_gone
from host.games.bus import events, stages
from host.games.bus.actions import (
    Board,
    BusAction,
    Call,
    ExtraGift,
    GoToRow,
    MakeCall,
    NameDrinker,
    PassGifts,
    Rejudge,
    Settle,
    TurnCard,
)
from host.games.bus.state import CALLS, MOST_PLAYERS, QUESTIONS, Called, State


def start(deal: Deal, log: Log) -> State:
    log.append(events.QuestionBegan(QUESTIONS[0]))
    return State(deal.seats, dict.fromkeys(deal.seats, ()), house=deal.house)


def apply(state: State, action: BusAction, log: Log) -> State:
    return _refill(stages.move_on(_act(state, action, log), log), log)


def _act(state: State, action: BusAction, log: Log) -> State:
    match action:
        case MakeCall(call):
            return _call(state, call)
        case TurnCard():
            if state.due != "card" or not action.rank or (state.needs_suit and not action.suit):
                raise Refused("not-now")
            return stages.turn(state, action.card, log)
        case Settle():
            if state.due not in ("call", "card") or state.stage == "tie":
                raise Refused("not-now")
            return stages.turn(state, action.card, log, told=action)
        case Rejudge(turn=number, right=right):
            return _rejudge(state, number, right, action.card, log)
        case ExtraGift(to, sips):
            return _extra_gift(state, _in_game(state, to), sips, log)
        case PassGifts():
            log.append(PassedOver(tuple(gift.giver for gift in state.gifts)))
            return replace(state, gifts=())
        case GoToRow(row):
            return stages.go_to_row(state, row, log)
        case Board(player):
            return stages.board(state, _in_game(state, player), log)
        case NameDrinker(to, sips):
            return _give(state, to, None if sips is UNSET else sips, log)
        case Skip(player):
            return _skip(state, _in_game(state, player), log)
        case Join():
            return _join(state, action, log)
        case SitOut(player):
            return _unseat(state, player, log)
        case Leave(player):
            state = _unseat(state, player, log)
            return replace(state, hands={name: hand for name, hand in state.hands.items() if name != player})
        case LastRound():
            if state.stage in ("tie", "ride"):
                raise Refused("already-last-round")
            log.append(LastRoundCalled())
            return stages.find_rider(state, log)
        case NewCard():
            return burn(state, PartialCard(), log)
        case Reshuffle():
            log.append(Reshuffled())
            return _shuffle(state)
        case GiveTurn(player):
            return _give_turn(state, _in_game(state, player), log)
        case MarkGone(cards):
            return replace(state, used=with_gone(state.used, cards, log))
        case MakeDealer():
            raise Refused("no-dealer")
        case _:
            assert_never(action)


def _in_game(state: State, player: str) -> str:
    if player not in state.players:
        raise Refused("bus.not-in" if player in state.seats else "not-playing", player=player)
    return player


def _call(state: State, call: Call) -> State:
    if state.due != "call" or call not in CALLS[state.stage]:
        raise Refused("not-now")
    assert state.player
    return replace(state, called=Called(state.player, call))


def _give(state: State, to: str, share: int | None, log: Log) -> State:
    if state.due != "gift":
        raise Refused("not-now")
    gift = state.gifts[0]
    if _in_game(state, to) == gift.giver:
        raise Refused("bus.not-yourself", player=to)
    sips = gift.sips if share is None else share
    if not 1 <= sips <= gift.sips:
        raise Refused("bus.wrong-share", player=gift.giver, sips=gift.sips)
    log.append(events.Gave(gift.giver, to))
    log.append(Drink(to, sips, multiplied=True))
    rest = (gift._replace(sips=gift.sips - sips),) if sips < gift.sips else ()
    return replace(state, gifts=rest + state.gifts[1:])


def _extra_gift(state: State, to: str, sips: int, log: Log) -> State:
    """If only one other player has a card that went unnamed, that was the one."""
    if not 1 <= sips <= len(Suit) * max(state.worths):
        raise Refused("not-now")
    holders = [name for name in state.players if name != to and PartialCard() in state.hands[name]]
    log += events.Gave(holders[0] if len(holders) == 1 else "", to), Drink(to, sips, multiplied=True)
    if len(holders) != 1:
        return state
    hand = list(state.hands[holders[0]])
    hand.remove(PartialCard())
    return replace(state, hands={**state.hands, holders[0]: tuple(hand)})


def _rejudge(state: State, number: int, right: bool, card: PartialCard, log: Log) -> State:
    if number >= len(state.calls):
        raise Refused("not-now")
    old = state.calls[number]
    new = old._replace(card=card if card.rank else old.card, right=right)
    if new.card != old.card:
        log.append(events.CardCorrected(card))
    if right != old.right:
        log += [Refund(turn=number)] if old.right is False or (old.right and not old.run) else []
        log.append(events.ToldResult(old.player, right))
        stages.charge(state, number, old.player, right, log)
    hands = {
        name: renamed(hand, old.card, new.card) if name == old.player else hand for name, hand in state.hands.items()
    }
    calls = (*state.calls[:number], new, *state.calls[number + 1 :])
    state = replace(state, calls=calls, hands=hands, used=renamed(state.used, old.card, new.card))
    if not old.run or number != len(calls) - 1:
        return state
    run = (*old.run, new.card) if right else (new.card,)
    return replace(state, run=run, misses=state.misses + (not right) - (old.right is False))


def _join(state: State, action: Join, log: Log) -> State:
    """A latecomer catches up with the cards that the others have, and has no calls to make for those."""
    player = action.player
    state = replace(state, seats=seated_after(state.seats, player, action.after or None))
    if player in state.hands:
        return state
    if action.in_play and state.stage in QUESTIONS and len(state.hands) < MOST_PLAYERS:
        return replace(state, hands={**state.hands, player: ()})
    log.append(events.Waits(player))
    return state


def _without_gift(state: State, giver: str) -> State:
    return replace(state, gifts=tuple(gift for gift in state.gifts if gift.giver != giver))


def _skip(state: State, player: str, log: Log) -> State:
    if state.stage in QUESTIONS:
        log.append(Skipped(player))
        return replace(state, skipping=state.skipping | {player})
    if any(gift.giver == player for gift in state.gifts):
        log.append(Skipped(player))
        return _without_gift(state, player)
    raise Refused("bus.no-escape" if player in (state.rider, *state.tied) else "bus.no-turn", player=player)


def _give_turn(state: State, player: str, log: Log) -> State:
    """In the questions, those passed over still need a card each. In the pyramid, they give nothing."""
    waiting = [gift.giver for gift in state.gifts]
    if state.stage in QUESTIONS:
        dealt = QUESTIONS.index(state.stage)
        waiting = [name for name in state.players if len(state.hands[name]) <= dealt]
        waiting += state.players if dealt + 1 < len(QUESTIONS) else ()
    if player not in waiting:
        raise Refused("bus.no-turn", player=player)
    passed = tuple(waiting[: waiting.index(player)])
    log.append(PassedOver(passed))
    if state.gifts:
        return replace(state, gifts=state.gifts[len(passed) :])
    return replace(state, called=None, skipping=state.skipping.union(passed) - {player})


def _unseat(state: State, player: str, log: Log) -> State:
    drawn = tuple(card for name, card in zip(state.tied, state.tie_cards, strict=False) if name != player)
    state = replace(
        _without_gift(state, player),
        seats=without(state.seats, player),
        called=None if state.player == player else state.called,
        skipping=state.skipping - {player},
        tied=without(state.tied, player),
        tie_cards=drawn,
    )
    stops = player == state.rider if state.rider else len(state.players) < FEWEST
    return stages.end(state, log) if stops else state


def burn(state: State, card: PartialCard, log: Log) -> State:
    """The next card is put aside, and any call on it is made afresh."""
    if state.due == "gift":
        raise Refused("bus.already-turned")
    log.append(Burnt(card))
    called = None if state.called and state.called.call else state.called
    return _refill(replace(state, used=(*state.used, card), called=called), log)


def _refill(state: State, log: Log) -> State:
    if state.cards_left or state.over:
        return state
    log.append(events.RanOut(state.in_play))
    return _shuffle(state)


def _shuffle(state: State) -> State:
    hands = dict.fromkeys(state.hands, ()) if state.stage in ("tie", "ride") else state.hands
    return replace(state, hands=hands, used=state.in_play, shuffles=state.shuffles + 1)
