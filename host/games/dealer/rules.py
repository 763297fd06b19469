"""Fuck the Dealer: a state and an action give the next state.

The rules never know the card. They are told the answers and the card, by the dealer or by virtual.py.
"""

from typing import Literal, assert_never

from host.engine.actions import GiveTurn, Join, LastRound, Leave, MakeDealer, MarkGone, NewCard, Reshuffle, SitOut, Skip
from host.engine.cards import PartialCard, Rank
from host.engine.events import (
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
from host.engine.seats import FEWEST, left_of, seated, seated_after, without
from host.engine.used_cards import with_gone
from host.games.dealer import actions, catch_up_rules, turns
from host.games.dealer.actions import DealerAction, Verdict
from host.games.dealer.events import CardCut, DeckKept, Guessed, LowestCut, Turned
from host.games.dealer.scoring import outcome
from host.games.dealer.state import Guess, Phase, ScoredTurn, State


def start(deal: Deal, log: Log) -> State:
    state = State(deal.seats, deal.options, cutting=deal.seats)
    return turns.give_deck(state, deal.dealer, "named", log) if deal.dealer else state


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
        case actions.Cut(rank, player=player):
            assert rank
            return _cut(_during(state, "cut"), rank, player or None, log)
        case actions.Tell(player=player, on=on):
            return catch_up_rules.tell(state, player, on, action.card, log)
        case actions.Retell(turn=number) | actions.NameOldCard(turn=number) if number >= len(state.played):
            raise Refused("not-now")
        case actions.Reassign() if not state.played:
            raise Refused("not-now")
        case actions.Retell(turn=number, on=on):
            return catch_up_rules.retell(state, number, on, action.card, log)
        case actions.NameOldCard(turn=number):
            return catch_up_rules.name_old_card(state, number, action.card, log)
        case actions.Reassign(guesser, dealer):
            return catch_up_rules.reassign(state, seated(state.seats, guesser), seated(state.seats, dealer), log)
        case actions.CountGuesses(number):
            return catch_up_rules.count_guesses(state, number, log)
        case GiveTurn(player):
            return catch_up_rules.give_turn(state, player, log)
        case MarkGone(cards):
            return replace(state, seen=with_gone(state.seen, cards, log), scored=None, asked_for_card=False)
        case actions.NameDealer(player):
            return turns.give_deck(_during(state, "cut"), seated(state.seats, player), "named", log)
        case Skip(player, old_ruling):
            return _skip(state, seated(state.seats, player), not old_ruling, log)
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
            return _make_dealer(state, seated(state.seats, player), log)
        case LastRound():
            return _last_round(state, log)
        case _:
            assert_never(action)


def _during(state: State, *phases: Phase) -> State:
    if state.phase not in phases:
        raise Refused("not-now")
    return state


def _cut(state: State, rank: Rank, named: str | None, log: Log) -> State:
    """Those who have cut come first in `cutting`, in the order of their cards."""
    player = named or state.cutting[len(state.cuts)]
    if player not in state.cutting:
        raise Refused("dealer.not-cutting", player=player)
    log.append(CardCut(player, rank, player != state.cutting[len(state.cuts)]))
    cuts = dict(zip(state.cutting, state.cuts, strict=False)) | {player: rank}
    cutting = (*cuts, *(name for name in state.cutting if name not in cuts))
    return _judge_cut(replace(state, cutting=cutting, cuts=tuple(cuts.values())), log)


def _judge_cut(state: State, log: Log) -> State:
    if len(state.cutting) == 1:
        return turns.give_deck(state, state.cutting[0], "named", log)
    if len(state.cuts) < len(state.cutting):
        return state
    lowest = min(state.cuts, key=state.value)
    cuts = dict(zip(state.cutting, state.cuts, strict=True))
    level = tuple(name for name in state.seats if cuts.get(name) is lowest)
    log.append(LowestCut(level, lowest))
    return turns.give_deck(state, level[0], "cut", log) if len(level) == 1 else replace(state, cutting=level, cuts=())


def _drop_from_cut(state: State, player: str, log: Log) -> State:
    cuts = tuple(rank for name, rank in zip(state.cutting, state.cuts, strict=False) if name != player)
    return _judge_cut(replace(state, cutting=without(state.cutting, player), cuts=cuts), log)


def _guess(state: State, guess: Guess, log: Log) -> State:
    might_be_card = state if state.scored and not state.current.guesses else None
    state = replace(turns.playing_on(state), before_guess=might_be_card)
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
    state = replace(turns.with_guesses(state, (*kept, guess)), scored=state.scored if guess.doubtful else None)
    return turns.score_if_known(state, log)


def _answer(state: State, answer: Verdict | Literal["unheard"], log: Log) -> State:
    if state.phase in ("guess", "pass"):
        state = turns.with_guesses(turns.playing_on(state), (*state.current.guesses, Guess()))
    *earlier, guess = state.current.guesses
    number = len(earlier) + 1
    if answer == "wrong" and number < state.most_guesses:
        raise Refused("dealer.which-way")
    if answer == "higher" or answer == "lower":
        if number < state.most_guesses:
            log.append(Hint(answer))
        elif number == 3:
            answer = "wrong"  # The third guess gets no hint.
    return turns.score_if_known(
        turns.with_guesses(replace(state, scored=None), (*earlier, replace(guess, answer=answer))), log
    )


def _reveal(state: State, card: PartialCard, log: Log) -> State:
    if not state.current.guesses:
        raise Refused("not-now")
    turn = replace(state.current, card=card)
    if not outcome(state, turn) and len(turn.guesses) < state.most_guesses:
        raise Refused("dealer.guesses-remain", player=turn.guesser)
    log.append(Turned(card))
    return turns.score_if_known(replace(state, turn=turn), log)


def _name_scored_card(state: State, scored: ScoredTurn, named: PartialCard, log: Log) -> State:
    card = PartialCard(named.rank or scored.turn.card.rank, named.suit)
    turn = replace(scored.turn, card=card)
    log.append(Turned(card))
    result = outcome(scored.before, turn)
    if result is None or result == scored.outcome:
        played = tuple(replace(each, turn=turn) if each.turn is scored.turn else each for each in state.played)
        state = replace(state, seen=(*state.seen[:-1], card), played=played, scored=None, asked_for_card=False)
        return turns.with_guesses(state, ())
    log.append(Refund(turn=len(scored.before.played)))
    if state.current.dealer != turn.dealer:
        log.append(NewDealer(turn.dealer, "back"))
    rescored = replace(turns.score(scored.before, turn, result, log), scored=None)
    return turns.end(rescored, log) if state.over and not rescored.over else rescored


def _pass(state: State, to: str, log: Log) -> State:
    if not state.may_pass:
        raise Refused("not-now")
    if to == state.current.dealer:
        log.append(DeckKept(to))
        return turns.playing_on(state)
    return turns.give_deck(state, seated(state.seats, to), "passed", log)


def _new_card(state: State, log: Log) -> State:
    if state.turn is None:
        raise Refused("not-now")
    state = turns.burn(state, log)
    return state if state.cards_left else turns.end(state, log)


def _make_dealer(state: State, player: str, log: Log) -> State:
    if state.turn and player == state.turn.dealer:
        if state.phase != "pass":
            raise Refused("dealer.already-deals", player=player)
        return _pass(state, player, log)
    return turns.give_deck(replace(turns.burn_if_guessed(state, log), scored=None), player, "named", log)


def _skip(state: State, player: str, burns: bool, log: Log) -> State:
    log.append(Skipped(player))
    if state.turn is None:
        return _drop_from_cut(state, player, log)
    if player == state.turn.dealer:
        if state.phase != "pass":
            raise Refused("dealer.skip-dealer", player=player)
        return turns.playing_on(state)
    if len(state.seats) == FEWEST:
        raise Refused("only-player", player=player)
    if player == state.turn.guesser:
        state = turns.burn_if_guessed(state, log) if burns else state
        return turns.next_turn(turns.had_turn(state, player), state.current.dealer, player, log)
    return replace(state, skipping=state.skipping | {player})


def _leave(state: State, player: str, burns: bool, log: Log) -> State:
    seats = state.seats
    if burns and state.turn and player in (state.turn.dealer, state.turn.guesser) and len(seats) > FEWEST:
        state = turns.burn_if_guessed(state, log)
    state = replace(turns.had_turn(state, player), seats=without(seats, player), scored=None)
    if len(state.seats) < FEWEST:
        return turns.end(state, log)
    if state.turn is None:
        return _drop_from_cut(state, player, log)
    if player == state.turn.dealer:
        return turns.give_deck(state, left_of(seats, player), "left", log)
    if player == state.turn.guesser:
        return turns.next_turn(state, state.turn.dealer, seats[seats.index(player) - 1], log)
    return state


def _last_round(state: State, log: Log) -> State:
    if state.last_turns is not None:
        raise Refused("already-last-round")
    log.append(LastRoundCalled())
    return replace(state, last_turns=frozenset(state.seats), scored=None)
