"""The hearing benchmark: ours beside plain Vosk, other microphones, echo, and the live round trip.

usage: python -m bench.hearing [--seed N] [--share FRACTION] [PART or SCENE ...]
"""

import argparse
import os
import tempfile


def main() -> None:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from bench.audio import corpus, scenes
    from bench.hearing import accuracy, echo, live

    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--share", type=float, default=1.0, help="of each scene, for a quicker and rougher figure")
    parser.add_argument("parts", nargs="*")
    arguments = parser.parse_args()
    seed, share = arguments.seed, arguments.share
    parts = {
        "recorded": accuracy.table(scenes.RECORDED, seed, share),
        "synthetic": accuracy.table(scenes.SYNTHETIC, seed, share),
        "conditions": accuracy.conditions(seed),
        "echo": echo.table(),
        "live": live.table(),
    }
    known = parts | {name: accuracy.table([name], seed, share) for name in (*scenes.RECORDED, *scenes.SYNTHETIC)}
    if not set(arguments.parts) <= set(known):
        parser.error(f"its parts and scenes are {', '.join(known)}")
    if not corpus.available():
        parser.error(corpus.MISSING)
    print("Cells: % right / asked / wrong / missed; median / 95th percentile delay; acts on nothing.")
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["PARTYHOST_HOME"] = scratch
        for name in arguments.parts or parts:
            print(f"\n## {name}\n")
            for row in known[name]:
                print(row, flush=True)


if __name__ == "__main__":
    main()
