"""Fit models/judge.json, and report on the speakers that were held out of the fitting.

usage: python -m bench.fit        (about half an hour the first time; the decodes are cached)
"""

import json
import statistics
import warnings
from collections import Counter, defaultdict
from multiprocessing import Pool
from typing import Any, NamedTuple

import numpy as np
from sklearn.neural_network import MLPClassifier

from bench import looks
from host.hearing import evidence, judge

RIGHT, WRONG, NO_MOVE = range(3)
NETWORKS, HIDDEN, DECAY = 6, 16, 1.0
THRESHOLDS = {"act early": 0.9, "act": 0.7, "ask": 0.5}


class Example(NamedTuple):
    found: evidence.Evidence
    last_look: bool
    start: float
    clip: int | None  # The labelled move that it overlaps.
    delay: float
    truth: int


def examples(collected: looks.Looks) -> list[Example]:
    read, made = looks.expectation(collected.kind).read, []
    for segment, decodes in collected.looks:
        if found := evidence.weigh(segment, decodes, read):
            overlapping = (
                (number, end, meaning)
                for number, (start, end, meaning) in enumerate(collected.labels)
                if meaning and min(end, segment.end) - max(start, segment.start) > 0.05
            )
            clip, end, meaning = next(overlapping, (None, 0.0, ""))
            truth = NO_MOVE if clip is None else RIGHT if found.reading.label == meaning else WRONG
            delay = segment.end + (len(segment.levels) - segment.span.stop) / 100 - end
            made.append(Example(found, segment.last_look, segment.start, clip, delay, truth))
    return made


def fit(training: list[Example]) -> dict[str, Any]:
    # A lead-in is only ever held for the words after it, and the scenes have no truth for that.
    training = [example for example in training if example.found.reading.role != "lead-in"]
    names = list(training[0].found.features)
    inputs = np.array([[example.found.features[name] for name in names] for example in training])
    mean, scale = inputs.mean(axis=0), inputs.std(axis=0) + 1e-6
    networks = []
    for seed in range(NETWORKS):
        network = MLPClassifier((HIDDEN,), "tanh", solver="lbfgs", alpha=DECAY * 10, max_iter=300, random_state=seed)
        with warnings.catch_warnings(action="ignore"):
            network.fit((inputs - mean) / scale, [example.truth for example in training])
        parts = network.coefs_[0], network.intercepts_[0], network.coefs_[1], network.intercepts_[1]
        networks.append([part.round(4).tolist() for part in parts])
    fitted = {"version": 1, "features": names, "mean": mean.round(4).tolist(), "scale": scale.round(4).tolist()}
    return fitted | {"thresholds": THRESHOLDS, "networks": networks}


def outcomes(scene: list[Example], moves: int, fitted: judge.Judge) -> tuple[Counter[str], list[float]]:
    """As the listener would decide, with each move going by its first decision."""
    counts, delays = Counter({"moves": moves}), []
    decided: set[int] = set()
    taken = -1.0
    for example in scene:
        verdict = fitted.verdict(fitted.odds(example.found.features), example.last_look)
        if not verdict or example.start == taken or example.found.reading.role == "lead-in":
            continue
        taken, verdict = example.start, "ask" if example.found.reading.role == "checked" else verdict
        if example.clip is None or example.clip in decided:
            counts[f"false {verdict}s"] += 1
            continue
        decided.add(example.clip)
        counts["asked" if verdict == "ask" else "right" if example.truth == RIGHT else "wrong"] += 1
        delays += [example.delay] * (verdict == "act")
    return counts, delays


def report(scenes: dict[looks.Recipe, tuple[list[Example], int, int]], fitted: judge.Judge) -> None:
    totals: dict[str, Counter[str]] = defaultdict(Counter)
    delays: dict[str, list[float]] = defaultdict(list)
    for recipe, (scene, moves, clips) in scenes.items():
        name = f"{recipe.source} {recipe.snr} dB" if recipe.source == "rank" else recipe.source
        counts, times = outcomes(scene, moves, fitted)
        totals[name] += counts + Counter(clips=clips)
        delays[name] += times
    for name, counts in totals.items():
        shares = [f"{key} {100 * counts[key] / counts['moves']:5.1f}%" for key in ("right", "asked", "wrong") if counts["moves"]]
        times = delays[name]
        shares += [f"delay {statistics.median(times):.2f}/{np.percentile(times, 95):.2f}"] if times else []
        print(f"{name:12}{counts['clips']:4} clips", *shares, f"false {counts['false acts']}+{counts['false asks']}?", sep="  ")


def _scene(recipe: looks.Recipe) -> tuple[list[Example], int, int]:
    collected = looks.collect(recipe)
    return examples(collected), sum(bool(meaning) for *_, meaning in collected.labels), len(collected.labels)


def main() -> None:
    with Pool() as pool:
        scenes = dict(zip(looks.recipes(), pool.map(_scene, looks.recipes(), 1), strict=True))
    fitted = fit([example for recipe, (scene, *_) in scenes.items() if not recipe.held_out for example in scene])
    judge.FILE.write_text(json.dumps(fitted, separators=(",", ":")) + "\n", encoding="utf-8")
    for held_out in False, True:
        print("Held-out speakers:" if held_out else "Fitting speakers:")
        report({recipe: scene for recipe, scene in scenes.items() if recipe.held_out == held_out}, judge.Judge())


if __name__ == "__main__":
    main()
