"""What an answer does in Fuck the Dealer. With real cards the same words can be a guess, a repeat or the card."""

from dataclasses import replace

from host.engine import intents as common
from host.engine.actions import MakeDealer, NamesCard
from host.engine.buttons import card_taps, headed, name_taps
from host.engine.cards import PartialCard, Rank
from host.engine.catch_up import TheirTurn
from host.engine.lines import Line
from host.engine.meaning import Meaning
from host.engine.questions import Cue
from host.engine.replies import Check, Clarify, Complete, Do, Reply, Say, do, named, say
from host.engine.seats import without
from host.games.dealer import catching_up, facts, intents
from host.games.dealer.actions import Answer, Cut, GuessWasCard, LetCardGo, MakeGuess, NameDealer, Pass, Reveal, Verdict
from host.games.dealer.events import Turned, TurnScored
from host.games.dealer.questions import THE_CARD, half_named, ruled_out
from host.games.dealer.scoring import false_answer
from host.games.dealer.state import State
from host.games.dealer.virtual import Table

# Seconds after a card is turned in which its rank, spoken, is surely a reaction, maybe one, and maybe one if wordy.
REACTION, MAYBE_REACTION, WORDY_REACTION = 1.5, 2.5, 6.0
REPEATED_ANSWER = 1.0
BREATH = 2.0  # Seconds between the rank and the suit of one card.

VERDICTS: dict[type[Meaning], Verdict] = {
    intents.Higher: "higher",
    intents.Lower: "lower",
    intents.Correct: "correct",
    common.Yes: "correct",
    intents.Wrong: "wrong",
    common.No: "wrong",
}
_RANKED = common.RankNamed | common.CardNamed | common.Shown
_ANY_CARD = headed(THE_CARD, card_taps(Rank, common.Shown))


def interpret(table: Table, meaning: Meaning, cue: Cue) -> Reply:
    state = table.state
    if fact := facts.answer(state, meaning):
        return Say((fact,))
    if isinstance(meaning, intents.Told | intents.OwnUp):
        return catching_up.interpret(state, meaning) if table.real else say("dealer.told.virtual")
    if isinstance(meaning, TheirTurn):
        is_dealer = table.real and state.turn and meaning.name == state.turn.dealer and state.phase != "pass"
        return catching_up.who_deals(state, Line("dealer.deals-still", player=meaning.name)) if is_dealer else None
    if state.over:
        return _last_card(state, meaning, cue)
    match meaning, state.phase:
        case intents.Deals() | common.Player(), "cut":
            return do(NameDealer(named(meaning)))
        case intents.CutCard(), "cut":
            return do(Cut(meaning.rank, player=named(meaning)))
        case _, "cut":
            return do(Cut(meaning.card.rank)) if isinstance(meaning, _RANKED) else None
        case (common.Player() | intents.Pass() | intents.Keep(), _) | (common.Yes() | common.No(), "pass"):
            return _pass(state, meaning, table.real)
        case common.DontKnow(), _ if state.scored:
            return do(LetCardGo())
        case common.DontKnow(), _:
            return say("dealer.needs-card" if state.phase == "rank" else "dealer.any-will-do")
        case common.SuitNamed(), _:
            return _suit(table, meaning.card, cue)
        case common.RankNamed() | common.CardNamed() | common.Shown(), _:
            return _real_card(state, meaning, cue) if table.real else _virtual_guess(state, meaning.card, cue)
    if isinstance(meaning, common.Yes | common.No) and state.phase == "guess" and not cue.same_breath:
        return Say(())  # With no guess before it, only what follows can show that it was more than talk.
    verdict = VERDICTS.get(type(meaning))
    reply = _answer(state, verdict, cue) if table.real and verdict else None
    return _with_unheard_guess(state, meaning, reply, cue) if isinstance(meaning, intents.Hint) else reply


def _with_unheard_guess(state: State, hint: intents.Hint, reply: Reply, cue: Cue) -> Reply:
    """An answer such as "seven is too low" tells the guess too."""
    if not (isinstance(reply, Do) and hint.than and state.phase == "guess"):
        return reply
    guesses = state.current.guesses
    if len(guesses) + 1 >= state.most_guesses or hint.than in (guess.card.rank for guess in guesses):
        return reply
    return Do((*real_guess(state, PartialCard(hint.than), cue).actions, *reply.actions))


def _pass(state: State, meaning: Meaning, real: bool) -> Reply:
    dealer = state.current.dealer
    target = dealer if isinstance(meaning, intents.Keep | common.No) else meaning.name
    if not target and state.phase == "pass":
        return say("dealer.pass-to-whom")
    if not target:
        return Clarify(Line("dealer.pass-to-whom"), "player", name_taps(without(state.seats, dealer)))
    before = state.before_guess
    if real and not (before or state).may_pass:  # The table has the last word on where its own deck is.
        return do(MakeDealer(target)) if isinstance(meaning, intents.Pass) else None
    if before and not _conflict(before, state.current.guesses[0].card):
        return do(GuessWasCard(), Pass(target))
    return do(Pass(target))


def _last_card(state: State, meaning: Meaning, cue: Cue) -> Reply:
    """The game is over, but its last card may yet show the sips to be wrong."""
    if not state.scored or not isinstance(meaning, _RANKED | common.SuitNamed):
        return None
    if isinstance(meaning, common.RankNamed) and cue.spoken and cue.since > WORDY_REACTION:
        return None
    if isinstance(meaning, common.RankNamed) and _conflict(state, meaning.card):
        return None  # The table may have a card more than the host counted.
    return _reveal(state, meaning.card, cue)


def no_is_part_of_answer(table: Table, meaning: Meaning, past: bool) -> bool:
    state = table.state
    if not table.real or state.turn is None:
        return False
    guesses = state.turn.guesses
    if type(meaning) in VERDICTS:
        last = guesses[-1].answer if guesses else None
        mends_nothing = isinstance(meaning, intents.Hint) and last in (None, VERDICTS[type(meaning)])
        return state.phase in ("answer", "suit") or mends_nothing
    just_lost = state.scored is not None and not guesses and state.scored.outcome.result == "lost"
    has_just_begun = len(guesses) == 1 and not guesses[0].answer
    if meaning.card.whole and guesses and not (past and has_just_begun):
        return True  # The guess that it answers may have gone unheard.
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
        reply = real_guess(state, whole, cue) if table.real else _virtual_guess(state, whole, cue)
        return replace(reply, said=str(whole.known)) if isinstance(reply, Do) else reply
    if isinstance(cue.replaces, NamesCard) and cue.replaces.suit:  # "No, spades" keeps the rank.
        whole = PartialCard(cue.replaces.card.rank, card.suit)
        return Do((type(cue.replaces)(*whole),), said=str(whole.known))
    if state.scored:
        return _reveal(state, card, cue)
    if table.real and cue.sure and (cue.since < BREATH or not cue.spoken) and (rank := half_named(state)):
        return Complete(common.CardNamed(rank=rank, suit=card.suit))
    # Soon after a rank, a suit is only the rest of that guess. Later, at the last guess, its own rank went unheard.
    lost_rank = cue.sure and cue.since > BREATH and state.phase == "guess" and len(state.current.guesses) == 2
    return say("dealer.rank-first") if lost_rank or not cue.spoken else None


def real_guess(state: State, card: PartialCard, cue: Cue) -> Do:
    """Never queried: the dealer's answer comes too fast, and seldom depends on our having heard the guess."""
    doubtful = cue.spoken and not cue.confirmed and (not cue.sure or bool(ruled_out(state, card)))
    return Do((MakeGuess(card.rank, card.suit, doubtful),), needs_no_check=True)


def _real_card(state: State, meaning: Meaning, cue: Cue) -> Reply:
    card, guesses = meaning.card, state.current.guesses
    showing = isinstance(meaning, common.Shown)
    if showing and card.suit and isinstance(cue.replaces, MakeGuess) and len(guesses) < 2:
        return None  # "No, it was the eight of clubs" is about the last card, though the next turn has begun.
    if state.phase == "recall":
        return do(MakeGuess(card.rank))
    if isinstance(cue.replaces, Reveal) and not (cue.replaces.rank or card.suit):
        return None  # A rank corrects the guess, and not the suit that was named after it.
    if state.phase == "rank" or isinstance(cue.replaces, Reveal):
        return _reveal(state, card, cue)
    if cue.same_breath and state.scored and card.known is state.scored.turn.card.rank:
        return None  # "Yes, seven" is one answer.
    if state.scored and (showing or card.suit):
        return _reveal(state, card, cue)
    if not guesses:
        return None if _reaction(state, card, cue) is not None else real_guess(state, PartialCard(card.rank), cue)
    last = guesses[-1]
    same = last.card.rank is card.rank
    if len(guesses) < state.most_guesses:
        if same and (showing or card.suit):
            return _reveal(state, card, cue)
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
    if why := _conflict(before, PartialCard(rank)):
        if cue.spoken:  # A hint that went unheard is likelier than a false one.
            return None
        if not cue.confirmed:
            return Check(Line("dealer.was-it", card=rank, why=why))
    guess = real_guess(before, PartialCard(card.rank), cue)
    return replace(guess, actions=(GuessWasCard(), *guess.actions), needs_no_check=False)


def _after_last_guess(state: State, card: PartialCard, showing: bool, cue: Cue) -> Reply:
    last = state.current.guesses[-1]
    if showing:
        return _reveal(state, card, cue)
    if last.doubtful:
        return real_guess(state, _as_guess(state, card), cue)
    if state.phase == "suit":  # The guess is still being made.
        return None if card == last.card else real_guess(state, card, cue)
    if card.rank is last.card.rank and card.suit in (None, last.card.suit):
        if cue.confirmed and _conflict(state, last.card):
            return do(Reveal(*last.card))
        line = Line("dealer.got-it", player=state.current.guesser)
        return Check(line, yes=intents.Correct(), no=intents.Wrong())
    return _reveal(state, card, cue)


def _conflict(state: State, card: PartialCard) -> Line | None:
    """Why this can't be the card that is to be named."""
    before, turn = (state.scored.before, state.scored.turn) if state.scored else (state, state.current)
    if false := false_answer(before, replace(turn, card=card)):
        return Line(f"dealer.why.said-{false.answer}", guess=false.card)
    if card.rank and not before.left_of_rank(card.rank):
        return Line("dealer.why.all-gone", rank=card.rank)
    return Line("dealer.why.gone") if before.is_face_up(card) else None


def _reveal(state: State, card: PartialCard, cue: Cue) -> Reply:
    turn = state.scored.turn if state.scored else state.current
    whole = PartialCard(card.rank or turn.card.rank, card.suit)
    if (why := _conflict(state, whole)) and not cue.confirmed:
        return Check(Line("dealer.conflict", card=whole, why=why), expect="card", again=_ANY_CARD)
    return do(Reveal(*card))


def _answer(state: State, answer: Verdict, cue: Cue) -> Reply:
    guesses = state.current.guesses
    if cue.same_breath and not guesses and TurnScored in map(type, cue.last):
        return Say(())  # "Yes, that's correct" is one answer.
    if answer == "correct" and len(guesses) == 3 and guesses[-1].rank and (why := _conflict(state, guesses[-1].card)):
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
