"""What the table tells of calls that the host missed or got wrong, and what a pyramid that has run ahead does."""

from host.engine import intents as common
from host.engine.actions import GiveTurn
from host.engine.buttons import headed, name_taps, suit_taps
from host.engine.cards import PartialCard
from host.engine.catch_up import ALREADY
from host.engine.drinks import dues
from host.engine.lines import Line
from host.engine.meaning import Meaning, Who
from host.engine.questions import Cue
from host.engine.replies import Check, Clarify, Do, Reply, Say, do, named, rename_card, say
from host.engine.view import Tap
from host.games.bus import intents, stages
from host.games.bus.actions import Board, ExtraGift, GoToRow, Rejudge, Settle, TurnCard
from host.games.bus.questions import spoken_card
from host.games.bus.state import PYRAMID, ROWS, State
from host.games.bus.virtual import Table

MOST_MISSED = 3  # Cards of the pyramid that may have gone by unheard before the ride begins.


def told(state: State, meaning: intents.Told) -> Reply:
    player, card = named(meaning), meaning.card
    number = _latest_call(state, player)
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


def card_of(state: State, player: str, card: PartialCard, cue: Cue) -> Reply:
    """A call that isn't the very last may be a round old, if the host is behind, so that is checked."""
    if (number := _latest_call(state, player)) is None:
        return say("bus.told.no-call", player=player)
    old = state.calls[number]
    if old.card.rank is card.rank and card.suit in (None, old.card.suit):
        return ALREADY
    if not state.asks and not old.run:  # The pyramid has been played with the old card.
        return say("bus.told.too-late", player=player)
    right = stages.is_right(old.call, card, old.against) if old.call and old.against is not None else old.right
    if right is None:
        return say("bus.told.unknown-hand", player=player) if card.suit else which_suit(card)
    if number != len(state.calls) - 1 and not cue.confirmed:
        return Check(_change_card(player, card))
    return do(Rejudge(*card, turn=number, right=right))


def may_be_anothers_card(state: State, meaning: Meaning, cue: Cue) -> bool:
    """On Cat's turn, "Ann had the six of spades" is about Ann's own card, unless Ann is only turning them."""
    if not (isinstance(meaning, common.Shown) and state.asks and cue.past and cue.subject not in (None, state.player)):
        return False
    return not cue.confirmed and _latest_call(state, str(cue.subject)) is not None


def whose_card(card: PartialCard, player: str) -> Check:
    return Check(_change_card(player, card), yes=intents.ToldCard(Who.of(player), *card), no=common.Shown(*card))


def _change_card(player: str, card: PartialCard) -> Line:
    return Line("bus.change-card", player=player, card=spoken_card(card))


def last_card(state: State, card: PartialCard, cue: Cue) -> Reply:
    if state.last and state.last.may_be(card) and state.last.rank and state.used[-1:] == (state.last,):
        return ALREADY
    if state.calls and state.used[-1:] == (state.calls[-1].card,) and state.stage != "pyramid":
        return card_of(state, state.calls[-1].player, card, cue)
    return rename_card(TurnCard, card, not_past=Settle)


def which_suit(card: PartialCard) -> Clarify:
    return Clarify(Line("bus.which-suit", rank=card.rank), "suit", suit_taps())


def _latest_call(state: State, player: str) -> int | None:
    return next((n for n in reversed(range(len(state.calls))) if state.calls[n].player == player), None)


def row(state: State, meaning: intents.OnRow | intents.RowWorth) -> Reply:
    if state.stage != "pyramid":
        return None
    if isinstance(meaning, intents.OnRow):
        return ALREADY if meaning.row == state.row else do(GoToRow(meaning.row))
    if meaning.number not in state.worths:
        return say("bus.no-such-row", sips=list(dict.fromkeys(state.worths)))
    return ALREADY if meaning.number == state.worth else do(GoToRow(PYRAMID[state.worths.index(meaning.number)]))


def taps(table: Table, player: str | None) -> tuple[Tap, ...]:
    if table.real and not player and table.state.stage == "pyramid":
        rows = (Tap(name.replace("-", " ").capitalize(), intents.OnRow(row)) for row, name in enumerate(ROWS, 1))
        return headed("We're on the", rows)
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


def unexpected_gift(state: State, meaning: common.Player | intents.Give, cue: Cue) -> Reply:
    """Either someone holds a card that went by unnamed, or the pyramid's last card did."""
    if not meaning.name:
        return None
    number = meaning.number if isinstance(meaning, intents.Give) else None
    if (due := dues(cue.last).get(meaning.name)) and number == sum(due):  # The table says so along with the host.
        return Say(())
    if state.pyramid and any(not card.rank for hand in state.hands.values() for card in hand):
        return do(ExtraGift(meaning.name, number or state.worths[len(state.pyramid) - 1]))
    if isinstance(meaning, common.Player):
        return None
    return do(ExtraGift(meaning.name, number or state.worth), Settle())
