"""What a turned card does in each stage of the game, and how one stage leads to the next."""

from host.engine.cards import PartialCard, Rank, Suit
from host.engine.events import Drink, End, Feat, ForTurn, Log
from host.engine.frozen import replace
from host.engine.lines import Refused
from host.games.bus import events
from host.games.bus.actions import Call, Settle
from host.games.bus.state import AMOUNTS, LAST_STOP, PYRAMID, QUESTIONS, RUN_TO_GET_OFF, Called, Gift, PastCall, State


def judge(call: Call, card: PartialCard, against: tuple[Rank, ...]) -> events.Result:
    assert card.rank
    if card.rank in against:
        return "level"
    match call:
        case Call.RED | Call.BLACK:
            right = (card.suit in (Suit.DIAMONDS, Suit.HEARTS)) == (call is Call.RED)
        case Call.HIGHER | Call.LOWER:
            right = (card.rank > against[0]) == (call is Call.HIGHER)
        case Call.INSIDE | Call.OUTSIDE:
            right = (against[0] < card.rank < against[1]) == (call is Call.INSIDE)
        case _:
            right = card.suit is Suit(call)
    return "right" if right else "wrong"


def is_right(call: Call, card: PartialCard, against: tuple[Rank, ...]) -> bool | None:
    """None if the call can't be judged from so little."""
    needed = {Call.HIGHER: 1, Call.LOWER: 1, Call.INSIDE: 2, Call.OUTSIDE: 2}.get(call, 0)
    if not card.rank or len(against) != needed or not (needed or card.suit):
        return None
    return judge(call, card, against) == "right"


def turn(state: State, card: PartialCard, log: Log, told: Settle | None = None) -> State:
    """`told` says how the call went, in place of the card."""
    state = replace(state, used=(*state.used, card), last=card if card.rank else state.last)
    match state.stage:
        case "pyramid":
            return _pyramid_card(state, card, log)
        case "tie":
            log.append(events.TieCard(state.tied[len(state.tie_cards)], card))
            return replace(state, tie_cards=(*state.tie_cards, card))
        case "ride":
            return _ride_card(state, card, log, told)
    player = state.player
    assert player
    if told or (state.called and state.called.call):
        state = _settle_call(state, card, log, told)
    else:
        log.append(events.DealtUnasked(player, card))
    return replace(state, hands={**state.hands, player: (*state.hands[player], card)}, called=None)


def _settle_call(state: State, card: PartialCard, log: Log, told: Settle | None) -> State:
    player, against = state.player, state.against_for(state.player)
    assert player
    right = told.right if told else None
    if not told and state.called and state.called.call and against is not None:
        result = judge(state.called.call, card, against)
        log.append(events.Judged(player, state.called.call, card, against, result))
        right = result == "right"
    elif right is not None:
        log.append(events.ToldResult(player, right))
    charge(state, len(state.calls), player, right, log)
    return replace(
        state,
        calls=(*state.calls, PastCall(player, card, against, right, state.called and state.called.call, state.run)),
    )


def charge(state: State, number: int, player: str, right: bool | None, log: Log) -> None:
    log.append(ForTurn(number))
    if right is False:
        log.append(Drink(player, state.house.amount("miss", AMOUNTS)))
    elif right and state.asks:  # A long ride would win the award for the loser.
        log.append(Feat(player, "right-calls", add=1))


def _pyramid_card(state: State, card: PartialCard, log: Log) -> State:
    hands, gifts = dict(state.hands), []
    for name in state.players if card.rank else ():
        hands[name] = tuple(held for held in hands[name] if held.rank is not card.rank)
        if count := len(state.hands[name]) - len(hands[name]):
            gifts.append(Gift(name, count, count * state.worths[len(state.pyramid)]))
    if card.rank:
        log.append(events.PyramidTurned(card, tuple(gifts)))
    return replace(state, hands=hands, pyramid=(*state.pyramid, card), gifts=tuple(gifts))


def go_to_row(state: State, row: int, log: Log) -> State:
    """Cards that went unheard are put in as unnamed ones, and any that were counted twice are left out."""
    if state.stage != "pyramid" or row not in PYRAMID:
        raise Refused("not-now")
    earlier = state.pyramid[:-1] if state.gifts else state.pyramid
    unheard = (PartialCard(),) * (PYRAMID.index(row) - len(earlier))
    kept = earlier[: PYRAMID.index(row) + PYRAMID.count(row) - 1]
    moved = replace(state, pyramid=(*kept, *unheard, *state.pyramid[len(earlier) :]), used=state.used + unheard)
    log.append(events.RowChanged(moved.worth))
    more = moved.worth - state.worth
    gifts = (gift._replace(sips=gift.sips + more * gift.cards) for gift in state.gifts)
    return replace(moved, gifts=tuple(gift for gift in gifts if gift.sips > 0))


def _ride_card(state: State, card: PartialCard, log: Log, told: Settle | None) -> State:
    assert state.rider
    rider, so_far = state.rider, len(state.run) - 1
    if not state.run:
        return replace(state, run=(card,))
    state = _settle_call(state, card, log, told)
    if state.calls[-1].right is None:  # The count starts again, since the host can't know it.
        return replace(state, run=(card,), called=None)
    if state.calls[-1].right:
        log.append(events.Rode(rider, so_far + 1, state.misses, 0))
        return replace(state, run=(*state.run, card), called=None)
    log.append(events.Rode(rider, 0, state.misses + 1, so_far))
    return replace(state, run=(card,), misses=state.misses + 1, called=None)


def move_on(state: State, log: Log) -> State:
    """Go past whatever is finished, until something is due from the table."""
    if state.over:
        return state
    match state.stage:
        case "pyramid":
            more = len(state.pyramid) < len(PYRAMID) and any(state.hands[name] for name in state.players)
            return state if state.gifts or more else find_rider(state, log)
        case "tie":
            return _settle_tie(state, log)
        case "ride":
            return end(state, log) if len(state.run) > RUN_TO_GET_OFF or state.misses == LAST_STOP else state
    if not (player := state.player):
        return move_on(_next_question(state, log), log)
    if len(state.hands[player]) < QUESTIONS.index(state.stage):  # Back from a break, and a card short.
        return replace(state, called=Called(player, None))
    if player in state.skipping:
        return replace(state, called=Called(player, None), skipping=state.skipping - {player})
    return state


def _next_question(state: State, log: Log) -> State:
    dealt = QUESTIONS.index(state.stage) + 1
    if dealt < len(QUESTIONS):
        log.append(events.QuestionBegan(QUESTIONS[dealt]))
        return replace(state, stage=QUESTIONS[dealt])
    log.append(events.PyramidBegan())
    hands = {name: hand for name, hand in state.hands.items() if len(hand) == dealt}  # A short hand can't go on.
    return replace(state, stage="pyramid", hands=hands, skipping=frozenset())


def find_rider(state: State, log: Log) -> State:
    hands = {name: state.hands[name] for name in state.players}
    state = replace(state, hands=hands, called=None, gifts=(), skipping=frozenset())
    most = max(map(len, hands.values()))
    if not most and state.stage == "pyramid":
        log.append(events.NobodyRides())
        return end(state, log)
    return _narrow(state, tuple(name for name in hands if len(hands[name]) == most), most, log)


def _settle_tie(state: State, log: Log) -> State:
    if len(state.tied) == 1:
        return _narrow(state, state.tied, None, log)
    if len(state.tie_cards) < len(state.tied):
        return state
    lowest = min(card.rank for card in state.tie_cards if card.rank)
    drawn = zip(state.tied, state.tie_cards, strict=True)
    return _narrow(state, tuple(name for name, card in drawn if card.rank is lowest), None, log)


def board(state: State, player: str, log: Log) -> State:
    run = state.run if state.stage == "ride" else ()
    return _narrow(replace(state, called=None, gifts=(), skipping=frozenset(), run=run), (player,), None, log)


def _narrow(state: State, candidates: tuple[str, ...], cards: int | None, log: Log) -> State:
    if len(candidates) > 1:
        log.append(events.Tie(candidates, again=state.stage == "tie"))
        return replace(state, stage="tie", tied=candidates, tie_cards=())
    log.append(events.Boarded(candidates[0], cards))
    return replace(state, stage="ride", rider=candidates[0], tied=(), tie_cards=())


def end(state: State, log: Log) -> State:
    log.append(End(state.rider))
    return replace(state, over=True, called=None, gifts=())
