"""Ring of Fire: a state and an action give the next state.

The rules never know the deck. They are told each card, by the table or by virtual.py.
"""

from itertools import takewhile
from typing import assert_never

from host.engine.actions import GiveTurn, Join, LastRound, Leave, MakeDealer, MarkGone, NewCard, Reshuffle, SitOut, Skip
from host.engine.cards import PartialCard
from host.engine.events import Burnt, LastRoundCalled, Log, PassedOver, Reshuffled, Skipped
from host.engine.frozen import replace
from host.engine.game import Deal
from host.engine.lines import Line, Refused
from host.engine.seats import FEWEST, clockwise, left_of, seated, seated_after, without
from host.engine.used_cards import with_gone
from host.games.ring import drawing, events
from host.games.ring.actions import Catch, Draw, MakeMaster, Name, RingAction, SetMates
from host.games.ring.card_rules import LAST_CUP
from host.games.ring.state import Drawn, State


def start(deal: Deal, log: Log) -> State:
    log.append(events.Began())
    return State(deal.seats, deal.house, deal.seats[0], yet_to_draw=frozenset(deal.seats))


def adopt(state: State, deal: Deal) -> State:
    """A new standing rule is the answer to "make a rule"."""
    made = state.open and state.open.kind == "rule" and not set(deal.house.standing) <= set(state.house.standing)
    stays_open = not made or state.drawing_is_over  # Only an action can end the game.
    return replace(state, seats=deal.seats, house=deal.house, open=state.open if stays_open else None)


def apply(state: State, action: RingAction, log: Log) -> State:
    return ended_if_over(_act(state, action, log), log)


def ended_if_over(state: State, log: Log) -> State:
    return drawing.end(state, log) if state.drawing_is_over and not (state.over or state.open) else state


def _act(state: State, action: RingAction, log: Log) -> State:
    match action:
        case Draw() if state.drawing_is_over:
            return replace(state, open=None)
        case Draw(player=str(player), late=True):
            return _play(state, seated(state.seats, player), action.card, state.open or state.lapsed, log)
        case Draw():
            return _draw(state, seated(state.seats, action.player or state.player), action.card, log)
        case Name((player,), int(sips)) if state.open and state.open.kind == "pick":
            return drawing.give(replace(state, open=None), seated(state.seats, player), sips, log)
        case Name(players):
            return _name(state, tuple(seated(state.seats, name) for name in players), log)
        case Catch(master, players):
            return _catch(state, master, tuple(seated(state.seats, name) for name in players), log)
        case MakeMaster(master, player):
            log.append(events.MadeMaster(master, player))
            return replace(state, masters={**state.masters, master: seated(state.seats, player)})
        case SetMates(player, chosen):
            return drawing.set_mates(state, seated(state.seats, player), chosen, log)
        case Skip(player):
            return _skip(state, seated(state.seats, player), log)
        case Join(player, after):
            return _join(state, player, after or None)
        case SitOut(player):
            return _unseat(state, player, log)
        case Leave(player):
            masters = {rule: name for rule, name in state.masters.items() if name != player}
            mates = tuple(pair for pair in state.mates if player not in pair)
            return _unseat(replace(state, masters=masters, mates=mates), player, log)
        case LastRound():
            if state.last_round:
                raise Refused("already-last-round")
            log.append(LastRoundCalled())
            return replace(state, last_round=True, yet_to_draw=frozenset(state.seats))
        case NewCard():
            return burn(state, PartialCard(), log)
        case Reshuffle():
            log.append(Reshuffled())
            return replace(state, used=())
        case GiveTurn(player):
            return _give_turn(state, seated(state.seats, player), log)
        case MarkGone(cards):
            return _mark_gone(state, cards, log)
        case MakeDealer():
            raise Refused("no-dealer")
        case _:
            assert_never(action)


def _give_turn(state: State, player: str, log: Log) -> State:
    """The last card's question lapses, but can still be answered."""
    order = (state.player, *clockwise(state.seats, state.player))
    if passed := tuple(takewhile(lambda name: name != player, order)):
        log.append(PassedOver(passed))
    for name in passed:
        state = _had_turn(state, name)
    state = replace(state, passed_over=state.passed_over.union(passed))
    return replace(state, player=player, open=None, lapsed=state.open or state.lapsed)


def _mark_gone(state: State, cards: tuple[PartialCard, ...], log: Log) -> State:
    """Whoever drew one of the cup's cards unheard has poured."""
    marked = replace(state, used=with_gone(state.used, cards, log))
    return replace(marked, cups=min(state.cups + state.cups_left - marked.cups_left, LAST_CUP - 1))


def _had_turn(state: State, player: str) -> State:
    state = replace(state, skipping=state.skipping - {player}, yet_to_draw=state.yet_to_draw - {player})
    if state.yet_to_draw or state.last_round:
        return state
    return replace(state, round=state.round + 1, yet_to_draw=frozenset(state.seats))


def _after(state: State, player: str) -> State:
    """This player's turn is over, and so is that of anyone next who is being skipped."""
    state = replace(_had_turn(state, player), player=left_of(state.seats, player))
    return _after(state, state.player) if state.player in state.skipping else state


def _draw(state: State, player: str, card: PartialCard, log: Log) -> State:
    # As their turn comes round again, a card that is told of them is likelier to be a new one.
    upcoming = clockwise(state.seats, player)[:2]
    given = _give_turn(replace(state, passed_over=state.passed_over.difference(upcoming)), player, log)
    return _play(_after(given, player), player, card, state.open, log)


def _play(state: State, player: str, card: PartialCard, lapsed: Drawn | None, log: Log) -> State:
    if not card.rank:
        raise Refused("not-now")
    drawn = Drawn(player, card, state.rule(card.rank))
    log.append(events.Drew(drawn))
    state = replace(state, used=(*state.used, card), last=drawn, latest={**state.latest, player: card})
    return drawing.play(replace(state, open=None, lapsed=lapsed, passed_over=state.passed_over - {player}), drawn, log)


def _name(state: State, players: tuple[str, ...], log: Log) -> State:
    if state.open:
        return drawing.answer(replace(state, open=None), state.open, players, log)
    if state.lapsed:
        return drawing.answer(replace(state, lapsed=None), state.lapsed, players, log)
    raise Refused("not-now")


def _catch(state: State, master: str, players: tuple[str, ...], log: Log) -> State:
    title = Line(f"card-rule.{master}")
    if not (holder := state.masters.get(master)):
        raise Refused("ring.no-master", title=title)
    if holder in players:
        raise Refused("ring.is-master", player=holder, title=title)
    return drawing.penalise(state, players, log)


def _skip(state: State, player: str, log: Log) -> State:
    log.append(Skipped(player))
    if state.open and player == state.open.player:
        return replace(state, open=None)
    if player == state.player:
        return _after(state, player)
    return replace(state, skipping=state.skipping | {player})


def _join(state: State, player: str, after: str | None) -> State:
    """A newcomer may be one of the guys or the girls, so the host asks again who those are."""
    return replace(state, seats=seated_after(state.seats, player, after), groups={})


def _unseat(state: State, player: str, log: Log) -> State:
    state = _after(state, player) if player == state.player else _had_turn(state, player)
    seats = without(state.seats, player)
    still_open, lapsed = (None if each and each.player == player else each for each in (state.open, state.lapsed))
    upcoming = left_of(state.seats, player) if state.player == player else state.player
    state = replace(state, seats=seats, player=upcoming, open=still_open, lapsed=lapsed)
    state = replace(state, yet_to_draw=state.yet_to_draw - {player})
    return drawing.end(state, log) if len(seats) < FEWEST else state


def burn(state: State, top: PartialCard, log: Log) -> State:
    """A card that still has its question counts for nobody, and its drawer draws again. Otherwise the top one goes."""
    if not state.open:
        log.append(Burnt(top))
        return replace(state, used=(*state.used, top))
    log.append(Burnt())
    player = state.open.player
    return replace(state, open=None, player=player, yet_to_draw=state.yet_to_draw | {player})
