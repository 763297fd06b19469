"""The guests' own game of Fuck the Dealer."""

import random
from collections.abc import Sequence
from functools import partial

from bench.games.messy.script import ANSWER, OVER, THOUGHT, Script, Turn
from host.engine.cards import Card

# Habits, which an orderly table has too.
CUTS, NAMES_LOST_CARD, IN_ONE_BREATH, NAMES_WON_CARD, PASSES = 0.5, 0.85, 0.6, 0.35, 0.7
CUT_WITH_NAMES = 0.4  # At a table that says whose go it is.
DEALER_SIPS, GUESSER_SIPS, LOSSES_TO_PASS = (4, 2, 1), 2, 3


def play(script: Script) -> None:
    dealer = _first_dealer(script)
    deck, guesser, losses = script.shuffled(), script.left_of(dealer), 0
    while deck:
        turn = Turn(guesser, deck[-1], dealer=dealer)
        _turn(script, turn, sorted(deck))
        deck.pop()
        losses = 0 if turn.won_on else losses + 1
        if losses == LOSSES_TO_PASS and deck:
            dealer, losses = _pass_or_keep(script, dealer), 0
        guesser = script.truth.up


def _first_dealer(script: Script) -> str:
    if script.play.random() >= CUTS:
        script.command += ["--dealer", script.seats[0]]
        return script.seats[0]
    named = bool(script.rates.whose_go) and script.happens(CUT_WITH_NAMES)
    dealer = script.lowest_draw(script.seats, script.shuffled().pop, named)
    script.truth = script.truth._replace(up=script.left_of(dealer), dealer=dealer)
    script.lines[-1] = script.lines[-1]._replace(truth=script.truth)
    if script.rates.whose_go and script.happens(0.5):
        script.say(script.anyone_but(dealer), "deals", THOUGHT, name=dealer)
    return dealer


def _guess(possible: Sequence[Card], chance: random.Random) -> Card:
    """Near the middle of what is left, though not always."""
    return sorted(chance.choices(possible, k=3))[1]


def _any_guess(possible: Sequence[Card], chance: random.Random, whole: bool) -> object:
    card = _guess(possible, chance)
    return card if whole else card.rank


def _turn(script: Script, turn: Turn, possible: list[Card]) -> None:
    script.begin(turn)
    intrudes_at = script.mess.choice((1, 1, 2)) if script.happens(script.rates.out_of_turn) else 0
    for number in 1, 2, 3:
        if number == intrudes_at:
            script.out_of_turn(turn.player, "guess", rank=_guess(possible, script.mess).rank)
        guess, last = _guess(possible, script.play), number == 3
        script.truth = script.truth._replace(guesses=number)
        another = partial(_any_guess, possible, script.mess, last)
        if last:
            script.answer(turn.player, "guess_card", "card", guess, another)
        else:
            script.answer(turn.player, "guess", "rank", guess.rank, another)
        if guess == turn.card or (guess.rank == turn.card.rank and not last):
            turn.won_on = number
        if turn.won_on or last:
            break
        higher = turn.card.rank > guess.rank
        possible = [card for card in possible if card.rank != guess.rank and (card.rank > guess.rank) == higher]
        if not script.happens(script.rates.skipped):
            hint = "higher" if higher else "lower"
            script.say(turn.dealer, hint, ANSWER, hint, rank=guess.rank)
    _verdict(script, turn)


def _verdict(script: Script, turn: Turn) -> None:
    turn.sips = [(turn.dealer, DEALER_SIPS[turn.won_on - 1]) if turn.won_on else (turn.player, GUESSER_SIPS)]
    script.decide(script.left_of(turn.player, passing_over=turn.dealer))
    verdict = "correct" if turn.won_on else "wrong"
    names_card = script.play.random() < (NAMES_WON_CARD if turn.won_on else NAMES_LOST_CARD) and turn.won_on != 3
    at_once = names_card and not turn.won_on and script.play.random() < IN_ONE_BREATH
    script.say(turn.dealer, "wrong_reveal" if at_once else verdict, ANSWER, verdict, card=turn.card)
    if script.happens(script.rates.at_once):  # A neighbour has seen the card.
        script.say(script.anyone_but(turn.dealer, turn.player), verdict, OVER)
    if names_card and not at_once:
        script.say(turn.dealer, "reveal", THOUGHT, turn.card, card=turn.card)
    script.say_who_drinks()


def _pass_or_keep(script: Script, dealer: str) -> str:
    if script.play.random() >= PASSES:
        script.say(dealer, "keep", THOUGHT)
        return dealer
    taker = script.play.choice([name for name in script.seats if name != dealer])
    script.truth = script.truth._replace(up=script.left_of(taker), dealer=taker)
    script.say(dealer, "pass", THOUGHT, taker, name=taker)
    return taker
