"""What an answer does in Fuck the Dealer."""

from dataclasses import replace

from host.engine import intents as common
from host.engine.actions import MakeDealer, NamesCard
from host.engine.buttons import name_taps
from host.engine.cards import PartialCard
from host.engine.catch_up import NotTheirTurn, TheirTurn
from host.engine.lines import Line
from host.engine.meaning import Meaning
from host.engine.questions import SURELY_HEARD, Cue
from host.engine.replies import Check, Clarify, Complete, Do, Reply, Say, do, named, say
from host.engine.seats import without
from host.games.dealer import catching_up, facts, intents, real_cards
from host.games.dealer.actions import Cut, GuessWasCard, LetCardGo, MakeGuess, NameDealer, Pass, Verdict
from host.games.dealer.questions import half_named, ruled_out
from host.games.dealer.state import State
from host.games.dealer.virtual import Table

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


def interpret(table: Table, meaning: Meaning, cue: Cue) -> Reply:
    state = table.state
    meaning = catching_up.as_told(state, meaning, cue)
    if fact := facts.answer(state, meaning):
        return Say((fact,))
    if isinstance(meaning, intents.Told | intents.OwnUp):
        return catching_up.interpret(state, meaning) if table.real else say("dealer.told.virtual")
    if isinstance(meaning, NotTheirTurn):
        return catching_up.someone_else(state, meaning.who.names) if table.real else None
    if isinstance(meaning, TheirTurn):
        is_dealer = table.real and state.turn and meaning.name == state.turn.dealer and state.phase != "pass"
        return catching_up.who_deals(state, Line("dealer.deals-still", player=meaning.name)) if is_dealer else None
    if state.over:
        return _last_card(state, meaning, cue)
    match meaning, state.phase:
        case common.Player(), "cut" if cue.likely < SURELY_HEARD and not cue.confirmed:
            return Check(
                Line("check", said=f"{meaning.name} deals")
            )  # It may be all that was heard of "Bob has a six".
        case intents.Hint(), "cut" if cue.sure:
            return catching_up.who_deals(state, Line("dealer.begun"))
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
            return (
                real_cards.named_card(state, meaning, cue) if table.real else _virtual_guess(state, meaning.card, cue)
            )
    if isinstance(meaning, common.Yes | common.No) and state.phase == "guess" and not cue.same_breath:
        return Say(())  # With no guess before it, only what follows can show that it was more than talk.
    verdict = VERDICTS.get(type(meaning))
    reply = real_cards.dealers_answer(state, verdict, cue) if table.real and verdict else None
    return _with_unheard_guess(state, meaning, reply, cue) if isinstance(meaning, intents.Hint) else reply


def _with_unheard_guess(state: State, hint: intents.Hint, reply: Reply, cue: Cue) -> Reply:
    """An answer such as "seven is too low" tells the guess too."""
    if not (isinstance(reply, Do) and hint.than and state.phase == "guess"):
        return reply
    guesses = state.current.guesses
    if len(guesses) + 1 >= state.most_guesses or hint.than in (guess.card.rank for guess in guesses):
        return reply
    return Do((*real_cards.real_guess(state, PartialCard(hint.than), cue).actions, *reply.actions))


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
    if before and not real_cards.conflict(before, state.current.guesses[0].card):
        return do(GuessWasCard(), Pass(target))
    return do(Pass(target))


def _last_card(state: State, meaning: Meaning, cue: Cue) -> Reply:
    """The game is over, but its last card may yet show the sips to be wrong."""
    if not state.scored or not isinstance(meaning, _RANKED | common.SuitNamed):
        return None
    if isinstance(meaning, common.RankNamed) and cue.spoken and cue.since > real_cards.WORDY_REACTION:
        return None
    if isinstance(meaning, common.RankNamed) and real_cards.conflict(state, meaning.card):
        return None  # The table may have a card more than the host counted.
    return real_cards.reveal(state, meaning.card, cue)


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


def _virtual_guess(state: State, card: PartialCard, cue: Cue) -> Reply:
    if (since := real_cards.reaction(state, card, cue)) is not None:
        return None if since < real_cards.REACTION or not cue.sure else Check(Line("dealer.again", rank=card.rank))
    card = real_cards.as_guess(state, card)
    if cue.spoken and not cue.confirmed and (why := ruled_out(state, card)):
        return Check(Line("dealer.ruled-out", card=card, why=why))
    return do(MakeGuess(*card))


def _suit(table: Table, card: PartialCard, cue: Cue) -> Reply:
    state = table.state
    if state.phase == "suit":
        whole = PartialCard(state.current.guesses[-1].card.rank, card.suit)
        reply = real_cards.real_guess(state, whole, cue) if table.real else _virtual_guess(state, whole, cue)
        return replace(reply, said=str(whole.known)) if isinstance(reply, Do) else reply
    if isinstance(cue.replaces, NamesCard) and cue.replaces.suit:  # "No, spades" keeps the rank.
        whole = PartialCard(cue.replaces.card.rank, card.suit)
        return Do((type(cue.replaces)(*whole),), said=str(whole.known))
    if state.scored:
        return real_cards.reveal(state, card, cue)
    if table.real and cue.sure and (cue.since < BREATH or not cue.spoken) and (rank := half_named(state)):
        return Complete(common.CardNamed(rank=rank, suit=card.suit))
    # Soon after a rank, a suit is only the rest of that guess. Later, at the last guess, its own rank went unheard.
    lost_rank = cue.sure and cue.since > BREATH and state.phase == "guess" and len(state.current.guesses) == 2
    return say("dealer.rank-first") if lost_rank or not cue.spoken else None
