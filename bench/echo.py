"""The host's own voice in the microphone, through a simulated room, with and without players talking over it."""

import random
from collections.abc import Iterator
from functools import cache
from multiprocessing import Pool
from typing import NamedTuple

import numpy as np
from scipy.signal import fftconvolve

from bench import mixing, scenes, scoring
from bench.model import piper_folder, vosk_folder
from host.engine.cards import DECK
from host.hearing.echo import RINGING
from host.hearing.listener import Listener
from host.hearing.segmenter import Samples
from host.hearing.vosk_recogniser import VoskRecogniser
from host.messages import RATE, Heard, Hush
from host.simulation.room import VOICE_LEVEL, level
from host.voice.engine import Engine


class Setting(NamedTuple):
    louder_db: int
    late_ms: int
    minutes: float
    interrupted: bool = False
    distorted: bool = False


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


def scene(setting: Setting, seed: int) -> tuple[Samples, Samples, list[mixing.Label]]:
    chance, rng = random.Random(seed), np.random.default_rng(seed)
    length = int(setting.minutes * 60) * RATE
    played, players, labels = np.zeros(length, np.float32), np.zeros(length, np.float32), []
    at = RATE
    while at < length - 12 * RATE:
        reply = _reply(chance, setting.interrupted)
        played[at : at + len(reply)] = reply
        if setting.interrupted and at > RATE:
            word, meaning = chance.choice(scenes.words("rank", "test"))
            start, end = mixing.spoken_span(word)
            begins = at + setting.late_ms * RATE // 1000 + int(chance.uniform(0.1, 0.6) * len(reply) - start * RATE)
            sound = mixing.in_room(word, rng)
            players[begins : begins + len(sound)] += sound
            labels.append((begins / RATE + start, begins / RATE + end, meaning))
        at += len(reply) + int(chance.uniform(1.5, 3.5) * RATE)
    sent = np.tanh(4 * played) if setting.distorted else played  # A small speaker, turned right up.
    echo = fftconvolve(np.pad(sent, (setting.late_ms * RATE // 1000, 0)), chance.choice(mixing.rooms()))[:length]
    typical = np.median([level(echo[start : start + 6 * RATE]) for start in range(0, length, 6 * RATE)])
    echo *= VOICE_LEVEL * 10 ** (setting.louder_db / 20) / typical
    return np.clip(players + echo + mixing.noise(length, 18, rng), -1, 1).astype(np.float32), played, labels


def overlaps(heard: Heard, played: Samples, soonest: float, latest: float) -> bool:
    """Whether the host's echo was in the microphone, given how late it can arrive."""
    return bool(played[max(int((heard.start - latest) * RATE), 0) : max(int((heard.end - soonest) * RATE), 0)].any())


def measure(setting: Setting, seed: int = 0) -> str:
    heard, played, labels = scene(setting, seed)
    listener = Listener(VoskRecogniser(vosk_folder()), scenes.expectation("rank"), live=True, echo=True)
    assert listener.echo
    lag = setting.late_ms / 1000
    decisions, hushes, gave_up, over_the_host = [], [], False, 0
    for each in listener.feed(heard, played):
        gave_up |= not listener.echo.coping
        if isinstance(each, Heard):
            decisions.append((listener.now, each.verdict, each.label))
            over_the_host += each.verdict == "act" and overlaps(each, played, lag, lag + RINGING)
        if isinstance(each, Hush | Heard):
            hushes.append(listener.now)
    score = scoring.score(labels, decisions)
    result = f"{over_the_host} false acts during the echo, {score.false['act'] - over_the_host} between"
    result += f"; {score.false['ask']} needless questions; stopped {len(hushes) - len(decisions)} times for nothing"
    if labels:
        stops = [min(late) for start, end, _ in labels if (late := [t - end for t in hushes if start < t < end + 1])]
        result = ", ".join(f"{score.percent(each):.1f}% {each}" for each in scoring.OUTCOMES[:3]) + f" of {len(labels)}"
        result += (
            f"; stops {1000 * np.median(stops or [np.nan]):.0f} ms after the word; {score.false['act']} false acts"
        )
    name = f"{setting.louder_db:+} dB, {setting.late_ms} ms late" + ", distorted" * setting.distorted
    result += "; fell back on not listening while speaking" * (gave_up or not listener.echo.coping)
    return f"| {name} | {'Yes' if setting.interrupted else 'No'} | {setting.minutes:g} | {result} |"


SETTINGS = [
    Setting(10, 700, 30),
    Setting(0, 300, 5),
    Setting(10, 60, 5, distorted=True),
    Setting(0, 60, 6, interrupted=True),
    Setting(0, 700, 6, interrupted=True),
    Setting(10, 60, 6, interrupted=True),
]


def table() -> Iterator[str]:
    yield "| Echo, against the players | Interrupted | Minutes | Result |\n|---|---|---|---|"
    with Pool() as pool:
        yield from pool.imap(measure, SETTINGS)
