"""What some words may have been in the four questions or on the ride, at a table with its own deck."""

from collections.abc import Hashable, Iterator
from functools import partial

from host.engine import intents as common
from host.engine.actions import GiveTurn
from host.engine.cards import PartialCard, Rank
from host.engine.catch_up import TheirTurn, whose_turn
from host.engine.lines import Line
from host.engine.meaning import Meaning, Who
from host.engine.mishearing import (
    PUTS_RIGHT,
    SAYS_SO,
    SOMEONE_ELSE,
    Explanation,
    MishearingModel,
    TableQuestion,
)
from host.engine.questions import Cue
from host.engine.replies import Check, Do, Say
from host.games.bus import answers, catching_up, intents
from host.games.bus.actions import Call, MakeCall, Rejudge, Settle, TurnCard
from host.games.bus.stages import is_right
from host.games.bus.state import CALLS, State
from host.games.bus.virtual import Table

RECENT = 2  # Calls that the table can be asked about.
RIGHT = 0.55  # That a call which can't be judged was right. The doubt goes to the player.
REPEATS, IN_CHAT, NAMED_TWICE = 0.04, 0.0005, 0.05
CORRECTS = 0.02  # For each card that is named, the table says afterwards that it was another.


def _is_followed(table: Table) -> bool:
    return table.real and not table.state.over and table.state.stage in CALLS


def _either_way(card: PartialCard, chance: float, unheard: int = 0) -> Iterator[Explanation]:
    yield Explanation((Settle(*card),), chance * RIGHT, mishap=True, unheard=unheard)
    yield Explanation((Settle(*card, right=False),), chance * (1 - RIGHT), mishap=True, unheard=unheard)


def _unheard(table: Table, meaning: Meaning, cue: Cue) -> Iterator[Explanation]:
    state = table.state
    if not _is_followed(table) or isinstance(meaning, intents.Told):
        return
    if state.called and state.called.call:
        yield from _either_way(PartialCard(), 1, unheard=1)
    else:
        yield Explanation((Settle(),), 1, unheard=2 if state.due == "call" else 1)


def _explain(table: Table, meaning: Meaning, cue: Cue) -> list[Explanation] | None:
    state = table.state
    if not _is_followed(table):
        return None
    match meaning:
        case intents.Told():
            return _told(state, meaning)
        case TheirTurn(jump=None) if player := meaning.name:
            if player == state.player:
                return [Explanation((), SAYS_SO * (REPEATS if state.called else 1))]
            return [Explanation((GiveTurn(player),), PUTS_RIGHT)]
        case common.GiveSips() | common.Drink() if cue.reports and meaning.name:
            return _sips_said(state, meaning)
        case _ if cue.confirmed or cue.asked or isinstance(meaning, answers.CalledCard):
            return None
        case _ if catching_up.may_be_anothers_card(state, meaning, cue):
            return None
        case common.CardNamed() | common.RankNamed() | common.Shown():
            return list(_card(state, meaning.card, cue))
    return list(_call(state, call, cue)) if (call := answers.call_in(meaning)) else None


def _call(state: State, call: Call, cue: Cue) -> Iterator[Explanation]:
    calls = CALLS[state.stage]
    if call not in calls:
        yield Explanation((), IN_CHAT, mishap=True)
        return
    yield Explanation((), SOMEONE_ELSE / len(calls), mishap=True, someone_else=True)
    if state.due == "call" and (cue.whose or cue.subject) in (None, state.player):
        yield Explanation((MakeCall(call),), 1 / len(calls))
    elif state.called and state.called.call is call:
        yield Explanation((), REPEATS)


def _card(state: State, card: PartialCard, cue: Cue) -> Iterator[Explanation]:
    chance = (NAMED_TWICE if state.is_used(card) else 1) / len(Rank)
    repeats = state.last and card.rank is state.last.rank and card.suit in (None, state.last.suit)
    yield Explanation((), REPEATS if repeats else IN_CHAT * chance, mishap=not repeats)
    if cue.past and state.calls and (last := state.calls[-1]).card.rank and not repeats:
        right = last.right if not (last.call and last.against is not None) else is_right(last.call, card, last.against)
        if right is not None and (card.rank is last.card.rank or card.suit is last.card.suit):
            yield Explanation((Rejudge(*card, turn=len(state.calls) - 1, right=right),), CORRECTS, mishap=True)
        chance *= NAMED_TWICE
    if state.due == "call":
        yield from _either_way(card, chance, unheard=1)
    elif state.called and state.called.call and not state.can_judge(card):
        yield from _either_way(card, chance)
    else:
        yield Explanation((TurnCard(*card),), chance)


def _told(state: State, meaning: intents.Told) -> list[Explanation]:
    match catching_up.told(state, meaning):
        case Say(agrees=True):
            return [Explanation((), SAYS_SO)]
        case Do((Rejudge(turn=number, right=True),) as actions) if state.calls[number].right is None:
            return [Explanation(actions, SAYS_SO)]
        case Do((Settle(),) as actions) if state.called:
            return [Explanation(actions, SAYS_SO * REPEATS, mishap=True)]
        case Do(actions):
            return [Explanation(actions, PUTS_RIGHT, mishap=True)]
    return []


def _sips_said(state: State, meaning: common.GiveSips | common.Drink) -> list[Explanation]:
    if not (state.calls and (last := state.calls[-1]).player == meaning.name):
        return [Explanation((), IN_CHAT, mishap=True)] if isinstance(meaning, common.Drink) else []
    if last.right is False:
        return [Explanation((), SAYS_SO)]
    return [Explanation((Rejudge(turn=len(state.calls) - 1, right=False),), PUTS_RIGHT, mishap=True)]


def _position(table: Table) -> Hashable:
    state = table.state
    return state.stage, state.player, state.called, state.run, state.misses, state.over, tuple(state.hands.values())


def _sips(table: Table) -> tuple[tuple[str, bool], ...]:
    """A right call counts too, so that a turn which is over can be told from one which isn't."""
    return tuple((each.player, each.right is False) for each in table.state.calls)


def _was_wrong(player: str, table: Table) -> bool:
    return next((each.right is False for each in reversed(table.state.calls) if each.player == player), False)


def _questions(likeliest: Table) -> Iterator[TableQuestion[Table]]:
    state = likeliest.state
    for player in dict.fromkeys(each.player for each in reversed(state.calls[-RECENT:])):
        who, line = Who.of(player), Line("bus.was-right", player=player)
        yield TableQuestion(
            Check(line, yes=intents.ToldRight(who), no=intents.ToldWrong(who)), partial(_was_wrong, player)
        )
    if state.asks and state.player:
        yield TableQuestion(whose_turn(state.players, state.player), lambda table: table.state.player)


MISHEARING = MishearingModel(
    _explain,
    _unheard,
    _position,
    lambda table: len(table.state.calls) + bool(table.state.called),
    _sips,
    lambda table: (table.state.player,),
    _questions,
    lambda table: bool(table.state.called and table.state.called.call),
)
