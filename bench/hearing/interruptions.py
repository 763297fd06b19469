"""Recorded ranks said over the host's lesson, live: the real command, through private PulseAudio servers.

usage: python -m bench.hearing.interruptions [CONDITION ...]
"""

import argparse
import os
import random
import statistics
import tempfile
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from multiprocessing import get_context
from typing import NamedTuple

import numpy as np

from bench.audio import corpus, mixing, scenes
from bench.harness.model import piper_folder, vosk_folder
from bench.harness.running import Event, RunningHost
from bench.harness.sound_server import SoundServer
from host.hearing.front_end.ring_buffer import Samples
from host.messages.audio import RATE
from host.simulation.room import VOICE_LEVEL, level

Word = tuple[Samples, str]

GAME = ("play", "dealer", "--players", "Ann,Bob,Cat", "--dealer", "Ann", "--deck", "KH", "--seed", "1", "--no-screen")
TYPED = ("teach us", "undo", "no")
TRIALS = 48
NOISE_DB = 18  # Under a player.
INTO_THE_LESSON = (0.7, 2.3)  # Seconds.
DECIDED_WITHIN = 1.2  # Seconds from the end of the clip.


class Condition(NamedTuple):
    title: str
    late_ms: int | None = None  # None for no echo.
    noisy: bool = True
    drifting: bool = False


CONDITIONS = {
    "none": Condition("No echo"),
    "echo": Condition("Echo as loud as the player, 100 ms late", 100),
    "late": Condition("The same, 2 s late", 2000),
    "gated": Condition("The same, 100 ms late, with no noise in the room", 100, noisy=False),
    "drifting": Condition("The same, 100 ms late, with a changing clock rate", 100, drifting=True),
}
USUAL = ("none", "echo", "late")


class Trial(NamedTuple):
    said: str
    began: float
    over: float
    heard: list[Event]

    @property
    def outcome(self) -> str:
        acts = [event["meaning"] for event in self.heard if event["verdict"] == "act"]
        if acts:
            return "right" if acts == [self.said] else "wrong"
        return "asked" if self.heard else "missed"


def _spoken(events: list[Event]) -> list[Event]:
    """Typed lines are reported as heard too."""
    return [event for event in list(events) if event["event"] == "heard" and event["words"].lower() not in TYPED]


def _heard(host: RunningHost, since: float) -> list[Event]:
    return [event for event in _spoken(host.events) if event["arrived"] > since]


def _volume() -> float:
    """The speaker's volume at which a typical second of the lesson is as loud as a player."""
    with SoundServer() as server:
        os.environ["PULSE_SERVER"] = server.address
        speaker = server.record("speaker")
        with RunningHost(*GAME, "--input", "text") as host:
            host.wait_for("ask", seconds=120)
            host.type("teach us")
            while len(speaker.loud(host.started)) < 500:
                if time.monotonic() > host.started + 120:
                    raise TimeoutError("the host made no sound")
                time.sleep(0.2)
        sound = speaker.since(speaker.loud(host.started)[0])
    levels = [level(sound[at : at + RATE]) for at in range(0, len(sound) - RATE, RATE)]
    return float(VOICE_LEVEL / statistics.median(each for each in levels if each > 0.01))


def _back_to_the_first_guess(host: RunningHost) -> None:
    """Or the next rank might go against a hint, and be questioned however well it was heard."""
    events = list(host.events)
    if "yes-no" in next(event for event in reversed(events) if event["event"] == "ask").values():
        host.type("no")
    counts = Counter(event["event"] for event in events)
    for _ in range(counts["hint"] - counts["undo"]):
        host.type("undo")


def _interrupt(host: RunningHost, server: SoundServer, clip: Word, wait: float, seed: int) -> Trial:
    sound = mixing.in_room(clip[0], np.random.default_rng(seed), 0.25)
    host.type("teach us")
    time.sleep(wait)
    began = time.monotonic()
    server.play(sound)
    end = time.monotonic() + DECIDED_WITHIN
    while time.monotonic() < end and not _heard(host, began):
        time.sleep(0.02)
    time.sleep(0.15)
    return Trial(clip[1], began, time.monotonic(), _heard(host, began))


def run(condition: Condition, volume: float, clips: Sequence[Word]) -> tuple[list[Trial], list[Event]]:
    """Each interruption, and all the host's events."""
    chance, trials = random.Random(0), []
    with tempfile.TemporaryDirectory() as home, SoundServer() as server:
        os.environ |= {"PULSE_SERVER": server.address, "PARTYHOST_HOME": home}
        assert server.control("set-sink-volume", "speaker", f"{volume:.4f}")
        if condition.noisy:
            server.hum(mixing.noise(120 * RATE, NOISE_DB, np.random.default_rng(0)))
        if condition.late_ms:
            server.add_echo(condition.late_ms, condition.drifting)
        with RunningHost(*GAME) as host:
            host.wait_for("ask", seconds=120)
            time.sleep(5)  # The opening lines.
            for number, clip in enumerate(clips):
                wait = chance.uniform(*INTO_THE_LESSON) + (condition.late_ms or 0) / 1000
                _back_to_the_first_guess(host)
                trials.append(_interrupt(host, server, clip, wait, number))
    return trials, host.events


def row(condition: Condition, trials: list[Trial], events: list[Event]) -> str:
    outcomes = Counter(trial.outcome for trial in trials)
    acts = [event["arrived"] for event in _spoken(events) if event["verdict"] == "act"]
    unprompted = sum(not any(trial.began < at <= trial.over for trial in trials) for at in acts)
    shares = (f"{100 * outcomes[name] / len(trials):.1f}%" for name in ("right", "asked", "wrong", "missed"))
    return f"| {condition.title} | {len(trials)} | {' | '.join(shares)} | {unprompted} |"


def _measure(volume: float, name: str) -> str:
    clips = scenes.some(scenes.words("rank", "test"), TRIALS, np.random.default_rng(0))
    return row(CONDITIONS[name], *run(CONDITIONS[name], volume, clips))


def table(names: Sequence[str] = USUAL) -> Iterator[str]:
    os.environ["PARTYHOST_VOSK_MODEL"] = str(vosk_folder())
    piper_folder()
    volume = _volume()
    yield "| Condition | Interruptions | Right | Asked | Wrong | Missed | Acts with nobody speaking |"
    yield "|---|---|---|---|---|---|---|"
    with get_context("spawn").Pool(len(names)) as pool:
        yield from pool.imap(partial(_measure, volume), names)


def main() -> None:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("conditions", nargs="*", help=f"any of {', '.join(CONDITIONS)}; they run side by side")
    names = parser.parse_args().conditions or USUAL
    if not set(names) <= set(CONDITIONS):
        parser.error(f"the conditions are {', '.join(CONDITIONS)}")
    if not corpus.available():
        parser.error(corpus.MISSING)
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["PARTYHOST_HOME"] = scratch
        for line in table(names):
            print(line, flush=True)


if __name__ == "__main__":
    main()
