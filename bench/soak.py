"""Hours of party audio, as fast as it will go: short games with a murmur between, saved and shown as usual.

usage: python -m bench.soak [HOURS]
"""

import os
import random
import statistics
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from itertools import islice

import numpy as np
import psutil

from bench import guests, mixing, synthetic
from bench import table as simulated
from host.hearing.segmenter import Samples
from host.messages import RATE, Typed
from host.screen.server import Page
from host.simulation import dealer
from host.simulation.room import Room
from host.simulation.table import Table
from host.storage.journal import Journal

BREAK_MINUTES, TURNS = 29, 3
VOICES = ("flite:rms", "flite:slt", "flite:awb")  # Piper would make its clips in this process, and spoil the measure.
GAMES = (
    "dealer with real cards",
    "blind bets with real cards",
    "dealer with virtual cards",
    "blind bets with virtual cards",
)


def _games(table: Table, chance: random.Random) -> Iterator[None]:
    """Yields after each game. Set-up is typed; every move is spoken."""
    seats = simulated.SEATS
    while True:
        for game in GAMES:
            table.host.read(Typed(f"{game} {'1 card each ' * ('blind' in game)}go"))
            if game == GAMES[0]:
                table.host.read(Typed(f"{seats[0]} deals"))
            table.start_afresh()
            if game == GAMES[0]:
                list(islice(dealer.play_real(table, seats, chance, Counter()), TURNS))
            elif game == GAMES[1]:
                guests.blind_real(table, seats, 1, chance, Counter())
            elif game == GAMES[2]:
                list(islice(guests.dealer_virtual(table, chance), TURNS))
            else:
                guests.blind_virtual(table, chance)
            table.host.read(Typed("new game"))
            yield


def soak(hours: float) -> Iterator[str]:
    noise = mixing.noise(120 * RATE, simulated.SNR, np.random.default_rng(0))
    murmur = Room.murmuring(lambda text: synthetic.say(VOICES[0], text), simulated.SNR, np.random.default_rng(0)).quiet(
        60
    )
    table, session = simulated.seat((), 0, VOICES, noise)
    first = session.conversation.standing.step
    session.journal, session.page = Journal.new(first.evening.seed, first.move), Page(lambda _: True)
    table.host.read(Typed(", ".join(simulated.SEATS)))
    process, hear, costs = psutil.Process(), table.host.hear, list[float]()

    def timed(sound: Samples) -> None:
        began = time.process_time()
        hear(sound)
        costs.append(time.process_time() - began)

    table.host = table.host._replace(hear=timed)
    yield "| Hours | Games | Moves | Memory, MB | Threads | Open files | Work per utterance, ms |"
    yield "|---" * 7 + "|"
    for played, _ in enumerate(_games(table, random.Random(0)), 1):
        for _ in range(BREAK_MINUTES):
            hear(murmur)
            table.seconds += len(murmur) / RATE
        if session.conversation.standing.step.evening.stage != "next":  # The noise said "again".
            table.host.read(Typed("new game"))
        figures = (
            played,
            table.counts["moves"],
            process.memory_info().rss >> 20,
            process.num_threads(),
            process.num_fds(),
        )
        work = 1000 * statistics.median(costs)
        yield f"| {table.seconds / 3600:.1f} | {' | '.join(map(str, figures))} | {work:.0f} |"
        costs.clear()
        if table.seconds >= 3600 * hours:
            break
    session.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["PARTYHOST_HOME"] = home
        for row in soak(float(sys.argv[1]) if sys.argv[1:] else 8):
            print(row, flush=True)
