"""Fuck the Dealer: a state and an action give the next state.

The rules never know the card. They are told the answers and the card, by the dealer or by virtual.py.
"""

from typing import Literal, assert_never

from host.engine.actions import Join, LastRound, Leave, MakeDealer, NewCard, Reshuffle, SitOut, Skip
from host.engine.cards import PartialCard, Rank
from host.engine.events import (
    Burnt,
    DealerCause,
    Drink,
    End,
    Feat,
    Hint,
    LastRoundCalled,
    Log,
    NewDealer,
    Refund,
    Reshuffled,
    Skipped,
)
from host.engine.frozen import replace
from host.engine.game import Deal
from host.engine.lines import Refused
from host.engine.seats import FEWEST, left_of, seated_after, without
from host.games.dealer import actions
from host.games.dealer.actions import DealerAction, Verdict
from host.games.dealer.events import CardCut, DeckKept, Guessed, LowestCut, Turned, TurnScored
from host.games.dealer.scoring import outcome
from host.games.dealer.state import MOST_SUITS_ASKED, MOST_UNANSWERED, Guess, Outcome, Phase, Scored, State, Turn


def start(deal: Deal, log: Log) -> State:
    state = State(deal.seats, deal.options, cutting=deal.seats)
    return _give_deck(state, deal.dealer, "named", log) if deal.dealer else state


def apply(state: State, action: DealerAction, log: Log) -> State:
    before_guess = state.before_guess
    if before_guess:
        state = replace(state, before_guess=None)
    match action:
        case actions.MakeGuess():
            guess = Guess(action.card, doubtful=bool(action.doubtful))
            return _guess(_during(state, "guess", "suit", "answer", "recall", "pass"), guess, log)
        case actions.Answer(answer, old_ruling):
            state = _answer(_during(state, "guess", "suit", "answer", "pass"), answer, log)
            return replace(state, asked_for_card=False, unanswered=0, suits_open=0) if old_ruling else state
        case actions.Reveal() if state.scored:
            return _name_scored_card(state, state.scored, action.card, log)
        case actions.GuessWasCard():
            if not (before_guess and before_guess.scored):
                raise Refused("not-now")
            return _name_scored_card(before_guess, before_guess.scored, state.current.guesses[0].card, log)
        case actions.LetCardGo():
            return replace(state, scored=None)
        case actions.Reveal():
            return _reveal(_during(state, "guess", "suit", "answer", "rank", "pass"), action.card, log)
        case actions.Pass(to):
            return _pass(state, to, log)
        case actions.Cut(rank):
            assert rank
            return _cut(_during(state, "cut"), rank, log)
        case actions.NameDealer(player):
            return _give_deck(_during(state, "cut"), _seated(state, player), "named", log)
        case Skip(player, old_ruling):
            return _skip(state, _seated(state, player), not old_ruling, log)
        case Join(player, after):
            return replace(state, seats=seated_after(state.seats, player, after or None), scored=None)
        case Leave(player, old_ruling) | SitOut(player, old_ruling):
            return _leave(state, player, not old_ruling, log)
        case NewCard():
            return _new_card(state, log)
        case Reshuffle():
            log.append(Reshuffled())
            return replace(state, seen=(), scored=None, asked_for_card=False)
        case MakeDealer(player):
            return _make_dealer(state, _seated(state, player), log)
        case LastRound():
            return _last_round(state, log)
        case _:
            assert_never(action)


def _during(state: State, *phases: Phase) -> State:
    if state.phase not in phases:
        raise Refused("not-now")
    return state


def _cut(state: State, rank: Rank, log: Log) -> State:
    log.append(CardCut(state.cutting[len(state.cuts)], rank))
    return _judge_cut(replace(state, cuts=(*state.cuts, rank)), log)


def _judge_cut(state: State, log: Log) -> State:
    if len(state.cutting) == 1:
        return _give_deck(state, state.cutting[0], "named", log)
    if len(state.cuts) < len(state.cutting):
        return state
    lowest = min(state.cuts, key=state.value)
    level = tuple(name for name, rank in zip(state.cutting, state.cuts, strict=True) if rank is lowest)
    log.append(LowestCut(level, lowest))
    return _give_deck(state, level[0], "cut", log) if len(level) == 1 else replace(state, cutting=level, cuts=())


def _drop_from_cut(state: State, player: str, log: Log) -> State:
    cuts = tuple(rank for name, rank in zip(state.cutting, state.cuts, strict=False) if name != player)
    return _judge_cut(replace(state, cutting=without(state.cutting, player), cuts=cuts), log)


def _give_deck(state: State, dealer: str, why: DealerCause, log: Log) -> State:
    log.append(NewDealer(dealer, why))
    return _next_turn(replace(state, losses=0, run=0, streak=0, kept=False, cutting=(), cuts=()), dealer, dealer, log)


def _next_turn(state: State, dealer: str, after: str, log: Log) -> State:
    guesser = left_of(state.seats, after, [dealer])
    if guesser in state.skipping:
        return _next_turn(_had_turn(state, guesser), dealer, guesser, log)
    state = replace(state, turn=Turn(dealer, guesser))
    if not state.cards_left or (state.last_turns is not None and state.last_turns <= {dealer}):
        return _end(state, log)
    return state


def _had_turn(state: State, player: str) -> State:
    last_turns = state.last_turns and state.last_turns - {player}
    return replace(state, skipping=state.skipping - {player}, last_turns=last_turns)


def _end(state: State, log: Log) -> State:
    log.append(End())
    return replace(state, over=True)


def _with_guesses(state: State, guesses: tuple[Guess, ...]) -> State:
    return replace(state, turn=replace(state.current, guesses=guesses))


def _playing_on(state: State) -> State:
    """With a pass on offer, that is keeping the deck."""
    return replace(state, losses=0, kept=True) if state.phase == "pass" else state


def _guess(state: State, guess: Guess, log: Log) -> State:
    might_be_card = state if state.scored and not state.current.guesses else None
    state = replace(_playing_on(state), before_guess=might_be_card)
    *earlier, last = state.current.guesses or (None,)
    kept = [each for each in earlier if each]
    if state.phase == "recall":
        assert last
        guess = replace(guess, answer=last.answer, doubtful=False)
    elif last and last.answer:
        kept.append(last)
    elif last and not last.doubtful and len(kept) + 1 < state.most_guesses:
        kept.append(replace(last, answer="unheard"))
    log.append(Guessed(guess.card))
    # A doubtful guess may be talk, so the last card can still be named after it.
    state = replace(_with_guesses(state, (*kept, guess)), scored=state.scored if guess.doubtful else None)
    return _score_if_known(state, log)


def _answer(state: State, answer: Verdict | Literal["unheard"], log: Log) -> State:
    if state.phase in ("guess", "pass"):
        state = _with_guesses(_playing_on(state), (*state.current.guesses, Guess()))
    *earlier, guess = state.current.guesses
    number = len(earlier) + 1
    if answer == "wrong" and number < state.most_guesses:
        raise Refused("dealer.which-way")
    if answer == "higher" or answer == "lower":
        if number < state.most_guesses:
            log.append(Hint(answer))
        elif number == 3:
            answer = "wrong"  # The third guess gets no hint.
    return _score_if_known(_with_guesses(replace(state, scored=None), (*earlier, replace(guess, answer=answer))), log)


def _reveal(state: State, card: PartialCard, log: Log) -> State:
    if not state.current.guesses:
        raise Refused("not-now")
    turn = replace(state.current, card=card)
    if not outcome(state, turn) and len(turn.guesses) < state.most_guesses:
        raise Refused("dealer.guesses-remain", player=turn.guesser)
    log.append(Turned(card))
    return _score_if_known(replace(state, turn=turn), log)


def _name_scored_card(state: State, scored: Scored, named: PartialCard, log: Log) -> State:
    card = PartialCard(named.rank or scored.turn.card.rank, named.suit)
    turn = replace(scored.turn, card=card)
    log.append(Turned(card))
    result = outcome(scored.before, turn)
    if result is None or result == scored.outcome:
        state = replace(state, seen=(*state.seen[:-1], card), scored=None, asked_for_card=False)
        return _with_guesses(state, ())
    log.append(Refund())
    if state.current.dealer != turn.dealer:
        log.append(NewDealer(turn.dealer, "back"))
    rescored = replace(_score(scored.before, turn, result, log), scored=None)
    return _end(rescored, log) if state.over and not rescored.over else rescored


def _score_if_known(state: State, log: Log) -> State:
    result = outcome(state, state.current)
    return _score(state, state.current, result, log) if result else state


def _score(before: State, turn: Turn, result: Outcome, log: Log) -> State:
    named = bool(turn.card.rank)
    if not named and result.result == "won" and (guess := turn.guesses[result.on - 1]).rank:
        turn = replace(turn, card=guess.card if result.on == 3 else PartialCard(guess.rank))
    losses = {"won": 0, "lost": before.losses + 1, "void": before.losses}[result.result]
    log.append(TurnScored(turn, result, losses))
    if result.result == "won":
        log.append(Drink(turn.dealer, result.sips))
        log.append(Feat(turn.guesser, "guesser", add=1))
    elif result.result == "lost":
        log.append(Drink(turn.guesser, result.sips))
    log.append(Feat(turn.dealer, "dealer-run", best=before.run + 1))
    open_card = not (named or turn.card.whole)
    unanswered = before.unanswered + before.asked_for_card
    suits_open = before.suits_open + bool(open_card and turn.card.rank)
    worth_asking = open_card and (not turn.card.rank or suits_open <= MOST_SUITS_ASKED)
    state = replace(
        _had_turn(before, turn.guesser),
        last_turn=turn,
        seen=(*before.seen, turn.card),
        losses=losses,
        run=before.run + 1,
        streak=before.streak + 1 if result.result == "won" else 0,
        kept=before.kept and result.result != "won",
        scored=Scored(turn, result, before) if open_card else None,
        suits_open=suits_open,
        asked_for_card=worth_asking and unanswered < MOST_UNANSWERED,
        unanswered=unanswered,
    )
    state = _next_turn(state, turn.dealer, turn.guesser, log)
    if state.phase == "pass" and "pass-left" in state.options:
        return _give_deck(state, left_of(state.seats, turn.dealer), "left", log)
    return state


def _pass(state: State, to: str, log: Log) -> State:
    if not state.may_pass:
        raise Refused("not-now")
    if to == state.current.dealer:
        log.append(DeckKept(to))
        return _playing_on(state)
    return _give_deck(state, _seated(state, to), "passed", log)


def _burn(state: State, log: Log) -> State:
    """Turn the card in play face up. It may be named, like any other, but no guess is held against it."""
    log.append(Burnt())
    turn = Turn(state.current.dealer, state.current.guesser)
    scored = Scored(turn, Outcome("void"), state)
    return replace(state, turn=turn, seen=(*state.seen, PartialCard()), scored=scored)


def _burn_if_guessed(state: State, log: Log) -> State:
    """Whoever guesses next mustn't profit from another's hints."""
    guessed = state.turn and any(guess.answer or not guess.doubtful for guess in state.turn.guesses)
    return _burn(state, log) if guessed else state


def _new_card(state: State, log: Log) -> State:
    if state.turn is None:
        raise Refused("not-now")
    state = _burn(state, log)
    return state if state.cards_left else _end(state, log)


def _make_dealer(state: State, player: str, log: Log) -> State:
    if state.turn and player == state.turn.dealer:
        if state.phase != "pass":
            raise Refused("dealer.already-deals", player=player)
        return _pass(state, player, log)
    return _give_deck(replace(_burn_if_guessed(state, log), scored=None), player, "named", log)


def _seated(state: State, player: str) -> str:
    if player not in state.seats:
        raise Refused("not-playing", player=player)
    return player


def _skip(state: State, player: str, burns: bool, log: Log) -> State:
    log.append(Skipped(player))
    if state.turn is None:
        return _drop_from_cut(state, player, log)
    if player == state.turn.dealer:
        if state.phase != "pass":
            raise Refused("dealer.skip-dealer", player=player)
        return _playing_on(state)
    if len(state.seats) == FEWEST:
        raise Refused("only-player", player=player)
    if player == state.turn.guesser:
        state = _burn_if_guessed(state, log) if burns else state
        return _next_turn(_had_turn(state, player), state.current.dealer, player, log)
    return replace(state, skipping=state.skipping | {player})


def _leave(state: State, player: str, burns: bool, log: Log) -> State:
    seats = state.seats
    if burns and state.turn and player in (state.turn.dealer, state.turn.guesser) and len(seats) > FEWEST:
        state = _burn_if_guessed(state, log)
    state = replace(_had_turn(state, player), seats=without(seats, player), scored=None)
    if len(state.seats) < FEWEST:
        return _end(state, log)
    if state.turn is None:
        return _drop_from_cut(state, player, log)
    if player == state.turn.dealer:
        return _give_deck(state, left_of(seats, player), "left", log)
    if player == state.turn.guesser:
        return _next_turn(state, state.turn.dealer, seats[seats.index(player) - 1], log)
    return state


def _last_round(state: State, log: Log) -> State:
    if state.last_turns is not None:
        raise Refused("already-last-round")
    log.append(LastRoundCalled())
    return replace(state, last_turns=frozenset(state.seats), scored=None)
