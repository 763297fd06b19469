"""The simulated table playing Ride the Bus. With its own deck it does its own judging, and keeps its own count."""

import random
from collections import Counter
from collections.abc import Sequence

from host.dialogue.screens import views
from host.engine.cards import DECK, Card, Rank, Suit
from host.simulation.table import Said, Table

FAST = 0.3  # How often a card is named straight after its call.
_WORTH = (1, 1, 1, 1, 2, 2, 2, 3, 3, 4)


def play_virtual(table: Table, chance: random.Random) -> None:
    """The guests say aloud one of the answers on the screen."""
    conversation = table.host.conversation
    while conversation.state.step.evening.stage == "playing":
        view = views.view(conversation)
        assert view.player
        labels = (conversation.book.label(tap.meaning) for tap in view.taps)  # A button that only asks more has none.
        table.say(view.player, chance.choice([label for label in labels if label]))


def _true_calls(card: Card, ranks: Sequence[Rank]) -> set[str]:
    true = {"red" if card.suit in (Suit.HEARTS, Suit.DIAMONDS) else "black", str(card.suit)}
    if ranks and card.rank not in ranks:
        true.add("higher" if card.rank > ranks[0] else "lower")
        true.add("inside" if min(ranks) < card.rank < max(ranks) else "outside")
    return true


def _sensible(ranks: Sequence[Rank]) -> str:
    if len(ranks) == 1:
        return "higher" if ranks[0] < Rank.EIGHT else "lower"
    return "inside" if max(ranks) - min(ranks) > 4 else "outside"


class RealGame:
    """The first seat turns the cards."""

    def __init__(self, table: Table, seats: Sequence[str], chance: random.Random) -> None:
        self._table, self._seats, self._chance = table, seats, chance
        self._deck = chance.sample(DECK, len(DECK))
        self._hands: dict[str, list[Card]] = {name: [] for name in seats}
        self._in_play: list[Card] = []
        self.sips: Counter[str] = Counter()

    def play(self) -> str | None:
        """Gives the rider."""
        self._questions()
        self._pyramid()
        if rider := self._rider():
            self._ride(rider)
        return rider

    def _draw(self) -> Card:
        if not self._deck:
            rest = [card for card in DECK if card not in self._in_play]
            self._deck = self._chance.sample(rest, len(rest))
        return self._deck.pop()

    def _turn(self) -> Card:
        card = self._draw()
        self._table.say(self._seats[0], str(card))
        return card

    def _call(self, player: str, call: str, against: Sequence[Rank]) -> tuple[Card, bool]:
        card = self._draw()
        moves = Said(player, call, call, guessing=True), Said(self._seats[0], str(card), str(card))
        for together in [moves] if self._chance.random() < FAST else [moves[:1], moves[1:]]:
            self._table.say_together(*together)
        right = call in _true_calls(card, against)
        if not right:
            self.sips[player] += 1
        return card, right

    def _questions(self) -> None:
        for number in range(4):
            for player, hand in self._hands.items():
                against = [card.rank for card in hand] if number in (1, 2) else []
                call = _sensible(against) if against else self._chance.choice([*Suit] if number else ["red", "black"])
                hand.append(self._call(player, str(call), against)[0])

    def _pyramid(self) -> None:
        for worth in _WORTH:
            if not any(self._hands.values()):
                return
            rank = self._turn().rank
            for player, hand in self._hands.items():
                if held := sum(card.rank is rank for card in hand):
                    hand[:] = [card for card in hand if card.rank is not rank]
                    drinker = self._chance.choice([name for name in self._seats if name != player])
                    self._table.say(player, drinker)
                    self.sips[drinker] += worth * held

    def _rider(self) -> str | None:
        most = max(map(len, self._hands.values()))
        level = [name for name, hand in self._hands.items() if len(hand) == most]
        while most and len(level) > 1:
            self._in_play = []
            for _ in level:
                self._in_play.append(self._turn())
            lowest = min(card.rank for card in self._in_play)
            level = [name for name, card in zip(level, self._in_play, strict=True) if card.rank is lowest]
        return level[0] if most else None

    def _ride(self, rider: str) -> None:
        self._in_play = []
        self._in_play = [self._turn()]
        run = misses = 0
        while run < 4 and misses < 10:
            against = [self._in_play[0].rank]
            card, right = self._call(rider, _sensible(against), against)
            self._in_play, run, misses = [card], run + 1 if right else 0, misses + (not right)
