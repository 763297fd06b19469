"""What the table has yet to hear, when some moves turn out to have gone another way."""

from collections import Counter
from collections.abc import Iterable, Sequence

from host.engine.events import (
    Drink,
    DrinksForEarlierTurn,
    End,
    Event,
    Finish,
    Log,
    NewDealer,
    Out,
    PassedOver,
    Points,
    Pour,
    Refund,
)

Owed = Drink | Points | Finish
_LASTING = End | NewDealer | Out | Pour | PassedOver


def _net(events: Iterable[Event]) -> Counter[Owed]:
    owed = Counter[Owed]()
    for event in events:
        if isinstance(event, Owed):
            owed[event] += 1
        elif isinstance(event, Refund):
            owed.subtract(charge for charge in event.charges if isinstance(charge, Owed))
    return owed


def news(told: Sequence[Event], logs: Sequence[Log]) -> tuple[Event, ...]:
    """`logs` has the events of each action that is made in place of what was `told`. Drinks that stand are left out."""
    change = _net(event for log in logs for event in log)
    change.subtract(_net(told))
    found: Log = []
    for log in reversed(logs):  # Of two equal drinks, the earlier is the one that was told.
        fresh = [event for event in log if isinstance(event, Owed) and change[event] > 0]
        change.subtract(fresh)
        is_last = log is logs[-1]
        if fresh or (is_last and not _net(log)):
            kept = [event for event in log if event in fresh or not isinstance(event, Owed | Refund)]
            found[:0] = kept if is_last else [DrinksForEarlierTurn(), *kept]
        else:
            found[:0] = [event for event in log if isinstance(event, _LASTING) and event not in told]
    cancelled = tuple((-change).elements())
    return (Refund(cancelled), *found) if cancelled else tuple(found)
