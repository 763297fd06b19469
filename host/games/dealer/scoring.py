"""Who drinks for a turn, given its guesses, the dealer's answers and as much of the card as is known."""

from host.engine.cards import PartialCard
from host.games.dealer.state import Guess, Outcome, State, Turn

WINS = ("first-guess", "second-guess", "third-guess")


def amounts(options: frozenset[str]) -> dict[str, int]:
    """With quick fire there is no third guess, and a miss costs the gap."""
    wins = dict(zip(WINS, (10, 5, 1) if "ten-five" in options else (4, 2, 1), strict=True))
    return {name: wins[name] for name in WINS[:2]} if "quick-fire" in options else {**wins, "miss": 2}


def dealer_sips(state: State) -> tuple[int, ...]:
    """For a right first, second and third guess."""
    usual = amounts(state.options)
    return tuple(state.house.amount(name, usual) for name in WINS if name in usual)


def guesser_sips(state: State) -> int:
    return state.house.amount("miss", amounts(frozenset()))


def _hits(guess: Guess, number: int, card: PartialCard) -> bool | None:
    """Whether the guess named the card, or None if too little is known of either."""
    if not guess.rank or not card.rank:
        return None
    if guess.rank is not card.rank:
        return False
    if number < 3:
        return True
    return guess.card.suit is card.suit if guess.card.suit and card.suit else None


def false_answer(state: State, turn: Turn) -> Guess | None:
    """The first guess whose answer the card contradicts."""
    for number, guess in enumerate(turn.guesses, 1):
        hit = _hits(guess, number, turn.card)
        if (guess.answer == "correct" and hit is False) or (guess.answer == "wrong" and hit):
            return guess
        if guess.answer in ("higher", "lower") and guess.rank and turn.card.rank and not state.hints_may_be_false:
            gap = state.value(turn.card.rank) - state.value(guess.rank)
            if gap == 0 or (gap > 0) != (guess.answer == "higher"):
                return guess
    return None


def outcome(state: State, turn: Turn) -> Outcome | None:
    """None while the turn can't be scored yet."""
    for number, guess in enumerate(turn.guesses, 1):
        hit = _hits(guess, number, turn.card)
        if state.hints_may_be_false and guess.answer in ("higher", "lower") and number < state.most_guesses:
            continue
        if hit or (guess.answer == "correct" and hit is None):
            return Outcome("won", dealer_sips(state)[number - 1], number)
    if false_answer(state, turn):
        return Outcome("void")
    if len(turn.guesses) < state.most_guesses:
        return None
    last = turn.guesses[-1]
    if "quick-fire" not in state.options:
        return Outcome("lost", guesser_sips(state)) if last.answer or turn.card.rank else None
    if last.rank and turn.card.rank:
        return Outcome("lost", abs(state.value(turn.card.rank) - state.value(last.rank)))
    return None
