"""What the table tells of turns that the host missed or got wrong. Which turn is meant is settled here."""

from collections.abc import Iterator

from host.engine import intents as common
from host.engine.actions import Action
from host.engine.buttons import card_taps, headed, name_taps
from host.engine.cards import PartialCard, Rank
from host.engine.catch_up import ALREADY, LastCardWas
from host.engine.lines import Line
from host.engine.meaning import Meaning, Who
from host.engine.questions import Cue
from host.engine.replies import Amend, Clarify, Do, Reply, do, named, say
from host.engine.seats import clockwise, without
from host.engine.view import Tap
from host.games.dealer import intents
from host.games.dealer.actions import Answer, CountGuesses, NameOldCard, Reassign, Retell, Reveal, Tell, Verdict
from host.games.dealer.state import MISSED, State
from host.games.dealer.virtual import Table


def interpret(state: State, meaning: intents.Told | intents.OwnUp) -> Reply:
    if state.turn is None:
        return None
    if isinstance(meaning, intents.OwnUp):
        return _own_up(state, meaning)
    if isinstance(meaning, intents.ToldGuessAndCard):
        meaning = meaning.outcome
    if meaning.guess is not None and not 1 <= meaning.guess <= state.most_guesses:
        return say("dealer.told.no-such-guess", most=state.most_guesses)
    if isinstance(meaning, intents.ToldCard):
        return _card(state, meaning.name, meaning.card)
    if isinstance(meaning, intents.ToldWhose):
        return _whose(state, named(meaning))
    if isinstance(meaning, intents.WhichGuess):
        return _which_guess(state, meaning)
    player = meaning.name or _just_played(state)
    on = MISSED if isinstance(meaning, intents.ToldMissed) else meaning.guess
    if (number := earlier_turn(state, player, on)) is not None:
        return _again(state, number, on, meaning.card)
    if player == state.current.dealer:
        return say("dealer.told.dealer", player=player)
    guesses = state.current.guesses if player == state.current.guesser else ()
    if on is None and not (guesses and guesses[-1].answer is None):
        return which_guess(state, player, meaning.card)
    return do(Tell(*meaning.card, player=player, on=len(guesses) if on is None else on))


def as_told(state: State, meaning: Meaning, cue: Cue) -> Meaning:
    """ "Dan got it" answers a guess of Dan's. At any other moment it tells how Dan's turn went."""
    if isinstance(meaning, LastCardWas):
        return intents.ToldCard(Who(), *meaning.card)
    if not (cue.subject and state.turn and isinstance(meaning, intents.Correct | intents.Wrong)):
        return meaning
    is_won, is_theirs = isinstance(meaning, intents.Correct), cue.subject == state.turn.guesser
    if is_theirs and (is_won or state.turn.guesses):
        return meaning
    return intents.ToldWon(Who.of(cue.subject)) if is_won else intents.ToldMissed(Who.of(cue.subject))


def which_guess(state: State, player: str, card: PartialCard = PartialCard()) -> Clarify:
    offered = tuple(Tap(nth, intents.NthGuess(number)) for number, nth in _nths(state))

    def told(answer: Meaning) -> Meaning:
        assert isinstance(answer, intents.NthGuess)
        return intents.ToldWon(Who.of(player), *card, nth=answer.nth)

    return Clarify(Line("dealer.which-guess", player=player), "dealer-which-guess", offered, told)


def who_deals(state: State, line: Line) -> Clarify:
    def dealer(answer: Meaning) -> Meaning:
        name = answer.name or (state.turn and state.turn.dealer)
        return common.MakeDealer(Who.of(name) if name else Who())

    return Clarify(line, "dealer-who-deals", name_taps(state.seats), dealer)


def taps(table: Table, player: str | None) -> tuple[Tap, ...]:
    state = table.state
    if not (table.real and state.turn):
        return ()
    if player is None:
        last_card = headed("The last card was", card_taps(Rank, intents.ToldCard)) if state.played else ()
        return Tap("That hint was false", intents.OwnUp(), section="Turn"), *last_card
    who = Who.of(player)
    wins = (Tap(f"Got it {nth.lower()} go", intents.ToldWon(who, nth=n)) for n, nth in _nths(state))
    last = (Tap("That was their turn", intents.ToldWhose(who)),) if state.played else ()
    return headed("Turn", (*wins, Tap("Missed", intents.ToldMissed(who)), *last)) if player != state.turn.dealer else ()


def _nths(state: State) -> Iterator[tuple[int, str]]:
    return enumerate(("First", "Second", "Third")[: state.most_guesses], 1)


def _just_played(state: State) -> str:
    return state.current.guesser if state.current.guesses or not state.played else state.played[-1].turn.guesser


def _latest(state: State, player: str | None) -> int | None:
    numbers = reversed(range(len(state.played)))
    return next((number for number in numbers if player in (None, state.played[number].turn.guesser)), None)


def earlier_turn(state: State, player: str, on: int | None) -> int | None:
    """The player's last turn, if that is likelier to be meant than one that the host has yet to reach."""
    turn, number = state.current, _latest(state, player)
    if number is None or (behind := len(state.played) - number) >= len(state.seats):
        return None
    if player == turn.dealer or state.over:
        return number
    if player == turn.guesser:  # With two players, that is always so.
        return number if behind == 1 and not turn.guesses else None
    ahead = without(clockwise(state.seats, turn.guesser), turn.dealer).index(player) + 1
    old = state.played[number]
    return number if behind <= ahead or not turn.guesses or old.agrees(on) or old.outcome.result == "unheard" else None


def _again(state: State, number: int, on: int | None, card: PartialCard) -> Reply:
    old = state.played[number]
    if not old.agrees(on):
        return which_guess(state, old.turn.guesser, card) if on is None else do(Retell(*card, turn=number, on=on))
    return _card(state, old.turn.guesser, card) if card.known else ALREADY


def _card(state: State, player: str | None, card: PartialCard) -> Reply:
    if (number := _latest(state, player)) is None:
        return say("dealer.told.no-turn", player=player or state.current.guesser)
    had = state.played[number].turn.card
    if card.rank is had.rank and card.suit in (None, had.suit):
        return ALREADY
    return do(NameOldCard(*card, turn=number))


def _whose(state: State, player: str) -> Reply:
    if not state.played:
        return say("dealer.told.no-turn", player=player)
    last = state.played[-1].turn
    return ALREADY if last.guesser == player else Do((Reassign(player, last.dealer),), said=f"that was {player}'s turn")


def someone_else(state: State, names: tuple[str, ...]) -> Reply:
    """Once Cat's turn is over, "that was Dan, not Cat" is about that turn, and takes back no guess."""
    is_between_turns = state.turn and state.played and not state.current.guesses
    return _whose(state, names[0]) if is_between_turns and names[1:] == (state.played[-1].turn.guesser,) else None


def _which_guess(state: State, meaning: intents.WhichGuess) -> Reply:
    """In the middle of a turn it mends the count. Afterwards it scores the turn again."""
    player, number = meaning.name or _just_played(state), meaning.guess or 1
    if player == state.current.guesser and (state.current.guesses or meaning.name) and not state.over:
        return ALREADY if number == len(state.current.guesses) else do(CountGuesses(number))
    if (latest := _latest(state, player)) is None:
        return say("dealer.told.no-turn", player=player)
    if state.played[latest].outcome.result == "lost":
        return ALREADY if number == state.most_guesses else say("dealer.told.was-a-miss", player=player)
    return _again(state, latest, number, PartialCard())


def _own_up(state: State, meaning: intents.OwnUp) -> Reply:
    if isinstance(meaning, intents.OwnUpHigher | intents.OwnUpLower):
        hint: Verdict = "higher" if isinstance(meaning, intents.OwnUpHigher) else "lower"

        def mended(_: Action) -> Action:
            return Answer(hint)

        if state.current.guesses and state.current.guesses[-1].answer is None:
            return do(Answer(hint)) if len(state.current.guesses) == 1 else Amend(Answer, mended, not_past=Reveal)
        if state.current.guesses:
            return Amend(Answer, mended, not_past=Reveal)
    if not meaning.card.rank:

        def with_card(answer: Meaning) -> Meaning:
            return intents.OwnUp(*answer.card)

        return Clarify(Line("dealer.own-up.which-card"), "card", card_taps(Rank, common.CardNamed), with_card)
    if state.current.guesses or state.scored:
        return Do((Reveal(*meaning.card),), said=str(meaning.card.known))
    return _card(state, None, meaning.card)
