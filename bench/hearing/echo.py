"""The host's own voice in the microphone, through a simulated room, with and without players talking over it."""

import random
from collections.abc import Iterator
from functools import cache
from multiprocessing import Pool
from typing import NamedTuple

import numpy as np
import soxr
from scipy.signal import oaconvolve

from bench.audio import mixing, scenes
from bench.audio.split import Use
from bench.harness.model import piper_folder, vosk_folder
from bench.hearing import scoring
from host.engine.cards import DECK
from host.hearing.front_end.gate import DeadInputFiller
from host.hearing.front_end.ring_buffer import Samples
from host.hearing.listener import Listener
from host.hearing.scorers.vosk_scorer import VoskScorer
from host.messages.audio import RATE
from host.messages.hearing import Heard
from host.simulation.room import VOICE_LEVEL, level
from host.voice.engine import Engine


class Setting(NamedTuple):
    louder_db: int
    late_ms: int
    minutes: float
    interrupted: bool = False
    distorted: bool = False
    drift_ppm: int = 0  # How much faster the speaker's clock runs.
    later_ms: tuple[int, ...] = ()  # Further delays, each for an equal share of the time.
    gated: bool = False


class Scene(NamedTuple):
    heard: Samples
    played: Samples
    echo: Samples
    labels: list[mixing.Label]


class Result(NamedTuple):
    score: scoring.Score
    own: list[Heard]  # Decisions on the host's echo, with no player speaking.
    gave_up: bool


BLOCK = RATE // 50
CARDS, NAMES, HINTS, SIPS = DECK[::3], ("Ann", "Bob", "Cat"), ("Higher.", "Lower."), ("two", "four")


@cache
def _sentences() -> dict[str, Samples]:
    """Made in one order by a fresh voice, so that every run has the same sound."""
    texts = [text for card in CARDS for text in (f"{card.rank!s}?".title(), f"The {card}.")]
    texts += [*HINTS, "Got it!", "Emily.", *(f"{name}, {sips} sips." for name in NAMES for sips in SIPS)]
    voice = Engine("piper", piper_folder())
    try:
        return {text: voice.render(text, 1.0, RATE) for text in dict.fromkeys(texts)}
    finally:
        voice.stop()


def _reply(chance: random.Random, long: bool) -> Samples:
    """As in Fuck the Dealer, where nearly every line holds a rank."""
    card, name = chance.choice(CARDS), chance.choice(NAMES)
    short = [f"{card.rank!s}?".title(), chance.choice(HINTS)]
    full = [short[0], "Got it!", f"The {card}.", f"{name}, {chance.choice(SIPS)} sips.", "Emily."]
    return 0.7 * np.concatenate([_sentences()[text] for text in (full if long or chance.random() < 0.4 else short)])


def _gate(sound: Samples) -> Samples:
    """Opens on a sound 9 dB under a player, and holds for 150 ms."""
    loud = mixing.powers(sound, RATE // 100) > (VOICE_LEVEL * 10 ** (-9 / 20)) ** 2
    held = np.convolve(loud, np.ones(17))[2 : len(loud) + 2] > 0
    return np.asarray(sound * np.repeat(held, RATE // 100)[: len(sound)], np.float32)


def scene(setting: Setting, seed: int, use: Use = "test") -> Scene:
    chance, rng = random.Random(seed), np.random.default_rng(seed)
    length = int(setting.minutes * 60) * RATE
    delays = np.array([setting.late_ms, *setting.later_ms]) * RATE // 1000
    late = delays[np.arange(length) * len(delays) // length]
    played, players, labels = np.zeros(length, np.float32), np.zeros(length, np.float32), []
    at, words = RATE, list(scenes.words("rank", use))
    while at < length - 12 * RATE:
        reply = _reply(chance, setting.interrupted)
        played[at : at + len(reply)] = reply
        if setting.interrupted and at > RATE:
            word, meaning = chance.choice(words)
            start, end = mixing.spoken_span(word)
            begins = at + int(late[at]) + int(chance.uniform(0.1, 0.6) * len(reply) - start * RATE)
            sound = mixing.in_room(word, rng, among=mixing.rooms(use))
            players[begins : begins + len(sound)] += sound
            labels.append((begins / RATE + start, begins / RATE + end, meaning))
        at += len(reply) + int(chance.uniform(*(0.5, 1.5) if setting.interrupted else (1.5, 3.5)) * RATE)
    sent = np.tanh(4 * played) if setting.distorted else played  # A small speaker, turned right up.
    sent = soxr.resample(np.pad(sent, (0, RATE)), RATE * (1 + setting.drift_ppm / 1e6), RATE, "VHQ")
    echo = oaconvolve(sent[np.maximum(np.arange(length) - late, 0)], chance.choice(mixing.rooms(use)))[:length]
    typical = np.median([level(echo[start : start + 6 * RATE]) for start in range(0, length, 6 * RATE)])
    echo *= VOICE_LEVEL * 10 ** (setting.louder_db / 20) / typical
    heard = np.clip(players + echo + mixing.noise(length, 18, rng, use), -1, 1).astype(np.float32)
    return Scene(_gate(heard) if setting.gated else heard, played, echo, labels)


def hear(scene: Scene, recogniser: VoskScorer) -> Result:
    listener, gate = Listener(recogniser, scenes.expectation("rank"), live=True, echo=True), DeadInputFiller()
    assert listener.echo
    decisions, own, gave_up = [], [], False
    for at in range(0, len(scene.heard), BLOCK):
        for each in listener.feed(gate.fill(scene.heard[at : at + BLOCK]), scene.played[at : at + BLOCK]):
            if isinstance(each, Heard):
                decisions.append((listener.now, each.verdict, each.label))
                echoing = level(scene.echo[int(each.start * RATE) : int(each.end * RATE) + 1]) > VOICE_LEVEL / 10
                if echoing and not any(start < each.end and each.start < end for start, end, _ in scene.labels):
                    own.append(each)
        gave_up |= not listener.echo.is_cancelling
    return Result(scoring.score(scene.labels, decisions), own, gave_up)


def measure(setting: Setting, seed: int = 0, use: Use = "test") -> str:
    score, own, gave_up = hear(scene(setting, seed, use), VoskScorer(vosk_folder()))
    name = f"{setting.louder_db:+} dB, {' then '.join(map(str, (setting.late_ms, *setting.later_ms)))} ms late"
    name += "".join(f", {kind}" for kind in ("distorted", "gated") if getattr(setting, kind))
    name += f", drifting {setting.drift_ppm} ppm" if setting.drift_ppm else ""
    acts = sum(each.verdict == "act" for each in own)
    result = f"{score}; on its own voice {acts} acts, {len(own) - acts} questions"
    result += "; stopped cancelling" if gave_up else ""
    return f"| {name} | {len(score.outcomes)} | {setting.minutes:g} | {result} |"


SETTINGS = [
    Setting(10, 3000, 5, drift_ppm=-100),
    Setting(0, 60, 5, later_ms=(2000, 300, 3000, 1200)),
    Setting(10, 60, 5, distorted=True),
    Setting(0, 60, 5, interrupted=True, drift_ppm=100),
    Setting(0, 2000, 5, interrupted=True, drift_ppm=-100),
    Setting(0, 60, 5, interrupted=True, gated=True),
    Setting(10, 60, 5, interrupted=True),
]


def table() -> Iterator[str]:
    yield "| Echo, against the players | Interruptions | Minutes | Result |\n|---|---|---|---|"
    with Pool() as pool:
        yield from pool.imap(measure, SETTINGS)
