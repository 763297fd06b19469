"""Whole games by voice: synthetic guests, the real recogniser, and the repairs that it took.

usage: python -m bench.table [GAMES]
"""

import os
import random
import sys
import tempfile
from collections import Counter
from collections.abc import Sequence
from multiprocessing import Pool
from typing import NamedTuple

import numpy as np

from bench import guests, mixing, synthetic
from bench.model import vosk_folder
from host.channels.event_stream import EventStream
from host.channels.terminal.plain import Terminal
from host.commands import arguments, opening
from host.dialogue.context import Context
from host.dialogue.conversation import Conversation
from host.games import GAMES
from host.hearing.segmenter import Samples
from host.language.phrasebook import Phrasebook
from host.language.script import Lines
from host.messages import RATE, Manner
from host.runtime import audio, loop
from host.runtime.session import Session
from host.simulation import bus, dealer
from host.simulation.room import Room, Voice
from host.simulation.table import Host, Table
from host.storage.settings import Settings

SEATS, LATE = ("Emily", "Bob", "Sarah", "Frank"), "Peter"
VOICES = ("piper:en_US-ljspeech-medium", "flite:rms", "flite:slt", "piper:en_US-john-medium", "flite:awb")
SNR = 12


class Result(NamedTuple):
    game: str
    counts: Counter[str]
    right: bool


def _voice(name: str, rng: np.random.Generator) -> Voice:
    return lambda text: synthetic.say(name, text, rng.uniform(0.95, 1.05))  # Nobody says a thing the same way twice.


def seat(
    command: Sequence[str],
    seed: int,
    voices: Sequence[str] = VOICES,
    noise: Samples | None = None,
    terminal: Terminal | None = None,
) -> tuple[Table, Session]:
    os.environ["PARTYHOST_VOSK_MODEL"] = str(vosk_folder())
    context, rng = Context(GAMES, Phrasebook(), Lines()), np.random.default_rng(seed)
    step = opening.first_step(arguments.parse([*command, "--seed", str(seed)]), context, print)
    terminal = terminal or Terminal(open(os.devnull, "w"))  # noqa: SIM115, PTH123
    session = Session(Conversation(context, step, Manner()), None, Settings(), EventStream(None), terminal)
    playback = audio.playback(session, loop.Inbox())
    session.deliver(session.conversation.open([], 0.0), 0.0)
    speakers = {name: _voice(voices[n % len(voices)], rng) for n, name in enumerate((*SEATS, LATE))}
    room = Room(mixing.noise(300 * RATE, SNR, rng), rng) if noise is None else Room(noise, rng)
    return Table(
        Host(session.conversation, playback.feed, playback.handle, lambda: session.over), speakers, room
    ), session


def _sips(table: Table) -> Counter[str]:
    return +Counter(table.host.conversation.state.step.evening.tally.sips)


def _play(game: str, seed: int) -> Result:
    chance, sips, players = random.Random(seed), Counter[str](), ("--players", ",".join(SEATS))
    if game == "Fuck the Dealer, real":
        table, _ = seat(("play", "dealer", *players, "--cards", "real", "--dealer", SEATS[0]), seed)
        right = len(list(dealer.play_real(table, SEATS, chance, sips))) == 52 and _sips(table) == sips
    elif game == "Blind Bets, real":
        table, _ = seat(("play", "blind", *players, "--cards", "real"), seed)
        loser = guests.blind_real(table, SEATS, 5, chance, sips)
        right = _sips(table) == sips and table.host.conversation.state.step.evening.table.state.loser == loser
    elif game == "Blind Bets, virtual":
        table, _ = seat(("play", "blind", *players), seed)
        guests.blind_virtual(table, chance)
        right = bool(table.host.conversation.state.step.evening.table.state.loser)
    elif game == "Ride the Bus, real":
        table, _ = seat(("play", "bus", *players, "--cards", "real"), seed)
        rider = (ride := bus.RealGame(table, SEATS, chance)).play()
        evening = table.host.conversation.state.step.evening
        right = _sips(table) == ride.sips and evening.stage == "next" and evening.table.state.rider == rider
    elif game == "Ride the Bus, virtual":
        table, _ = seat(("play", "bus", *players), seed)
        bus.play_virtual(table, chance)
        right = table.host.conversation.state.step.evening.table.state.over
    else:
        table, session = seat((), seed)
        print(f"Set-up took {guests.evening(table, SEATS, LATE, chance):.0f} s of the table's speech and pauses.")
        right = session.over and session.conversation.state.step.evening.games == 2
    return Result(game, table.counts, right)


def main(each: int) -> None:
    games: tuple[str, ...] = ("Fuck the Dealer, real", "Blind Bets, real", "Blind Bets, virtual")
    games += ("Ride the Bus, real", "Ride the Bus, virtual", "A short evening")
    sorts = ("moves", "checks", "repeats", "corrections", "undos", "numbered", "typed")
    with Pool() as pool:
        results = pool.starmap(_play, [(game, seed) for game in games for seed in range(each)], 1)
    print(f"| Per game | Ended right | {' | '.join(map(str.title, sorts))} |\n|---|---|{'---|' * len(sorts)}")
    for game in games:
        mine = [result for result in results if result.game == game]
        means = (f"{sum(result.counts[sort] for result in mine) / each:.0f}" for sort in sorts)
        print(f"| {game} | {sum(result.right for result in mine)} of {each} | {' | '.join(means)} |")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["PARTYHOST_HOME"] = home
        main(int(sys.argv[1]) if sys.argv[1:] else 1)
