"""Fit models/judge.npz.

usage: uv run --with torch python -m training.judge [--rounds N]

It first reports on the tuning speakers' scenes as judged by a fit to the others, which is what the thresholds in
host/hearing/judge.py are chosen by. The decodes are cached in bench/looks under the cache folder: delete that after a
change ahead of the judge.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterable, Iterator
from multiprocessing import Pool
from typing import NamedTuple

import numpy as np

from bench import mixing, scoring
from host.hearing import evidence, odds
from host.hearing.judge import Judge
from host.hearing.spotter import SHORTEST_REST, Look
from training.judge import fitting, looks, tables

ROUNDS, NETWORKS = 8, 5
# Talk is commoner in an evening than in these scenes, and the rest would be drowned by the bare ranks.
WEIGHTS = {"talk": 2.0, "phrases": 1.5, "commands": 2.0, "names": 1.5}
SPEAKERS = {"tune": 1.5, "fit": 0.6}  # The patch is surer of its own speakers than it will be of any guest.


class Scene(NamedTuple):
    recipe: tables.Recipe
    labels: list[mixing.Label]
    looks: list[tuple[float, Look, evidence.Evidence | None]]


def weighed(recipe: tables.Recipe) -> Scene:
    question, labels, taken = looks.collect(recipe)
    read = tables.expectation(question).read
    return Scene(recipe, labels, [(time, look, evidence.weigh(look, guesses, read)) for time, look, guesses in taken])


def lessons(among: Iterable[Scene]) -> list[fitting.Lesson]:
    return [
        fitting.lesson(look.span, found, scene.labels, WEIGHTS.get(scene.recipe.source, 1) * SPEAKERS[scene.recipe.use])
        for scene in among
        for _, look, found in scene.looks
        if found
    ]


def replay(scene: Scene, networks: odds.Networks) -> Iterator[tuple[float, str, str]]:
    """The listener's decisions, leaving out the later looks at a sound that it took."""
    judge, taken = Judge(), -1.0
    for time, look, found in scene.looks:
        if look.span.end - taken >= SHORTEST_REST and look.span.start > taken - 0.1:
            judge.note(look, ruling := found and judge.rule(look, networks.chances(found)))
            if ruling and ruling.verdict and ruling.reading.role != "lead-in":
                taken = look.span.end
                yield time, ruling.verdict, ruling.reading.label


def report(among: Iterable[Scene], networks: odds.Networks) -> None:
    totals: dict[str, scoring.Score] = defaultdict(scoring.Score)
    for scene in among:
        moves = [label for label in scene.labels if label[2] not in (evidence.LEAD_IN, tables.UNKNOWN)]
        totals[" ".join(scene.recipe[:2])] += scoring.score(moves, replay(scene, networks))
    for name, score in sorted(totals.items()):
        print(f"{name:20}{len(score.outcomes):5}  {score}")


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("--rounds", type=int, default=ROUNDS)
    with Pool() as pool:
        scenes = pool.map(weighed, tables.recipes(parser.parse_args().rounds), chunksize=1)
    trial = fitting.fit(lessons(scene for scene in scenes if scene.recipe.use == "fit"), 2)
    report((scene for scene in scenes if scene.recipe.use == "tune"), odds.Networks(trial))
    np.savez_compressed(odds.FILE, version=odds.VERSION, **fitting.fit(lessons(scenes), NETWORKS))


if __name__ == "__main__":
    main()
