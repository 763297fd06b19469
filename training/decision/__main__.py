"""Fit models/decision.npz.

usage: uv run --with torch python -m training.decision [--rounds N] [--tables N] [--without INPUT,INPUT ...]

In each round the present decision listens at simulated tables, and is then fitted to all that has been heard so far.
With --without, nothing is saved: it reports how the fit does without each group of inputs.
"""

import argparse
from multiprocessing import Pool

import numpy as np

from host.hearing.decision import network
from training import provenance
from training.decision import fitting, report, tables
from training.decision.fitting import Names
from training.decision.lessons import TrainingExample

ROUNDS, TABLES, NETWORKS = 2, 150, 6


def _listen(seed: int) -> tuple[list[TrainingExample], Names]:
    sitting = tables.KINDS[seed % len(tables.KINDS)](np.random.default_rng(seed))
    return sitting.lessons, sitting.names


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("--rounds", type=int, default=ROUNDS)
    parser.add_argument("--tables", type=int, default=TABLES, help="in each round")
    parser.add_argument("--without", nargs="+", default=[], metavar="INPUTS")
    arguments, heard = parser.parse_args(), list[list[TrainingExample]]()
    for first in range(0, arguments.rounds * arguments.tables, arguments.tables):
        with Pool() as pool:
            found = pool.map(_listen, range(first, first + arguments.tables), chunksize=1)
        heard, names = heard + [lessons for lessons, _ in found], max(names for _, names in found)
        print(f"After {len(heard)} tables: {report.cross_validated(heard, names)}", flush=True)
        if not arguments.without:
            weights = fitting.fit([lesson for table in heard for lesson in table], names, NETWORKS)
            np.savez_compressed(network.FILE, version=network.VERSION, **weights)
            provenance.stamp(network.FILE, provenance.of_decision())
    for group in arguments.without:
        print(f"Without {group}: {report.cross_validated(*report.without(heard, names, group.split(',')))}", flush=True)


if __name__ == "__main__":
    main()
