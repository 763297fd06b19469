"""What the host is waiting for in Blind Bets."""

from host.engine import intents as common
from host.engine.buttons import hand_taps, headed, name_taps, rank_taps, suit_taps, taps
from host.engine.cards import Rank, Suit
from host.engine.lines import Line
from host.engine.meaning import Meaning
from host.engine.questions import Listening, Question
from host.engine.seats import without
from host.engine.view import MANY, Tap
from host.games.blind import intents, phones
from host.games.blind.state import State
from host.games.blind.virtual import Table

LISTS = (common.Players, common.Everyone, intents.Missed)
MOST_NAMED = 3


def _bet_taps(state: State, bettors: tuple[str, ...], all_in: bool = False) -> tuple[Tap, ...]:
    """A name and a bet, picked one after the other."""
    if not state.betting_open or not bettors:
        return ()
    bets = [Tap(suit.symbol, intents.Bet(bet=suit), "bet") for suit in Suit]
    if all_in:
        bets.append(Tap("All in", intents.AllInWith(), "bet"))
    return headed("Bet", (*name_taps(bettors, group="bettor"), *bets))


def _bettors(state: State, declined: frozenset[str] = frozenset()) -> Line:
    names = [name for name in state.yet_to_bet if state.betting_open and name not in declined]
    key = "nobody" if not names else "named" if len(names) <= MOST_NAMED else "missed"
    return Line(f"blind.may-bet.{key}", players=names)


def _play(table: Table, player: str) -> Question:
    state, free = table.state, [card for card in table.hand(player) if card not in table.plays.get(player, ())]
    suits = tuple(suit for suit in Suit if any(card.suit is suit for card in free))
    offered = suit_taps(suits) + taps(intents.SameAgain())
    may_bet = player in table.undecided
    if may_bet:
        offered += tuple(Tap(suit.symbol, intents.Bet(bet=suit), section="Bet") for suit in Suit)
    if may_bet and "all-in" in state.options:
        pairs = (suit for suit in suits if sum(card.suit is suit for card in free) > 1)
        offered += tuple(Tap(suit.symbol, intents.AllIn(suit=suit), section="All in") for suit in pairs)

    def plausible(meaning: Meaning) -> bool:
        return all(any(w.rank in (None, c.rank) and w.suit in (None, c.suit) for c in free) for w in meaning.cards)

    two = table.owed(player) == 2
    key = "two" if two else "second" if player in table.plays else "bet-or-play" if may_bet else "play"
    return Question(
        "blind-play-two" if two else "play",
        f"blind.{key}",
        player,
        taps=offered + hand_taps(free, intents.Played),
        listening=Listening(tuple(tap.meaning for tap in suit_taps(suits) + taps(intents.SameAgain())), plausible),
        entry="guarded" if table.pick else "open",
    )


def _virtual(table: Table) -> Question:
    if table.picker in table.private or (table.waiting and not (table.picker or table.to_play)):
        return phones.waiting_for(table)
    if table.picker:
        offered = taps(intents.AnyCard()) + hand_taps(table.hand(table.picker), intents.Played)
        return Question("blind-pick", "blind.pick", table.picker, taps=offered, entry="secret")
    if player := table.to_play:
        return _play(table, player)
    fields = {"bettors": _bettors(table.state, table.declined)}
    bettors = tuple(name for name in table.bets_aloud if name not in table.declined)
    return Question("flip", "blind.flip", None, fields, taps(intents.Flip()) + _bet_taps(table.state, bettors))


def _name_the_blind(state: State) -> Question:
    current = state.round
    key = "second" if current.settled else "first" if current.blinds > 1 else "only"
    if key == "only" and (current.bets or current.all_in):
        key = "betting"  # The table is in the middle of its bets, and needs no prompt after each.
    suitor = Line("blind.suitor" if current.suitor and not current.settled else "nothing", player=current.suitor)
    offered = suit_taps(intent=intents.BlindIs) + _bet_taps(state, state.yet_to_bet, "all-in" in state.options)
    fields = {"bettors": _bettors(state), "suitor": suitor}
    return Question("blind-name", f"blind.name.{key}", None, fields, offered, Listening(gathers=LISTS), reach=2)


def questions(table: Table) -> tuple[Question, ...]:
    return (_aloud(table), *phones.questions(table))


def _aloud(table: Table) -> Question:
    state, showing = table.state, table.state.round.open
    if state.phase == "tie":
        return Question("blind-tie", "blind.tie", state.tied[len(state.tie_cards)], taps=rank_taps(Rank))
    if state.namer:
        return Question(
            "blind-victim", "blind.victim", state.namer, taps=name_taps(without(state.holders, state.namer))
        )
    if showing and state.phase == "ace":
        fields = {"suit": showing.card.suit}
        return Question(
            "blind-ace", "blind.ace", None, fields, taps(common.Nobody()) + name_taps(showing.matched), reach=2
        )
    if showing:
        offered = taps(common.Nobody(), common.Everyone()) + name_taps(showing.players, common.Players, MANY)
        listening = Listening(tuple(tap.meaning for tap in offered), gathers=LISTS, for_who_drinks=True)
        return Question("blind-matched", "blind.matched", None, {"card": showing.card}, offered, listening)
    return _name_the_blind(state) if table.real else _virtual(table)
