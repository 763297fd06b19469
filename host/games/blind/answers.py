"""What an answer does in Blind Bets."""

from typing import cast

from host.engine import intents as common
from host.engine.actions import Action, NewCard
from host.engine.buttons import name_taps, number_taps, rank_taps, suit_taps, taps
from host.engine.cards import PartialCard, Rank, Suit
from host.engine.catch_up import LastCardWas
from host.engine.lines import Line, Refused
from host.engine.meaning import AboutPlayers, Meaning
from host.engine.questions import Cue
from host.engine.replies import Amend, Check, Clarify, Do, Reply, Say, do, named, rename_card, say
from host.evening.actions import Begin
from host.games.blind import actions, facts, intents, phones, rules
from host.games.blind.actions import Matched
from host.games.blind.events import BlindTurned, Result
from host.games.blind.state import State
from host.games.blind.virtual import Table

SHOWING_CARDS = 5.0  # Seconds after a blind or a result in which the table is still talking about it.

_CARDS = (
    common.SuitNamed
    | common.RankNamed
    | common.CardNamed
    | common.Shown
    | intents.Played
    | intents.BlindIs
    | intents.TwoCards
)


class LateResult(Meaning, frozen=True, tag="players"):
    """Who matched, asked for once the next blind has been named."""

    result: Meaning
    rank: Rank | None = None
    suit: Suit | None = None


def interpret(table: Table, meaning: Meaning, cue: Cue) -> Reply:
    state = table.state
    if fact := facts.answer(table, meaning):
        return Say((fact,))
    if isinstance(meaning, intents.NoBets):
        waiting = table.real or table.picker or table.to_play
        return Say((), then_ask=True) if waiting else do(actions.Flip())
    if isinstance(meaning, intents.MatchedBefore | intents.MissedBefore):
        return _amend(state, meaning, not_past=Begin)
    if isinstance(meaning, LastCardWas):
        return _last_blind(meaning.card) if table.real else None
    if isinstance(meaning, common.HeadCount):
        _check_suits(state, meaning)
    if state.phase == "matched" and isinstance(meaning, intents.Also):  # Nothing to add to yet.
        return do(Matched(tuple(name for name in meaning.who.names if name not in meaning.drops)))
    if state.phase == "matched" and isinstance(meaning, intents.Except):  # Nor anything to take from.
        meaning = intents.Missed(meaning.who)
    if (
        state.phase == "blind"
        and isinstance(meaning, intents.Missed)
        and state.last
        and _had_matched(meaning, state.last[-1].matched)
    ):
        meaning = intents.Except(meaning.who)
    if state.phase == "blind" and isinstance(meaning, intents.Also) and _adds_to_the_misses(state, meaning, cue):
        return Check(Line("blind.missed-too", players=meaning.who.names), yes=intents.Except(meaning.who))
    if table.real and isinstance(meaning, intents.Also | intents.Except | intents.Discards):
        return _amend(state, meaning)
    if state.over:
        return None
    if state.phase == "victim" and isinstance(meaning, common.Player):
        return do(actions.NameVictim(named(meaning)))
    if cue.actor and cue.actor in table.private and not table.real:
        return phones.interpret(table, meaning, cue.actor)
    return _real(state, meaning, cue) if table.real else _virtual(table, meaning)


def _last_blind(card: PartialCard) -> Reply:
    if not card.suit:
        return Clarify(Line("blind.which-suit"), "suit", suit_taps())
    return rename_card(actions.TurnBlind, card, not_past=Begin)


def _had_matched(meaning: AboutPlayers, matched: tuple[str, ...]) -> bool:
    """Then "Cat missed" takes Cat off the list, and doesn't say that all the others matched."""
    return bool(meaning.who.names) and set(meaning.who.names) <= set(matched)


def _adds_to_the_misses(state: State, meaning: intents.Also, cue: Cue) -> bool:
    """After "Ann and Bob missed", the words "Cat too" name someone whom the host has as matching already."""
    last = state.last[-1] if state.last else None
    return bool(last and last.missed and not (meaning.drops or cue.same_breath) and _had_matched(meaning, last.matched))


def _check_suits(state: State, meaning: common.HeadCount) -> None:
    """The words "Dan had a club" tell of a match only if the blind was a club."""
    showing = state.round.open or next(reversed(state.round.settled or state.last), None)
    if showing and showing.card.suit and any(suit != str(showing.card.suit) for suit in meaning.helds):
        raise Refused("blind.other-suit" if state.round.open else "blind.other-suit.late", suit=showing.card.suit)


def _who(bettors: tuple[str, ...]) -> Clarify:
    return Clarify(Line("who"), "player", name_taps(bettors))


def _virtual(table: Table, meaning: Meaning) -> Reply:
    state, cards = table.state, meaning.cards
    lone_bettor = table.bets_aloud[0] if len(table.bets_aloud) == 1 else None
    player = meaning.name or table.picker or table.to_play or lone_bettor
    match meaning:
        case intents.ReadHand() if not player and table.private:
            return say("blind.phones.no-reading")
        case _ if player in table.private and isinstance(
            meaning, _CARDS | intents.ReadHand | intents.AllIn | intents.BetAndPlay
        ):
            return say("blind.phones.private", player=player)
        case intents.Bet() if player in table.private:
            return say("blind.phones.private-bet", player=player)
        case intents.ReadHand() if player:
            return say("blind.hand", player=rules.holder(state, player), hand=table.hand(player))
        case intents.Bet() | intents.AllIn() | intents.ReadHand() | intents.BetAndPlay() if not player:
            return _who(table.bets_aloud)
        case intents.Bet() if player:
            return do(actions.Bet(player, meaning.bet))
        case intents.AllIn() if player and (suit := meaning.card.suit):
            return do(actions.PlaySuit(player, suit))
        case intents.AllIn():
            return Clarify(Line("blind.which-suit"), "suit", suit_taps())
        case intents.BetAndPlay() if player:
            return do(actions.Bet(player, meaning.bet), actions.Play(*cards[0], player=player))
        case intents.AnyCard():
            return do(actions.Pick())
        case intents.SameAgain():
            return do(actions.SameAgain())
        case intents.Flip():
            return do(actions.Flip())
        case _ if isinstance(meaning, _CARDS) and table.picker:
            return do(actions.Pick(*cards[0]))
        case _ if isinstance(meaning, _CARDS) and player and table.to_play:
            if len(cards) > table.owed(player):
                return say("blind.one-card", player=player)
            return Do(tuple(actions.Play(*card, player=player) for card in cards))
    return None


def _real(state: State, meaning: Meaning, cue: Cue) -> Reply:
    showing, names = state.round.open, meaning.who.names if isinstance(meaning, AboutPlayers) else ()
    match meaning, state.phase:
        case LateResult() as late, "matched":
            return _late_result(state, late, cue)
        case intents.Has(number=None | 0), _ if meaning.name in state.out:  # The table says so along with the host.
            return Say((), then_ask=True, agrees=True)
        case intents.Has(number=cards), _:
            return do(actions.SetCount(named(meaning), cards or 0))
        case (intents.Bet() | intents.AllInWith()) as bet, _:
            return _real_bet(state, bet)
        case _, "tie" if isinstance(meaning, _CARDS) and meaning.card.rank:
            return do(actions.DrawForTie(meaning.card.rank))
        case _, "blind" if isinstance(meaning, _CARDS):
            return _blind(state, meaning, cue)
        case _, "matched" if isinstance(meaning, _CARDS) and showing:
            return _card_in_place_of_a_result(showing.card, meaning, cue)
        case common.HeadCount(), "blind":
            return _result_without_a_blind(state, meaning, cue)
        case common.Players() | common.Nobody(), "matched":
            return _those_who_matched(state, names, cue)
        case intents.Missed() as missed, "matched" if isinstance(old := cue.replaces, Matched) and _had_matched(
            missed, old.players
        ):
            return do(Matched(tuple(name for name in old.players if name not in names), old.discards))
        case common.Everyone() | intents.Missed(), "matched" if showing:
            strangers = [name for name in names if name not in showing.players]
            return do(Matched(tuple(strangers or [name for name in showing.players if name not in names])))
        case common.Yes(), "ace" if showing:
            return do(actions.MatchedAce(showing.matched[0])) if len(showing.matched) == 1 else say("who")
        case common.Player() | common.Nobody() | common.No(), "ace":
            return do(actions.MatchedAce(meaning.name))
    return None


def _those_who_matched(state: State, names: tuple[str, ...], cue: Cue) -> Reply:
    """The host's count can be a round ahead of the table's, and the others' result stands all the same."""
    gone = [name for name in names if name in state.out]
    if gone and cue.spoken and not cue.confirmed:
        return Check(Line("blind.matched-though-out", players=gone))
    return do(Matched(tuple(name for name in names if name not in gone)))


def _card_in_place_of_a_result(blind: PartialCard, meaning: Meaning, cue: Cue) -> Reply:
    """Soon after the blind it is somebody's own card. Later, the table has gone on to the next round."""
    is_new = meaning.card.suit and (meaning.card.rank or isinstance(meaning, intents.BlindIs))
    is_the_same = meaning.card.suit is blind.suit and (meaning.card == blind or not (meaning.card.rank and blind.rank))
    if not is_new or is_the_same or (cue.spoken and cue.since < SHOWING_CARDS):
        return Say(())
    if {Result, BlindTurned} <= set(map(type, cue.last)):  # The table has ignored this question before.
        return do(NewCard(), actions.TurnBlind(*meaning.card))

    def with_the_blind(answer: Meaning) -> Meaning:
        return LateResult(answer, *meaning.card) if isinstance(answer, common.HeadCount) else answer

    offered = taps(common.Nobody(), common.Everyone())
    return Clarify(Line("blind.missed-result", suit=blind.suit), "players", offered, with_the_blind)


def _late_result(state: State, meaning: LateResult, cue: Cue) -> Reply:
    """The next blind is turned as well, if the round leaves nothing else to ask."""
    result = _real(state, meaning.result, cue)
    if not isinstance(result, Do) or rules.apply(state, cast(Matched, result.actions[0]), []).phase != "blind":
        return result
    return Do((*result.actions, actions.TurnBlind(meaning.rank, meaning.suit)), said=meaning.result.intent)


def _result_without_a_blind(state: State, meaning: common.HeadCount, cue: Cue) -> Reply:
    """The suit matters only to some variations, so a plain round can be scored without it."""
    players = state.players_on(len(state.round.settled))
    if not set(meaning.who.names) <= set(players):
        return None
    named = meaning.who.names
    matched = tuple(
        name for name in players if (name in named) != isinstance(meaning, common.Everyone | intents.Missed)
    )
    is_a_name = len(named) == 1 and not cue.padded  # Which is mostly said to somebody.
    if cue.same_breath or (len(named) == 1 and cue.amid_other_words):
        return None
    if cue.spoken and not cue.confirmed and (cue.since < SHOWING_CARDS or is_a_name):
        return None
    if state.last and state.last[-1].matched == matched and not (cue.confirmed or cue.spoken):
        return Check(Line("blind.another-round"))
    if state.round.bets or state.options & {"cruel-kings", "blind-luck"}:
        return say("blind.missed-blind")
    return do(actions.TurnBlind(), Matched(matched))


def _real_bet(state: State, meaning: intents.Bet | intents.AllInWith) -> Reply:
    option = "betting" if isinstance(meaning, intents.Bet) else "all-in"
    if option not in state.options:
        return say(f"blind.no-{option}")
    if not meaning.name:
        return _who(state.yet_to_bet)
    if isinstance(meaning, intents.Bet):
        return do(actions.Bet(meaning.name, meaning.bet))
    held = state.counts.get(meaning.name, 0)
    if meaning.number is None and held > 2 and meaning.name in state.round.may_bet:
        return Clarify(Line("blind.how-many", player=meaning.name), "number", number_taps(range(2, held + 1)))
    return do(actions.AllIn(meaning.name, held if meaning.number is None else meaning.number))


def _blind(state: State, meaning: Meaning, cue: Cue) -> Reply:
    said = meaning.cards
    card = PartialCard(next((c.rank for c in said if c.rank), None), next((c.suit for c in said if c.suit), None))
    if isinstance(meaning, common.SuitNamed) and not cue.confirmed and not card.rank:
        return Check(Line("blind.is-it", suit=card.suit), implied_by="players")
    if not card.suit:
        return Clarify(Line("blind.which-suit"), "suit", suit_taps())
    if not card.rank and "cruel-kings" in state.options:
        return Clarify(Line("blind.which-rank", suit=card.suit), "blind-rank", rank_taps(Rank))
    return do(actions.TurnBlind(*card))


def _amend(
    state: State, meaning: intents.Also | intents.Except | intents.Discards, not_past: type[Action] = actions.TurnBlind
) -> Reply:
    names = meaning.who.names

    def change(old: Action) -> Action:
        assert isinstance(old, Matched)
        if isinstance(meaning, intents.Discards):
            return Matched(old.players, meaning.number or 0)
        kept = tuple(name for name in old.players if name not in names)
        if isinstance(meaning, intents.Also):
            kept = tuple(name for name in kept + names if name not in meaning.drops)
        return Matched(kept, old.discards)

    if isinstance(meaning, intents.Discards) and "blind-faith" not in state.options:
        return None
    return Amend(Matched, change, not_past)
