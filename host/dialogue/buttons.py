"""The usual buttons. Each carries what it means, so nothing that is tapped is ever parsed."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache

from host.engine.cards import Card, Rank, Suit
from host.engine.meaning import Meaning
from host.engine.view import HAND, Tap


def tap(label: str, intent: str, **values: object) -> Tap:
    return Tap(label, Meaning.of(intent, **values))


def taps(*intents: str) -> tuple[Tap, ...]:
    return tuple(tap(intent.replace("-", " ").capitalize(), intent) for intent in intents)


def headed(section: str, buttons: Iterable[Tap]) -> tuple[Tap, ...]:
    return tuple(replace(each, section=section) for each in buttons)


def name_taps(names: Iterable[str], intent: str = "player", group: str = "") -> tuple[Tap, ...]:
    return tuple(Tap(name, Meaning.of(intent, name=name), group) for name in names)


def number_taps(numbers: Iterable[int]) -> tuple[Tap, ...]:
    return tuple(tap(str(number), "number", number=number) for number in numbers)


def rank_taps(ranks: Iterable[Rank], group: str = "") -> tuple[Tap, ...]:
    return tuple(Tap(rank.code, Meaning.of("rank", rank=rank), group) for rank in ranks)


def suit_taps(suits: Iterable[Suit] = Suit, intent: str = "suit", group: str = "") -> tuple[Tap, ...]:
    return tuple(Tap(f"{suit.symbol} {suit.title()}", Meaning.of(intent, suit=suit), group) for suit in suits)


def card_taps(ranks: Iterable[Rank], intent: str = "card") -> tuple[Tap, ...]:
    return rank_taps(ranks, "rank") + suit_taps(Suit, intent, "suit")


@cache  # Every phone's hand is made again at every tap.
def _hand_tap(card: Card) -> Tap:
    return Tap(card.code, Meaning.of("played", rank=card.rank, suit=card.suit), HAND)


def hand_taps(cards: Iterable[Card]) -> tuple[Tap, ...]:
    return tuple(map(_hand_tap, cards))
