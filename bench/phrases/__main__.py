"""Natural phrases at every moment of an evening, typed and spoken.

usage: python -m bench.phrases [--tuning | --file FILE] [--seed N] [typed] [fresh] [spoken] [speed]
"""

import argparse
import os
import statistics
import tempfile
import time
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import get_args

from bench.audio import split
from bench.harness import model
from bench.phrases import cases
from bench.phrases.cases import Case, Mark, Scene
from host.dialogue.context import Context
from host.games import GAMES
from host.language.phrasebook import Phrasebook
from host.language.script import Lines

PARTS = ("typed", "fresh", "spoken", "speed")
LENGTHS = (10, 20, 40, 80)


def _shares(marks: Counter[Mark]) -> str:
    shares = ", ".join(f"{100 * marks[mark] / max(marks.total(), 1):.1f}% {mark}" for mark in get_args(Mark))
    return f"{marks.total()} phrases, {shares}."


def _report(title: str, marked: Iterable[tuple[Case, Mark, str]], show_failures: bool) -> None:
    moves, several, banter = Counter[Mark](), Counter[Mark](), Counter[Mark]()
    for case, mark, heard in marked:
        (banter if case.is_banter else moves)[mark] += 1
        several[mark] += case.has_several and not case.is_banter
        if show_failures and mark != "right":
            print(f"  {mark} | {case.moment} | {case.utterance} | {heard} | {case.plain}", flush=True)
    print(f"{title}: {_shares(moves)}")
    if several.total():
        print(f"  The {several.total() / moves.total():.0%} with several names, numbers or clauses: {_shares(several)}")
    print(f"  Of {banter.total()} banter lines, {banter['wrong']} taken for a move and {banter['checked']} checked.")


def _speed(chosen: list[Case], context: Context) -> None:
    def milliseconds(case: Case, text: str) -> float:
        grammar = Scene(case, context).conversation.grammar
        grammar.parse("seven", typed=True)  # The first line at a kind of question also builds its graph.
        start = time.thread_time()
        grammar.parse(text, typed=True)
        return 1000 * (time.thread_time() - start)

    times = sorted(milliseconds(case, case.utterance) for case in chosen)
    print(f"A line: median {statistics.median(times):.2f} ms, 99th percentile {times[len(times) * 99 // 100]:.2f} ms.")
    for length in LENGTHS:
        times = [milliseconds(case, " ".join((case.utterance.split() * length)[:length])) for case in chosen[::5]]
        print(f"  Repeated to {length} words: median {statistics.median(times):.2f} ms.")


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("--tuning", action="store_true")
    parser.add_argument("--file", type=Path)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("parts", nargs="*")
    arguments = parser.parse_args()
    if not set(parts := arguments.parts or PARTS) <= set(PARTS):
        parser.error(f"its parts are {', '.join(PARTS)}")
    # Whoever has seen a held-out phrase fail can no longer report on it, so those failures are never shown.
    tuning = arguments.tuning or bool(arguments.file)
    chosen = cases.load(arguments.file or cases.FOLDER / ("tuning.tsv" if tuning else "held-out.tsv"))
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["PARTYHOST_HOME"] = scratch
        context = Context(GAMES, Phrasebook(), Lines())
        if "typed" in parts:
            _report("Typed", ((case, *cases.typed(case, context)) for case in chosen), tuning)
        if "fresh" in parts and not tuning:
            fresh = cases.load(cases.FOLDER / "fresh.tsv")
            _report("Fresh, typed", ((case, *cases.typed(case, context)) for case in fresh), show_failures=False)
        if "speed" in parts:
            _speed(chosen, context)
        if "spoken" in parts:
            from bench.phrases.spoken import spoken
            from host.hearing.scorers.vosk_scorer import VoskScorer

            recogniser = VoskScorer(model.vosk_folder())
            context = Context(GAMES, context.book, context.lines, recogniser.knows)
            use: split.Use = "tune" if tuning else "test"
            _report("Spoken", spoken(chosen, use, context, recogniser, arguments.seed), tuning)


if __name__ == "__main__":
    main()
