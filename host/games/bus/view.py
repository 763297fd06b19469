"""The hands, and in the middle the card to come, the pyramid or the rider's run. Every viewer sees the same."""

from collections.abc import Sequence

from host.engine.events import Event
from host.engine.view import BACK, Board, Pile, Seat
from host.games.bus.events import Judged, ToldResult
from host.games.bus.state import LAST_STOP, PYRAMID, QUESTIONS, RUN_TO_GET_OFF, State
from host.games.bus.virtual import Table
from host.language.units import reworded


def board(table: Table, viewer: str | None) -> Board:
    state = table.state
    return Board(_status(state), _centre(state), seats=tuple(_seat(state, name) for name in state.seats))


def judged(events: Sequence[Event]) -> dict[str, bool]:
    told = {event.player: event.right for event in events if isinstance(event, ToldResult)}
    return told | {event.player: event.result == "right" for event in events if isinstance(event, Judged)}


def _sips(state: State, count: int) -> str:
    return reworded("1 sip" if count == 1 else f"{count} sips", state.house.unit)


def _status(state: State) -> str:
    match state.stage:
        case "pyramid":
            return f"The pyramid · {_sips(state, state.worth)} a card"
        case "tie":
            return "The lowest card rides"
        case "ride":
            return f"The bus · {state.misses} of {LAST_STOP} misses"
    return f"Question {QUESTIONS.index(state.stage) + 1} of {len(QUESTIONS)}"


def _centre(state: State) -> tuple[Pile, ...]:
    if state.stage == "pyramid":
        faces = [card.code for card in state.pyramid] + [BACK] * (len(PYRAMID) - len(state.pyramid))
        rows = {row: [face for face, its in zip(faces, PYRAMID, strict=True) if its == row] for row in PYRAMID}
        return tuple(Pile(tuple(cards), _sips(state, state.worths[PYRAMID.index(row)])) for row, cards in rows.items())
    if state.stage == "ride":
        right = len(state.run[1:])
        shown = [Pile((card.code,), "●" * right + "○" * (RUN_TO_GET_OFF - right)) for card in state.run[-1:]]
    else:
        shown = [Pile((state.last.code,), "Last card")] if state.last else []
    call = state.called and state.called.call
    return tuple(shown) if state.over else (*shown, Pile((BACK,), f"{call.title()}?" if call else "Next card"))


def _seat(state: State, name: str) -> Seat:
    if name not in state.hands:
        return Seat(name, badges=("in next game",), playing=False)
    badges = [f"gives {gift.sips}" for gift in state.gifts if gift.giver == name]
    if name == state.rider:
        badges.append("rode the bus" if state.over else "riding")
    if name in state.skipping:
        badges.append("skipped")
    hand = state.hands[name]
    drawn = tuple(card.code for player, card in zip(state.tied, state.tie_cards, strict=False) if player == name)
    return Seat(name, tuple(card.code for card in hand), len(hand), tuple(badges), played=drawn)
