"""What an answer does in Blind Bets."""

from typing import Any

from host.dialogue.talk import Amend, Check, Clarify, Cue, Do, Reply, do, name_taps, say, taps
from host.engine.cards import PartialCard
from host.engine.game import Action, Line
from host.engine.meaning import Meaning
from host.games.blind import questions, rules
from host.games.blind.state import State
from host.games.blind.virtual import Table

_CARDS = ("suit", "played", "rank", "two-cards", "blind-is", "shown", "card")


def interpret(table: Table, meaning: Meaning, cue: Cue) -> Reply:
    state = table.state
    if state.phase == "matched" and meaning.intent == "also":  # Nothing to add to yet.
        return do("matched", players=list(meaning.all("name")))
    if table.real and meaning.intent in ("also", "except", "discards"):
        return _amend(state, meaning)
    if state.over:
        return None
    if state.phase == "victim" and meaning.intent == "player":
        return do("victim", player=meaning.name)
    return _real(state, meaning, cue) if table.real else _virtual(table, meaning)


def _card(name: str, card: PartialCard, **fields: Any) -> Action:
    return Action(name, rank=card.rank, suit=card.suit, **fields)


def _who(state: State) -> Clarify:
    return Clarify(Line("who"), "player", name_taps(state.yet_to_bet))


def _virtual(table: Table, meaning: Meaning) -> Reply:
    state, cards = table.state, meaning.cards
    lone_bettor = state.yet_to_bet[0] if len(state.yet_to_bet) == 1 else None
    player = meaning.name or table.picker or table.to_play or lone_bettor
    match meaning.intent:
        case "read-hand" if player:
            return say("blind.hand", player=rules.holder(state, player), hand=table.hand(player))
        case "bet" | "all-in" | "read-hand" if not player:
            return _who(state)
        case "bet":
            return do("bet", player=player, suit=meaning.one("bet"))
        case "all-in" if cards:
            return do("play-suit", player=player, suit=cards[0].suit)
        case "all-in":
            return Clarify(Line("blind.which-suit"), "suit", questions.suit_taps())
        case "bet-and-play":
            return Do((Action("bet", player=player, suit=meaning.one("bet")), _card("play", cards[0], player=player)))
        case "any":
            return do("pick")
        case "same-again" | "flip":
            return do(meaning.intent)
        case intent if intent in _CARDS and table.picker:
            return Do((_card("pick", cards[0]),))
        case intent if intent in _CARDS and player and table.to_play:
            if len(cards) > table.owed(player):
                return say("blind.one-card", player=player)
            return Do(tuple(_card("play", card, player=player) for card in cards))
    return None


def _real(state: State, meaning: Meaning, cue: Cue) -> Reply:
    showing, names = state.round.open, meaning.all("name")
    match meaning.intent, state.phase:
        case "has", _:
            return do("count", player=meaning.name, cards=meaning.number)
        case "bet" | "all-in-with", _:
            return _real_bet(state, meaning)
        case intent, "tie" if intent in _CARDS and meaning.card.rank:
            return do("tie-card", rank=meaning.card.rank)
        case intent, "blind" if intent in _CARDS:
            return _blind(state, meaning, cue)
        case "players" | "nobody", "matched":
            return do("matched", players=list(names))
        case "everyone" | "missed", "matched" if showing:
            strangers = [name for name in names if name not in showing.players]
            return do("matched", players=strangers or [name for name in showing.players if name not in names])
        case "yes", "ace" if showing:
            return do("ace", player=showing.matched[0]) if len(showing.matched) == 1 else say("who")
        case "player" | "nobody" | "no", "ace":
            return do("ace", player=meaning.name)
    return None


def _real_bet(state: State, meaning: Meaning) -> Reply:
    option = "betting" if meaning.intent == "bet" else "all-in"
    if option not in state.options:
        return say(f"blind.no-{option}")
    if not meaning.name:
        return _who(state)
    if meaning.intent == "bet":
        return do("bet", player=meaning.name, suit=meaning.one("bet"))
    held = state.counts.get(meaning.name, 0)
    if meaning.number is None and held > 2 and meaning.name in state.round.may_bet:
        return Clarify(Line("blind.how-many"), "number", taps(*range(2, held + 1)))
    return do("all-in", player=meaning.name, cards=held if meaning.number is None else meaning.number)


def _blind(state: State, meaning: Meaning, cue: Cue) -> Reply:
    said = meaning.cards
    card = PartialCard(next((c.rank for c in said if c.rank), None), next((c.suit for c in said if c.suit), None))
    if meaning.intent == "suit" and not cue.confirmed and not card.rank:
        return Check(Line("blind.is-it", suit=card.suit), implied_by="players")
    if not card.suit:
        return Clarify(Line("blind.which-suit"), "suit", questions.suit_taps())
    if not card.rank and "cruel-kings" in state.options:
        return Clarify(Line("blind.which-rank", suit=card.suit), "blind-rank", questions.RANKS)
    return Do((_card("blind", card),))


def _amend(state: State, meaning: Meaning) -> Reply:
    names = meaning.all("name")

    def change(matched: Action) -> Action:
        if meaning.intent == "discards":
            return Action("matched", **matched.fields | {"discards": meaning.number or 0})
        kept = [name for name in matched["players"] if name not in names]
        return Action("matched", **matched.fields | {"players": kept + list(names) * (meaning.intent == "also")})

    if meaning.intent == "discards" and "blind-faith" not in state.options:
        return None
    return Amend("matched", change, not_past="blind")
