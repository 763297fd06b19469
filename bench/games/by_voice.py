"""Whole games by voice: lively synthetic guests, the real recogniser, and the repairs that it took.

usage: python -m bench.games.by_voice [GAMES [KIND ...]]
"""

import os
import random
import sys
import tempfile
from collections import Counter
from collections.abc import Callable, Sequence
from multiprocessing import Pool
from typing import NamedTuple

import numpy as np

from bench.audio import mixing, synthetic
from bench.games import guests
from bench.harness.model import vosk_folder
from host.channels.event_stream import EventStream
from host.channels.sound.frames import Samples
from host.channels.terminal.plain import Terminal
from host.commands import arguments, opening
from host.dialogue.context import Context
from host.dialogue.conversation import Conversation
from host.evening.state import Evening
from host.games import GAMES
from host.language.phrasebook import Phrasebook
from host.language.script import Lines
from host.messages.audio import RATE
from host.messages.speech import Manner
from host.runtime import audio, loop
from host.runtime.session import Session
from host.simulation import bus, dealer, ring
from host.simulation.lively import TableChatter
from host.simulation.room import Room, Voice
from host.simulation.table import Host, Table
from host.storage.settings import Settings

SEATS, LATE = ("Emily", "Bob", "Sarah", "Frank"), "Peter"
VOICES = ("piper:en_US-ljspeech-medium", "flite:rms", "flite:slt", "piper:en_US-john-medium", "flite:awb")
SNR = 12


class Result(NamedTuple):
    game: str
    counts: Counter[str]
    landed: int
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


def _evening(table: Table) -> Evening:
    return table.host.conversation.state.step.evening


def _sips(table: Table) -> Counter[str]:
    return +Counter(_evening(table).tally.sips)


def _dealer_real(table: Table, chance: random.Random) -> bool:
    sips = Counter[str]()
    return len(list(dealer.play_real(table, SEATS, chance, sips))) == 52 and _sips(table) == sips


def _dealer_virtual(table: Table, chance: random.Random) -> bool:
    list(guests.dealer_virtual(table, chance))
    return bool(_evening(table).table.state.cards_left == 0)


def _blind_real(table: Table, chance: random.Random) -> bool:
    sips = Counter[str]()
    loser = guests.blind_real(table, SEATS, 5, chance, sips)
    return bool(_sips(table) == sips and _evening(table).table.state.loser == loser)


def _blind_virtual(table: Table, chance: random.Random) -> bool:
    guests.blind_virtual(table, chance)
    return bool(_evening(table).table.state.loser)


def _bus_real(table: Table, chance: random.Random) -> bool:
    rider = (ride := bus.RealGame(table, SEATS, chance)).play()
    return _sips(table) == ride.sips and _evening(table).stage == "next" and _evening(table).table.state.rider == rider


def _bus_virtual(table: Table, chance: random.Random) -> bool:
    bus.play_virtual(table, chance)
    return bool(_evening(table).table.state.over)


def _ring_real(table: Table, chance: random.Random) -> bool:
    list((game := ring.RealGame(table, SEATS, chance)).turns())
    return bool(_sips(table) == game.sips and _evening(table).table.state.loser == game.loser)


def _ring_virtual(table: Table, chance: random.Random) -> bool:
    ring.play_virtual(table, chance)
    return bool(_evening(table).table.state.loser)


def _short_evening(table: Table, chance: random.Random) -> bool:
    guests.evening(table, SEATS, LATE, chance)
    return table.host.over() and _evening(table).games == 2


# Each kind of game: how it is started, and guests who play it and say whether it ended as it should.
KINDS: dict[str, tuple[str, Callable[[Table, random.Random], bool]]] = {
    "dealer-real": (f"dealer --cards real --dealer {SEATS[0]}", _dealer_real),
    "dealer-virtual": ("dealer", _dealer_virtual),
    "blind-real": ("blind --cards real", _blind_real),
    "blind-virtual": ("blind", _blind_virtual),
    "bus-real": ("bus --cards real", _bus_real),
    "bus-virtual": ("bus", _bus_virtual),
    "ring-real": ("ring --cards real", _ring_real),
    "ring-virtual": ("ring", _ring_virtual),
    "evening": ("", _short_evening),
}


def _play(game: tuple[str, int]) -> Result:
    kind, seed = game
    command, play = KINDS[kind]
    table, _ = seat(("play", *command.split(), "--players", ",".join(SEATS)) if command else (), seed)
    table.lively = TableChatter(random.Random(seed))
    try:
        right = play(table, random.Random(seed))
    except AssertionError as stuck:
        print(f"{kind}, seed {seed}: {stuck}", file=sys.stderr)
        right = False
    return Result(kind, table.counts, table.landed, right)


def main(each: int, kinds: Sequence[str]) -> None:
    if not set(kinds) <= set(KINDS):
        sys.exit(f"its kinds are {', '.join(KINDS)}")
    sorts = ("moves", "checks", "repeats", "corrections", "undos", "typed")
    results = []
    with Pool() as pool:
        for result in pool.imap_unordered(_play, [(kind, seed) for seed in range(each) for kind in kinds]):
            print(result, file=sys.stderr, flush=True)
            results.append(result)
    print(f"| {each} games of | Ended right | First try | {' | '.join(map(str.title, sorts))} |")
    print(f"{'|---' * (len(sorts) + 3)}|")
    for kind in kinds:
        mine = [result for result in results if result.game == kind]
        total = sum((result.counts for result in mine), Counter[str]())
        first_try = sum(result.landed for result in mine) / total["moves"]
        counts = " | ".join(str(total[sort]) for sort in sorts)
        print(f"| `{kind}` | {sum(result.right for result in mine)} | {first_try:.0%} | {counts} |")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["PARTYHOST_HOME"] = home
        main(int(sys.argv[1]) if sys.argv[1:] else 1, sys.argv[2:] or list(KINDS))
