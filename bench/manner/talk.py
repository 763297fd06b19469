"""How much the host talks, and how alike its sentences are, over simulated evenings. No hearing is involved.

usage: python -m bench.manner.talk [--against CHECKOUT] [--evenings N] [--seed N] [--words] [--games GAME ...]
    [--show GAME]
"""

import argparse
import json
import random
import re
import subprocess
import sys
from collections import Counter
from collections.abc import Callable
from functools import partial
from pathlib import Path
from statistics import median
from typing import Any

from bench.harness.model import piper_folder
from bench.manner.talk_guests import GAMES, NAMES, script
from host.engine.cards import Rank, Suit

Played = dict[str, Any]

WORDS_A_SECOND, SENTENCE_GAP = 2.8, 0.25
_NUMBERS = "zero|one|eleven|twelve|[a-z]+teen|twenty|\\d+"
_RANKS = "|".join(f"{rank}(?:e?s)?" for rank in Rank)
_BLANK = re.compile(rf"\b(?:{'|'.join(NAMES)}|{_NUMBERS}|{_RANKS}|{'|'.join(map(str, Suit))})\b", re.IGNORECASE)


def pattern(sentence: str) -> str:
    """Names, numbers and cards are one blank, as is a list of them; plurals and the closing mark don't count."""
    text = re.sub(r"\ban? _", "_", _BLANK.sub("_", sentence).casefold())
    text = re.sub(r"_(?:(?:, _)* and _| of _)+", "_", text)
    return re.sub(r"\b(sip|point|card|take|get|owe|draw)s\b", r"\1", text).replace(" are ", " is ").rstrip(".!?")


def commonest(games: list[Played]) -> tuple[float, list[tuple[str, int]]]:
    """The share of all sentences that the ten commonest patterns make up, and those patterns."""
    counts = Counter(pattern(text) for game in games for turn in game["turns"] for reply in turn for text, _ in reply)
    return sum(count for _, count in counts.most_common(10)) / counts.total(), counts.most_common(10)


def _in_checkout(checkout: Path, program: str, given: object) -> Any:
    own = checkout / ".venv" / "bin" / "python"
    command = [str(own) if own.exists() else sys.executable, "-P", str(Path(__file__).with_name(program))]
    done = subprocess.run(command, cwd=checkout, input=json.dumps(given), stdout=subprocess.PIPE, text=True, check=True)
    return json.loads(done.stdout)


def play(checkout: Path, scripts: list[tuple[str, list[dict[str, Any]]]]) -> list[Played]:
    return list(_in_checkout(checkout, "talk_replay.py", scripts))


def _by_words(_: Path, texts: list[str]) -> dict[str, float]:
    return {text: len(text.split()) / WORDS_A_SECOND + SENTENCE_GAP for text in texts}


def _by_voice(checkout: Path, texts: list[str]) -> dict[str, float]:
    return dict(_in_checkout(checkout, "talk_timing.py", [str(piper_folder()), texts]))


def _row(games: list[Played], timing: Callable[[list[str]], dict[str, float]], sample: int) -> str:
    from host.voice.effects import seconds_of

    turns = [turn for game in games for turn in game["turns"]]
    timed = random.Random(0).sample(turns, min(sample, len(turns)))
    seconds = timing(sorted({text for turn in timed for reply in turn for text, _ in reply}))
    talk = median(sum(seconds[text] + seconds_of(sound) for reply in turn for text, sound in reply) for turn in timed)
    replies, utterances = sum(map(len, turns)), sum(game["utterances"] for game in games)
    unfinished = "" if all(game["finished"] for game in games) else " (some games didn't finish)"
    each = f"{replies / len(games):.0f} | {utterances / len(games):.0f}{unfinished}"
    return f"{commonest(games)[0]:.0%} | {talk:.1f} s | {each}"


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("--against", type=Path, help="another checkout, to play the same words through")
    parser.add_argument("--evenings", type=int, default=5)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--turns", type=int, default=60, help="how many turns of each game to time")
    parser.add_argument("--words", action="store_true", help="estimate times from word counts, without the voice")
    parser.add_argument("--games", nargs="+", choices=GAMES)
    parser.add_argument("--show", choices=GAMES, help="print one game as it would sound")
    arguments = parser.parse_args()
    here, seeds = Path(__file__).parents[2], range(arguments.seed, arguments.seed + arguments.evenings)
    if arguments.show:
        for turn in play(here, [script(arguments.show, arguments.seed)])[0]["turns"]:
            print(" | ".join(" ".join(text for text, _ in reply) for reply in turn))
        return
    timing = _by_words if arguments.words else _by_voice
    print(
        "| Game | Checkout | Ten commonest | Talk in a turn | Replies | Table's utterances |\n|---|---|---|---|---|---|"
    )
    for checkout in filter(None, (arguments.against, here)):
        everything: list[Played] = []
        for game in arguments.games or GAMES:
            if (checkout / "host" / "games" / GAMES[game].split()[0]).exists():
                everything += (games := play(checkout, [script(game, seed) for seed in seeds]))
                print(
                    f"| {game} | {checkout.name} | {_row(games, partial(timing, checkout), arguments.turns)} |",
                    flush=True,
                )
        share, patterns = commonest(everything)
        print(f"| all | {checkout.name} | {share:.0%} | | | |")
        print(*(f"{count} {text}" for text, count in patterns), sep="; ", file=sys.stderr)


if __name__ == "__main__":
    main()
