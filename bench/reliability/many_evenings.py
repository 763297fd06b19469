"""The time from launch to the first question, with one saved evening and with 200.

usage: python -m bench.reliability.many_evenings [--evenings N] [--launches N]
"""

import argparse
import json
import os
import random
import statistics
import tempfile
import time
from typing import Any

from bench.harness.running import RunningHost
from bench.reliability.kills import QUIET
from host.language.phrasebook import Phrasebook
from host.runtime.regulars_index import FIRST_JOURNALS
from host.storage import journal, regulars

SEATED, MOVES = ("Ann", "Bob", "Cat", "Dan"), ("7", "9", "4 of spades", "keep", "again") * 60


def _save_evenings(count: int) -> None:
    """One is played. The others are copies of it, each for one of twenty groups."""
    with RunningHost("play", "dealer", "--players", ",".join(SEATED), *QUIET) as host:
        host.type("\n".join((*MOVES, "new game", "quit")))
        host.finish()
    saved, chance = journal.read(played := journal.newest_first()[0]), random.Random(0)
    assert saved
    others = [name for name in Phrasebook().first_names if name not in SEATED]
    groups = [dict(zip(SEATED, chance.sample(others, len(SEATED)), strict=True)) for _ in range(20)]
    for number in range(count - 1):
        opening, records = _renamed([saved.opening, saved.records], groups[number % len(groups)])
        copy = journal.Journal.new(saved.seed, opening)
        copy.append(records)
        copy.close()
    played.touch()
    regulars.path().unlink()


def _renamed(data: Any, names: dict[str, str]) -> Any:
    text = json.dumps(data)
    for old, new in names.items():
        text = text.replace(f'"{old}"', f'"{new}"')
    return json.loads(text)


def _launch(until_all_are_read: bool = False) -> float:
    with RunningHost(*QUIET) as host:
        seconds: float = host.wait_for("ask")["arrived"] - host.started
        while until_all_are_read and host.process.poll() is None and not regulars.path().exists():
            time.sleep(0.1)
        host.type("quit")
        host.finish()
    return seconds


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("--evenings", type=int, default=200)
    parser.add_argument("--launches", type=int, default=9)
    arguments = parser.parse_args()
    if min(arguments.evenings, arguments.launches) < 1:
        parser.error("--evenings and --launches must be at least 1")
    print("| Saved evenings | First launch, with no summary yet | Later launches (median) |\n|---|---|---|")
    for count in 1, arguments.evenings:
        with tempfile.TemporaryDirectory() as home:
            os.environ["PARTYHOST_HOME"] = home
            _save_evenings(count)
            first = _launch(until_all_are_read=count > FIRST_JOURNALS)
            later = statistics.median(_launch() for _ in range(arguments.launches))
            print(f"| {count} | {first:.2f} s | {later:.2f} s |", flush=True)


if __name__ == "__main__":
    main()
