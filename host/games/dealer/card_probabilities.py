"""How likely some guesses and answers are, over every rank that the hidden card may have."""

from functools import lru_cache
from typing import NamedTuple

from host.engine.cards import PartialCard, Rank
from host.games.dealer.state import Guess, State

WILD_GUESS = 0.05  # One that the hints rule out.
FALSE_HINT, FALSE_VERDICT = 0.015, 0.003  # Said or heard wrongly.
USED_UP = 0.1  # Cards. A rank that seems to be used up may have been miscounted.
RANKS = len(Rank)


class _Guess(NamedTuple):
    place: int | None  # Of its rank, from the lowest.
    answer: str | None
    needs_suit: bool


class CardProbabilities:
    def __init__(self, state: State) -> None:
        self._places = {rank: place for place, rank in enumerate(state.ranks)}
        left = [4.0] * RANKS
        for card in state.seen:
            if card.rank:
                left[self._places[card.rank]] -= 1
        self._left = tuple(max(count, USED_UP) for count in left)

    def of(self, guesses: tuple[Guess, ...], card: PartialCard = PartialCard()) -> float:
        """Suits are left out, but for whether a third guess is right."""
        plain = tuple(
            _Guess(self._places[guess.card.rank] if guess.card.rank else None, guess.answer, number == 3)
            for number, guess in enumerate(guesses, 1)
        )
        by_rank = _by_rank(self._left, plain)
        return by_rank[self._places[card.rank]] if card.rank else sum(by_rank)


@lru_cache(maxsize=1024)
def _by_rank(left: tuple[float, ...], guesses: tuple[_Guess, ...]) -> tuple[float, ...]:
    total = sum(left)
    return tuple(count / total * _given(card, count, guesses) for card, count in enumerate(left))


def _guessing(place: int, ranges: tuple[range, range]) -> float:
    return WILD_GUESS / RANKS + (1 - WILD_GUESS) * sum(1 / len(each) for each in ranges if place in each) / 2


def _narrowed(known: range, guess: int, higher: bool) -> range:
    return range(max(known.start, guess + 1), known.stop) if higher else range(known.start, min(known.stop, guess))


def _given(card: int, suits: float, guesses: tuple[_Guess, ...]) -> float:
    """A hint that wasn't heard may not have been given, so the guesser knows one range or the other."""
    chance, heard, true = 1.0, range(RANKS), range(RANKS)
    for place, answer, needs_suit in guesses:
        if place is None:
            right = _guessing(card, (heard, true))
        else:
            chance *= _guessing(place, (heard, true))
            right = float(place == card)
        right /= max(suits, 1) if needs_suit else 1
        if answer == "correct":
            chance *= max(right, FALSE_VERDICT)
        elif answer in ("higher", "lower"):
            higher = answer == "higher"
            if place is None:  # Taken to be halfway between the card and the end of the range.
                beside = range(true.start, card) if higher else range(card + 1, true.stop)
                chance *= max(len(beside) / max(len(true), 1), FALSE_HINT)
                place = beside[len(beside) // 2] if beside else card - 1 if higher else card + 1
            elif place == card or (card > place) != higher:
                chance *= FALSE_HINT
            heard, true = _narrowed(heard, place, higher), _narrowed(true, place, higher)
        elif answer:
            chance *= max(1 - right, FALSE_VERDICT)
            if place is not None and place != card:
                true = _narrowed(true, place, card > place)
    return chance
