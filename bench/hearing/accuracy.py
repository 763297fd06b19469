"""Hearing beside plain Vosk, on speakers, voices, rooms and noises that no fitting has seen."""

import re
import time
from collections.abc import Iterable, Iterator
from functools import cache

import numpy as np
import soxr

from bench.audio import corpus, mixing, prompts, scenes
from bench.harness.model import vosk_folder
from bench.hearing import plain_vosk, scoring
from host.channels.sound.frames import Framer, Samples
from host.commands.hear import decisions
from host.hearing.listener import Listener
from host.hearing.scorers.vosk_scorer import VoskScorer
from host.messages.audio import RATE
from host.simulation.room import VOICE_LEVEL, level


@cache
def _recogniser() -> VoskScorer:
    return VoskScorer(vosk_folder())


def ours(kind: str, scene: mixing.Scene) -> scoring.Score:
    return scoring.score(scene.labels, decisions(Listener(_recogniser(), scenes.expectation(kind)), [scene.sound]))


def baseline(name: str, kind: str, scene: mixing.Scene) -> scoring.Score:
    """In a synthetic scene it is given the very phrases that are said."""
    said = prompts.SCENES[name][1] if name in prompts.SCENES else []
    listed = {re.sub("[,.?!]", "", text.lower()): meaning for text, meaning in said if meaning}
    return scoring.score(scene.labels, plain_vosk.decisions(scene.sound, plain_vosk.MEANINGS.get(kind, {}) | listed))


def table(names: Iterable[str], seed: int, share: float = 1.0) -> Iterator[str]:
    yield "| Scene | Clips | Partyhost | Plain Vosk | Share of a core |\n|---|---|---|---|---|"
    for name in names:
        kind, scene = scenes.scene(name, seed=seed, share=share)
        _recogniser()
        began = time.process_time()
        score = ours(kind, scene)
        load = (time.process_time() - began) / (len(scene.sound) / RATE)
        yield f"| `{name}` | {len(scene.labels)} | {score} | {baseline(name, kind, scene)} | {load:.0%} |"


def _through_a_sound_card(sound: Samples, rate: int) -> Samples:
    framer = Framer(rate)
    framer.add(np.outer(soxr.resample(sound, RATE, rate), [1, 0.6]), last=True)
    return framer.take()


def conditions(seed: int) -> Iterator[str]:
    """A third of `party`, as different microphones and a fickle playlist would give it."""
    kind, (sound, labels) = scenes.scene("party", seed=seed, share=1 / 3)
    song = np.resize(max((clip.sound for clip in corpus.clips("noise")), key=len), len(sound))
    playing = np.arange(len(sound)) // (15 * RATE) % 2
    changed = {
        "As it is": sound,
        "20 dB quieter": sound / 10,
        "20 dB louder, clipping": np.clip(sound * 10, -1, 1),
        "44.1 kHz stereo": _through_a_sound_card(sound, 44_100),
        "More music on and off every 15 s": sound + song * playing * VOICE_LEVEL / 4 / level(song),
    }
    yield "| Condition | Clips | Partyhost |\n|---|---|---|"
    for name, heard in changed.items():
        yield f"| {name} | {len(labels)} | {ours(kind, mixing.Scene(np.asarray(heard, np.float32), labels))} |"
