"""Putting the host right in any game: whose go it is, and which cards are gone."""

from host.dialogue.context import Context
from host.engine import catch_up
from host.engine.actions import GiveTurn, MarkGone
from host.engine.buttons import name_taps
from host.engine.cards import PartialCard
from host.engine.lines import Line
from host.engine.meaning import Meaning
from host.engine.questions import Question
from host.engine.replies import Clarify, Reply, Say, do, say
from host.evening.state import Evening

USUAL_CARDS, MOST_CARDS = 3, 8  # That are read out.


def interpret(evening: Evening, context: Context, question: Question, meaning: Meaning) -> Reply:
    match meaning:
        case catch_up.TheirTurn() if not meaning.name:
            return Clarify(Line("whose-turn"), "player", name_taps(evening.seats))
        case catch_up.TheirTurn() if meaning.name == (question.turn or question.player):
            return Say((), then_ask=True, agrees=True)
        case catch_up.TheirTurn() if player := meaning.name:
            return do(GiveTurn(player))
        case catch_up.CardGone() | catch_up.CardsGone() | catch_up.RankGone():
            return do(MarkGone(meaning.cards))
        case catch_up.LastCardWas() if evening.table and not evening.plan.real:
            return say("told.virtual")
        case catch_up.LastCards(number):
            turned = context.games[evening.plan.game].turned(evening.table) if evening.table else ()
            return _last_cards(tuple(turned)[-min(number or USUAL_CARDS, MOST_CARDS) :])
        case catch_up.IsHere() if guest := evening.guest(meaning.name or ""):
            return say(f"is-here.{guest.status}", player=guest.name)
        case catch_up.IsHere():
            return say("who-plays" if evening.seats else "who-plays.nobody", players=evening.seats)
    return None


def _last_cards(cards: tuple[PartialCard, ...]) -> Say:
    lines = [Line(f"last-cards.{_how_known(card)}", card=card, rank=card.rank, suit=card.suit) for card in cards]
    key = "last-cards" if len(cards) > 1 else "last-cards.one" if cards else "no-card-yet"
    return say(key, count=len(cards), cards=lines)


def _how_known(card: PartialCard) -> str:
    return "whole" if card.whole else "rank" if card.rank else "suit" if card.suit else "unnamed"
