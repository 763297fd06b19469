"""The face-up cards by rank, and the range that is still possible."""

from collections.abc import Sequence

from host.engine.events import Event
from host.engine.view import BACK, Board, Pile, Seat
from host.games.dealer.events import TurnScored
from host.games.dealer.state import LOSSES_TO_PASS, State
from host.games.dealer.virtual import Table

_ARROWS = {"higher": "▲", "lower": "▼", "wrong": "✗"}


def board(table: Table, viewer: str | None) -> Board:
    state = table.state
    turn = state.turn
    row = tuple(
        Pile(
            tuple(card.code for card in state.seen if card.rank is rank),
            rank.code,
            possible=bool(state.left_of_rank(rank)) and (turn is None or state.fits_hints(rank, turn)),
        )
        for rank in state.ranks
    )
    centre = [Pile((state.seen[-1].code,), "Last card")] if state.seen and state.seen[-1].rank else []
    if turn and not state.over:
        trail = (f"{g.card.rank.code if g.card.rank else '?'}{_ARROWS.get(g.answer or '', '')}" for g in turn.guesses)
        centre.append(Pile((BACK,), "  ".join(trail) or "This turn"))
    status = f"{state.cards_left} {'card' if state.cards_left == 1 else 'cards'} left"
    if state.last_turns is not None:
        status += " · last round"
    cut = {name: (f"{rank.code}?",) for name, rank in zip(state.cutting, state.cuts, strict=False)}
    seats = tuple(Seat(name, cut.get(name, ()), badges=_badges(state, name)) for name in state.seats)
    return Board(status, tuple(centre), row, seats)


def judged(events: Sequence[Event]) -> dict[str, bool]:
    scored = (event for event in events if isinstance(event, TurnScored) and event.outcome.result != "void")
    return {event.turn.guesser: event.outcome.result == "won" for event in scored}


def _badges(state: State, name: str) -> tuple[str, ...]:
    if state.turn and name == state.turn.dealer:
        return ("dealer " + "●" * state.losses + "○" * (LOSSES_TO_PASS - state.losses),)
    return ("skipped",) if name in state.skipping else ()
