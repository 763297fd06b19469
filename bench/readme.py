"""Every figure in the README: hearing beside plain Vosk, natural phrases, and a messy table.

usage: python -m bench.readme [--share FRACTION] [hearing] [typed] [spoken] [messy] [messy-by-ear]

The parts that listen need the recorded corpus. --share shortens hearing and the messy table, for a rougher figure.
"""

import argparse
import os
import subprocess
import sys
from collections.abc import Iterator

PARTS = ("hearing", "typed", "spoken", "messy", "messy-by-ear")
BY_EAR = ("hearing", "spoken", "messy-by-ear")
SCENES = {"party": "In party noise", "after-remark": "Just after a remark", "overlap": "Over a neighbour"}
MESSY_TURNS = 500


def _hearing(share: float) -> Iterator[str]:
    from bench.audio import scenes
    from bench.hearing import accuracy

    ours, plain = {}, {}
    for name in *SCENES, "talk":
        kind, scene = scenes.scene(name, share=share)
        ours[name], plain[name] = accuracy.ours(kind, scene), accuracy.baseline(name, kind, scene)
    yield f"% right / % wrong, of {len(ours['party'].outcomes)} clips in each scene.\n"
    minutes = share * scenes.TALK_MINUTES
    yield f"| | {' | '.join(SCENES.values())} | Moves in {minutes:.3g} minutes of talk | Time to decide |"
    yield "|---" * (len(SCENES) + 3) + "|"
    for title, scores in ("Partyhost", ours), ("Plain Vosk", plain):
        cells = [f"{scores[name].percent('right'):.0f} / {scores[name].percent('wrong'):.1f}" for name in SCENES]
        cells += [str(scores["talk"].false["act"]), f"{scores['party'].delay_ms() / 1000:.1f} s"]
        yield f"| {title} | {' | '.join(cells)} |"


def main() -> int:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from bench.audio import corpus

    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("--share", type=float, default=1.0)
    parser.add_argument("parts", nargs="*")
    arguments = parser.parse_intermixed_args()
    if not set(arguments.parts) <= set(PARTS):
        parser.error(f"its parts are {', '.join(PARTS)}")
    if not 0.01 <= arguments.share <= 1:
        parser.error("--share must be from 0.01 to 1")
    messy = ["bench.games.messy", "--tables", "answering", "--turns", str(round(MESSY_TURNS * arguments.share))]
    commands = {
        "typed": ["bench.phrases", "typed"],
        "spoken": ["bench.phrases", "spoken"],
        "messy": messy,
        "messy-by-ear": [*messy, "--by-ear"],
    }
    failed = False
    for part in arguments.parts or PARTS:
        print(f"\n## {part}\n", flush=True)
        if part in BY_EAR and not corpus.available():
            print(f"Not measured: {corpus.MISSING}.")
            failed = True
        elif part == "hearing":
            print(*_hearing(arguments.share), sep="\n")
        else:
            failed |= bool(subprocess.call([sys.executable, "-m", *commands[part]]))
    return int(failed)


if __name__ == "__main__":
    sys.exit(main())
