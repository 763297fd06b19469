"""What a simulated table says in a whole game, as words with pauses, for bench.manner.talk."""

import random
from collections import Counter
from types import SimpleNamespace
from typing import Any, cast

from bench.games import guests
from host.engine.cards import Suit
from host.simulation import bus, dealer
from host.simulation.table import Said, Table
from tests.chat import Chat

NAMES = ("Ann", "Bob", "Cat", "Dan", "Eve", "Fay")
GAMES = {
    "dealer": "dealer --dealer Ann",
    "dealer-real": "dealer --dealer Ann --cards real",
    "blind": "blind",
    "blind-real": "blind --cards real",
    "blind-variations": "blind --rules flashbang,blind-leading,kings-cup,betting",
    "bus": "bus",
    "bus-real": "bus --cards real",
}
ANSWERING, THINKING = (0.7, 1.5), (1.0, 6.0)  # Seconds before a dealer answers, and before anything else is said.
_DEALERS_ANSWERS = ("higher", "lower", "correct", "wrong")


class _Scribe:
    """Stands in for the simulated table, and writes down its words in place of speaking them."""

    def __init__(self, command: str, chance: random.Random) -> None:
        self.chat, self._chance = cast(Any, Chat)(command), chance
        self.host = SimpleNamespace(conversation=self.chat.conversation)
        self.steps: list[dict[str, Any]] = []

    def say(self, who: str, words: str, move: str = "", **_: object) -> None:
        if self.steps and move in _DEALERS_ANSWERS:
            self.steps[-1]["pause"] = self._chance.uniform(*ANSWERING)
        before = self.chat.evening.tally.drinks
        # The suit of a card whose rank was guessed is named only if the host asks for it.
        suit = self.chat.evening.plan.game == "dealer" and words in map(str, Suit)
        self.chat.type(words)
        step = {"words": words.casefold(), "pause": self._chance.uniform(*THINKING), "only_if": "suit" if suit else ""}
        self.steps.append(step | {"ends_turn": self.chat.evening.tally.drinks > before})

    def say_together(self, *moves: Said) -> None:
        for move in moves:
            self.say(move.who, move.words, move.move)


def script(game: str, seed: int) -> tuple[str, list[dict[str, Any]]]:
    """The command line, and each utterance. A turn is one card, or in Blind Bets one round."""
    chance, seats = random.Random(f"{game}{seed}"), NAMES[: 4 + seed % 3]
    command = f"play {GAMES[game]} --players {','.join(seats)} --seed {seed}"
    scribe = _Scribe(command, chance)
    table = cast(Table, scribe)
    if game == "dealer":
        list(guests.dealer_virtual(table, chance))
    elif game == "dealer-real":
        list(dealer.play_real(table, seats, chance, Counter()))
    elif game == "blind-real":
        guests.blind_real(table, seats, 5, chance, Counter())
    elif game == "bus":
        bus.play_virtual(table, chance)
    elif game == "bus-real":
        bus.RealGame(table, seats, chance).play()
    else:
        guests.blind_virtual(table, chance)
    scribe.steps[-1]["ends_turn"] = True
    return command, scribe.steps
