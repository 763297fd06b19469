"""Hands, plays and blinds. An unturned blind is a card's back, and a suitor's hand shows no gap."""

from host.engine.view import BACK, Board, Pile, Seat
from host.games.blind.state import State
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
    return Board(" · ".join(status), tuple(centre), seats=tuple(_seat(table, name) for name in state.seats))


def _seat(table: Table, name: str) -> Seat:
    state = table.state
    if name not in state.counts:
        return Seat(name, badges=("out" if name in state.out else "in next round",), playing=False)
    down = () if state.over else table.plays.get(name, ())
    held = () if table.real else tuple(card.code for card in table.hand(name) if card not in down)
    played = tuple(card.rank.code + card.suit.symbol for card in down)
    return Seat(
        name, held, state.counts[name], (*_badges(state, name), *([f"plays {' '.join(played)}"] if played else []))
    )


def _badges(state: State, name: str) -> list[str]:
    if state.over:
        return ["lost"] if name == state.loser else []
    bet = state.round.bets.get(name)
    badges = {
        "suitor": name == state.round.suitor,
        "victim": name == state.victim,
        "skipped": name in state.round.skipped,
        "may bet": state.betting_open and name in state.yet_to_bet,
        f"bets {bet and bet.symbol}": bool(bet),
        "all in": name in state.round.all_in,
    }
    return [badge for badge, worn in badges.items() if worn]
