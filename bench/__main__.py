"""The hearing benchmark: ours beside plain Vosk, other questions and conditions, echo, and the live round trip.

usage: python -m bench [--seed N] [PART ...]
"""

import argparse
import os
import tempfile
from pathlib import Path


def main() -> None:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from bench import corpus, echo, hearing, live

    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("parts", nargs="*")
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["PARTYHOST_HOME"] = scratch
        folder, seed = Path(scratch), arguments.seed
        parts = {
            "scenes": hearing.shared_scenes(folder, seed),
            "held-out": hearing.held_out_speakers(folder, seed),
            "questions": hearing.other_questions(folder, seed),
            "conditions": hearing.conditions(folder, seed),
            "echo": echo.table(),
            "live": live.table(),
        }
        if not corpus.FOLDER.exists() or not set(arguments.parts) <= set(parts):
            parser.error(f"it needs the corpus in {corpus.FOLDER}, and its parts are {', '.join(parts)}")
        print("Cells: % right / asked / wrong / missed; median / 95th percentile delay; acts on nothing.")
        for name in arguments.parts or parts:
            print(f"\n## {name}\n")
            for row in parts[name]:
                print(row, flush=True)


if __name__ == "__main__":
    main()
