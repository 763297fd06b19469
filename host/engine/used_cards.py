"""Keeping count of a real deck, some of whose used cards went by unnamed."""

from host.engine.cards import DECK, PartialCard, Rank, Suit
from host.engine.events import Log, MarkedGone
from host.engine.lines import Refused

Cards = tuple[PartialCard, ...]


def left_of_rank(used: Cards, rank: Rank) -> int:
    return max(len(Suit) - sum(card.rank is rank for card in used), 0)


def is_used(used: Cards, card: PartialCard) -> bool:
    return bool(card.rank and not left_of_rank(used, card.rank)) or bool(card.whole and card in used)


def renamed(used: Cards, old: PartialCard, new: PartialCard) -> Cards:
    """The latest card that was known as `old` is `new`."""
    place = next((place for place in reversed(range(len(used))) if used[place] == old), None)
    return used if place is None else (*used[:place], new, *used[place + 1 :])


def with_gone(used: Cards, gone: Cards, log: Log) -> Cards:
    """A card that went by unnamed is likelier to be one of these than a further card is."""
    fresh = []
    for place, card in enumerate(gone):
        as_often = sum(each.rank is card.rank for each in gone[: place + 1])
        if as_often > len(Suit):
            raise Refused("marked-gone.too-many", rank=card.rank)
        of_its_rank = sum(each.rank is card.rank for each in used)
        if card in used if card.suit else of_its_rank >= as_often:
            continue
        fresh.append(card)
        vaguer = (PartialCard(card.rank), PartialCard()) if card.suit else (PartialCard(),)
        old = next((each for each in vaguer if each in used), None)
        used = (card, *used) if old is None else renamed(used, old, card)
    if not fresh:
        raise Refused("marked-gone.already")
    if len(used) >= len(DECK):
        raise Refused("marked-gone.none-left")
    log.append(MarkedGone(tuple(fresh)))
    return used
