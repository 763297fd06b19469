"""What the host is waiting for in Ride the Bus."""

from dataclasses import replace

from host.engine import intents as common
from host.engine.buttons import card_taps, name_taps, rank_taps, suit_taps
from host.engine.cards import PartialCard, Rank
from host.engine.lines import Line
from host.engine.meaning import Meaning
from host.engine.questions import Listening, Question
from host.engine.seats import without
from host.engine.view import Tap
from host.games.bus import intents
from host.games.bus.actions import Call
from host.games.bus.state import CALLS, PYRAMID, State
from host.games.bus.virtual import Table

REAL_REACH = 3  # A call may be corrected after its card, and a card after the next call or its gifts.
_CALLING = {"colour": intents.Colour, "higher-lower": intents.HigherLower, "inside-outside": intents.InsideOutside}


def questions(table: Table) -> tuple[Question]:
    state = table.state
    asked = _gift(state) if state.due == "gift" else _card(state) if state.due == "card" else _call(table)
    if table.real:
        asked = replace(asked, kind="bus-real-give" if state.due == "gift" else asked.kind, reach=REAL_REACH)
    return (asked,)


def call_intent(state: State) -> str:
    """The name of the intent that answers this stage's question, and of the kind of that question."""
    return "higher-lower" if state.stage == "ride" else state.stage


def call_taps(state: State) -> tuple[Tap, ...]:
    intent = call_intent(state)
    if intent == "suit":
        return suit_taps()
    return tuple(Tap(call.title(), _CALLING[intent](call)) for call in CALLS[state.stage])


def spoken_call(call: Call) -> Line:
    return Line(f"bus.call.{call}")


def spoken_card(card: PartialCard) -> Line:
    return Line("bus.the-card", card=card) if card.suit else Line("bus.a-rank", rank=card.rank)


def _call(table: Table) -> Question:
    state = table.state
    kind = (
        f"bus-real-{call_intent(state)}" if table.real else "bus-suit" if state.stage == "suit" else call_intent(state)
    )
    key: str = "pair" if len(set(state.against)) < len(state.against) else state.stage
    if state.stage == "ride" and not state.misses and len(state.run) == 1:
        key = "first-call"
    if state.against_for(state.player) is None:
        key = "unknown.inside" if state.stage == "inside-outside" else "unknown.higher"
    fields = {"ranks": state.against[:1] if key == "pair" else state.against}
    return Question(kind, f"bus.{key}", state.player, fields, call_taps(state))


def _card(state: State) -> Question:
    """Only ever asked of a table with its own deck."""

    def plausible(meaning: Meaning) -> bool:
        return not state.is_used(meaning.card)

    offered = card_taps(Rank) if state.needs_suit else rank_taps(Rank)
    if state.called and state.called.call:
        fields = {"call": spoken_call(state.called.call)}
        listening = Listening(plausible=plausible, patient=True, reminder=bool(state.last))
        return Question("bus-card", "bus.card", state.player, fields, offered, listening)
    listening = Listening(plausible=plausible)
    if state.stage == "pyramid":
        turned = len(state.pyramid)
        key = "row" if not turned or PYRAMID[turned] != PYRAMID[turned - 1] else "pyramid"
        return Question("bus-pyramid", f"bus.{key}", None, {"sips": state.worth}, offered, listening)
    key = "unasked" if state.called else "draw" if state.stage == "tie" else "first-card"
    return Question("bus-cards", f"bus.{key}", state.player, taps=offered, listening=listening)


def _gift(state: State) -> Question:
    giver, _, sips = state.gifts[0]
    listening = Listening(plausible=lambda meaning: not isinstance(meaning, common.Player) or meaning.name != giver)
    others = without(state.players, giver)
    splitting = (Tap("Just one to…", intents.Give(number=1)),) if sips > 1 and len(others) > 1 else ()
    return Question("bus-give", "bus.give", giver, {"sips": sips}, (*name_taps(others), *splitting), listening)
