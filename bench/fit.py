"""Fit models/judge.json, and report on the speakers that were held out of the fitting.

usage: uv run --group fit python -m bench.fit        (about half an hour the first time)

The decodes are cached in bench/looks under the cache folder. Delete that after any change that comes before the judge.
"""

import json
import warnings
from collections import Counter, defaultdict
from multiprocessing import Pool
from typing import Any, NamedTuple

import numpy as np
from sklearn.neural_network import MLPClassifier

from bench import looks
from host.hearing import evidence, judge
from host.hearing.segmenter import Segment

RIGHT, WRONG, NO_MOVE = range(3)
NETWORKS, HIDDEN, DECAY = 6, 20, 10.0
COMMON = 250  # Examples of a meaning before it gets a bias of its own.
# Chosen on the "tune" scenes. `calm` and `talk` shift the log odds of "no move": always, and amid talk.
# `clear` is the share of the odds of a move that its best reading must have.
THRESHOLDS = {"act early": 0.9, "act": 0.5, "clear": 0.78, "ask": 0.5, "hopeless": 0.08, "calm": -2.5, "talk": 5.5}


class Example(NamedTuple):
    segment: Segment
    candidates: list[evidence.Evidence]
    clip: int | None  # The labelled move that it overlaps.
    meaning: str


class Scene(NamedTuple):
    examples: list[Example]
    moves: int
    clips: int


def scene(recipe: looks.Recipe) -> Scene:
    kind, labels, taken = looks.collect(recipe)
    read, examples = looks.expectation(kind).read, []
    for segment, decodes in (look for look in taken if look.segment.worth_decoding):
        overlapping = (
            (number, meaning)
            for number, (start, end, meaning) in enumerate(labels)
            if meaning and min(end, segment.end) - max(start, segment.start) > 0.05
        )
        candidates = evidence.weigh(segment, decodes, read) if decodes else []
        examples.append(Example(segment, candidates, *next(overlapping, (None, ""))))
    return Scene(examples, sum(bool(meaning) for *_, meaning in labels), len(labels))


def _truth(example: Example, found: evidence.Evidence) -> int:
    # A lead-in has no label of its own: it is right where the move began with those words.
    if found.reading.role == "lead-in" and example.meaning.startswith("i said"):
        return RIGHT
    return NO_MOVE if example.clip is None else RIGHT if found.reading.label == example.meaning else WRONG


def fit(examples: list[Example]) -> dict[str, Any]:
    training = [(found.features, _truth(example, found)) for example in examples for found in example.candidates]
    names = [
        name
        for name, count in Counter(name for features, _ in training for name in features).items()
        if count >= COMMON
    ]
    inputs = np.array([[features.get(name, 0.0) for name in names] for features, _ in training])
    mean = inputs.mean(axis=0)
    scale = np.where([name.startswith("is ") for name in names], 0.5, inputs.std(axis=0) + 1e-6)
    networks = []
    for seed in range(NETWORKS):
        network = MLPClassifier((HIDDEN,), "tanh", solver="lbfgs", alpha=DECAY, max_iter=250, random_state=seed)
        with warnings.catch_warnings(action="ignore"):
            network.fit((inputs - mean) / scale, [truth for _, truth in training])
        parts = network.coefs_[0], network.intercepts_[0], network.coefs_[1], network.intercepts_[1]
        networks.append([part.round(4).tolist() for part in parts])
    fitted = {"version": 1, "features": names, "mean": mean.round(4).tolist(), "scale": scale.round(4).tolist()}
    return fitted | {"thresholds": THRESHOLDS, "networks": networks}


def rulings(examples: list[Example], networks: judge.Networks) -> list[tuple[Example, judge.Ruling | None]]:
    """As the listener would rule, leaving out the later looks at a sound that it took."""
    judging, taken, made = judge.Judge(networks), -1.0, []
    for example in examples:
        if example.segment.start != taken:
            made.append((example, ruling := judging.rule(example.segment, example.candidates)))
            if ruling and ruling.verdict and ruling.found.reading.role != "lead-in":
                taken = example.segment.start
            elif example.segment.last_look:
                judging.let_pass(example.segment, ruling)
    return made


def outcomes(scene: Scene, networks: judge.Networks) -> Counter[str]:
    counts, decided = Counter(moves=scene.moves, clips=scene.clips), set()
    for example, ruling in rulings(scene.examples, networks):
        if ruling and ruling.verdict and (reading := ruling.found.reading).role != "lead-in":
            verdict = "ask" if reading.role == "checked" else ruling.verdict
            if example.clip is None or example.clip in decided:
                counts[f"false {verdict}s"] += 1
            else:
                decided.add(example.clip)
                counts["asked" if verdict == "ask" else "right" if reading.label == example.meaning else "wrong"] += 1
    return counts


def report(scenes: dict[looks.Recipe, Scene], networks: judge.Networks) -> None:
    totals: dict[str, Counter[str]] = defaultdict(Counter)
    for recipe, each in scenes.items():
        totals[f"{recipe.source} {recipe.snr} dB"] += outcomes(each, networks)
    for name, counts in totals.items():
        shares = [
            f"{key} {100 * counts[key] / counts['moves']:5.1f}%"
            for key in ("right", "asked", "wrong")
            if counts["moves"]
        ]
        false = f"{counts['false acts']} false acts, {counts['false asks']} needless questions"
        print(f"  {name:16}{counts['clips']:4} clips", *shares, false, sep="  ")


def main() -> None:
    with Pool() as pool:
        scenes = dict(zip(looks.recipes(), pool.map(scene, looks.recipes(), 1), strict=True))
    fitted = fit([example for recipe, each in scenes.items() if recipe.use == "fit" for example in each.examples])
    judge.FILE.write_text(json.dumps(fitted, separators=(",", ":")) + "\n", encoding="utf-8")
    for use, title in ("tune", "The fitting speakers, in new scenes:"), ("check", "Held-out speakers:"):
        print(title)
        report({recipe: each for recipe, each in scenes.items() if recipe.use == use}, judge.Networks(fitted))


if __name__ == "__main__":
    main()
