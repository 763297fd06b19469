"""Undo and resume after 5,000 moves.

usage: python -m bench.reliability.long_evening
"""

import os
import statistics
import tempfile
import time
from itertools import cycle

from bench.harness.running import RunningHost
from bench.reliability.kills import QUIET
from host.storage import journal

MOVES = 5000
LINES = {
    "dealer": ("7", "9", "4 of spades", "keep", "again"),
    "blind": ("hearts", "clubs", "spades", "diamonds", "flip", "again"),
}


def _measure(game: str) -> str:
    with RunningHost("play", game, "--players", "Ann,Bob,Cat,Dan,Eve,Fay", *QUIET) as host:
        host.wait_for("ask")
        lines, moves = cycle(LINES[game]), 0
        while moves < MOVES:
            host.type("\n".join([*(next(lines) for _ in range(200)), "what can i say"]))
            host.wait_for("heard", '"meaning": "help"')
            moves = journal.newest_first()[0].read_bytes().count(b"\n") - 1
    resumes, undos = [], []
    for _ in range(5):
        with RunningHost("resume", *QUIET) as host:
            resumes.append(host.wait_for("ask")["arrived"] - host.started)
            for _ in range(10):
                began = time.monotonic()
                host.type("undo")
                undos.append(host.wait_for("ask")["arrived"] - began)
    undo = f"{1000 * statistics.median(undos):.0f} ms, at worst {1000 * max(undos):.0f}"
    return f"| `{game}` | {moves} | {undo} | {statistics.median(resumes):.2f} s |"


if __name__ == "__main__":
    print("| Game | Moves | Undo | Resume, from launch to the question |\n|---|---|---|---|")
    for name in LINES:
        with tempfile.TemporaryDirectory() as home:
            os.environ["PARTYHOST_HOME"] = home
            print(_measure(name), flush=True)
