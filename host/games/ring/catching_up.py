"""What the table tells of cards, masters and mates that the host missed or got wrong."""

from dataclasses import replace

from host.engine.buttons import headed, name_taps
from host.engine.cards import PartialCard
from host.engine.catch_up import ALREADY
from host.engine.lines import Line
from host.engine.meaning import Meaning, Who
from host.engine.questions import Cue
from host.engine.replies import Check, Clarify, Do, Reply, Say, do, named, rename_card, say
from host.engine.seats import without
from host.engine.view import Tap
from host.evening.actions import Begin
from host.games.ring import intents
from host.games.ring.actions import Draw, MakeMaster, Name, SetMates
from host.games.ring.card_rules import QUESTION_MASTER, THUMB_MASTER
from host.games.ring.events import Drew
from host.games.ring.state import State
from host.games.ring.telling import spoken_card
from host.games.ring.virtual import Table


def card_of(state: State, player: str, card: PartialCard) -> Reply:
    """Put right the last card that this player drew."""
    if state.latest[player].may_be(card):
        return ALREADY
    amend = rename_card(Draw, card, not_past=Begin)
    return replace(amend, shown_by=lambda event: isinstance(event, Drew) and event.drawn.player == player)


def told_afterwards(state: State, player: str, card: PartialCard, cue: Cue) -> Reply:
    """A card that the host has had already never counts twice. Another for the same turn is a correction."""
    if player in state.passed_over:
        return None
    if state.latest.get(player, PartialCard()).may_be(card):
        return Say(() if cue.spoken else (Line("ring.had-that"),), then_ask=not cue.spoken)
    if not state.drew_last(player):
        return None
    if not cue.confirmed:
        return Check(Line("ring.change-card", player=player, card=spoken_card(card)))
    return card_of(state, player, card)


def master(state: State, meaning: intents.IsMaster) -> Reply:
    player = named(meaning)
    return ALREADY if state.masters.get(meaning.card_rule) == player else do(MakeMaster(meaning.card_rule, player))


def mates(state: State, meaning: intents.AboutMates) -> Reply:
    player, names = named(meaning), meaning.who.names
    if isinstance(meaning, intents.HasNoMate):
        return do(SetMates(player, ())) if state.mates_of(player) else ALREADY
    if isinstance(meaning, intents.NotMates):
        bound = [(each, mate) for each, mate in state.mates if {each, mate} == set(names)]
        return (
            Do(tuple(SetMates(each, without(state.mates_of(each), mate)) for each, mate in bound)) if bound else ALREADY
        )
    if len(names) == 1:
        return _who_is_the_mate(state, player) if isinstance(meaning, intents.MateIs) else say("who")
    player, mate = names[::-1] if isinstance(meaning, intents.IsMateOf) else names
    if state.open and (state.open.kind, state.open.player) == ("mate", player):
        return do(Name((mate,)))
    return ALREADY if mate in state.mates_of(player) else do(SetMates(player, (mate,)))


def _who_is_the_mate(state: State, player: str) -> Clarify:
    def both(answer: Meaning) -> Meaning:
        return intents.MateIs(Who.of(player) + Who.of(named(answer)))

    return Clarify(Line("ring.whose-mate", player=player), "player", name_taps(without(state.seats, player)), both)


def taps(table: Table, player: str | None) -> tuple[Tap, ...]:
    if not (table.real and player):
        return ()
    who = Who.of(player)
    offered = (
        Tap("Is thumb master", intents.IsMaster(who, THUMB_MASTER)),
        Tap("Is question master", intents.IsMaster(who, QUESTION_MASTER)),
        Tap("Their mate is…", intents.MateIs(who)),
        *([Tap("Has no mate", intents.HasNoMate(who))] if table.state.mates_of(player) else ()),
    )
    return headed("Turn", offered)
