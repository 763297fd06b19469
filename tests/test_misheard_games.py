"""Whole real-card games through simulated mishearing: words are dropped, doubted, swapped, split and added."""

import random
from collections import Counter

import numpy as np
import pytest

from host.engine.cards import DECK, Rank, Suit
from host.messages.hearing import Heard
from host.simulation import bus, dealer, ring
from host.simulation.room import Room
from host.simulation.table import WAIT, Host, Table
from tests.chat import Chat

SEATS = ("Emily", "Bob", "Sarah", "Frank")
ALIKE = [[*map(str, Rank)], [*map(str, DECK)], [*Suit], ["higher", "lower", "wrong", "correct"], [*SEATS]]
ALIKE_ON_THE_BUS = [*ALIKE[:3], ["higher", "lower"], ["red", "black"], ["inside", "outside"], [*SEATS]]


class HardOfHearing(Table):
    alike = ALIKE

    def __init__(self, chance, game=("dealer", "--dealer", SEATS[0])):
        command = ["play", *game, "--players", ",".join(SEATS), "--cards", "real"]
        self.talk = Chat(command, terse=False).conversation
        self.chance = chance
        host = Host(self.talk, lambda _: None, lambda typed: self.talk.typed(typed.text, self.seconds), lambda: False)
        super().__init__(host, {}, Room(np.zeros(99_999, np.float32), np.random.default_rng(0)))

    def broken_up(self, words):
        """A breath can split a phrase, and the room can add a word."""
        luck = self.chance.random()
        if luck < 0.03:
            return [words, self.chance.choice(self.chance.choice(self.alike))]
        return words.replace(" of ", "|").replace("I said ", "I said|").split("|") if luck < 0.15 else [words]

    def speak(self, *parts):
        pieces = [piece for _, words in parts for piece in self.broken_up(words)]
        for words in pieces:
            luck, start = self.chance.random(), self.seconds
            self.seconds += 0.6
            if luck < 0.06:
                words = self.chance.choice(next((each for each in self.alike if words in each), [words]))
            if luck < 0.92:
                verdict = "ask" if self.chance.random() < 0.1 else "act"
                heard = Heard(self.talk.state.question, start, self.seconds, words.lower(), "", verdict)
                self.talk.heard(heard, self.seconds)
        self.seconds += WAIT
        self.talk.tick(self.seconds)


@pytest.mark.parametrize("seed", range(4))
def test_a_table_that_corrects_the_host_ends_with_its_own_tally(seed):
    table, sips = HardOfHearing(random.Random(seed)), Counter()
    assert len(list(dealer.play_real(table, SEATS, random.Random(seed), sips))) == 52
    assert table.talk.state.step.evening.tally.sips == sips and table.repairs > 40


@pytest.mark.parametrize("seed", range(3))
def test_a_table_that_rides_the_bus_ends_with_its_own_tally_and_rider(seed):
    table = HardOfHearing(random.Random(seed), ["bus"])
    table.alike = ALIKE_ON_THE_BUS
    game = bus.RealGame(table, SEATS, random.Random(seed))
    rider, evening = game.play(), table.talk.state.step.evening
    assert (evening.stage, evening.table.state.rider, evening.tally.sips) == ("next", rider, game.sips)
    assert table.repairs > 5


@pytest.mark.parametrize("seed", range(3))
def test_a_table_at_ring_of_fire_ends_with_its_own_tally_and_loser(seed):
    table = HardOfHearing(random.Random(seed), ["ring"])
    table.alike = [*ALIKE[:2], [*SEATS], *([f"{name} {did}" for name in SEATS] for did in ("lost", "was last"))]
    game = ring.RealGame(table, SEATS, random.Random(seed))
    list(game.turns())
    evening = table.talk.state.step.evening
    assert (evening.stage, evening.table.state.loser, evening.tally.sips) == ("next", game.loser, game.sips)
    assert table.repairs > 3
