"""Hours of party audio, as fast as it will go: games with talk and noise between, saved and shown as usual.

usage: python -m bench.reliability.soak [HOURS]
"""

import gc
import math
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

from bench.audio import corpus, mixing, synthetic
from bench.games import by_voice as simulated
from bench.games import guests
from host.channels.sound.frames import Samples
from host.channels.web.table_server import TableServer
from host.cli import YOUNG_OBJECTS
from host.messages.audio import RATE
from host.messages.by_hand import Typed
from host.runtime.session import Session
from host.simulation import dealer
from host.simulation.room import Room
from host.simulation.table import Table
from host.storage.journal import Journal

BREAK_MINUTES, TURNS = 20, 5
PROBE = "whose turn is it"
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
            table.host.read(Typed(f"{game} 2 cards each go" if "blind" in game else f"{game} go"))
            if game == GAMES[0]:
                table.host.read(Typed(f"{seats[0]} deals"))
            table.start_afresh()
            if game == GAMES[0]:
                list(islice(dealer.play_real(table, seats, chance, Counter()), TURNS))
            elif game == GAMES[1]:
                guests.blind_real(table, seats, 2, chance, Counter())
            elif game == GAMES[2]:
                list(islice(guests.dealer_virtual(table, chance), TURNS))
            else:
                guests.blind_virtual(table, chance)
            table.host.read(Typed("new game"))
            yield


def _delay(session: Session, table: Table, probe: Samples) -> float:
    """Seconds to hear and answer one recording, the same each time. NaN if it gets no answer."""
    taken, asked = [], session.conversation.state.question
    for _ in range(5):
        began = time.monotonic()
        table.host.hear(probe)
        taken.append(time.monotonic() - began)
        table.seconds += len(probe) / RATE
    return statistics.median(taken) if session.conversation.state.question > asked else math.nan


def soak(hours: float) -> Iterator[str]:
    rng = np.random.default_rng(0)
    noise = mixing.noise(600 * RATE, simulated.SNR, rng)
    room, minute = Room(noise, rng), 60 * RATE
    probe = mixing.mix([(synthetic.say(VOICES[0], PROBE), "")], simulated.SNR + 6, rng).sound
    remarks = mixing.remarks(corpus.clips("talk"), rng)
    talk = mixing.mix(remarks, 18, rng, (0.3, 1.5)).sound
    table, session = simulated.seat((), 0, VOICES, noise)
    first = session.conversation.state.step
    opening = session.conversation.context.codec.write_move(first.move)
    session.journal, session.page = Journal.new(first.evening.seed, opening), TableServer(lambda _: True)
    table.host.read(Typed(", ".join(simulated.SEATS)))
    process = psutil.Process()
    yield "| Hours | Games | Moves | Memory, MB | Threads | Open files | Hearing and answering one command, ms |"
    yield "|---" * 7 + "|"
    for played, _ in enumerate(_games(table, random.Random(0)), 1):
        start = rng.integers(len(talk) // minute) * minute
        before = session.conversation.state.step
        for sound in talk[start : start + minute], *(room.quiet(60) for _ in range(BREAK_MINUTES - 1)):
            table.host.hear(sound)
            table.seconds += len(sound) / RATE
        while session.conversation.state.step is not before:  # Talk was taken for "again", say.
            table.counts["stray"] += 1
            table.host.read(Typed("undo"))
        delay, memory = 1000 * _delay(session, table, probe), process.memory_info().rss >> 20
        figures = played, table.counts["moves"], memory, process.num_threads(), process.num_fds()
        yield f"| {table.seconds / 3600:.1f} | {' | '.join(map(str, figures))} | {delay:.0f} |"
        if table.seconds >= 3600 * hours:
            break
    yield f"\nThe breaks' talk and noise made {table.counts['stray']} moves."
    session.close()


if __name__ == "__main__":
    gc.set_threshold(YOUNG_OBJECTS)  # As in the real host.
    with tempfile.TemporaryDirectory() as home:
        os.environ["PARTYHOST_HOME"] = home
        for row in soak(float(sys.argv[1]) if sys.argv[1:] else 8):
            print(row, flush=True)
