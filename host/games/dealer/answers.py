"""What an answer does in Fuck the Dealer. With real cards the same words can be a guess, a repeat or the card."""

from dataclasses import replace

from host.dialogue.talk import Check, Complete, Cue, Do, Reply, do, named, say
from host.engine.actions import NamesCard
from host.engine.cards import PartialCard
from host.engine.game import Line
from host.engine.meaning import Meaning
from host.games.dealer.actions import Answer, Cut, MakeGuess, NameDealer, Pass, Reveal, Verdict
from host.games.dealer.events import Turned, TurnScored
from host.games.dealer.questions import half_named, ruled_out
from host.games.dealer.scoring import false_answer
from host.games.dealer.state import State
from host.games.dealer.virtual import Table

# Seconds after a card is turned in which its rank, spoken, is surely a reaction, maybe one, and maybe one if wordy.
REACTION, MAYBE_REACTION, WORDY_REACTION = 1.5, 2.5, 6.0
REPEATED_ANSWER = 1.0
BREATH = 2.0  # Seconds between the rank and the suit of one card.

_ANSWERS: dict[str, Verdict] = {
    "higher": "higher",
    "lower": "lower",
    "correct": "correct",
    "yes": "correct",
    "wrong": "wrong",
    "no": "wrong",
}
_CARDS = ("rank", "card", "shown")


def interpret(table: Table, meaning: Meaning, cue: Cue) -> Reply:
    state, intent = table.state, meaning.intent
    if state.over:
        return None
    if state.phase == "cut":
        if intent in ("deals", "player"):
            return do(NameDealer(named(meaning)))
        return do(Cut(meaning.card.rank)) if intent in _CARDS else None
    if state.phase == "pass" and intent in ("player", "pass", "keep", "yes", "no"):
        target = state.current.dealer if intent in ("keep", "no") else meaning.name
        return do(Pass(target)) if target else say("dealer.pass-to-whom")
    if intent == "suit":
        return _suit(table, meaning.card, cue)
    if intent in _CARDS:
        return _real_card(state, meaning, cue) if table.real else _virtual_guess(state, meaning.card, cue)
    return _answer(state, _ANSWERS[intent], cue) if table.real and intent in _ANSWERS else None


def owns_no(table: Table, meaning: Meaning) -> bool:
    state = table.state
    if not table.real or state.turn is None:
        return False
    guesses = state.turn.guesses
    if meaning.intent in _ANSWERS:
        return state.phase in ("answer", "suit")
    just_lost = state.scored is not None and not guesses and state.scored.outcome.result == "lost"
    after_last_guess = len(guesses) == state.most_guesses or just_lost
    return after_last_guess and (bool(meaning.card.whole) or state.phase in ("answer", "rank"))


def _as_guess(state: State, card: PartialCard) -> PartialCard:
    """Only the third guess names a suit."""
    return card if len(state.current.guesses) >= 2 and state.most_guesses == 3 else PartialCard(card.rank)


def _reaction(state: State, card: PartialCard, cue: Cue) -> float | None:
    """Seconds since this very rank was turned, if this might be the table talking about it."""
    just_turned = any(isinstance(event, TurnScored | Turned) for event in cue.last) and not state.current.guesses
    if cue.spoken and not cue.confirmed and just_turned and state.seen and state.seen[-1].rank is card.rank:
        return cue.since if cue.since < (WORDY_REACTION if cue.padded else MAYBE_REACTION) else None
    return None


def _virtual_guess(state: State, card: PartialCard, cue: Cue) -> Reply:
    if (since := _reaction(state, card, cue)) is not None:
        return None if since < REACTION or not cue.sure else Check(Line("dealer.again", rank=card.rank))
    card = _as_guess(state, card)
    if cue.spoken and not cue.confirmed and (why := ruled_out(state, card)):
        return Check(Line("dealer.ruled-out", card=card, why=why))
    return do(MakeGuess(*card))


def _suit(table: Table, card: PartialCard, cue: Cue) -> Reply:
    state = table.state
    if state.phase == "suit":
        whole = PartialCard(state.current.guesses[-1].card.rank, card.suit)
        reply = _real_guess(state, whole, cue) if table.real else _virtual_guess(state, whole, cue)
        return replace(reply, said=str(whole.known)) if isinstance(reply, Do) else reply
    if isinstance(cue.replaces, NamesCard) and cue.replaces.suit:  # "No, spades" keeps the rank.
        whole = PartialCard(cue.replaces.card.rank, card.suit)
        return Do((type(cue.replaces)(*whole),), said=str(whole.known))
    if state.scored:
        return _reveal(state, card, cue)
    if table.real and cue.sure and (cue.since < BREATH or not cue.spoken) and (rank := half_named(state)):
        return Complete(Meaning.of("card", rank=rank, suit=card.suit))
    return None if cue.spoken else say("dealer.rank-first")


def _real_guess(state: State, card: PartialCard, cue: Cue) -> Reply:
    """Never queried: the dealer's answer comes too fast, and seldom depends on our having heard the guess."""
    doubtful = cue.spoken and not cue.confirmed and (not cue.sure or bool(ruled_out(state, card)))
    return Do((MakeGuess(card.rank, card.suit, doubtful),), takes_doubt=True)


def _real_card(state: State, meaning: Meaning, cue: Cue) -> Reply:
    card, guesses = meaning.card, state.current.guesses
    showing = meaning.intent == "shown"
    if state.phase == "recall":
        return do(MakeGuess(card.rank))
    if state.phase == "rank" or isinstance(cue.replaces, Reveal):
        return _reveal(state, card, cue)
    if state.scored and (showing or card.suit):
        return _reveal(state, card, cue)
    if not guesses:
        return None if _reaction(state, card, cue) is not None else _real_guess(state, PartialCard(card.rank), cue)
    last = guesses[-1]
    same = last.card.rank is card.rank
    if len(guesses) < state.most_guesses:
        if same and (showing or card.suit):
            return _reveal(state, card, cue)
        if same and not last.answer and not last.doubtful:
            return None if cue.spoken else say("dealer.answer.help")
        replacing = last.doubtful and not last.answer
        return _real_guess(state, card if len(guesses) - replacing == 2 else PartialCard(card.rank), cue)
    return _after_last_guess(state, card, showing, cue)


def _after_last_guess(state: State, card: PartialCard, showing: bool, cue: Cue) -> Reply:
    last = state.current.guesses[-1]
    if showing:
        return _reveal(state, card, cue)
    if last.doubtful:
        return _real_guess(state, _as_guess(state, card), cue)
    if state.phase == "suit":  # The guess is still being made.
        return None if card == last.card else _real_guess(state, card, cue)
    if card.rank is last.card.rank and card.suit in (None, last.card.suit):
        line = Line("dealer.got-it", player=state.current.guesser)
        return Check(line, yes=Meaning("correct"), no=Meaning("wrong"))
    return _reveal(state, card, cue)


def _reveal(state: State, card: PartialCard, cue: Cue) -> Reply:
    before, turn = (state.scored.before, state.scored.turn) if state.scored else (state, state.current)
    whole = PartialCard(card.rank or turn.card.rank, card.suit)
    why = None
    if false := false_answer(before, replace(turn, card=whole)):
        why = Line(f"dealer.why.said-{false.answer}", guess=false.card)
    elif whole.rank and not before.left_of_rank(whole.rank):
        why = Line("dealer.why.all-gone", rank=whole.rank)
    elif before.is_face_up(whole):
        why = Line("dealer.why.gone")
    if why and not cue.confirmed:
        return Check(Line("dealer.conflict", card=whole, why=why), expect="card")
    return do(Reveal(*card))


def _answer(state: State, answer: Verdict, cue: Cue) -> Reply:
    guesses = state.current.guesses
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
    return do(Answer(answer))
