"""Fit models/judge.json.

usage: uv run --group fit python -m training.judge [--rounds N]

It first reports on each half of the scenes as judged by a fit to the other half, which is what THRESHOLDS are chosen
by. The decodes are cached in bench/looks under the cache folder: delete that after a change ahead of the judge.
"""

import argparse
import json
import warnings
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

import numpy as np
from sklearn.neural_network import MLPClassifier

from bench import mixing, scenes, scoring
from host.hearing import evidence, judge
from host.hearing.spans import Span
from host.hearing.spotter import SHORTEST_REST, seems_finished
from training.judge import looks

RIGHT, WRONG, NO_MOVE = range(3)
ROUNDS, NETWORKS, HIDDEN, DECAY = 5, 4, 12, 25.0
WEIGHTS = {"talk": 3, "stray": 2}  # An evening has far more talk for each move than these scenes have.
THRESHOLDS = judge.Thresholds(
    act_early=0.88, act=0.65, clear=0.77, ask=0.7, ask_when_due=0.5, ask_amid_talk=0.88, hopeless=0.1
)


class Example(NamedTuple):
    time: float
    span: Span
    candidates: list[evidence.Evidence]


class Scene(NamedTuple):
    recipe: looks.Recipe
    labels: list[mixing.Label]
    examples: list[Example]


def weighed(recipe: looks.Recipe) -> Scene:
    kind, labels, taken = looks.collect(recipe)
    read = scenes.expectation(kind).read
    examples = [
        Example(time, look.span, evidence.weigh(look, found, read))
        for time, look, found in taken
        if found and seems_finished(look.features)
    ]
    return Scene(recipe, labels, examples)


def lessons(scene: Scene) -> Iterator[tuple[dict[str, float], int]]:
    for _, span, candidates in scene.examples:
        start, end, meaning = max(
            (label for label in scene.labels if label[2] and min(label[1], span.end) - max(label[0], span.start) > 0.1),
            default=(span.start, span.end, ""),
        )
        for found in candidates:
            # A lead-in has no label of its own: it is right as the first part of a command or a correction.
            leads_in = found.reading.role == "lead-in" and scene.recipe.source == "commands" and span.end < end - 0.2
            if meaning and (leads_in or found.reading.label == meaning):
                yield found.features, RIGHT
            elif not meaning:
                yield found.features, NO_MOVE
            elif span.end - span.start < end - start + 0.8:  # Any longer, and it is as much talk as move.
                yield found.features, WRONG


def fit(among: Iterable[Scene], count: int = NETWORKS) -> dict[str, Any]:
    taught = (lesson for scene in among for lesson in [*lessons(scene)] * WEIGHTS.get(scene.recipe.source, 1))
    features, truths = zip(*taught, strict=True)
    names = list(features[0])
    inputs = np.array([[each[name] for name in names] for each in features])
    mean, scale = inputs.mean(axis=0), inputs.std(axis=0) + 0.05
    networks = []
    for seed in range(count):
        network = MLPClassifier((HIDDEN,), "tanh", solver="lbfgs", alpha=DECAY, max_iter=80, random_state=seed)
        with warnings.catch_warnings(action="ignore"):
            network.fit(((inputs - mean) / scale).astype(np.float32), truths)
        parts = network.coefs_[0], network.intercepts_[0], network.coefs_[1], network.intercepts_[1]
        networks.append([part.astype(float).round(4).tolist() for part in parts])
    fitted = {"version": 2, "features": names, "mean": mean.round(4).tolist(), "scale": scale.round(4).tolist()}
    return fitted | {"thresholds": THRESHOLDS._asdict(), "networks": networks}


def replay(scene: Scene, networks: judge.Networks) -> Iterator[tuple[float, str, str]]:
    """The listener's decisions, leaving out the later looks at a sound that it took."""
    judging, taken = judge.Judge(networks), -1.0
    for time, span, candidates in scene.examples:
        if candidates and span.end - taken >= SHORTEST_REST and span.start > taken - 0.1:
            judging.note(span, candidates[0].features["peak"], ruling := judging.rule(span, candidates))
            if ruling and ruling.verdict and (reading := ruling.found.reading).role != "lead-in":
                taken = span.end
                yield time, "ask" if reading.role == "checked" else ruling.verdict, reading.label


def report(judged: Iterable[tuple[Scene, judge.Networks]]) -> None:
    totals: dict[str, scoring.Score] = defaultdict(scoring.Score)
    for scene, networks in judged:
        totals[" ".join(scene.recipe[:2])] += scoring.score(scene.labels, replay(scene, networks))
    for name, score in totals.items():
        print(f"{name:20}{len(score.outcomes):5}  {score}")


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("--rounds", type=int, default=ROUNDS)
    collected = [weighed(recipe) for recipe in looks.recipes(parser.parse_args().rounds)]
    without = {
        use: judge.Networks(fit((scene for scene in collected if scene.recipe.use != use), 2))
        for use in {scene.recipe.use for scene in collected}
    }
    report((scene, without[scene.recipe.use]) for scene in collected)
    judge.FILE.write_text(json.dumps(fit(collected), separators=(",", ":")) + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
