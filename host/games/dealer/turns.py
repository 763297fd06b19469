"""How a turn ends, who drinks for it, and whose turn comes next."""

from host.engine.cards import PartialCard
from host.engine.events import (
    Burnt,
    DealerCause,
    Drink,
    End,
    Feat,
    ForTurn,
    Log,
    NewDealer,
)
from host.engine.frozen import replace
from host.engine.seats import left_of
from host.games.dealer.events import TurnScored
from host.games.dealer.scoring import outcome
from host.games.dealer.state import MOST_SUITS_ASKED, MOST_UNANSWERED, Guess, Outcome, PastTurn, ScoredTurn, State, Turn


def give_deck(state: State, dealer: str, why: DealerCause, log: Log) -> State:
    log.append(NewDealer(dealer, why))
    return next_turn(replace(state, losses=0, run=0, streak=0, kept=False, cutting=(), cuts=()), dealer, dealer, log)


def next_turn(state: State, dealer: str, after: str, log: Log) -> State:
    guesser = left_of(state.seats, after, [dealer])
    if guesser in state.skipping:
        return next_turn(had_turn(state, guesser), dealer, guesser, log)
    state = replace(state, turn=Turn(dealer, guesser))
    if not state.cards_left or (state.last_turns is not None and state.last_turns <= {dealer}):
        return end(state, log)
    return state


def had_turn(state: State, player: str) -> State:
    last_turns = state.last_turns and state.last_turns - {player}
    return replace(state, skipping=state.skipping - {player}, last_turns=last_turns)


def end(state: State, log: Log) -> State:
    log.append(End())
    return replace(state, over=True)


def with_guesses(state: State, guesses: tuple[Guess, ...]) -> State:
    return replace(state, turn=replace(state.current, guesses=guesses))


def playing_on(state: State) -> State:
    """With a pass on offer, that is keeping the deck."""
    return replace(state, losses=0, kept=True) if state.phase == "pass" else state


def score_if_known(state: State, log: Log) -> State:
    result = outcome(state, state.current)
    return score(state, state.current, result, log) if result else state


def score(before: State, turn: Turn, result: Outcome, log: Log) -> State:
    named = bool(turn.card.rank)
    turn, losses = with_winning_card(turn, result), losses_after(before.losses, result)
    charge(len(before.played), turn, result, losses, log)
    log.append(Feat(turn.dealer, "dealer-run", best=before.run + 1))
    open_card = not (named or turn.card.whole)
    unanswered = before.unanswered + before.asked_for_card
    suits_open = before.suits_open + bool(open_card and turn.card.rank)
    worth_asking = open_card and (not turn.card.rank or suits_open <= MOST_SUITS_ASKED)
    state = replace(
        had_turn(before, turn.guesser),
        played=(*before.played, PastTurn(turn, result, before.losses, before.options, before.house)),
        seen=(*before.seen, turn.card),
        losses=losses,
        run=before.run + 1,
        streak=before.streak + 1 if result.result == "won" else 0,
        kept=before.kept and result.result != "won",
        scored=ScoredTurn(turn, result, before) if open_card else None,
        suits_open=suits_open,
        asked_for_card=worth_asking and unanswered < MOST_UNANSWERED,
        unanswered=unanswered,
    )
    return pass_left_if_due(next_turn(state, turn.dealer, turn.guesser, log), log)


def with_winning_card(turn: Turn, result: Outcome) -> Turn:
    if turn.card.rank or result.result != "won" or not (guess := turn.guesses[result.on - 1]).rank:
        return turn
    return replace(turn, card=guess.card if result.on == 3 else PartialCard(guess.rank))


def losses_after(losses: int, result: Outcome) -> int:
    return 0 if result.result == "won" else losses + (result.result == "lost")


def charge(number: int, turn: Turn, result: Outcome, losses: int, log: Log) -> None:
    log += ForTurn(number), TurnScored(turn, result, losses)
    if result.result == "won":
        log += Drink(turn.dealer, result.sips), Feat(turn.guesser, "guesser", add=1)
    elif result.result == "lost":
        log.append(Drink(turn.guesser, result.sips))


def pass_left_if_due(state: State, log: Log) -> State:
    if state.phase == "pass" and "pass-left" in state.options:
        return give_deck(state, left_of(state.seats, state.current.dealer), "left", log)
    return state


def burn(state: State, log: Log) -> State:
    """Turn the card in play face up. It may be named, like any other, but no guess is held against it."""
    log.append(Burnt())
    turn = Turn(state.current.dealer, state.current.guesser)
    scored = ScoredTurn(turn, Outcome("void"), state)
    return replace(state, turn=turn, seen=(*state.seen, PartialCard()), scored=scored)


def burn_if_guessed(state: State, log: Log) -> State:
    """Whoever guesses next mustn't profit from another's hints."""
    guessed = state.turn and any(guess.answer or not guess.doubtful for guess in state.turn.guesses)
    return burn(state, log) if guessed else state
