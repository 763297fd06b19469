"""Hearing scored on what `--record` kept, with the questions as they were and the table's corrections as the truth.

usage: python -m bench.hearing.records FOLDER ...
"""

import sys
from collections.abc import Iterator
from pathlib import Path

import msgspec

from bench.audio.mixing import Label
from bench.harness.model import vosk_folder
from bench.hearing import scoring
from host.channels.sound import recordings
from host.channels.sound.frames import FRAME
from host.hearing.listener import Listener
from host.hearing.scorers.scorer import Scorer
from host.hearing.scorers.vosk_scorer import VoskScorer
from host.language.grammar import Scope, grammar_for
from host.language.phrasebook import Phrasebook
from host.language.spoken import spoken
from host.messages.faults import Problem
from host.messages.hearing import Expectation, Heard
from host.storage import record
from host.storage.record import Json

Decisions = list[tuple[float, str, str]]


def _truth(log: list[Json]) -> tuple[list[Label], list[Label]]:
    """The moves, and the checks that nobody answered. An act that the table let stand counts as right."""
    labels = {line["label"]: line["meaning"] for line in log if "label" in line}
    moves, unknown = list[Label](), list[Label]()
    for line in (line for line in log if "decision" in line):
        if line["decision"] in labels or line["verdict"] == "act":
            moves.append((line["start"], line["end"], str(labels.get(line["decision"], line["meaning"]))))
        elif line["verdict"] == "ask":
            unknown.append((line["start"], line["end"], ""))
    return moves, unknown


def _questions(log: list[Json]) -> Iterator[tuple[float, Expectation]]:
    book = Phrasebook()
    for number, line in enumerate(line for line in log if "question" in line):
        grammar = grammar_for(book.for_game(line["game"]), msgspec.convert(line["question"], Scope))
        yield line["t"], spoken(grammar).expectation(number)


def _heard_again(sound: Path, log: list[Json], scorer: Scorer) -> Decisions:
    questions, found = _questions(log), Decisions()
    if not (coming := next(questions, None)):
        return found
    listener = Listener(scorer, coming[1])
    for frame in (frame for block in recordings.open_file(sound) for frame in block.reshape(-1, FRAME)):
        while coming and coming[0] <= listener.now:
            listener.expect(coming[1])
            coming = next(questions, None)
        found += [(listener.now, each.verdict, each.label) for each in listener.feed(frame) if isinstance(each, Heard)]
    return found


def score(folder: Path, scorer: Scorer) -> tuple[scoring.Score, scoring.Score]:
    """As it was heard at the table, and as it is heard now."""
    then, now = scoring.Score(), scoring.Score()
    for sound in record.sounds(folder):
        moves, unknown = _truth(log := record.log_of(sound))
        made = [(line["t"], line["verdict"], line["meaning"]) for line in log if line.get("verdict") in ("act", "ask")]
        known = [
            [each for each in some if not any(start <= each[0] <= end + scoring.PATIENCE for start, end, _ in unknown)]
            for some in (made, _heard_again(sound, log, scorer))
        ]
        then, now = then + scoring.score(moves, known[0]), now + scoring.score(moves, known[1])
    return then, now


def main(folders: list[str]) -> None:
    if not folders:
        raise Problem(str(__doc__).strip().splitlines()[-1])
    scorer = VoskScorer(vosk_folder())
    print("Cells: % right / asked / wrong / missed; median / 95th percentile delay; acts on nothing.\n")
    print("| Folder | Moves | At the table | Now |\n|---|---|---|---|")
    for folder in folders:
        then, now = score(Path(folder), scorer)
        print(f"| {folder} | {len(now.outcomes)} | {then} | {now} |")


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except Problem as problem:
        sys.exit(str(problem))
