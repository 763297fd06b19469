"""The rules for turns that the table tells afterwards, and for jumping to a player's go."""

from host.engine.cards import PartialCard
from host.engine.events import DrinksForEarlierTurn, Log, NewDealer, PassedOver, Refund
from host.engine.frozen import replace
from host.engine.lines import Refused
from host.engine.seats import left_of, seated
from host.engine.used_cards import renamed
from host.games.dealer import turns
from host.games.dealer.events import Turned
from host.games.dealer.scoring import false_answer, outcome
from host.games.dealer.state import LOSSES_TO_PASS, MISSED, Guess, Outcome, PastTurn, State, Turn

_UNHEARD = Guess(answer="unheard")


def give_turn(state: State, player: str, log: Log) -> State:
    if state.turn is None:  # The first guesser sits on the dealer's left.
        return turns.give_deck(state, left_of(state.seats[::-1], seated(state.seats, player)), "named", log)
    if seated(state.seats, player) == state.turn.dealer:
        raise Refused("dealer.told.dealer", player=player)
    state, passed = replace(turns.playing_on(state), skipping=state.skipping - {player}), []
    while state.current.guesser != player and not state.over:
        turn, cards = state.current, state.cards_left
        state = turns.burn(state, []) if any(guess.answer for guess in turn.guesses) else state
        unheard = PastTurn(
            turn, Outcome("unheard"), state.losses, state.options, state.house, used_a_card=state.cards_left < cards
        )
        state = replace(turns.had_turn(state, turn.guesser), played=(*state.played, unheard), scored=None)
        state = turns.next_turn(state, turn.dealer, turn.guesser, log)
        passed.append(turn.guesser)
    if passed:
        log.append(PassedOver(tuple(passed)))
    return state


def _as_told(state: State, heard: Turn, on: int, card: PartialCard) -> Turn:
    """What was heard of the turn is kept only if it fits."""
    count = on or state.most_guesses
    kept = heard.guesses if len(heard.guesses) == count else ()
    last = replace(kept[-1] if kept else Guess(), answer="wrong" if on == MISSED else "correct")
    unknown = (_UNHEARD,) * (count - 1)
    earlier = tuple(guess if guess.answer in ("higher", "lower") else _UNHEARD for guess in kept[:-1]) or unknown
    if kept and kept[-1].answer in ("higher", "lower") and on != MISSED:  # The winning guess was another one.
        last = Guess(answer="correct")
    tries = (Turn(heard.dealer, heard.guesser, each, card) for each in ((*earlier, last), (*unknown, last)))
    fitting = (turn for turn in tries if not false_answer(state, turn))
    return next(fitting, Turn(heard.dealer, heard.guesser, (*unknown, Guess(answer=last.answer)), card))


def tell(state: State, player: str, on: int, card: PartialCard, log: Log) -> State:
    state = give_turn(state, player, log)
    if state.over:
        raise Refused("not-now")
    if card.rank:
        log.append(Turned(card))
    told = turns.score_if_known(replace(state, turn=_as_told(state, state.current, on, card), scored=None), log)
    return replace(told, scored=None, asked_for_card=False)


def retell(state: State, number: int, on: int, card: PartialCard, log: Log) -> State:
    old = state.played[number]
    if on > (then := state.as_it_was(old)).most_guesses:
        raise Refused("dealer.told.no-such-guess", most=then.most_guesses)
    named = card if card.rank or old.outcome.result == "won" else old.turn.card
    if card.rank:
        log.append(Turned(card))
    return _scored_again(state, number, _as_told(then, old.turn, on, named), log)


def name_old_card(state: State, number: int, card: PartialCard, log: Log) -> State:
    """As when the card is named at once, it can show a hint to have been false."""
    old = state.played[number]
    turn = replace(old.turn, card=card)
    log.append(Turned(card))
    if old.outcome.result == "unheard" or outcome(state.as_it_was(old), turn) in (None, old.outcome):
        return _with_played(state, number, replace(old, turn=turn))
    return _scored_again(state, number, turn, log)


def reassign(state: State, guesser: str, dealer: str, log: Log) -> State:
    """Play goes on from the true guesser, and what has been heard of the next turn is kept."""
    old, number = state.played[-1], len(state.played) - 1
    if guesser == dealer:
        raise Refused("dealer.told.dealer", player=dealer)
    turn = replace(old.turn, guesser=guesser, dealer=dealer)
    if turn.dealer != state.current.dealer == old.turn.dealer:
        log.append(NewDealer(dealer, "named"))
        state = replace(state, losses=0, run=1, streak=0, kept=False, turn=replace(state.current, dealer=dealer))
    if state.current.dealer == dealer:
        state = replace(state, turn=replace(state.current, guesser=left_of(state.seats, guesser, [dealer])))
    new = replace(old, turn=turn)
    if old.outcome.sips:
        log += Refund(turn=number), DrinksForEarlierTurn()
        turns.charge(number, turn, old.outcome, state.losses, log)
    scored = state.scored and replace(state.scored, turn=turn)
    return replace(state, played=(*state.played[:-1], new), scored=scored)


def _scored_again(state: State, number: int, turn: Turn, log: Log) -> State:
    old = state.played[number]
    if not (result := outcome(state.as_it_was(old), turn)):
        raise Refused("dealer.told.needs-gap", player=turn.guesser)
    if old.outcome.sips:
        log.append(Refund(turn=number))
    turn = turns.with_winning_card(turn, result)
    state = _with_played(state, number, replace(old, turn=turn, outcome=result))
    state = replace(state, losses=_losses(state, number))
    turns.charge(number, turn, result, state.losses, log)
    return turns.pass_left_if_due(state, log) if state.cards_left or state.over else turns.end(state, log)


def _with_played(state: State, number: int, new: PastTurn) -> State:
    old = state.played[number]
    card = new.turn.card
    seen = renamed(state.seen, old.turn.card, card) if old.used_a_card else (*state.seen, card)
    played = (*state.played[:number], replace(new, used_a_card=True), *state.played[number + 1 :])
    return replace(state, played=played, seen=seen, scored=None, asked_for_card=False)


def _losses(state: State, changed: int) -> int:
    """The dealer's count from that turn on. A third loss that play has gone on from was a deck kept."""
    losses = state.played[changed].losses
    for each in state.played[changed:]:
        if each.turn.dealer != state.current.dealer:
            return state.losses
        losses = turns.losses_after(losses % LOSSES_TO_PASS, each.outcome)
    return losses % LOSSES_TO_PASS if state.current.guesses else losses


def count_guesses(state: State, number: int, log: Log) -> State:
    state = turns.playing_on(state)
    guesses = state.current.guesses
    if not guesses:  # The guess is still to come.
        return replace(turns.with_guesses(state, (_UNHEARD,) * (number - 1)), scored=None)
    *earlier, last = guesses
    mended = (*(*[_UNHEARD] * number, *earlier)[len(earlier) + 1 :], last)
    return turns.score_if_known(turns.with_guesses(state, mended), log)
