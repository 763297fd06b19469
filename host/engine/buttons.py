"""The usual buttons. Each carries what it means, so nothing that is tapped is ever parsed."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache

from host.engine import intents
from host.engine.cards import Card, Rank, Suit
from host.engine.meaning import AboutCard, AboutPlayers, AboutPlayersCard, Meaning, Who
from host.engine.view import HAND, Tap


def taps(*meanings: Meaning) -> tuple[Tap, ...]:
    """Each labelled with its intent's name."""
    return tuple(Tap(meaning.intent.replace("-", " ").capitalize(), meaning) for meaning in meanings)


def headed(section: str, buttons: Iterable[Tap]) -> tuple[Tap, ...]:
    return tuple(replace(each, section=section) for each in buttons)


def name_taps(names: Iterable[str], intent: type[AboutPlayers] = intents.Player, group: str = "") -> tuple[Tap, ...]:
    return tuple(Tap(name, intent(Who.of(name)), group) for name in names)


def number_taps(numbers: Iterable[int]) -> tuple[Tap, ...]:
    return tuple(Tap(str(number), intents.Number(number)) for number in numbers)


def rank_taps(ranks: Iterable[Rank], group: str = "") -> tuple[Tap, ...]:
    return tuple(Tap(rank.code, intents.RankNamed(rank), group) for rank in ranks)


def suit_taps(
    suits: Iterable[Suit] = Suit, intent: type[AboutCard | AboutPlayersCard] = intents.SuitNamed, group: str = ""
) -> tuple[Tap, ...]:
    return tuple(Tap(f"{suit.symbol} {suit.title()}", intent(suit=suit), group) for suit in suits)


def card_taps(ranks: Iterable[Rank], intent: type[AboutCard | AboutPlayersCard] = intents.CardNamed) -> tuple[Tap, ...]:
    return rank_taps(ranks, "rank") + suit_taps(Suit, intent, "suit")


@cache  # Every phone's hand is made again at every tap.
def _hand_tap(card: Card, intent: type[AboutCard]) -> Tap:
    return Tap(card.code, intent(*card), HAND)


def hand_taps(cards: Iterable[Card], intent: type[AboutCard]) -> tuple[Tap, ...]:
    return tuple(_hand_tap(card, intent) for card in cards)
