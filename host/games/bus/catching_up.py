"""What the table tells of calls that the host missed or got wrong, and what a pyramid that has run ahead does."""

from host.engine import intents as common
from host.engine.actions import GiveTurn
from host.engine.buttons import headed, name_taps
from host.engine.lines import Line
from host.engine.meaning import Meaning, Who
from host.engine.replies import Clarify, Do, Reply, Say, do, named, say
from host.engine.view import Tap
from host.games.bus import intents, stages
from host.games.bus.actions import Board, ExtraGift, Rejudge, Settle
from host.games.bus.state import PYRAMID, State
from host.games.bus.virtual import Table

ALREADY = Say((Line("bus.told.already"),), then_ask=True, agrees=True)
MOST_MISSED = 3  # Cards of the pyramid that may have gone by unheard before the ride begins.


def told(state: State, meaning: intents.Told) -> Reply:
    player, card = named(meaning), meaning.card
    number = next((n for n in reversed(range(len(state.calls))) if state.calls[n].player == player), None)
    is_calling = player == state.player and state.stage not in ("pyramid", "tie")
    is_new = is_calling and (state.called or number != len(state.calls) - 1)
    is_old = number is not None and not is_new and (len(state.calls) - number < len(state.players) or not state.asks)
    old = state.calls[number] if is_old and number is not None else None
    right: bool | None = isinstance(meaning, intents.ToldRight)
    if isinstance(meaning, intents.ToldCall):
        against = old.against if old else state.against_for(player)
        if against is None or not meaning.call or (right := stages.is_right(meaning.call, card, against)) is None:
            return say("bus.told.unknown-hand", player=player)
    if old and number is not None and not (is_calling and card.rank and old.card.rank not in (None, card.rank)):
        is_known = old.right is not None and old.right == right and card.rank in (None, old.card.rank)
        return ALREADY if is_known else do(Rejudge(*card, turn=number, right=bool(right)))
    if not (is_calling or state.asks):
        return say("bus.told.no-call", player=player)
    return Do((*([] if is_calling else [GiveTurn(player)]), Settle(*card, right=right)))


def taps(table: Table, player: str | None) -> tuple[Tap, ...]:
    if not (table.real and player):
        return ()
    who = Who.of(player)
    told = Tap("Was right", intents.ToldRight(who)), Tap("Was wrong", intents.ToldWrong(who))
    return headed("Turn", (*told, Tap("Rides the bus", intents.Rides(who))))


def rides(state: State, player: str) -> Reply:
    return ALREADY if player == state.rider else do(Board(player))


def before_the_ride(state: State) -> Reply:
    """A call of higher or lower shows that the table is on the bus already."""
    if state.stage == "pyramid" and len(state.pyramid) < len(PYRAMID) - MOST_MISSED and any(state.hands.values()):
        return None

    def rider(answer: Meaning) -> Meaning:
        return intents.Rides(Who.of(named(answer)))

    return Clarify(Line("bus.who-rides"), "bus-who-rides", name_taps(state.players), rider)


def unexpected_gift(state: State, meaning: common.Player | intents.Give) -> Reply:
    """Either someone holds a card that went by unnamed, or the pyramid's last card did."""
    if not meaning.name:
        return None
    number = meaning.number if isinstance(meaning, intents.Give) else None
    if state.pyramid and any(not card.rank for hand in state.hands.values() for card in hand):
        return do(ExtraGift(meaning.name, number or state.worths[len(state.pyramid) - 1]))
    if isinstance(meaning, common.Player):
        return None
    return do(ExtraGift(meaning.name, number or state.worth), Settle())
