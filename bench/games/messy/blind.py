"""The guests' own game of Blind Bets, with no variations. A turn is a round."""

from collections.abc import Sequence

from bench.games.messy.phrasing import listed
from bench.games.messy.script import ANSWER, OVER, THOUGHT, Script, Turn
from host.engine.cards import Card

HAND = 5


def play(script: Script) -> None:
    script.command += ["--hand", str(HAND)]
    live, discards, graveyard = script.shuffled(), list[Card](), list[Card]()

    def draw() -> Card:
        if not live:
            pile = discards or graveyard
            live.extend(script.shuffled(pile))
            pile.clear()
        return live.pop()

    hands = {name: [draw() for _ in range(HAND)] for name in script.seats}
    while len(hands) > 1:
        players, blind = list(hands), draw()
        played = {name: hand.pop(script.play.randrange(len(hand))) for name, hand in hands.items()}
        matched = [name for name in players if played[name].suit == blind.suit]
        missed = [name for name in players if name not in matched]
        _round(script, Turn("", blind, [(name, 1) for name in missed], matched=matched), played)
        discards += played.values()
        for name in missed:
            hands[name].append(draw())
        graveyard.append(blind)
        hands = {name: hand for name, hand in hands.items() if hand}
        script.turns[-1].out = [name for name in players if hands and name not in hands]
        for name in script.turns[-1].out:
            if script.happens(script.rates.says_out):
                script.say(script.anyone_but(name), "is_out", THOUGHT, name=name)
        if not hands:
            script.lowest_draw(players, script.shuffled().pop)


def result(matched: Sequence[str], missed: Sequence[str]) -> tuple[str, str]:
    """The act that says who matched, and the names in it."""
    if not matched or not missed:
        return "matched_everyone" if matched else "matched_nobody", ""
    return ("matched_but", listed(missed)) if len(matched) > 2 * len(missed) else ("matched", listed(matched))


def _round(script: Script, turn: Turn, played: dict[str, Card]) -> None:
    script.begin(turn)
    rates, caller = script.rates, script.seats[0]
    if script.happens(rates.out_of_turn):
        name = script.mess.choice(list(played))
        script.say(name, "playing", THOUGHT, suit=played[name].suit)
    if not script.happens(rates.skipped):
        script.say(caller, "blind", THOUGHT, turn.card, card=turn.card)
        if script.happens(rates.at_once):
            script.say(script.anyone_but(caller), "blind", OVER, turn.card, card=turn.card)
    slip = script.mess.choice(list(played)) if script.happens(rates.slip) else ""
    said = [name for name in played if (name in turn.matched) != (name == slip)]
    act, names = result(said, [name for name in played if name not in said])
    script.decide()
    script.say(caller, act, THOUGHT, names=names)
    if (others := [name for name in turn.matched if name != caller]) and script.happens(rates.at_once):
        script.say(script.mess.choice(others), "matched_me", OVER)
    if slip:
        script.say(
            script.anyone_but(caller), "matched_too" if slip in turn.matched else "matched_not", ANSWER, name=slip
        )
    script.say_who_drinks()
