"""What the host says about Fuck the Dealer."""

from collections.abc import Sequence
from itertools import takewhile
from typing import assert_never

from host.engine.cards import Rank
from host.engine.drinks import drink_lines, refund_lines
from host.engine.events import DrinksForEarlierTurn, Event, Hint, NewDealer, Refund
from host.engine.lines import Line
from host.games.dealer.events import CardCut, DealerEvent, DeckKept, Guessed, LowestCut, Turned, TurnScored
from host.games.dealer.state import Outcome, Turn
from host.games.dealer.virtual import Table

FEW_RANKS = 6


def tell(events: Sequence[Event], table: Table) -> list[Line]:
    return [line for event in events if isinstance(event, DealerEvent) for line in _told(event, events, table)]


def _told(event: DealerEvent, events: Sequence[Event], table: Table) -> list[Line]:
    match event:
        case CardCut(player, rank, out_of_order):
            return [
                Line("dealer.cut-named" if out_of_order else "dealer.cut-card", player=player, rank=rank)
            ] * table.real
        case LowestCut(players, rank):
            return [Line("dealer.cut-tie", players=players, rank=rank)] if len(players) > 1 else []
        case NewDealer(player, why):
            lowest = next((each.rank for each in reversed(events) if isinstance(each, LowestCut)), None)
            return [Line(f"dealer.deals.{why}", player=player, rank=lowest)]
        case Guessed(card):
            return [] if table.real or table.state.phase == "suit" else [Line("dealer.echo", card=card, guess=card)]
        case Hint(direction):
            return [] if table.real else [Line(f"dealer.{direction}")]
        case Turned() if Guessed in map(type, events):  # A card read back now would sound like the guess.
            return []
        case Turned(card):
            return [Line("dealer.read-back", card=card)] if table.real else []
        case Refund(charges):
            return refund_lines(charges)
        case TurnScored(turn, outcome):
            place = next(place for place, each in enumerate(events) if each is event)
            own = list(takewhile(lambda each: not isinstance(each, TurnScored), events[place + 1 :]))
            late = DrinksForEarlierTurn() in events and outcome.result != "void"
            return [_late(turn, outcome) if late else _verdict(turn, outcome, table.real), *drink_lines(own)]
        case DeckKept(player):
            return [Line("dealer.kept", player=player)]
        case _:
            assert_never(event)


def _late(turn: Turn, outcome: Outcome) -> Line:
    return Line(f"dealer.late.{outcome.result}", guesser=turn.guesser, nth=Line(f"dealer.nth.{outcome.on or 1}"))


def _verdict(turn: Turn, outcome: Outcome, real: bool) -> Line:
    if outcome.result == "void":
        return Line("dealer.void")
    if real:
        return Line(
            "dealer.real.first-try" if outcome.on == 1 else f"dealer.real.{outcome.result}", guesser=turn.guesser
        )
    if outcome.result == "won":
        return Line({1: "dealer.won.first", 2: "dealer.won.card", 3: "dealer.won"}[outcome.on], card=turn.card)
    near = turn.guesses[-1].card.rank is turn.card.rank
    return Line("dealer.wrong-suit" if near else "dealer.lost", card=turn.card, suit=turn.card.suit)


def _so_many(count: int, ranks: list[Rank]) -> Line:
    if len(ranks) == 1 and count:
        return Line("dealer.left.last" if count == 1 else "dealer.left.single", count=count, ranks=ranks)
    return Line(f"dealer.left.{count}", ranks=ranks)


def left(table: Table) -> Line:
    state = table.state
    counts = {rank: state.left_of_rank(rank) for rank in state.ranks}
    remaining = [rank for rank, count in counts.items() if count]
    if len(set(counts.values())) == 1:
        return Line("dealer.left.even", cards=state.cards_left)
    # Grouped by how many are left, and the biggest group goes unnamed: thirteen counts are too many to hear.
    groups = {n: [rank for rank in counts if counts[rank] == n] for n in sorted(set(counts.values()), reverse=True)}
    rest = 0 if len(remaining) <= FEW_RANKS else max(groups, key=lambda count: len(groups[count]))
    parts = [_so_many(count, ranks) for count, ranks in groups.items() if count != rest]
    if rest:
        parts.append(Line("dealer.left.rest", count=rest))
    if unnamed := sum(not card.rank for card in state.seen):
        parts.append(Line("dealer.left.unnamed", cards=unnamed))
    return Line("dealer.left", cards=state.cards_left, parts=parts)
