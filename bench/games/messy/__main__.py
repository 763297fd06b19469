"""How well the host follows a simulated table with real cards that never waits for it.

usage: python -m bench.games.messy [--game dealer|blind|bus] [--turns N] [--tuning] [--against CHECKOUT]
    [--tables TABLE ...] [--by-ear [--also-unheard]] [--show SEED | --failures | --questions]

The tables:
  plain      orderly, in the plainest words
  orderly    every rate of mess is zero, but the wording varies
  ignoring   messy, and the guests take no notice of the host
  answering  messy, and they answer its questions about a turn, but repair nothing
  aided      as answering, with one catch-up sentence whenever the host says something untrue
"""

import argparse
import itertools
import os
from collections.abc import Iterator
from pathlib import Path

from bench.games.messy import checkout, report
from bench.games.messy.phrasing import Half
from bench.games.messy.playing import GAMES, Channel, Game, Guests, Typing, written
from bench.games.messy.script import LIVELY, ORDERLY, Rates, Script
from bench.harness.model import vosk_folder

FIRST_HELD_OUT_SEED = 100_000
TABLES: dict[str, tuple[Rates, Guests]] = {
    "plain": (ORDERLY, "ignore"),
    "orderly": (ORDERLY, "ignore"),
    "ignoring": (LIVELY, "ignore"),
    "answering": (LIVELY, "answer"),
    "aided": (LIVELY, "catch up"),
}


def _arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("--game", choices=GAMES, default="dealer")
    parser.add_argument("--turns", type=int, default=500, help="whole games are played until there are this many")
    parser.add_argument("--tuning", action="store_true", help="the tuning seeds, wordings and voices")
    parser.add_argument("--against", type=Path, help="another checkout, to play the same table to")
    parser.add_argument("--tables", nargs="+", choices=TABLES, help="all by default, or answering for a transcript")
    parser.add_argument("--by-ear", action="store_true", help="the recogniser's misses stand in for the unheard tenth")
    parser.add_argument("--also-unheard", action="store_true", help="by ear, take the tenth out of the sound as well")
    parser.add_argument("--show", type=int, metavar="SEED", help="print one game, with the truth beside it")
    parser.add_argument("--failures", action="store_true", help="print each turn that isn't right, and its neighbours")
    parser.add_argument("--questions", action="store_true", help="list what the host asked")
    arguments = parser.parse_args()
    if arguments.turns < 1:
        parser.error("--turns must be at least 1")
    if arguments.against and not (arguments.against / "host").is_dir():
        parser.error(f"{arguments.against} is no checkout of Partyhost")
    if arguments.also_unheard and not arguments.by_ear:
        parser.error("--also-unheard needs --by-ear")
    return arguments


def _scripts(arguments: argparse.Namespace, table: str) -> Iterator[Script]:
    half: Half = "bare" if table == "plain" else "tuning" if arguments.tuning else "held_out"
    rates, turns = TABLES[table][0], 0
    if arguments.by_ear and not arguments.also_unheard:
        rates = rates._replace(unheard=0.0)
    first = 0 if arguments.tuning else FIRST_HELD_OUT_SEED
    for seed in itertools.count(first) if arguments.show is None else [arguments.show]:
        yield (script := written(arguments.game, seed, rates, half))
        if (turns := turns + len(script.turns)) >= arguments.turns:
            return


def _channel(arguments: argparse.Namespace, host: checkout.Host, script: Script) -> Channel:
    if not arguments.by_ear:
        return Typing(host, script)
    from bench.games.messy.sound import Speaking

    return Speaking(host, script, "tune" if arguments.tuning else "test")


def _heading(arguments: argparse.Namespace) -> str:
    rates = ", ".join(f"{name.replace('_', ' ')} {rate:.0%}" for name, rate in LIVELY._asdict().items())
    how = "Typed."
    if arguments.by_ear:
        unheard = "come on top of" if arguments.also_unheard else "stand in for"
        how = f"Synthetic voices in party noise. The recogniser's own misses {unheard} the unheard utterances."
    return (
        f"{arguments.game}, {'tuning' if arguments.tuning else 'held-out'} seeds and wordings. {how}\n"
        f"A messy table: {rates}.\n\n| Table | Checkout | {report.COLUMNS} |\n"
        f"{'|---' * (report.COLUMNS.count('|') + 3)}|"
    )


def main() -> None:
    arguments = _arguments()
    transcripts = arguments.show is not None or arguments.failures
    tables = arguments.tables or (["answering"] if transcripts or arguments.questions else list(TABLES))
    played: dict[str, list[list[Game]]] = {table: [] for table in tables}
    if arguments.by_ear:
        os.environ["PARTYHOST_VOSK_MODEL"] = str(vosk_folder())
    print(_heading(arguments))
    for folder in filter(None, (arguments.against, checkout.HERE)):
        with checkout.running(folder) as host:
            for table, results in played.items():
                guests = TABLES[table][1]
                games = [Game(each, _channel(arguments, host, each), guests) for each in _scripts(arguments, table)]
                results.append(games)
                for game in games if transcripts else ():
                    print(*(f"{row}\n" for row in report.transcript(game, arguments.failures)), sep="", end="")
                if arguments.questions:
                    print(*report.questions(games), sep="\n")
                print(f"| {table} | {folder.resolve().name} | {report.figures(games)} |", flush=True)
    for table, results in played.items():
        if arguments.against and TABLES[table][0] == ORDERLY:
            print(f"\nThe {table} table: {report.likeness(*results)}")


if __name__ == "__main__":
    main()
