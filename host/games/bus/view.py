"""The hands, and in the middle the card to come, the pyramid or the rider's run. Every viewer sees the same."""

from host.engine.view import BACK, Board, Pile, Seat
from host.games.bus.state import LAST_STOP, PYRAMID, QUESTIONS, RUN_TO_GET_OFF, State
from host.games.bus.virtual import Table


def board(table: Table, viewer: str | None) -> Board:
    state = table.state
    return Board(_status(state), _centre(state), seats=tuple(_seat(state, name) for name in state.seats))


def _status(state: State) -> str:
    match state.stage:
        case "pyramid":
            return f"The pyramid · {len(state.pyramid)} of {len(PYRAMID)} turned"
        case "tie":
            return "The lowest card rides"
        case "ride":
            return f"The bus · {state.misses} of {LAST_STOP} misses"
    return f"Question {QUESTIONS.index(state.stage) + 1} of {len(QUESTIONS)}"


def _centre(state: State) -> tuple[Pile, ...]:
    if state.stage == "pyramid":
        faces = [card.code for card in state.pyramid] + [BACK] * (len(PYRAMID) - len(state.pyramid))
        rows = {sips: [face for face, worth in zip(faces, PYRAMID, strict=True) if worth == sips] for sips in PYRAMID}
        return tuple(Pile(tuple(row), "1 sip" if sips == 1 else f"{sips} sips") for sips, row in rows.items())
    if state.stage == "tie":
        faces = [card.code for card in state.tie_cards] + [BACK] * (len(state.tied) - len(state.tie_cards))
        return tuple(Pile((face,), name) for name, face in zip(state.tied, faces, strict=True))
    if state.stage == "ride":
        faces = [card.code for card in state.run] + [BACK] * (RUN_TO_GET_OFF + 1 - len(state.run))
        return (Pile(tuple(faces), f"{len(state.run[1:])} of {RUN_TO_GET_OFF} right"),)
    last = (Pile((state.last.code,), "Last card"),) if state.last else ()
    call = state.called and state.called.call
    return last if state.over else (*last, Pile((BACK,), f"{call.title()}?" if call else "Next card"))


def _seat(state: State, name: str) -> Seat:
    if name not in state.hands:
        return Seat(name, badges=("in next game",), playing=False)
    badges = [f"gives {gift.sips}" for gift in state.gifts if gift.giver == name]
    if name == state.rider:
        badges.append("rode the bus" if state.over else "riding")
    if name in state.skipping:
        badges.append("skipped")
    hand = state.hands[name]
    return Seat(name, tuple(card.code for card in hand), len(hand), tuple(badges))
