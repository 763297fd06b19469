"""What the host says about Fuck the Dealer."""

from collections.abc import Sequence

from host.dialogue.telling import drink_lines, refund_lines
from host.engine.cards import Rank
from host.engine.game import Event, Line
from host.games.dealer.state import LOSSES_TO_PASS, Outcome, State, Turn
from host.games.dealer.virtual import Table

BAD_STREAK = 3
FEW_RANKS = 6


def tell(events: Sequence[Event], table: Table) -> list[Line]:
    by_name = {event.name: event for event in events}
    lines: list[Line] = []
    for event in events:
        match event.name:
            case "cut" if table.real:
                lines.append(Line("dealer.cut-card", rank=event["rank"]))
            case "cut-lowest" if len(event["players"]) > 1:
                lines.append(Line("dealer.cut-tie", **event.fields))
            case "dealer":
                lowest = by_name["cut-lowest"]["rank"] if event["why"] == "cut" else None
                lines.append(Line(f"dealer.deals.{event['why']}", player=event["player"], rank=lowest))
            case "guessed" if not table.real and table.state.phase != "suit":
                lines.append(Line("dealer.echo", card=event["card"]))
            case "hint" if not table.real:
                lines.append(Line(f"dealer.{event['direction']}"))
            case "turned" if table.real:
                lines.append(Line("dealer.read-back", card=event["card"]))
                lines += [] if "scored" in by_name else _afterthought(table.state)
            case "refund":
                lines += refund_lines(event["charges"])
            case "scored":
                lines += [_verdict(event["turn"], event["outcome"], table.real), *drink_lines(events)]
                lines += _remarks(event, table.state)
            case "kept":
                lines.append(Line("dealer.kept", player=event["player"]))
    return lines


def _verdict(turn: Turn, outcome: Outcome, real: bool) -> Line:
    if outcome.result == "void":
        return Line("dealer.void")
    if real:
        return Line("dealer.real.first-try" if outcome.on == 1 else f"dealer.real.{outcome.result}")
    if outcome.result == "won":
        return Line("dealer.won" if outcome.on == 3 else "dealer.won.card", card=turn.card)
    near = turn.guesses[-1].card.rank is turn.card.rank
    return Line("dealer.wrong-suit" if near else "dealer.lost", card=turn.card, suit=turn.card.suit)


def _remarks(scored: Event, state: State) -> list[Line]:
    turn, outcome = scored["turn"], scored["outcome"]
    names = {"dealer": turn.dealer, "guesser": turn.guesser}
    if state.over:
        return []
    if state.cards_left == 1:
        return [Line("dealer.last-card")]
    if state.scored:  # The host is about to ask for the card, and a joke would bury the question.
        return []
    if state.streak == BAD_STREAK:
        return [Line("dealer.remark.streak", **names)]
    if outcome.on == 1:
        return [Line("dealer.remark.first-guess", **names)]
    if scored["losses"] == LOSSES_TO_PASS - 1:
        return [Line("dealer.remark.one-more", **names)]
    return [Line("dealer.remark.miss", **names)] * (scored["losses"] == 1)


def _afterthought(state: State) -> list[Line]:
    """A remark on a turn that was scored before its card was named."""
    key = "streak" if state.streak == BAD_STREAK else {1: "miss", LOSSES_TO_PASS - 1: "one-more"}.get(state.losses)
    return [Line(f"dealer.remark.{key}", dealer=state.current.dealer)] if key else []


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
    parts += [Line("dealer.left.rest", count=rest)] * bool(rest)
    unnamed = sum(not card.rank for card in state.seen)
    parts += [Line("dealer.left.unnamed", cards=unnamed)] * bool(unnamed)
    return Line("dealer.left", cards=state.cards_left, parts=parts)
