"""What an answer does in Ring of Fire. A table shouts each card's name, and in a round it says anything at all."""

from msgspec import UNSET

from host.engine import house_intents
from host.engine import intents as common
from host.engine.buttons import name_taps
from host.engine.catch_up import LastCardWas
from host.engine.lines import Line
from host.engine.meaning import AboutPlayers, Meaning
from host.engine.questions import Cue
from host.engine.replies import Check, Clarify, Do, Reply, Say, do, named, say
from host.engine.seats import without
from host.games.ring import catching_up, facts, intents
from host.games.ring.actions import Catch, Draw, Name
from host.games.ring.card_rules import QUESTION_MASTER, THUMB_MASTER
from host.games.ring.events import Penalised
from host.games.ring.state import Drawn, State
from host.games.ring.virtual import Table

REACTION = 4.0  # Seconds after a card in which a bare rank, spoken, may be the table talking about it.

_CARDS = common.CardNamed | common.RankNamed | common.Shown | intents.Drew
_NAMES = common.Player | intents.Several | intents.WholeTable | intents.Picked | intents.NoOne | intents.RuleMade


def interpret(table: Table, meaning: Meaning, cue: Cue) -> Reply:
    state = table.state
    if lines := facts.answer(state, meaning):
        return Say(tuple(lines))
    if table.real and isinstance(meaning, LastCardWas) and state.last:
        return catching_up.card_of(state, state.last.player, meaning.card)
    if state.over:
        return None
    match meaning:
        case intents.CardWas() if not table.real:
            return say("told.virtual")
        case intents.CardWas() if named(meaning) in state.latest.keys() - state.passed_over - {state.player}:
            return catching_up.card_of(state, named(meaning), meaning.card)
        case intents.IsMaster():
            return catching_up.master(state, meaning)
        case intents.AboutMates():
            return catching_up.mates(state, meaning)
        case intents.Draw():
            return _draw(table, meaning, cue)
        case intents.WasLast() if _unanswered(state, "last"):
            return _name(state, meaning)
        case intents.WasLast() | intents.LastThumb():
            return _catch(state, THUMB_MASTER, meaning, cue)
        case intents.Answered():
            return _catch(state, QUESTION_MASTER, meaning, cue)
        case intents.Lost():
            return _name(state, meaning) if _unanswered(state, "round", "last", "group") else None
    if table.real and isinstance(meaning, _CARDS):
        return _named_card(state, meaning, cue)
    return _who(state, meaning, cue) if isinstance(meaning, _NAMES) else None


def _unanswered(state: State, *kinds: str) -> Drawn | None:
    drawn = state.open or state.lapsed
    return drawn if drawn and drawn.kind in kinds else None


def _in_a_round(state: State) -> bool:
    return bool(state.open and state.open.kind == "round")


def _name(state: State, meaning: Meaning) -> Do:
    players = meaning.who.names if isinstance(meaning, AboutPlayers) else ()
    if isinstance(meaning, intents.WholeTable):
        players = tuple(name for name in state.seats if name not in players)
    return do(Name(players, meaning.number if isinstance(meaning, intents.PickedFor) else UNSET))


def _who(state: State, meaning: Meaning, cue: Cue) -> Reply:
    """In a round, people call out the name of whoever is next, so aloud a bare one isn't the loser's."""
    is_bare = isinstance(meaning, common.Player | intents.Several | intents.WholeTable)
    if cue.same_breath and is_bare and not (state.open and state.open.kind in ("pick", "mate")):
        return Say(())  # "Seven, Bob!" only tells Bob to look up.
    if not state.open or (_in_a_round(state) and is_bare and cue.spoken and not (cue.addressed or cue.confirmed)):
        return None
    return _name(state, meaning)


def _catch(state: State, master: str, meaning: AboutPlayers, cue: Cue) -> Reply:
    if meaning.name:
        if cue.spoken and cue.since < REACTION and _repeats(meaning, cue):
            return None
        return do(Catch(master, meaning.who.names))
    others = without(state.seats, state.masters.get(master, ""))
    return Clarify(Line("who"), "player", name_taps(others))


def _repeats(meaning: AboutPlayers, cue: Cue) -> bool:
    """Several people say who was last, or who answered, and only the first of them counts."""
    return any(isinstance(event, Penalised) and event.players == meaning.who.names for event in cue.last)


def _draw(table: Table, meaning: intents.Draw, cue: Cue) -> Reply:
    state = table.state
    if table.real and not state.drawing_is_over:
        return None if cue.spoken else say("ring.card.help")
    if meaning.name and state.drew_last(meaning.name):
        return None if cue.spoken else say("ring.has-drawn", player=meaning.name)
    if _in_a_round(state) and not cue.confirmed:
        return Check(Line("ring.round-over"))
    return do(Draw(player=meaning.name or UNSET))


def _named_card(state: State, meaning: Meaning, cue: Cue) -> Reply:
    card = meaning.card
    assert card.rank
    if meaning.name not in (None, state.player) and (
        reply := catching_up.told_afterwards(state, named(meaning), card, cue)
    ):
        return reply
    if not cue.confirmed:
        if _in_a_round(state):
            is_bare = isinstance(meaning, common.RankNamed)
            return Check(Line("ring.round-over")) if not is_bare else None if cue.spoken else say("ring.round.help")
        is_a_remark = cue.spoken or (cue.amid_other_words and not card.suit)  # Like "that's the first king".
        if is_a_remark and not meaning.name and state.last and state.last.card.may_be(card):
            return None if cue.since < REACTION else Check(Line("ring.again", rank=card.rank))
        said = meaning.card_rule if isinstance(meaning, intents.Drew) else None
        if said and said != state.rule(card.rank).name and not cue.spoken:
            line = Line("house.check.card-rule", rank=card.rank, rule=Line(f"card-rule.{said}"))
            plain = common.Shown(*card)
            return Check(line, yes=house_intents.SetCardRule(card.rank, said), no=plain)
        if state.is_used(card):
            key = "ring.seen" if card.whole and card in state.used else "ring.all-seen"
            return Check(Line(key, card=card, rank=card.rank), expect="card")
    late = cue.past and meaning.name != state.player and meaning.name in state.passed_over
    return Do((Draw(*card, player=meaning.name or UNSET, late=late or UNSET),), said=str(card.known))
