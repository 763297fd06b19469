"""What the host is waiting for in Fuck the Dealer."""

from dataclasses import replace

from host.engine import intents as common
from host.engine.buttons import card_taps, headed, name_taps, rank_taps, suit_taps, taps
from host.engine.cards import DECK, PartialCard, Rank
from host.engine.lines import Line
from host.engine.meaning import Meaning, Who
from host.engine.questions import Listening, Question
from host.engine.seats import without
from host.engine.view import Tap
from host.games.dealer import intents
from host.games.dealer.state import LOSSES_TO_PASS, MOST_SUITS_ASKED, MOST_UNANSWERED, State
from host.games.dealer.virtual import Table

REAL_REACH = 3  # A guess may be corrected after its answer, and after the card.
SUITS = suit_taps()
THE_CARD = "The card was"
PASS_LATE = Tap("Pass the deck", intents.Pass())
_EVERY_RANK = tuple(common.RankNamed(rank=rank) for rank in Rank)
_EVERY_CARD: tuple[Meaning, ...] = tuple(common.CardNamed(rank=rank, suit=suit) for rank, suit in DECK)


def ruled_out(state: State, card: PartialCard) -> Line | None:
    """Why this can't be the card, by what everyone knows."""
    if not card.rank:
        return None
    if not state.fits_hints(card.rank, state.current):
        return Line("dealer.why.hints", range=hinted(state))
    if not state.left_of_rank(card.rank):
        return Line("dealer.why.all-gone", rank=card.rank)
    return Line("dealer.why.gone") if state.is_face_up(card) else None


def hinted(state: State) -> Line:
    above, below = state.bounds(state.current)
    key = "between" if above and below else "above" if above else "below" if below else "unknown"
    last = next((guess.answer for guess in reversed(state.current.guesses) if guess.answer), None)
    direction = Line(f"dealer.range.{last if last in ('higher', 'lower') else 'nothing'}")
    return direction if key == "unknown" else Line(f"dealer.range.{key}", above=above, below=below)


def _guess(table: Table) -> Question:
    state = table.state
    number = len(state.current.guesses) + 1

    def plausible(meaning: Meaning) -> bool:
        card = meaning.card
        return not isinstance(meaning, common.RankNamed | common.CardNamed) or not ruled_out(
            state, card if number == 3 else PartialCard(card.rank)
        )

    if number == 3:
        kind = "dealer-real-last-guess" if table.real else "dealer-last-guess"
        offered, answers = card_taps(state.ranks), _EVERY_CARD
    else:
        kind = "dealer-guess" if table.real else "rank"
        offered, answers = rank_taps(state.ranks), _EVERY_RANK
    key = ("first", "second", "third")[number - 1]
    fields = {"range": hinted(state), "dealer": state.current.dealer}
    listening = Listening(answers, plausible, reminder=table.real and number > 1)
    key = f"dealer.real.{key}" if table.real else f"dealer.{key}"
    return Question(kind, key, state.current.guesser, fields, offered, listening)


def half_named(state: State) -> Rank | None:
    """The rank taken for a first guess, if it could as well be the start of the last card, which nobody has named."""
    guesses = state.current.guesses
    if len(guesses) != 1 or guesses[0].answer or not state.seen or state.seen[-1].suit:
        return None
    return guesses[0].card.rank if state.seen[-1].rank in (None, guesses[0].card.rank) else None


def _answer(state: State) -> Question:
    turn = state.current
    final = len(turn.guesses) == state.most_guesses
    fields = {"guesser": turn.guesser, "guess": turn.guesses[-1].card}
    offered = (
        taps(intents.Correct(), intents.Wrong())
        if final
        else taps(intents.Higher(), intents.Lower(), intents.Correct())
    )
    kind = "dealer-hint-or-suit" if half_named(state) else "hint"
    if final and state.losses == LOSSES_TO_PASS - 1:
        kind = "dealer-verdict-or-pass"
    return Question(
        kind, "dealer.verdict" if final else "dealer.answer", turn.dealer, fields, offered, turn=turn.guesser
    )


def _pass(table: Table) -> Question:
    turn = table.state.current
    offered = (*taps(intents.Keep()), *headed("Or pass to", name_taps(without(table.state.seats, turn.dealer))))
    return Question("dealer-real-pass" if table.real else "dealer-pass", "dealer.pass", turn.dealer, taps=offered)


def _naming_fields(state: State) -> dict[str, str | Line]:
    rank = state.scored and state.scored.turn.card.rank
    return {"guesser": state.current.guesser, "what": Line("dealer.which.suit" if rank else "dealer.which.card")}


def _name_the_card(table: Table) -> Question:
    """The sips are out and the card is asked for, but the game goes on if nobody answers."""
    state = table.state
    assert state.scored
    rank, dealer = state.scored.turn.card.rank, state.scored.turn.dealer
    fields = _naming_fields(state)
    if state.phase == "pass":
        return Question("dealer-card-or-pass", "dealer.card-or-pass", dealer, fields, _pass(table).taps)
    listening = Listening(() if rank else _EVERY_RANK[:1])
    key = "dealer.card-suit" if rank else "dealer.old-card" if state.scored.outcome.result == "void" else "dealer.card"
    return Question("dealer-card", key, dealer, fields, (), listening, turn=state.current.guesser)


def _open(table: Table) -> Question:
    state = table.state
    if state.phase == "cut":
        offered = (
            *rank_taps(state.ranks),
            *headed(
                "Or choose the dealer", (Tap(f"{name} deals", intents.Deals(Who.of(name))) for name in state.seats)
            ),
        )
        return Question("dealer-cut", "dealer.cut", state.cutting[len(state.cuts)], taps=offered)
    turn = state.current
    if state.scored and not turn.guesses:
        if state.unanswered >= MOST_UNANSWERED or (state.scored.turn.card.rank and state.suits_open > MOST_SUITS_ASKED):
            asked = _pass(table) if state.phase == "pass" else _guess(table)
            return replace(asked, also=("dealer-card",))
        passed = state.scored.outcome.result == "lost" and not state.losses and "pass-left" not in state.options
        # Once the deck has moved on, the card is still taken but not asked for again.
        return replace(_guess(table), kind="dealer-card") if passed else _name_the_card(table)
    match state.phase:
        case "pass":
            return _pass(table)
        case "answer":
            return _answer(state)
        case "suit" if turn.guesses[-1].doubtful:
            return replace(_answer(state), kind="dealer-suit")
        case "suit":
            fields, kind = {"rank": turn.guesses[-1].card.rank}, "dealer-suit" if table.real else "suit"
            return Question(kind, "dealer.suit", turn.guesser, fields, SUITS, Listening(patient=table.real))
        case "recall":
            return Question("dealer-rank", "dealer.recall", turn.guesser, taps=rank_taps(state.ranks))
        case "rank":
            return Question(
                "dealer-rank",
                "dealer.rank",
                turn.dealer,
                taps=headed(THE_CARD, card_taps(state.ranks)),
                listening=Listening(patient=True),
            )
    return _guess(table)


def naming_taps(table: Table) -> tuple[Tap, ...]:
    """For the last turn's card, for as long as it can be named."""
    state = table.state
    if not state.scored or (state.turn and state.turn.guesses and not state.over):
        return ()
    return headed(THE_CARD, SUITS if state.scored.turn.card.rank else card_taps(state.ranks))


def _by_seat(table: Table, asked: Question) -> tuple[Question, ...]:
    """Between two turns the card, a pass and the next guess are all open. The table gets each, and a phone its own."""
    state = table.state
    naming, passing = naming_taps(table), (PASS_LATE,) if state.phase != "pass" and state.may_pass else ()
    if not (naming or passing):
        return (asked,)
    turn, guess = state.current, _guess(table)
    holder = state.scored.turn.dealer if state.scored else turn.dealer
    guessing = state.phase == "guess"
    offers = [
        (holder, naming),
        (turn.guesser, headed(f"{turn.guesser} guesses", guess.taps)) if guessing else (asked.player, asked.taps),
        (turn.dealer, passing),
    ]
    seats, fields = [], {**guess.fields, **_naming_fields(state), **asked.fields}
    for name in dict.fromkeys(name for name, offered in offers if offered and name in state.seats):
        own = tuple(each for owner, offered in offers if owner == name for each in offered)
        needed = name == (turn.guesser if guessing else asked.player)
        if needed:
            key = guess.key if guessing else "dealer.phone.pass" if state.phase == "pass" else asked.key
        elif naming and name == holder:
            key = "dealer.phone.name" if holder == turn.dealer else "dealer.phone.passed"
        else:
            key = "dealer.phone.late"
        seats.append(replace(asked, key=key, player=name, fields=fields, taps=own, needed=needed))
    return (replace(asked, taps=tuple(each for _, offered in offers for each in offered)), *seats)


def questions(table: Table) -> tuple[Question, ...]:
    asked, state = _open(table), table.state
    if state.phase != "pass" and (state.before_guess or state).may_pass:
        late_pass = "dealer-pass-after-card" if (state.before_guess or state).phase == "pass" else "dealer-late-pass"
        asked = replace(asked, also=(*asked.also, late_pass))
    return _by_seat(table, replace(asked, reach=REAL_REACH) if table.real else asked)
