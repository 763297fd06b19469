"""Hands, plays and blinds.

An unturned blind is a card's back, and a suitor's hand shows no gap. Of a player with a phone, others see only how
many cards they hold, and whether they have played.
"""

from collections.abc import Sequence

from host.engine.cards import Card
from host.engine.events import Event
from host.engine.view import BACK, Board, Pile, Seat
from host.games.blind.events import Result
from host.games.blind.virtual import Table


def board(table: Table, viewer: str | None) -> Board:
    state = table.state
    centre = [Pile((showing.card.code,), "Last blind") for showing in state.last]
    if not state.over and not state.tied:
        turned = [*state.round.settled, *([state.round.open] if state.round.open else [])]
        faces = [showing.card.code for showing in turned] + [BACK] * (state.round.blinds - len(turned))
        centre += [Pile((face,), "Blind") for face in faces]
    status = [f"Round {state.round.number}"]
    status += [f"{state.cup} in the cup"] if state.cup else []
    status += ["last round"] if state.last_round else []
    undecided = table.undecided if state.betting_open else ()
    missed = {name for showing in state.last for name in showing.missed}
    plays = dict(table.plays) if state.betting_open else {}
    if table.pick and viewer and viewer == state.round.suitor and state.betting_open:
        plays[viewer] = (table.pick,)
    seats = (_seat(table, name, viewer, plays.get(name, ()), name in missed, name in undecided) for name in state.seats)
    return Board(" · ".join(status), tuple(centre), seats=tuple(seats))


def judged(events: Sequence[Event]) -> dict[str, bool]:
    """With two blinds, right is matching both."""
    showings = [event.showing for event in events if isinstance(event, Result)]
    missed = {name for showing in showings for name in showing.missed}
    return {name: name not in missed for showing in showings for name in showing.players}


def _seat(table: Table, name: str, viewer: str | None, down: tuple[Card, ...], missed: bool, may_bet: bool) -> Seat:
    state, hidden = table.state, name in table.private and name != viewer and not table.real
    if down:
        played = (BACK,) * min(len(down), state.round.blinds) if hidden else tuple(card.code for card in down)
    else:
        played = tuple(card.code for card in table.shown.get(name, ()))
    safe = not missed if played and not down else None
    if name not in state.counts:
        return Seat(name, (), None, ("out" if name in state.out else "in next round",), False, played, safe)
    hand = () if table.real or hidden else table.hand(name)
    # On its own phone a hand stays whole, so that no card moves under a thumb.
    held = tuple(card.code for card in hand if card not in down or name == viewer)
    return Seat(name, held, state.counts[name], _badges(table, name, hidden, may_bet), True, played, safe)


def _badges(table: Table, name: str, hidden: bool, may_bet: bool) -> tuple[str, ...]:
    state = table.state
    if state.over:
        return ("lost",) if name == state.loser else ()
    bet = state.round.bets.get(name)
    badges = {
        "suitor": name == state.round.suitor,
        "victim": name == state.victim,
        "skipped": name in state.round.skipped,
        "may bet": may_bet,
        f"bets {bet and bet.symbol}": bool(bet) and not hidden,
        "all in": name in state.round.all_in and not hidden,
    }
    return tuple(badge for badge, worn in badges.items() if worn)
