"""The virtual table: it takes each player's card, then tells the rules the blind and who matched."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TypeVar, assert_never

from host.engine.actions import GiveTurn, Leave, NewCard, SitOut
from host.engine.cards import BY_CODE, Card, PartialCard, Rank, Suit, shuffled, stacked
from host.engine.events import Burnt, Log, Reshuffled
from host.engine.frozen import replace
from host.engine.game import Deal
from host.engine.lines import Refused
from host.games.blind import actions, events, rules
from host.games.blind.actions import BlindAction, Flip, PhoneAction, Pick, Play, PlaySuit, SameAgain, VirtualAction
from host.games.blind.cards import Cards
from host.games.blind.state import State

Value = TypeVar("Value")


@dataclass(frozen=True)
class Table:
    state: State
    cards: Cards | None = None  # None with real cards.
    plays: Mapping[str, tuple[Card, ...]] = field(default_factory=dict)
    pick: Card | None = None
    asked: bool = False  # Whether anyone has had a choice to make this round.
    habits: Mapping[str, Suit] = field(default_factory=dict)  # Each player's last suit, for "same again".
    declined: frozenset[str] = frozenset()  # Those who may bet, and have said on their phones that they won't.
    shown: Mapping[str, tuple[Card, ...]] = field(default_factory=dict)  # What each played in the last round.
    first: str | None = None  # Who is asked next out of their order, since the table says that it's their go.
    private: frozenset[str] = frozenset()  # Who has a phone. No rule depends on it: see `with_phones`.

    @property
    def real(self) -> bool:
        return self.cards is None

    @property
    def deck(self) -> Cards:
        assert self.cards
        return self.cards

    def hand(self, player: str) -> tuple[Card, ...]:
        return self.deck.hands.get(player, ())

    def owed(self, player: str) -> int:
        """Cards that the player has yet to put down this round."""
        due = min(self.state.round.blinds, len(self.hand(player)))
        return max(due - len(self.plays.get(player, ())), 0)

    @property
    def picker(self) -> str | None:
        return None if self.pick else self.state.round.suitor

    @property
    def waiting(self) -> list[str]:
        """Who has yet to play. A player with one card has no choice to make."""
        hands, plays, blinds = self.deck.hands, self.plays, self.state.round.blinds
        players = self.state.players_on(0)
        return [name for name in players if len(plays.get(name, ())) < blinds and len(hands.get(name, ())) > 1]

    @property
    def to_play(self) -> str | None:
        """Who is asked aloud."""
        aloud = [name for name in self.waiting if name not in self.private]
        return self.first if self.first in aloud else next(iter(aloud), None)

    @property
    def undecided(self) -> tuple[str, ...]:
        return tuple(name for name in self.state.yet_to_bet if name not in self.declined)

    @property
    def bets_aloud(self) -> tuple[str, ...]:
        """Who may yet bet at the table, and not face down."""
        return tuple(name for name in self.state.yet_to_bet if name not in self.private)


def with_phones(table: Table, players: frozenset[str]) -> Table:
    return replace(table, private=players) if players else table


def start(deal: Deal, log: Log) -> Table:
    state = rules.start(deal, log)
    if deal.real:
        return Table(state)
    cards = Cards(deal.seed, stacked(deal.top, deal.seed))
    for name in state.seats:
        cards = cards.draw(name, state.counts[name])
    return open_round(Table(state, cards))


def apply(table: Table, action: BlindAction | VirtualAction, log: Log) -> Table:
    if isinstance(action, GiveTurn) and not table.real:
        if table.picker or action.player not in table.waiting:
            raise Refused("blind.not-to-play", player=action.player)
        return replace(table, first=action.player)
    if not isinstance(action, VirtualAction):
        if table.real:
            return replace(table, state=rules.apply(table.state, action, log))
        return _run(_tell_rules(table, action, log), False, log)
    if (
        table.real
        or not table.state.betting_open
        or (table.picker is None) == isinstance(action, Pick | actions.PickDown)
    ):
        raise Refused("not-now")
    match action:
        case Play():
            table = _play(table, action.player, action.card, log)
        case PlaySuit(player, suit):
            table = _play_suit(table, rules.holder(table.state, player), suit, log)
        case SameAgain():
            table = _same_again(table, log)
        case Pick():
            table = _pick(table, action.card, log)
        case Flip():
            if table.to_play:
                raise Refused("blind.still-to-play", player=table.to_play)
            return _run(table, True, log)
        case _:
            table = _from_phone(table, action, log)
    return _run(table, table.asked and not (table.picker or table.waiting or table.undecided), log)


def _from_phone(table: Table, action: PhoneAction, log: Log) -> Table:
    """Cards and bets lie face down, so nothing of them is logged."""
    player, current = action.player, table.state.round
    entitled = (table.picker,) if table.picker else table.state.players_on(0)
    if action.round != current.number or player not in entitled:
        raise Refused("not-now")
    match action:
        case actions.PickDown(card=code):
            return _pick(table, PartialCard(*BY_CODE[code]) if code else PartialCard(), log)
        case actions.AllInDown(suit=suit):
            return _play_suit(table, player, suit, [])
        case actions.PlayDown(cards=codes):
            cards = tuple(card for code in dict.fromkeys(codes) for card in table.hand(player) if card.code == code)
            if len(cards) != len(codes) or len(cards) > current.blinds:
                raise Refused("not-now")
            table = _take_back(table, player)
            return _put_down(table, player, cards) if cards else table
        case actions.BetDown(suit=suit):
            table = _take_back(table, player) if player in current.all_in else table
            if suit:
                return replace(table, state=rules.apply(table.state, actions.Bet(player, suit), []))
            state = replace(table.state, round=replace(table.state.round, bets=_but(current.bets, player)))
            return replace(table, state=state, declined=table.declined | {player})
        case _:
            assert_never(action)


def _but(by_player: Mapping[str, Value], player: str) -> dict[str, Value]:
    return {name: value for name, value in by_player.items() if name != player}


def _take_back(table: Table, player: str) -> Table:
    current = replace(table.state.round, all_in=_but(table.state.round.all_in, player))
    return replace(table, state=replace(table.state, round=current), plays=_but(table.plays, player))


def _find(table: Table, player: str, wanted: PartialCard, taken: tuple[Card, ...] = ()) -> Card | None:
    fitting = (c for c in table.hand(player) if wanted.rank in (None, c.rank) and wanted.suit in (None, c.suit))
    return next((card for card in fitting if card not in taken), None)


def _put_down(table: Table, player: str, cards: tuple[Card, ...]) -> Table:
    plays = {**table.plays, player: table.plays.get(player, ()) + cards}
    return replace(table, plays=plays, asked=True, habits={**table.habits, player: cards[-1].suit})


def _play(table: Table, player: str, wanted: PartialCard, log: Log) -> Table:
    if player not in table.waiting:
        raise Refused("blind.one-card" if player in table.plays else "not-now", player=player)
    down = table.plays.get(player, ())
    if not (card := _find(table, player, wanted, down)):
        if table.pick:  # This may be the suitor's pick, entered twice.
            raise Refused("blind.pick-not-held", player=player)
        free = tuple(card for card in table.hand(player) if card not in down)
        raise Refused("blind.not-held", wanted=wanted.known, player=player, hand=free)
    log.append(events.Played(player, card, named=bool(wanted.rank)))
    return _put_down(table, player, (card,))


def _play_suit(table: Table, player: str, suit: Suit, log: Log) -> Table:
    cards = tuple(card for card in table.hand(player) if card.suit is suit)
    if not cards:
        raise Refused("blind.not-held", wanted=suit, player=player, hand=table.hand(player))
    state = rules.apply(table.state, actions.AllIn(player, len(cards)), log)
    return _put_down(replace(table, state=state, plays={**table.plays, player: ()}), player, cards)


def _same_again(table: Table, log: Log) -> Table:
    log.append(events.PlayedSame())
    while player := table.to_play:
        down = table.plays.get(player, ())
        card = _find(table, player, PartialCard(suit=table.habits.get(player)), down)
        table = _put_down(table, player, (card or next(c for c in table.hand(player) if c not in down),))
    return table


def _pick(table: Table, wanted: PartialCard, log: Log) -> Table:
    assert table.picker
    if wanted.known:
        card = _find(table, table.picker, wanted)
    else:
        card = shuffled(table.hand(table.picker), f"{table.deck.seed}:any{table.state.round.number}")[0]
    if not card:
        raise Refused("blind.pick-not-held", player=table.picker)
    log.append(events.Picked())
    return replace(table, pick=card, asked=True)


def open_round(table: Table) -> Table:
    cards, suitor = table.deck, table.state.round.suitor
    while len(cards.blinds) < table.state.round.blinds - bool(suitor):
        cards = cards.set_blind()
    only = cards.hands[suitor][0] if suitor and len(cards.hands[suitor]) == 1 else None
    return replace(table, cards=cards, plays={}, pick=only, asked=False, first=None, declined=frozenset())


def _run(table: Table, flip: bool, log: Log) -> Table:
    """Answer the rules for as long as the cards can."""
    while action := _cards_answer(table, flip):
        if isinstance(action, actions.DrawForTie):
            card, cards = table.deck.take()
            table = replace(table, cards=replace(cards, discards=(*cards.discards, card)))
            action = actions.DrawForTie(card.rank)
        table, flip = _tell_rules(table, action, log), False
    return table


def _played_on(table: Table, player: str, blind: int) -> tuple[Card, ...]:
    down = table.plays.get(player) or table.hand(player)  # A player with one card isn't asked.
    return down if player in table.state.round.all_in else down[blind : blind + 1]


def _cards_answer(table: Table, flip: bool) -> BlindAction | None:
    state, number = table.state, len(table.state.round.settled)
    if state.phase == "tie":
        return actions.DrawForTie()
    if state.phase == "blind" and (flip or number):
        blind = (*([table.pick] if table.pick else []), *table.deck.blinds)[number]
        return actions.TurnBlind(*blind)
    if state.phase in ("matched", "ace") and (showing := state.round.open):
        cards = {name: _played_on(table, name, number) for name in showing.players}
        if state.phase == "matched":
            return actions.Matched(tuple(name for name in cards if cards[name][0].suit is showing.card.suit))
        ace = next((name for name in showing.matched if any(card.rank is Rank.ACE for card in cards[name])), None)
        return actions.MatchedAce(ace)
    return None


def _tell_rules(table: Table, action: BlindAction, log: Log) -> Table:
    """Apply an action, and move the cards as the events say."""
    before, mark = table.state, len(log)
    state = rules.apply(before, action, log)
    cards = table.deck
    if isinstance(action, Leave | SitOut) and action.player not in state.round.resting:
        cards = cards.discard(table.hand(action.player))
    for place, event in enumerate(log[mark:], mark):
        match event:
            case Burnt():  # A suitor's pick goes back unseen.
                log[place] = Burnt(PartialCard(*cards.blinds[0])) if cards.blinds else event
                cards = cards.bury(None)
            case Reshuffled():
                cards = cards.reshuffle()
            case events.Cleared():
                players = [name for name in before.players_on(0) if name in state.seats]
                table = replace(table, shown={name: table.plays.get(name) or table.hand(name) for name in players})
                spent = [card for played in table.shown.values() for card in played]
                spent += [card for name in before.round.resting for card in cards.hands.get(name, ())]
                cards = cards.discard(spent).bury(table.pick)
            case events.Drew(player, count):
                cards = cards.draw(player, count)
            case events.Discarded(player, count):
                cards = cards.discard(cards.hands[player][:count])
            case events.Tie():  # The few cards outside the hands might all be of one rank.
                cards = cards.discard(card for hand in cards.hands.values() for card in hand)
    playing = state.players_on(0)
    plays = {name: down for name, down in table.plays.items() if name in playing}
    table = replace(table, state=state, cards=cards, plays=plays)
    new_round = (state.round.number, state.round.suitor) != (before.round.number, before.round.suitor)
    return open_round(table) if (new_round or isinstance(action, NewCard)) and not state.over else table
