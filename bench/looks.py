"""Every look that hearing takes at the fitting scenes, with its decodes and the truth. Slow, so cached on disk."""

import pickle
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from typing import NamedTuple

import numpy as np
import soxr

from bench import corpus, mixing, prompts, synthetic
from bench.model import vosk_folder
from host.hearing import evidence
from host.hearing.segmenter import Samples, Segment, Segmenter
from host.hearing.vosk_recogniser import VoskRecogniser
from host.language.grammar import standing_grammar
from host.language.phrasebook import Phrasebook
from host.messages import RATE, Expectation

FOLDER = synthetic.FOLDER / "looks"
Front = list[tuple[Samples, str]]


class Recipe(NamedTuple):
    source: str  # A role in the corpus, or a scene in prompts.py.
    snr: int
    seed: int
    use: str = "fit"  # "fit" the networks, "tune" the thresholds, or "check" both.

    @property
    def held_out(self) -> bool:
        return self.use == "check"


class Look(NamedTuple):
    segment: Segment
    decodes: evidence.Decodes | None


class Looks(NamedTuple):
    kind: str
    labels: list[mixing.Label]
    looks: list[Look]


@cache
def expectation(kind: str) -> Expectation:
    return standing_grammar(Phrasebook(), kind, prompts.PLAYERS).expectation(0)


@cache
def _recogniser() -> VoskRecogniser:
    return VoskRecogniser(vosk_folder())


def _recorded(role: str, recipe: Recipe, rng: np.random.Generator) -> Front:
    held_out = recipe.held_out
    if role == "amid-talk":
        moves = _recorded("rank", recipe, rng)
        talk = _recorded("talk", recipe, rng)
        return moves + [talk[n] for n in rng.permutation(len(talk))[: len(moves)]]
    clips = corpus.split(role, held_out=held_out)
    if role == "talk":
        return list(corpus.script("scenes").remarks([(clip.sound, "") for clip in clips], rng))
    if role == "card":  # Mostly synthetic, so split as our own synthetic voices are.
        fitting = [voice.split(":")[1] for voice in synthetic.FITTING_VOICES]
        clips = [clip for clip in corpus.clips(role) if any(clip.speaker in voice for voice in fitting) != held_out]
    # Playing a clip a little faster or slower makes another speaker of it.
    rates = [RATE * rng.uniform(0.92, 1.08) if recipe.use == "fit" else RATE for _ in clips]
    return [
        (soxr.resample(clip.sound, rate, RATE), "" if role == "stray" else clip.text)
        for clip, rate in zip(clips, rates, strict=True)
    ]


def _scene(recipe: Recipe) -> tuple[str, mixing.Scene]:
    rng = np.random.default_rng([recipe.seed, recipe.snr, *recipe.source.encode()])
    if recipe.source == "room":  # Ten minutes with nobody at the table.
        return ("rank", "hint", "players")[recipe.seed % 3], mixing.Scene(mixing.noise(600 * RATE, recipe.snr, rng), [])
    if recipe.source in prompts.SCENES:
        kind, said = prompts.SCENES[recipe.source]
        voices = synthetic.HELD_OUT_VOICES if recipe.held_out else synthetic.FITTING_VOICES
        front = [
            (synthetic.say(voices[(n + turn) % len(voices)], text, rng.uniform(0.92, 1.08)), meaning)
            for n, (text, meaning) in enumerate(said, recipe.seed)
            for turn in range(2)
        ]
    else:
        kind = "yes-no" if recipe.source == "answer" else "rank"
        front = _recorded(recipe.source, recipe, rng)
    # Moves follow talk closely at a real table, so the networks must not learn to need a long quiet before one.
    pause = (0.3, 1.5) if recipe.source == "talk" else (0.6, 2.2) if recipe.use == "fit" else (1.2, 2.6)
    return kind, mixing.mix(front, recipe.snr, rng, pause)


def _look(scene: mixing.Scene, kind: str) -> Iterator[Look]:
    nothing = np.zeros(0, np.float32)
    for segment in Segmenter().feed(scene.sound):
        if segment.worth_decoding:
            decodes = evidence.decode(_recogniser(), segment, expectation(kind))
            yield Look(replace(segment, samples=nothing), decodes)


def collect(recipe: Recipe) -> Looks:
    file = FOLDER / f"{'-'.join(map(str, recipe))}.pickle"
    if not file.exists():
        kind, scene = _scene(recipe)
        looks = Looks(kind, scene.labels, list(_look(scene, kind)))
        FOLDER.mkdir(parents=True, exist_ok=True)
        file.write_bytes(pickle.dumps(looks))
    found: Looks = pickle.loads(file.read_bytes())
    return found


def recipes() -> list[Recipe]:
    fitting = {
        "rank": (6, 12, 30, 9, 18, 6, 12, 12, 6),
        "stray": (18, 12, 30, 18, 18, 24),
        "talk": (18, 24, 18, 12),
        "room": (12, 12, 12),
        "answer": (12, 6, 24, 12),
        "card": (12, 8, 24, 12),
        "card-talk": (18, 12, 24),
    }
    fitting = dict.fromkeys(prompts.SCENES, (12, 22, 9, 15)) | fitting
    tuning = {"rank": (30, 12, 6, 12, 6), "stray": (18, 18), "talk": (18,), "amid-talk": (12,), "room": (12,)}
    tuning |= dict.fromkeys(("card", "answer", *prompts.SCENES), (12,)) | {"card-talk": (18,)}
    return [
        Recipe(source, snr, first_seed + seed, use)
        for use, first_seed, sources in (("fit", 100, fitting), ("tune", 200, tuning), ("check", 300, tuning))
        for source, snrs in sources.items()
        for seed, snr in enumerate(snrs)
    ]
