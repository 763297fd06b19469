"""The simulated table playing Fuck the Dealer with its own deck, and keeping its own count of the sips."""

import random
from collections import Counter
from collections.abc import Iterator, Sequence

from host.engine.cards import DECK, Card, Rank
from host.simulation.table import Said, Table

FAST = 0.4  # How often the dealer answers without a pause.
_WORDINGS = {
    "higher": ("higher", "higher", "go higher", "too low"),
    "lower": ("lower", "lower", "go lower", "too high"),
    "correct": ("correct", "you got it", "that's correct"),
    "wrong": ("wrong", "that's wrong"),
}


def choose(possible: list[Card], number: int, chance: random.Random) -> Card | Rank:
    """Near the middle of what is left, as a sensible guest would."""
    if number == 3:
        return chance.choice(possible)
    return sorted(possible)[int(len(possible) * chance.uniform(0.3, 0.7))].rank


def narrowed(possible: list[Card], guess: Rank, higher: bool) -> list[Card]:
    return [card for card in possible if (card.rank > guess if higher else card.rank < guess)]


def _turn(table: Table, dealer: str, guesser: str, unseen: list[Card], chance: random.Random) -> int:
    """Which guess won, or 0."""
    card, possible = unseen[0], unseen
    for number in 1, 2, 3:
        guess = choose(possible, number, chance)
        won = guess in (card, card.rank)
        answer = (
            "correct" if won else "wrong" if isinstance(guess, Card) else "higher" if card.rank > guess else "lower"
        )
        moves = (
            Said(guesser, str(guess), str(guess), guessing=True),
            Said(dealer, chance.choice(_WORDINGS[answer]), answer),
        )
        for together in [moves] if chance.random() < FAST else [moves[:1], moves[1:]]:
            table.say_together(*together)
        if won:
            return number
        if isinstance(guess, Rank):
            possible = narrowed(possible, guess, answer == "higher")
    return 0


def play_real(table: Table, seats: Sequence[str], chance: random.Random, sips: Counter[str]) -> Iterator[None]:
    """Yields after each turn. The first seat deals first."""
    deck = chance.sample(DECK, len(DECK))
    dealer = guesser = seats[0]
    losses = 0
    while deck:
        guesser = next(name for name in [*seats, *seats][seats.index(guesser) + 1 :] if name != dealer)
        won = _turn(table, dealer, guesser, deck, chance)
        sips[dealer if won else guesser] += (2, 4, 2, 1)[won]
        losses = 0 if won else losses + 1
        card = deck.pop(0)
        if deck and won != 3:
            table.say(dealer, str(card.suit if won else card))
        if deck and losses == 3:
            heir = chance.choice([name for name in seats if name != dealer])
            table.say(dealer, heir)
            dealer, guesser, losses = heir, heir, 0
        yield
