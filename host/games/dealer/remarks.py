"""What is worth a remark in Fuck the Dealer, the rarest first."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import takewhile

from host.engine.events import Refund
from host.engine.game import PastMove
from host.engine.lines import Line
from host.games.dealer.events import Turned, TurnScored
from host.games.dealer.state import LOSSES_TO_PASS
from host.games.dealer.virtual import Table

HABIT = 3  # Times running.
BAD_STREAK, LONG_RUN = 4, 12


def _running(turns: Sequence[TurnScored], holds: Callable[[TurnScored], bool]) -> int:
    return len(list(takewhile(holds, turns)))


def _won(scored: TurnScored) -> bool:
    return scored.outcome.result == "won"


def _scored(past: Iterable[PastMove[Table]]) -> Iterator[TurnScored]:
    """A turn that was scored again counts only as it was the second time."""
    replaced = False
    for events, _ in past:
        for event in events:
            if isinstance(event, TurnScored):
                if not replaced:
                    yield event
                replaced = Refund in map(type, events)


def remarks(past: Iterable[PastMove[Table]]) -> Iterator[Line]:
    moments = iter(past)
    events, table = latest = next(moments)
    state, scored = table.state, TurnScored in map(type, events)
    if scored and state.cards_left == 1:
        yield Line("dealer.last-card")
    if scored and Refund not in map(type, events):
        yield from _on_the_turn(list(_scored([latest, *moments])), table)
    turned = scored or Turned in map(type, events)
    if turned and state.seen and (rank := state.seen[-1].rank) and not state.left_of_rank(rank):
        yield Line("dealer.remark.last-of-rank", rank=rank)


def _on_the_turn(turns: list[TurnScored], table: Table) -> Iterator[Line]:
    state, last, turn = table.state, turns[0], turns[0].turn
    names = {"dealer": turn.dealer, "guesser": turn.guesser}
    theirs = [each for each in turns if each.turn.guesser == turn.guesser]
    first_tries = sum(each.outcome.on == 1 for each in theirs)
    if last.outcome.on == 1 and first_tries > 1:
        yield Line("dealer.remark.first-guess-again", count=first_tries, **names)
    if _won(last) and (misses := _running(theirs[1:], lambda each: not _won(each))) >= HABIT:
        yield Line("dealer.remark.comeback", count=misses, **names)
    opener = turn.guesses[0].rank
    same = _running(theirs, lambda each: each.turn.guesses[0].rank is opener and each.outcome.on != 1)
    if opener and same >= HABIT:
        yield Line("dealer.remark.same-guess", rank=opener, count=same, **names)
    if (catches := _running(theirs, lambda each: _won(each) and each.turn.dealer == turn.dealer)) >= HABIT:
        yield Line("dealer.remark.catches", count=catches, **names)
    if state.streak >= BAD_STREAK:
        yield Line("dealer.remark.streak", count=state.streak, **names)
    if state.run >= LONG_RUN and last.losses < LOSSES_TO_PASS:
        key = "one-more" if last.losses == LOSSES_TO_PASS - 1 else "long-run"
        yield Line(f"dealer.remark.{key}", count=state.run, **names)
    if last.outcome.on == 1 and first_tries == 1:
        yield Line("dealer.remark.first-guess", **names)
    if last.losses == 1:
        yield Line("dealer.remark.miss", **names)


def current_round(table: Table) -> int:
    """A round is one turn for everyone but the dealer."""
    return len(table.state.seen) // max(len(table.state.seats) - 1, 1) + 1
