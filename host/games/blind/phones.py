"""What a player with a phone is asked in Blind Bets, and what their taps do. All of them play at once."""

from host.engine.buttons import hand_taps
from host.engine.cards import Suit
from host.engine.lines import Line
from host.engine.meaning import Meaning, Who
from host.engine.questions import Listening, Question
from host.engine.replies import Reply, do
from host.engine.view import Tap
from host.games.blind import actions, intents
from host.games.blind.virtual import Table

MOST_NAMED = 6
TAKE_BACK = Tap("Take it back", intents.TakeBack())
NUDGE = 15.0  # Seconds. Nobody is being called on, so whoever has missed the round gets no other cue.


def waiting_for(table: Table) -> Question:
    """What the table is told once only phones are left to answer."""
    listening = Listening(nudge=NUDGE)
    if table.picker:
        offered = (Tap("Pick any card for them", intents.AnyCard()),)
        return Question("blind-phone-pick", "blind.phones.suitor", table.picker, taps=offered, listening=listening)
    names = table.waiting
    who = Line(
        "blind.phones.named" if len(names) <= MOST_NAMED else "blind.phones.many", players=names, count=len(names)
    )
    key = "blind.phones.rest" if table.plays else "blind.phones.all"
    offered = (Tap("Same again for the rest", intents.SameAgain()),)
    return Question("blind-phones", key, None, {"who": who}, offered, listening)


def questions(table: Table) -> tuple[Question, ...]:
    if not table.private or not table.state.betting_open:
        return ()
    if table.real:
        return tuple(_open_bet(name) for name in table.state.yet_to_bet if name in table.private)
    if table.picker:
        offered = (*hand_taps(table.hand(table.picker), intents.Played), Tap("Any card", intents.AnyCard()))
        pick = Question("blind-pick", "blind.phone.pick", table.picker, taps=offered, entry="private")
        return (pick,) if table.picker in table.private else ()
    waiting, undecided = table.waiting, table.undecided
    players = (name for name in table.state.players_on(0) if name in table.private)
    asked = tuple(_own(table, name, name in waiting, name in undecided) for name in players)
    if (suitor := table.state.round.suitor) in table.private:
        return *asked, Question("play", "blind.phone.picked", suitor, entry="private", needed=False)
    return asked


def _open_bet(player: str) -> Question:
    """With real cards a bet is announced like a spoken one."""
    offered = tuple(Tap(suit.symbol, intents.Bet(Who.of(player), bet=suit), section="Bet") for suit in Suit)
    return Question("blind-name", "blind.phone.open-bet", player, taps=offered, needed=False)


def _own(table: Table, player: str, to_play: bool, to_bet: bool) -> Question:
    hand, down, current = table.hand(player), table.plays.get(player, ()), table.state.round
    if to_play:
        key = "second" if down else "two" if current.blinds > 1 else "play"
    else:
        key = "bet" if to_bet else "down" if down else "last-card"
    free = [card for card in hand if card not in down or player in current.all_in]
    offered = (*(hand_taps(free, intents.Played) if len(hand) > 1 else ()), *_bets(table, player))
    offered += (TAKE_BACK,) if down and player not in current.may_bet else ()  # Beside bets there is no room.
    fields = {"round": current.number}
    return Question("play", f"blind.phone.{key}", player, fields, offered, entry="private", needed=to_play or to_bet)


def _bets(table: Table, player: str) -> list[Tap]:
    current, hand = table.state.round, table.hand(player)
    if player not in current.may_bet:
        return []
    bet, all_in = current.bets.get(player), player in current.all_in and table.plays[player][0].suit
    offered = [Tap(suit.symbol, intents.Bet(bet=suit), section="Bet", chosen=suit is bet) for suit in Suit]
    declined = player in table.declined and not (bet or all_in)
    offered.append(Tap("No bet", intents.NoBet(), section="Bet", chosen=declined))
    if "all-in" in table.state.options:
        pairs = (suit for suit in Suit if sum(card.suit is suit for card in hand) > 1)
        offered += [Tap(s.symbol, intents.AllIn(suit=s), section="All in", chosen=s is all_in) for s in pairs]
    return offered


def interpret(table: Table, meaning: Meaning, player: str) -> Reply:
    number, card = table.state.round.number, meaning.card.whole
    match meaning:
        case intents.Played() | intents.AnyCard() if table.picker:
            return do(actions.PickDown(player, number, card.code if card else None))
        case intents.Played() if card:
            first = table.plays.get(player, ()) if table.owed(player) else ()
            return do(actions.PlayDown(player, number, tuple(each.code for each in (*first, card))))
        case intents.TakeBack():
            return do(actions.PlayDown(player, number, ()))
        case intents.Bet(bet=suit):
            return do(actions.BetDown(player, number, suit))
        case intents.NoBet():
            return do(actions.BetDown(player, number, None))
        case intents.AllIn() if meaning.card.suit:
            return do(actions.AllInDown(player, number, meaning.card.suit))
    return None
