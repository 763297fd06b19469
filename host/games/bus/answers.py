"""What an answer does in Ride the Bus. With real cards a call, its card and the table's shouts come close together."""

from functools import partial

from host.engine import intents as common
from host.engine.actions import GiveTurn
from host.engine.buttons import name_taps
from host.engine.cards import PartialCard
from host.engine.catch_up import LastCardWas
from host.engine.lines import Line
from host.engine.meaning import Meaning
from host.engine.questions import Cue
from host.engine.replies import Amend, Check, Clarify, Do, Reply, Say, do, named, say
from host.engine.seats import without
from host.evening.actions import GiveSips
from host.games.bus import catching_up, facts, intents, stages
from host.games.bus.actions import Call, MakeCall, NameDrinker, PassGifts, TurnCard
from host.games.bus.questions import call_intent, call_taps, spoken_call
from host.games.bus.state import CALLS, State
from host.games.bus.virtual import Table

REACTION = 2.5  # Seconds after a card is named in which its name, spoken again, may be the table talking about it.

_RANKED = common.CardNamed | common.RankNamed | common.Shown
_CATCHING_UP = intents.Told | intents.ToldCard | intents.OnRow | intents.RowWorth | intents.Rides | LastCardWas


class CalledCard(common.CardNamed, frozen=True, kw_only=True, tag="card"):
    """A card whose call went unheard, and was asked for afterwards."""

    call: Call


def interpret(table: Table, meaning: Meaning, cue: Cue) -> Reply:
    state, call = table.state, call_in(meaning)
    if lines := facts.answer(table, meaning, cue.actor):
        return Say(tuple(lines))
    if isinstance(meaning, _CATCHING_UP) and not table.real:
        return say("told.virtual")
    if isinstance(meaning, LastCardWas):
        return catching_up.last_card(state, meaning.card, cue)
    if isinstance(meaning, intents.ToldCard):
        if meaning.name == state.player and state.called:
            return _named_card(state, meaning, cue)
        return catching_up.card_of(state, named(meaning), meaning.card, cue)
    if isinstance(meaning, intents.OnRow | intents.RowWorth):
        return catching_up.row(state, meaning)
    if isinstance(meaning, intents.Told):
        return catching_up.told(state, meaning)
    if table.real and catching_up.may_be_anothers_card(state, meaning, cue):
        return catching_up.whose_card(meaning.card, str(cue.subject))
    if state.over:
        return None
    if isinstance(meaning, intents.Rides):
        return catching_up.rides(state, named(meaning))
    if table.real and state.stage in ("pyramid", "tie") and isinstance(meaning, intents.HigherLower):
        return catching_up.before_the_ride(state)
    if state.due == "card" and state.stage == "pyramid" and isinstance(meaning, common.Player | intents.Give):
        return catching_up.unexpected_gift(state, meaning, cue)
    if state.due == "gift":
        if table.real and isinstance(meaning, _RANKED):
            return _card_while_a_gift_is_due(state, meaning.card)
        if isinstance(meaning, intents.Split):
            return _split(state, meaning)
        return _give(state, meaning, table.real) if isinstance(meaning, common.Player | intents.Give) else None
    if table.real and isinstance(meaning, _RANKED):
        return _named_card(state, meaning, cue)
    if cue.subject not in (None, state.player):
        return None
    if state.due == "call":
        return do(MakeCall(call)) if call and call in CALLS[state.stage] else None
    return _call_while_card_is_due(state, call, cue) if call and not isinstance(meaning, _RANKED) else None


def call_in(meaning: Meaning) -> Call | None:
    if isinstance(meaning, intents.Calling):
        return meaning.call
    return Call(meaning.card.suit) if meaning.card.suit else None


def _give(state: State, meaning: common.Player | intents.Give, real: bool) -> Reply:
    """Here "give Bob two sips" hands out some or all of the card's sips. More than it is worth is a ruling."""
    gift, number = state.gifts[0], meaning.number if isinstance(meaning, intents.Give) else None
    if not meaning.name:
        return Clarify(Line("who"), "player", name_taps(without(state.players, gift.giver)))
    if meaning.name == gift.giver and len(state.gifts) > 1 and state.gifts[1].giver != gift.giver and real:
        return do(GiveTurn(state.gifts[1].giver), NameDrinker(meaning.name))  # Their own pick went unheard.
    if number is None or number == gift.sips:
        return do(NameDrinker(meaning.name))
    action = NameDrinker(meaning.name, number) if number < gift.sips else GiveSips(meaning.name, number)
    return Do((action,), said=f"give {meaning.name} {number}")


def _card_while_a_gift_is_due(state: State, card: PartialCard) -> Reply:
    """Players show the cards that they discard, so one of the same rank, or one that is out already, is only that."""
    if state.is_used(card) or (state.last and card.rank is state.last.rank):
        return None
    return Do((PassGifts(), TurnCard(*card)), said=str(card.known))


def no_is_part_of_answer(table: Table, meaning: Meaning, past: bool) -> bool:
    """After "red", the words "no, seven of spades" name the card. With "it was", they correct the one before."""
    state, card = table.state, meaning.card
    if past or not (state.called and state.called.call and card.rank) or (state.last and card.rank is state.last.rank):
        return False
    return stages.is_right(state.called.call, card, state.against) is not True


def _split(state: State, meaning: intents.Split) -> Reply:
    (giver, _, sips), names, shares = state.gifts[0], meaning.who.names, list(map(int, meaning.numbers))
    if meaning.who.everyone or not names:
        names = tuple(name for name in state.players if name not in (giver, *names))
    if isinstance(meaning, intents.SplitWithRest):
        shares.append(sips - sum(shares))
    elif len(shares) <= 1:
        if not shares and (not names or sips % len(names)):
            return say("bus.uneven", sips=sips, ways=len(names))
        shares = (shares or [sips // len(names)]) * len(names)
    if len(shares) != len(names) or not 0 < sum(shares) <= sips or min(shares) < 1:
        return say("bus.wrong-share", player=giver, sips=sips)
    said = " and ".join(f"{share} to {name}" for name, share in zip(names, shares, strict=True))
    return Do(tuple(map(NameDrinker, names, shares)), said=said)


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
        return catching_up.which_suit(card)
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
    call = call_in(answer)
    if answer.card.rank:
        return answer
    return CalledCard(*named_card.card, call=call) if call and call in CALLS[state.stage] else named_card


def _already_seen(state: State, card: PartialCard) -> Line:
    return Line("bus.seen" if card.whole and card in state.used else "bus.all-seen", card=card, rank=card.rank)
