"""What an answer does in Ride the Bus. With real cards a call, its card and the table's shouts come close together."""

from functools import partial

from host.engine import intents as common
from host.engine.buttons import suit_taps
from host.engine.cards import PartialCard
from host.engine.lines import Line
from host.engine.meaning import Meaning
from host.engine.questions import Cue
from host.engine.replies import Amend, Check, Clarify, Do, Reply, Say, do, named, say
from host.evening.actions import GiveSips
from host.games.bus import facts, intents
from host.games.bus.actions import Call, MakeCall, NameDrinker, TurnCard
from host.games.bus.questions import call_intent, call_taps, spoken_call
from host.games.bus.state import CALLS, State
from host.games.bus.virtual import Table

REACTION = 2.5  # Seconds after a card is named in which its name, spoken again, may be the table talking about it.

_RANKED = common.CardNamed | common.RankNamed | common.Shown


class CalledCard(common.CardNamed, frozen=True, kw_only=True, tag="card"):
    """A card whose call went unheard, and was asked for afterwards."""

    call: Call


def interpret(table: Table, meaning: Meaning, cue: Cue) -> Reply:
    state, call = table.state, _call_in(meaning)
    if lines := facts.answer(table, meaning, cue.actor):
        return Say(tuple(lines))
    if state.over:
        return None
    if state.due == "gift":
        return _give(state, meaning) if isinstance(meaning, common.Player | intents.Give) else None
    if table.real and isinstance(meaning, _RANKED):
        return _named_card(state, meaning, cue)
    if state.due == "call":
        return do(MakeCall(call)) if call and call in CALLS[state.stage] else None
    return _call_while_card_is_due(state, call, cue) if call and not isinstance(meaning, _RANKED) else None


def _call_in(meaning: Meaning) -> Call | None:
    if isinstance(meaning, intents.Calling):
        return meaning.call
    return Call(meaning.card.suit) if meaning.card.suit else None


def _give(state: State, meaning: common.Player | intents.Give) -> Do:
    """Here "give Bob two sips" hands out the card's sips if it is worth two, and is otherwise a ruling."""
    if isinstance(meaning, common.Player) or meaning.number is None or meaning.number == state.gifts[0].sips:
        return do(NameDrinker(named(meaning)))
    return Do((GiveSips(named(meaning), meaning.number),), said=f"give {meaning.name} {meaning.number}")


def _call_while_card_is_due(state: State, call: Call, cue: Cue) -> Reply:
    """After "red", a bare "black" may be a change of mind, so it is checked. "It's black" is the card's colour."""
    if not (state.called and state.called.call):
        return None
    if call is state.called.call and cue.spoken:
        return None
    if call is state.called.call or (cue.padded and not cue.confirmed) or call not in CALLS[state.stage]:
        return say("bus.card-first")
    if not cue.confirmed:
        return Check(Line("bus.change-call", player=state.player, call=spoken_call(call)))
    return Amend(MakeCall, lambda _: MakeCall(call), not_past=TurnCard)


def _named_card(state: State, meaning: Meaning, cue: Cue) -> Reply:
    card, call = meaning.card, meaning.call if isinstance(meaning, CalledCard) else None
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
        return Clarify(
            Line("bus.which-call", player=state.player), kind, call_taps(state), partial(_with_call, state, meaning)
        )
    if state.is_used(card) and not cue.confirmed:
        return Check(_already_seen(state, card), expect="card")
    if call:
        return Do((MakeCall(call), TurnCard(*card)), said=f"{call} and {card.known}")
    return Do((TurnCard(*card),), said=str(card.known))


def _with_call(state: State, named_card: Meaning, answer: Meaning) -> Meaning:
    """Another card in answer replaces the first, whose call is then asked for again."""
    call = _call_in(answer)
    if answer.card.rank:
        return answer
    return CalledCard(*named_card.card, call=call) if call and call in CALLS[state.stage] else named_card


def _already_seen(state: State, card: PartialCard) -> Line:
    return Line("bus.seen" if card.whole and card in state.used else "bus.all-seen", card=card, rank=card.rank)
