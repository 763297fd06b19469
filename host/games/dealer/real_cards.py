"""At a table with its own deck, the same words can be a guess, a repeat or the card."""

from dataclasses import replace

from host.engine import intents as common
from host.engine.buttons import card_taps, headed
from host.engine.cards import PartialCard, Rank
from host.engine.lines import Line
from host.engine.meaning import Meaning, Who
from host.engine.questions import Cue
from host.engine.replies import Check, Do, Reply, Say, do, say
from host.games.dealer import intents
from host.games.dealer.actions import Answer, GuessWasCard, MakeGuess, Reveal, Verdict
from host.games.dealer.events import Turned, TurnScored
from host.games.dealer.questions import THE_CARD, half_named, ruled_out
from host.games.dealer.scoring import false_answer
from host.games.dealer.state import State

# Seconds after a card is turned in which its rank, spoken, is surely a reaction, maybe one, and maybe one if wordy.
REACTION, MAYBE_REACTION, WORDY_REACTION = 1.5, 2.5, 6.0
REPEATED_ANSWER = 1.0
_ANY_CARD = headed(THE_CARD, card_taps(Rank, common.Shown))


def as_guess(state: State, card: PartialCard) -> PartialCard:
    """Only the third guess names a suit."""
    return card if len(state.current.guesses) >= 2 and state.most_guesses == 3 else PartialCard(card.rank)


def reaction(state: State, card: PartialCard, cue: Cue) -> float | None:
    """Seconds since this very rank was turned, if this might be the table talking about it."""
    just_turned = any(isinstance(event, TurnScored | Turned) for event in cue.last) and not state.current.guesses
    if cue.spoken and not cue.confirmed and just_turned and state.seen and state.seen[-1].rank is card.rank:
        return cue.since if cue.since < (WORDY_REACTION if cue.padded else MAYBE_REACTION) else None
    return None


def repeats_the_win(state: State, card: PartialCard, cue: Cue) -> bool:
    """The words "yes, seven" are one answer."""
    return bool(cue.same_breath and state.scored and card.known is state.scored.turn.card.rank)


def real_guess(state: State, card: PartialCard, cue: Cue) -> Do:
    """Never queried: the dealer's answer comes too fast, and seldom depends on our having heard the guess."""
    doubtful = cue.spoken and not cue.confirmed and (not cue.sure or bool(ruled_out(state, card)))
    return Do((MakeGuess(card.rank, card.suit, doubtful),), needs_no_check=True)


def named_card(state: State, meaning: Meaning, cue: Cue) -> Reply:
    card, guesses = meaning.card, state.current.guesses
    showing = isinstance(meaning, common.Shown)
    if showing and card.suit and isinstance(cue.replaces, MakeGuess) and len(guesses) < 2:
        return None  # "No, it was the eight of clubs" is about the last card, though the next turn has begun.
    if state.phase == "recall":
        return do(MakeGuess(card.rank))
    if isinstance(cue.replaces, Reveal) and not (cue.replaces.rank or card.suit):
        return None  # A rank corrects the guess, and not the suit that was named after it.
    if state.phase == "rank" or isinstance(cue.replaces, Reveal):
        return reveal(state, card, cue)
    if repeats_the_win(state, card, cue):
        return None
    if state.scored and (showing or card.suit):
        return reveal(state, card, cue)
    if not guesses:
        return None if reaction(state, card, cue) is not None else real_guess(state, PartialCard(card.rank), cue)
    last = guesses[-1]
    same = last.card.rank is card.rank
    if len(guesses) < state.most_guesses:
        if same and (showing or card.suit):
            return reveal(state, card, cue)
        if showing and cue.past and len(guesses) == 2 and not conflict(state, card):
            player = state.current.guesser  # Some tables stop at two guesses, and at others the third went unheard.
            return Check(Line("dealer.turn-over", player=player), yes=intents.ToldMissed(Who.of(player), *card))
        if same and not last.answer and not last.doubtful:
            return None if cue.spoken else say("dealer.answer.help")
        if not same and (reply := _after_bare_card(state, card, cue)):
            return reply
        replacing = last.doubtful and not last.answer
        if replacing and len(guesses) == 2 and card.suit and cue.spoken:  # Only a third guess has a suit.
            third = real_guess(state, card, cue)
            return replace(third, actions=(Answer("unheard"), *third.actions))
        return real_guess(state, card if len(guesses) - replacing == 2 else PartialCard(card.rank), cue)
    return _after_last_guess(state, card, showing, cue)


def _after_bare_card(state: State, card: PartialCard, cue: Cue) -> Reply:
    """A guess with no hint before it: the rank before it was the last turn's card, if it can have been."""
    before, rank = state.before_guess, half_named(state)
    if not (before and rank) or state.current.guesses[0].doubtful:
        return None
    if why := conflict(before, PartialCard(rank)):
        if cue.spoken:  # A hint that went unheard is likelier than a false one.
            return None
        if not cue.confirmed:
            return Check(Line("dealer.was-it", card=rank, why=why))
    guess = real_guess(before, PartialCard(card.rank), cue)
    return replace(guess, actions=(GuessWasCard(), *guess.actions), needs_no_check=False)


def _after_last_guess(state: State, card: PartialCard, showing: bool, cue: Cue) -> Reply:
    last = state.current.guesses[-1]
    if showing:
        return reveal(state, card, cue)
    if last.doubtful:
        return real_guess(state, as_guess(state, card), cue)
    if state.phase == "suit":  # The guess is still being made.
        return None if card == last.card else real_guess(state, card, cue)
    if card.rank is last.card.rank and card.suit in (None, last.card.suit):
        if cue.confirmed and conflict(state, last.card):
            return do(Reveal(*last.card))
        line = Line("dealer.got-it", player=state.current.guesser)
        return Check(line, yes=intents.Correct(), no=intents.Wrong())
    return reveal(state, card, cue)


def conflict(state: State, card: PartialCard) -> Line | None:
    """Why this can't be the card that is to be named."""
    before, turn = (state.scored.before, state.scored.turn) if state.scored else (state, state.current)
    if false := false_answer(before, replace(turn, card=card)):
        return Line(f"dealer.why.said-{false.answer}", guess=false.card)
    if card.rank and not before.left_of_rank(card.rank):
        return Line("dealer.why.all-gone", rank=card.rank)
    return Line("dealer.why.gone") if before.is_face_up(card) else None


def reveal(state: State, card: PartialCard, cue: Cue) -> Reply:
    turn = state.scored.turn if state.scored else state.current
    whole = PartialCard(card.rank or turn.card.rank, card.suit)
    if (why := conflict(state, whole)) and not cue.confirmed:
        return Check(Line("dealer.conflict", card=whole, why=why), expect="card", again=_ANY_CARD)
    return do(Reveal(*card))


def dealers_answer(state: State, answer: Verdict, cue: Cue) -> Reply:
    guesses = state.current.guesses
    if cue.same_breath and not guesses and TurnScored in map(type, cue.last):
        return Say(())  # "Yes, that's correct" is one answer.
    if answer == "correct" and len(guesses) == 3 and guesses[-1].rank and (why := conflict(state, guesses[-1].card)):
        card = guesses[-1].card
        if not cue.confirmed:
            line = Line("dealer.conflict", card=card, why=why)
            return Check(line, expect="card", about=str(card.known), again=_ANY_CARD)
        if card.whole:
            return do(Reveal(*card))
    if cue.spoken and answer == "wrong" and len(guesses) + (state.phase in ("guess", "pass")) < state.most_guesses:
        return None  # "Nope" is about to be followed by "higher" or "lower".
    if state.phase in ("guess", "pass") and cue.spoken and not cue.confirmed:
        # With no guess heard, this may be the dealer saying it twice, or the table.
        previous = guesses[-1].answer if guesses else "correct" if state.scored else None
        if previous == answer and cue.since < REPEATED_ANSWER:
            return None
        if answer == "correct" and not guesses:
            reaction = state.scored and cue.since < MAYBE_REACTION
            return None if reaction else Check(Line("dealer.got-it", player=state.current.guesser))
    if answer == "correct" and state.streak and not guesses and not cue.confirmed:
        return Check(Line("dealer.got-it", player=state.current.guesser))
    if cue.spoken and not cue.sure and state.phase == "answer":
        return _doubtful_answer(state, answer)
    return do(Answer(answer))


def _doubtful_answer(state: State, answer: Verdict) -> Reply:
    """The dealer's next yes or no is about the guess, so a check must mean the same by them as the game does."""
    if answer == "correct":
        return Check(Line("dealer.got-it", player=state.current.guesser), yes=intents.Correct(), no=intents.Wrong())
    # Most last guesses miss, so a word that sounds like that is enough.
    return Do((Answer(answer),), needs_no_check=len(state.current.guesses) == state.most_guesses)
