"""Kill the host at random moments, and count the announced moves that its journal lacks.

usage: python -m bench.reliability.kills [KILLS]
"""

import contextlib
import os
import random
import sys
import tempfile
import threading
import time

from bench.harness.running import RunningHost
from host.storage import journal

QUIET = ("--input", "text", "--voice", "none", "--no-screen")


def _keep_typing(host: RunningHost) -> None:
    """Each of these is one record whenever it is heard, or else gets no `heard` event at all."""
    with contextlib.suppress(OSError, ValueError):
        while True:
            for line in "7 of hearts", "9 of clubs", "undo", "4 of spades", "keep", "again":
                host.type(line)


def lost_moves(kills: int, chance: random.Random) -> int:
    lost = announced = 0
    for kill in range(kills):
        fresh = kill % 10 == 0
        with RunningHost(*(("play", "dealer", "--players", "Ann,Bob,Cat") if fresh else ("resume",)), *QUIET) as host:
            host.wait_for("ask")
            before = journal.read(journal.newest_first()[0])
            threading.Thread(target=_keep_typing, args=(host,), daemon=True).start()
            host.wait_for("heard")
            time.sleep(chance.uniform(0.005, 0.12))
        after = journal.read(journal.newest_first()[0])
        assert before and after
        told = sum(event["event"] == "heard" for event in host.events)
        lost += max(told - (len(after.records) - len(before.records)), 0)
        announced += told
    assert announced
    print(f"{kills} kills, {announced} moves announced, {lost} lost")
    return lost


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ["PARTYHOST_HOME"] = home
        sys.exit(bool(lost_moves(int(sys.argv[1]) if sys.argv[1:] else 200, random.Random(1))))
