"""What some words may have been at a table with its own deck, and what may have gone unheard before them."""

from collections.abc import Iterator
from dataclasses import replace

from msgspec import structs

from host.engine import catch_up
from host.engine import intents as common
from host.engine.actions import Action, GiveTurn, MakeDealer
from host.engine.cards import PartialCard
from host.engine.events import NewDealer
from host.engine.meaning import Meaning, Who
from host.engine.mishearing import PUTS_RIGHT, SAYS_SO, SOMEONE_ELSE, Explanation
from host.engine.questions import Cue
from host.engine.replies import Do, Say
from host.engine.seats import left_of
from host.games.dealer import answers, catching_up, intents, real_cards
from host.games.dealer.actions import Answer, LetCardGo, NameOldCard, Pass, Reassign, Retell, Reveal, Tell, Verdict
from host.games.dealer.card_probabilities import RANKS, CardProbabilities
from host.games.dealer.scoring import dealer_sips, false_answer
from host.games.dealer.state import Guess, State
from host.games.dealer.virtual import Table

# How often a table does each of these, where it could.
SKIPPED_HINT = 0.03
EARLY_SUIT, NO_LAST_SUIT = 0.005, 0.02
GUESS_LOOKS_BACK = 0.01
NAMES_THE_CARD = {"lost": 0.6, "won": 0.3, "void": 0.3, "unheard": 0.3}
CARD_FOR_AN_ANSWER, CARD_WITHOUT_SUIT = 0.4, 0.1
HINT_AT_THE_END = 0.04
PASSES, KEEPS, KEEPS_WITHOUT_A_WORD = 0.6, 0.3, 0.08
REPEATS, REPEATS_AT_ONCE, IN_CHAT, YES_IN_CHAT = 0.04, 0.4, 0.001, 0.005
IN_MID_TURN = 0.2
OVERLOOKS_THE_NAME = 0.5
WRONG_CUT, WRONG_SPOKEN_CUT = 0.15, 1.0  # The odds. With one card unheard, every later one goes to the wrong player.
HINTS = ("higher", "lower")


def _is_followed(table: Table) -> bool:
    return table.real and table.state.phase in ("guess", "suit", "answer", "pass")


def _awaits_an_answer(state: State) -> bool:
    return state.phase in ("answer", "suit")


def _playing_on(state: State) -> float:
    """The chance that the next turn begins, with the last card unnamed and the deck where it was."""
    if state.current.guesses:
        return 1.0
    unnamed = 1 - NAMES_THE_CARD[state.scored.outcome.result] if state.scored else 1.0
    return unnamed * (KEEPS_WITHOUT_A_WORD if state.phase == "pass" else 1.0)


def _answered(state: State, chances: CardProbabilities, answer: Verdict | None) -> tuple[int, float]:
    """The number of the guess that an answer would be about, and its chance. None is a hint of either kind."""
    guesses, factor = state.current.guesses, 1.0
    if not _awaits_an_answer(state):
        guesses, factor = (*guesses, Guess()), _playing_on(state)
    after = (*guesses[:-1], replace(guesses[-1], answer=answer or "unheard"))
    return len(guesses), factor * chances.of(after) / chances.of(state.current.guesses)


def unheard(table: Table, meaning: Meaning, cue: Cue) -> Iterator[Explanation]:
    state = table.state
    if not _is_followed(table) or isinstance(meaning, intents.Told):
        return
    chances, missed = CardProbabilities(state), 1 if _awaits_an_answer(state) else 2
    number, won = _answered(state, chances, "correct")
    if state.current.guesses or meaning.card.whole or cue.past:
        yield Explanation((Answer("correct"),), won, unheard=missed)
    else:  # Nobody is given sips for a turn of which nothing at all was heard.
        following = left_of(state.seats, state.current.guesser, [state.current.dealer])
        yield Explanation((GiveTurn(following),), won, unheard=missed)
    if number < state.most_guesses:
        yield Explanation((Answer("unheard"),), _answered(state, chances, None)[1], unheard=missed, unsaid=SKIPPED_HINT)
    else:  # Where the card is named, there was often no "wrong" to hear.
        unsaid = CARD_FOR_AN_ANSWER if meaning.card.whole and not _awaits_an_answer(state) else 0
        yield Explanation((Answer("wrong"),), _answered(state, chances, "wrong")[1], unheard=missed, unsaid=unsaid)
    others = [name for name in state.seats if name != state.current.dealer]
    if NewDealer(state.current.dealer, "cut") in cue.last and not (state.played or state.current.guesses):
        wrong = WRONG_SPOKEN_CUT if cue.spoken else WRONG_CUT
        yield from (Explanation((MakeDealer(name),), wrong / len(others)) for name in others)
    if state.phase == "pass" and not state.current.guesses:
        yield from (Explanation((Pass(name),), PASSES / len(others), unheard=1) for name in others)


def explain(table: Table, meaning: Meaning, cue: Cue) -> list[Explanation] | None:
    state = table.state
    if not _is_followed(table):
        return None
    meaning = catching_up.as_told(state, meaning, cue)
    match meaning:
        case intents.Told():
            return [*_told(state, meaning, cue), *_told_of_another(state, meaning, cue)]
        case catch_up.TheirTurn(jump=None) if player := meaning.name:
            return list(_whose_turn(state, player, cue))
        case common.MakeDealer() | intents.Pass() | common.Player() | intents.Keep():
            return _deck(state, meaning, cue)
        case common.GiveSips() | common.Drink() if cue.reports and meaning.name:
            return _sips_said(state, meaning.name, meaning.number if isinstance(meaning, common.GiveSips) else None)
        case _ if cue.confirmed:
            return None
        case common.RankNamed() | common.Shown() if real_cards.repeats_the_win(state, meaning.card, cue):
            return [Explanation((), REPEATS_AT_ONCE)]
        case common.RankNamed() | common.CardNamed() | common.Shown():
            return [*_as_a_guess(state, meaning, cue), *_as_the_card(state, meaning, cue)]
        case intents.Hint(than) if than and not _awaits_an_answer(state):
            return None
    answer = answers.VERDICTS.get(type(meaning))
    return list(_as_an_answer(state, answer, meaning, cue)) if answer else None


def _wording(meaning: Meaning, number: int, cue: Cue) -> float:
    """The chance that a guess with this number is put this way."""
    if number == 3:
        suit = 1 - NO_LAST_SUIT if meaning.card.suit else NO_LAST_SUIT
    else:
        suit = EARLY_SUIT if meaning.card.suit else 1 - EARLY_SUIT
    return suit * (GUESS_LOOKS_BACK if cue.past else 1)


def _as_a_guess(state: State, meaning: Meaning, cue: Cue) -> Iterator[Explanation]:
    chances, card, guesses = CardProbabilities(state), meaning.card, state.current.guesses
    answered = guesses[:-1] if _awaits_an_answer(state) else guesses
    number, is_theirs = len(answered) + 1, cue.whose in (None, state.current.guesser)
    fitting = chances.of((*answered, Guess(card))) / chances.of(answered)
    worded = _wording(meaning, number, cue)
    guess = real_cards.real_guess(state, card if number == 3 else PartialCard(card.rank), cue).actions
    # Someone else who joins in has mostly followed the hints, but needn't give a suit.
    careless = 0.05 if _awaits_an_answer(state) else 0.2
    anyones = (1 - careless) * fitting * worded + careless / RANKS * _wording(meaning, 1, cue)
    yield Explanation((), SOMEONE_ELSE * anyones, mishap=True, someone_else=True)
    if not is_theirs:
        return
    if not _awaits_an_answer(state):
        yield Explanation(guess, fitting * worded * _playing_on(state))
    elif guesses[-1].card.rank is card.rank and state.phase == "suit" and card.suit:
        yield Explanation(guess, REPEATS_AT_ONCE)
    elif guesses[-1].card.rank is card.rank and card.suit in (None, guesses[-1].card.suit):
        yield Explanation((), REPEATS)


def _as_the_card(state: State, meaning: Meaning, cue: Cue) -> Iterator[Explanation]:
    card, guesses = meaning.card, state.current.guesses
    plainly = bool(card.suit or cue.past)
    worded = 1 - CARD_WITHOUT_SUIT if plainly else CARD_WITHOUT_SUIT
    if not guesses and state.scored:
        before, turn, outcome = state.scored.before, state.scored.turn, state.scored.outcome
        chances = CardProbabilities(before)
        chance = NAMES_THE_CARD[outcome.result] * worded * chances.of(turn.guesses, card) / chances.of(turn.guesses)
        conflicts = bool(false_answer(before, replace(turn, card=card)))
        yield Explanation((LetCardGo() if conflicts else Reveal(*card),), chance, mishap=conflicts)
    elif not guesses and state.seen and state.seen[-1].rank is card.rank and card.suit in (None, state.seen[-1].suit):
        yield Explanation((), NAMES_THE_CARD["won"] * worded)
    elif _awaits_an_answer(state):
        last, chances = guesses[-1].card, CardProbabilities(state)
        is_last, same = len(guesses) == state.most_guesses, last.rank is card.rank
        chance = CARD_FOR_AN_ANSWER * worded * chances.of(guesses, card) / chances.of(guesses)
        if same and last.suit and card.suit:
            chance *= 1 / 4 if last.suit is card.suit else 3 / 4
        if not false_answer(state, replace(state.current, card=card)):
            if (is_last and not same) or (same and (plainly or isinstance(meaning, common.Shown))):
                yield Explanation((Reveal(*card),), chance)
        elif is_last and not same:  # A hint is likelier to have been misheard than to have been false.
            yield Explanation((Answer("wrong"), LetCardGo()), chance, mishap=True)


def _as_an_answer(state: State, answer: Verdict, meaning: Meaning, cue: Cue) -> Iterator[Explanation]:
    guesses, due = state.current.guesses, _awaits_an_answer(state)
    number, chance = _answered(state, CardProbabilities(state), answer)
    is_last, is_hint = number == state.most_guesses, answer in HINTS
    odd = is_hint and number == 3 and not (due and guesses[-1].card.suit)
    if is_last or answer != "wrong":
        chance *= HINT_AT_THE_END if is_hint and number == 3 else 1
        yield Explanation((Answer(answer),), chance, odd or not due, unheard=not due)
    elif due:
        yield Explanation((), REPEATS)  # "Nope" is about to be followed by the hint.
    earlier = guesses or (state.played[-1].turn.guesses if state.played else ())
    if not due and earlier and (earlier[-1].answer or "correct") == answer:
        at_once = cue.same_breath or (cue.spoken and cue.since < real_cards.REPEATED_ANSWER)
        yield Explanation((), REPEATS_AT_ONCE if at_once else REPEATS)
    else:
        is_common = isinstance(meaning, common.Yes | common.No)
        yield Explanation((), YES_IN_CHAT if is_common else IN_CHAT, mishap=due or not is_common)
    if state.phase == "pass" and isinstance(meaning, common.No):
        yield Explanation((Pass(state.current.dealer),), REPEATS)


def _whose_turn(state: State, player: str, cue: Cue) -> Iterator[Explanation]:
    """It is mostly said as a turn begins, and a turn that is well under way is seldom just dropped."""
    guesses = len(state.current.guesses)
    if player == state.current.guesser:
        unasked = REPEATS if guesses else KEEPS_WITHOUT_A_WORD if state.phase == "pass" else 1
        yield Explanation((), SAYS_SO * (1 if cue.asked else unasked))
        return
    yield Explanation((GiveTurn(player),), PUTS_RIGHT * IN_MID_TURN**guesses)
    dealer = state.current.dealer
    if cue.asked and state.played and state.played[-1].turn.dealer == dealer != player:
        # The host was in doubt, so it has probably had the wrong player for the last turn too.
        yield Explanation(
            (Reassign(left_of(state.seats[::-1], player, [dealer]), dealer),), 2 * PUTS_RIGHT, mishap=True
        )


def _deck(state: State, meaning: Meaning, cue: Cue) -> list[Explanation] | None:
    dealer = state.current.dealer
    if not (to := dealer if isinstance(meaning, intents.Keep) else meaning.name):
        return None
    if cue.asked and isinstance(meaning, common.MakeDealer) and to == dealer:  # They may still be about to pass it.
        return [Explanation((), SAYS_SO)]
    if state.may_pass:
        chance = KEEPS if to == dealer else PASSES / (len(state.seats) - 1)
        return [Explanation((Pass(to),), chance if state.phase == "pass" else chance * REPEATS)]
    if isinstance(meaning, common.Player | intents.Keep):
        return [Explanation((), IN_CHAT, mishap=True)]
    return [Explanation((), SAYS_SO) if to == dealer else Explanation((MakeDealer(to),), PUTS_RIGHT)]


def _told(state: State, meaning: intents.Told, cue: Cue) -> list[Explanation]:
    is_guessing = meaning.name == state.current.guesser and state.current.guesses
    if isinstance(meaning, intents.ToldMissed) and is_guessing and cue.confirmed and not meaning.card.known:
        return [Explanation((), SAYS_SO)]  # A no to "did Bob get it?" may mean not yet.
    match catching_up.interpret(state, meaning):
        case Say(agrees=True):
            return [Explanation((), SAYS_SO)]
        case Do((NameOldCard(),) as actions):
            return [Explanation(actions, SAYS_SO)]
        case Do((Tell(player=player),) as actions) if player == state.current.guesser and state.current.guesses:
            return [Explanation(actions, SAYS_SO * REPEATS, mishap=True)]
        case Do(actions):
            return [Explanation(actions, PUTS_RIGHT, mishap=True)]
    return []


def _told_of_another(state: State, meaning: intents.Told, cue: Cue) -> list[Explanation]:
    """Asked about the last turn, a table often answers without minding whom the host named."""
    last = state.last_turn
    if not ((cue.asked or cue.confirmed) and isinstance(meaning, intents.ToldWon | intents.ToldMissed) and last):
        return []
    if state.current.guesses or last.guesser == meaning.name:
        return []
    theirs = structs.replace(meaning, who=Who.of(last.guesser))
    return [each._replace(chance=each.chance * OVERLOOKS_THE_NAME) for each in _told(state, theirs, cue)]


def _sips_said(state: State, player: str, sips: int | None) -> list[Explanation]:
    """The words "Bob drinks two" may say how the last turn ended, or show that the host has it wrong."""
    chat = [Explanation((), IN_CHAT / 3, mishap=True)] if sips is None else []
    last = state.played[-1] if state.played and len(state.current.guesses) <= 1 else None
    if not (
        last and last.outcome.sips and any(guess.card.rank or guess.answer in HINTS for guess in last.turn.guesses)
    ):
        return chat
    won, wins = last.outcome.result == "won", [state.house.drunk_by(player, each) for each in dealer_sips(state)]
    agrees = sips in (None, state.house.drunk_by(player, last.outcome.sips))
    mends: list[Action] = []
    if last.payer == player and agrees:
        return [Explanation((), SAYS_SO)]
    if won and last.payer == player and sips in wins:
        mends = [Retell(turn=len(state.played) - 1, on=wins.index(sips) + 1)]
    elif agrees and not won and player != last.turn.dealer:
        mends = [Reassign(player, last.turn.dealer)]
    elif agrees and won and player != last.turn.guesser:
        mends = [Reassign(last.turn.guesser, player)]
    return chat + [Explanation((each,), PUTS_RIGHT * 0.7, mishap=True) for each in mends]
