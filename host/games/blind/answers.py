"""What an answer does in Blind Bets."""

from host.dialogue.buttons import name_taps, number_taps, rank_taps, suit_taps
from host.dialogue.talk import Amend, Check, Clarify, Cue, Do, Reply, Say, do, named, say
from host.engine.actions import Action
from host.engine.cards import PartialCard, Rank, Suit
from host.engine.game import Line
from host.engine.meaning import Meaning
from host.games.blind import actions, facts, phones, rules
from host.games.blind.actions import Matched
from host.games.blind.state import State
from host.games.blind.virtual import Table

_CARDS = ("suit", "played", "rank", "two-cards", "blind-is", "shown", "card")


def interpret(table: Table, meaning: Meaning, cue: Cue) -> Reply:
    state = table.state
    if fact := facts.answer(table, meaning):
        return Say((fact,))
    if meaning.intent == "no-bets":
        waiting = table.real or table.picker or table.to_play
        return Say((), then_ask=True) if waiting else do(actions.Flip())
    if state.phase == "matched" and meaning.intent == "also":  # Nothing to add to yet.
        return do(Matched(meaning.all("name")))
    if state.phase == "matched" and meaning.intent == "except":  # Nor anything to take from.
        meaning = Meaning("missed", meaning.values)
    if table.real and meaning.intent in ("also", "except", "discards"):
        return _amend(state, meaning)
    if state.over:
        return None
    if state.phase == "victim" and meaning.intent == "player":
        return do(actions.NameVictim(named(meaning)))
    if cue.actor and cue.actor in table.private and not table.real:
        return phones.interpret(table, meaning, cue.actor)
    return _real(state, meaning, cue) if table.real else _virtual(table, meaning)


def _bet(player: str, meaning: Meaning) -> actions.Bet:
    return actions.Bet(player, Suit(meaning.one("bet") or ""))


def _who(bettors: tuple[str, ...]) -> Clarify:
    return Clarify(Line("who"), "player", name_taps(bettors))


def _virtual(table: Table, meaning: Meaning) -> Reply:
    state, cards = table.state, meaning.cards
    lone_bettor = table.bets_aloud[0] if len(table.bets_aloud) == 1 else None
    player = meaning.name or table.picker or table.to_play or lone_bettor
    match meaning.intent:
        case "read-hand" if not player and table.private:
            return say("blind.phones.no-reading")
        case intent if player in table.private and intent in (*_CARDS, "read-hand", "all-in", "bet-and-play"):
            return say("blind.phones.private", player=player)
        case "bet" if player in table.private:
            return say("blind.phones.private-bet", player=player)
        case "read-hand" if player:
            return say("blind.hand", player=rules.holder(state, player), hand=table.hand(player))
        case "bet" | "all-in" | "read-hand" | "bet-and-play" if not player:
            return _who(table.bets_aloud)
        case "bet" if player:
            return do(_bet(player, meaning))
        case "all-in" if player and (suit := meaning.card.suit):
            return do(actions.PlaySuit(player, suit))
        case "all-in":
            return Clarify(Line("blind.which-suit"), "suit", suit_taps())
        case "bet-and-play" if player:
            return do(_bet(player, meaning), actions.Play(*cards[0], player=player))
        case "any":
            return do(actions.Pick())
        case "same-again":
            return do(actions.SameAgain())
        case "flip":
            return do(actions.Flip())
        case intent if intent in _CARDS and table.picker:
            return do(actions.Pick(*cards[0]))
        case intent if intent in _CARDS and player and table.to_play:
            if len(cards) > table.owed(player):
                return say("blind.one-card", player=player)
            return Do(tuple(actions.Play(*card, player=player) for card in cards))
    return None


def _real(state: State, meaning: Meaning, cue: Cue) -> Reply:
    showing, names = state.round.open, meaning.all("name")
    match meaning.intent, state.phase:
        case "has", _:
            return do(actions.SetCount(named(meaning), meaning.number or 0))
        case "bet" | "all-in-with", _:
            return _real_bet(state, meaning)
        case intent, "tie" if intent in _CARDS and meaning.card.rank:
            return do(actions.DrawForTie(meaning.card.rank))
        case intent, "blind" if intent in _CARDS:
            return _blind(state, meaning, cue)
        case "players" | "nobody", "matched":
            return do(Matched(names))
        case "everyone" | "missed", "matched" if showing:
            strangers = [name for name in names if name not in showing.players]
            return do(Matched(tuple(strangers or [name for name in showing.players if name not in names])))
        case "yes", "ace" if showing:
            return do(actions.MatchedAce(showing.matched[0])) if len(showing.matched) == 1 else say("who")
        case "player" | "nobody" | "no", "ace":
            return do(actions.MatchedAce(meaning.name))
    return None


def _real_bet(state: State, meaning: Meaning) -> Reply:
    option = "betting" if meaning.intent == "bet" else "all-in"
    if option not in state.options:
        return say(f"blind.no-{option}")
    if not meaning.name:
        return _who(state.yet_to_bet)
    if meaning.intent == "bet":
        return do(_bet(meaning.name, meaning))
    held = state.counts.get(meaning.name, 0)
    if meaning.number is None and held > 2 and meaning.name in state.round.may_bet:
        return Clarify(Line("blind.how-many"), "number", number_taps(range(2, held + 1)))
    return do(actions.AllIn(meaning.name, held if meaning.number is None else meaning.number))


def _blind(state: State, meaning: Meaning, cue: Cue) -> Reply:
    said = meaning.cards
    card = PartialCard(next((c.rank for c in said if c.rank), None), next((c.suit for c in said if c.suit), None))
    if meaning.intent == "suit" and not cue.confirmed and not card.rank:
        return Check(Line("blind.is-it", suit=card.suit), implied_by="players")
    if not card.suit:
        return Clarify(Line("blind.which-suit"), "suit", suit_taps())
    if not card.rank and "cruel-kings" in state.options:
        return Clarify(Line("blind.which-rank", suit=card.suit), "blind-rank", rank_taps(Rank))
    return do(actions.TurnBlind(*card))


def _amend(state: State, meaning: Meaning) -> Reply:
    names = meaning.all("name")

    def change(old: Action) -> Action:
        assert isinstance(old, Matched)
        if meaning.intent == "discards":
            return Matched(old.players, meaning.number or 0)
        kept = tuple(name for name in old.players if name not in names)
        return Matched(kept + names if meaning.intent == "also" else kept, old.discards)

    if meaning.intent == "discards" and "blind-faith" not in state.options:
        return None
    return Amend(Matched, change, not_past=actions.TurnBlind)
