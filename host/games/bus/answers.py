"""What an answer does in Ride the Bus. With real cards a call, its card and the table's shouts come close together."""

from host.dialogue.buttons import suit_taps
from host.dialogue.talk import Amend, Check, Clarify, Cue, Do, Reply, Say, do, named, say
from host.engine.cards import PartialCard
from host.engine.game import Line
from host.engine.meaning import Meaning
from host.evening.actions import GiveSips
from host.games.bus import facts
from host.games.bus.actions import Call, MakeCall, NameDrinker, TurnCard
from host.games.bus.questions import call_intent, call_taps, spoken_call
from host.games.bus.state import CALLS, State
from host.games.bus.virtual import Table

REACTION = 2.5  # Seconds after a card is named in which its name, spoken again, may be the table talking about it.

_CARDS = ("card", "rank", "shown")
_CALLS = ("colour", "higher-lower", "inside-outside", "suit")


def interpret(table: Table, meaning: Meaning, cue: Cue) -> Reply:
    state, intent = table.state, meaning.intent
    if lines := facts.answer(table, meaning, cue.actor):
        return Say(tuple(lines))
    if state.over or intent not in (*_CARDS, *_CALLS, "player", "give"):
        return None
    if state.due == "gift":
        return _give(state, meaning) if intent in ("player", "give") else None
    if table.real and intent in _CARDS:
        return _named_card(state, meaning, cue)
    if state.due == "call":
        call = meaning.one(call_intent(state))
        return do(MakeCall(Call(call))) if call else None
    return _call_while_card_is_due(state, meaning, cue) if intent in _CALLS else None


def _give(state: State, meaning: Meaning) -> Do:
    """Here "give Bob two sips" hands out the card's sips if it is worth two, and is otherwise a ruling."""
    if meaning.number is None or meaning.number == state.gifts[0].sips:
        return do(NameDrinker(named(meaning)))
    return Do((GiveSips(named(meaning), meaning.number),), said=f"give {meaning.name} {meaning.number}")


def _call_while_card_is_due(state: State, meaning: Meaning, cue: Cue) -> Reply:
    """After "red", a bare "black" may be a change of mind, so it is checked. "It's black" is the card's colour."""
    if not (state.called and state.called.call):
        return None
    call = Call(meaning.one(meaning.intent) or state.called.call)
    if call is state.called.call and cue.spoken:
        return None
    if call is state.called.call or (cue.padded and not cue.confirmed) or call not in CALLS[state.stage]:
        return say("bus.card-first")
    if not cue.confirmed:
        return Check(Line("bus.change-call", player=state.player, call=spoken_call(call)))
    return Amend(MakeCall, lambda _: MakeCall(call), not_past=TurnCard)


def _named_card(state: State, meaning: Meaning, cue: Cue) -> Reply:
    card = next(each for each in reversed(meaning.cards) if each.rank)
    call = _late_call(state, meaning)
    repeats = state.last and card.rank is state.last.rank and card.suit in (None, state.last.suit)
    if cue.spoken and not cue.confirmed and not call:
        if state.due == "call" and (repeats or not card.suit):
            return None  # With no call behind it, this is talk about the last card or the next.
        if repeats and not state.called and cue.since < REACTION:
            return None if card.suit else Check(Line("bus.again", rank=card.rank))
    if state.needs_suit and not card.suit:
        return Clarify(Line("bus.which-suit", rank=card.rank), "suit", suit_taps())
    if state.due == "call" and not call:
        kind = "bus-suit" if state.stage == "suit" else call_intent(state)
        return Clarify(Line("bus.which-call", player=state.player), kind, call_taps(state))
    if state.is_used(card) and not cue.confirmed:
        return Check(_already_seen(state, card), expect="card")
    if call:
        return Do((MakeCall(call), TurnCard(*card)), said=f"{call} and {card.known}")
    return Do((TurnCard(*card),), said=str(card.known))


def _late_call(state: State, meaning: Meaning) -> Call | None:
    """A call that went unheard, and was asked for once its card had been named."""
    if state.due != "call":
        return None
    if state.stage == "suit":
        last = meaning.cards[-1]
        return Call(last.suit) if last.suit and not last.rank else None
    return Call(call) if (call := meaning.one(call_intent(state))) else None


def _already_seen(state: State, card: PartialCard) -> Line:
    return Line("bus.seen" if card.whole and card in state.used else "bus.all-seen", card=card, rank=card.rank)
