"""Every look that hearing takes at the fitting scenes, with its decodes. Slow, so cached on disk scene by scene."""

import csv
import pickle
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
import soxr

from bench import mixing, prompts, scenes, split, synthetic
from bench.mixing import Chance, Front, Scene
from bench.model import vosk_folder
from host.channels.sound.frames import FRAME, Samples
from host.hearing import evidence
from host.hearing.spotter import Look, Spotter
from host.hearing.vosk_recogniser import VoskRecogniser
from host.messages import RATE
from host.simulation.room import VOICE_LEVEL
from training import parties

FOLDER = synthetic.FOLDER / "looks"
CLIPS, TALK_MINUTES = 22, 1.5
KINDS = {"rank": "rank", "stray": "rank", "up-down": "hint", "answer": "yes-no"}
TABLE_TALK = Path(prompts.__file__).with_name("phrases") / "tuning.tsv"
MOMENTS = {"guess": "rank", "banter": "", "hint": "hint", "questions": "rank", "who matched": "players"}

# What is said, and how it stands among the table's other talk.
_ROUND = (
    ("rank", "calm"),
    ("rank", "after-remark"),
    ("rank", "overlap"),
    ("talk", "calm"),
    ("stray", "calm"),
    ("rank", "loud"),
    ("rank", "bare"),
    ("up-down", "any"),
    ("rank", "after-chat"),
    ("rank", "narrow"),
    ("rank", "overlap"),
    ("answer", "any"),
    ("stray", "any"),
    ("nobody", "calm"),
    ("banter", "calm"),
    ("commands", "calm"),
    ("talk", "brief"),  # Four times as long, with only the short spans that might pass for answers.
    ("stray", "calm"),
)
_SNRS = {"calm": (10, 26), "loud": (4, 8), "bare": (10, 18), "narrow": (9, 16)}


class Recipe(NamedTuple):
    source: str  # A role in the corpus, a scene in bench/prompts.py, or one of MOMENTS.
    setting: str
    use: split.Use
    seed: int


class Looks(NamedTuple):
    kind: str
    labels: list[mixing.Label]
    looks: list[tuple[float, Look, evidence.Decodes | None]]  # Each with the time at which it was taken.


def recipes(rounds: int) -> list[Recipe]:
    """Every other round is of the tuning speakers, whom the turn network has never heard."""
    return [
        Recipe(source, setting, "tune" if number % 2 else "fit", 100 * number + place)
        for number in range(rounds)
        for place, (source, setting) in enumerate(
            (*_ROUND, *((name, "any") for name in (*scenes.SYNTHETIC, *MOMENTS)[number % 3 :: 3]))
        )
    ]


@cache
def _recogniser() -> VoskRecogniser:
    return VoskRecogniser(vosk_folder())


@cache
def _party(number: int) -> Samples:
    return parties.party(15, np.random.default_rng(number), "fit")


def _table_talk(moment: str, rng: Chance) -> tuple[str, prompts.Prompts]:
    """The tuning phrases of one moment, each meaning what the language makes of its true words."""
    kind = MOMENTS[moment] or str(rng.choice(["rank", "rank", "hint"]))
    with TABLE_TALK.open(encoding="utf-8", newline="") as file:
        rows = csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
        texts = [row["utterance"] for row in rows if row["moment"] == moment and row["utterance"].isascii()]
    if moment == "banter":
        return kind, [(text, "") for text in texts]
    readings = ((text, scenes.expectation(kind).read(text.lower())) for text in texts)
    return kind, [(text, reading.label) for text, reading in readings if reading and reading.role == "move"]


def _front(recipe: Recipe, rng: Chance) -> tuple[str, Front]:
    if recipe.source not in KINDS:
        kind, said = prompts.SCENES.get(recipe.source) or _table_talk(recipe.source, rng)
        picks = (said[n] for n in np.resize(rng.permutation(len(said)), CLIPS))
        front = [(synthetic.say(str(rng.choice(split.VOICES["fit"])), text), meaning) for text, meaning in picks]
    else:
        accented = recipe.setting == "narrow" and recipe.use == "tune"
        role = "hint" if recipe.source == "up-down" else recipe.source
        kind, words = KINDS[recipe.source], scenes.words(role, recipe.use, accented=accented)
        # The corpus is heavy in "five" and "eight".
        weights = np.array([1 / (10 + sum(other == meaning for _, other in words)) for _, meaning in words])
        front = [words[n] for n in rng.choice(len(words), CLIPS, replace=False, p=weights / weights.sum())]
    # Playing a clip a little faster or slower makes another speaker of it.
    front = [(soxr.resample(sound, RATE * rng.uniform(0.92, 1.08), RATE), meaning) for sound, meaning in front]
    return kind, [(parties.narrowed(sound) if recipe.setting == "narrow" else sound, text) for sound, text in front]


def _scene(recipe: Recipe) -> tuple[str, Scene]:
    rng, use, setting = np.random.default_rng(recipe.seed), recipe.use, recipe.setting
    if setting == "any":
        setting = str(rng.choice(["calm", "loud", "after-remark", "overlap"], p=[0.75, 0.1, 0.1, 0.05]))
    rooms = [parties.room(rng, rng.uniform(-4, 12), rng.uniform(0.2, 0.7)) for _ in range(6)] + mixing.rooms(use)
    if setting == "bare":
        rooms = [parties.room(rng, rng.uniform(-8, 1), rng.uniform(0.7, 1.5)) for _ in range(6)]
    snr = rng.uniform(*_SNRS.get(setting, (12, 20)))
    made_up = rng.uniform(0.1, 0.7)  # The share of the noise that is a made-up party.
    rest = snr - 10 * np.log10(1 - made_up)
    kind = str(rng.choice(["rank", "rank", "rank", "hint", "yes-no", "players", "play"]))
    if recipe.source == "nobody":
        snr, scene = 12, Scene(mixing.noise(60 * RATE, 13, rng, use), [])
    elif recipe.source == "talk":
        scene = scenes.talk(use, TALK_MINUTES * (4 if setting == "brief" else 1), rng, rest, rooms)
    else:
        kind, front = _front(recipe, rng)
        if setting == "overlap":
            scene = mixing.over_remarks(front, rest, rng, rng.uniform(4, 8), use, rooms)
        elif setting in ("after-remark", "after-chat"):
            scene = mixing.after_remarks(
                front, rest, rng, (0.1, 0.4) if "remark" in setting else (0.4, 1.5), use, rooms
            )
        else:
            scene = mixing.mix(front, rest, rng, (1.2, 3.5), use, rooms)
    party = np.resize(_party(recipe.seed % 11), len(scene.sound)) * VOICE_LEVEL * 10 ** (-snr / 20) * made_up**0.5
    return kind, Scene(np.asarray(scene.sound + party, np.float32), scene.labels)


def _is_long_talk(look: Look, labels: list[mixing.Label]) -> bool:
    """Slow to decode, and the scenes of talk have enough of it."""
    start, end = look.span[:2]
    return end - start > 0.9 and not any(first < end < last + 0.4 for first, last, meaning in labels if meaning)


def collect(recipe: Recipe) -> Looks:
    file = FOLDER / f"{'-'.join(map(str, recipe))}.pickle"
    if not file.exists():
        kind, scene = _scene(recipe)
        spotter, decoder = Spotter(), evidence.Decoder(_recogniser())
        taken = [
            (spotter.track.now, look._replace(sound=look.sound[:0]), decoder.decode(look, scenes.expectation(kind)))
            for frame in scene.sound.reshape(-1, FRAME)
            for look in spotter.feed(frame)
            if recipe[:2] == ("talk", "calm") or recipe.source == "banter" or not _is_long_talk(look, scene.labels)
        ]
        FOLDER.mkdir(parents=True, exist_ok=True)
        file.write_bytes(pickle.dumps(Looks(kind, scene.labels, taken)))
    found: Looks = pickle.loads(file.read_bytes())
    return found
