"""The whole host through a real sound server: the round trip, stopping when interrupted, start-up, CPU and memory."""

import os
import random
import statistics
import time
from collections.abc import Iterator

import numpy as np
import psutil

from bench.audio import corpus, mixing, scenes
from bench.harness.model import piper_folder, vosk_folder
from bench.harness.running import RunningHost
from bench.harness.sound_server import Recording, SoundServer
from host.hearing.front_end.ring_buffer import Samples
from host.messages.audio import RATE

TURNS, INTERRUPTIONS, LISTENING_SECONDS = 16, 24, 30
GAME = ("play", "dealer", "--players", "Ann,Bob,Cat", "--dealer", "Ann", "--deck", "KH", "--seed", "1")


def _guess(chance: random.Random, rng: np.random.Generator) -> tuple[Samples, float]:
    word, _ = chance.choice(scenes.words("rank", "test"))
    return mixing.in_room(word, rng), mixing.spoken_span(word)[1]


def _say(server: SoundServer, room: Recording, sound: Samples, end: float) -> float:
    """When the word ended in the room, found by looking for the clip in the room's own recording."""
    began = time.monotonic()
    server.play(sound)
    time.sleep(0.15)
    frames = [(at, frame) for at, frame in list(room.frames) if at >= began]
    recorded = np.concatenate([frame for _, frame in frames])
    size = len(recorded) + len(sound)
    offset = int(
        np.fft.irfft(np.fft.rfft(recorded, size) * np.conj(np.fft.rfft(sound, size)), size)[: len(recorded)].argmax()
    )
    return frames[min((offset + int(end * RATE)) // (RATE // 100), len(frames) - 1)][0]


def _acted(host: RunningHost, since: float) -> float | None:
    acts = (e for e in host.events if e["event"] == "heard" and e["verdict"] == "act" and e["arrived"] > since)
    return next((event["arrived"] for event in acts), None)


def _spread(seconds: list[float]) -> str:
    return (
        f"{1000 * statistics.median(seconds):.0f} ms median, {1000 * max(seconds):.0f} ms at worst, over {len(seconds)}"
    )


def _round_trips(host: RunningHost, server: SoundServer, room: Recording, speaker: Recording) -> Iterator[str]:
    chance, rng = random.Random(0), np.random.default_rng(0)
    trips, starts, stops = [], [], []
    for turn in range(TURNS + INTERRUPTIONS):
        speaker.wait_for_quiet()
        if turn >= TURNS:
            host.type("teach us")
            time.sleep(1.5)
        began = time.monotonic()
        ended = _say(server, room, *_guess(chance, rng))
        time.sleep(0.9)
        if decided := _acted(host, began):
            if turn < TURNS and (sounds := speaker.loud(began)):
                trips.append(sounds[0] - ended)
                starts.append(sounds[0] - decided)
            elif turn >= TURNS:  # The reply follows at once, so later sound is no longer the lesson.
                stops.append(max(at for at in speaker.loud(began - 1) if at < decided + 0.02) - ended)
        host.type("undo" if decided else "that's enough")
    yield f"| End of the word to the host's first sound | {_spread(trips)} of {TURNS} |"
    yield f"| Decision to the first sound | {_spread(starts)} |"
    yield f"| End of an interruption to the host stopping | {_spread(stops)} of {INTERRUPTIONS} |"


def _cost(host: RunningHost, server: SoundServer) -> Iterator[str]:
    process = psutil.Process(host.process.pid)
    family = [process, *process.children()]
    rng = np.random.default_rng(0)
    remarks = mixing.remarks(corpus.clips("talk")[::2], rng)
    talk = mixing.mix(remarks, 60, rng, (0.3, 1.5)).sound[: LISTENING_SECONDS * RATE]
    for name, sound in ("party noise", np.zeros_like(talk)), ("constant talk at the table", talk):
        before, began = sum(sum(each.cpu_times()[:2]) for each in family), time.monotonic()
        server.play(sound)
        used = sum(sum(each.cpu_times()[:2]) for each in family) - before
        yield f"| Listening, in {name} | {100 * used / (time.monotonic() - began):.1f}% of one core |"
    sizes = [each.memory_info().rss / 1e6 for each in family]
    yield f"| Memory | {sizes[0]:.0f} MB, and {sum(sizes[1:]):.0f} MB in the voice's process |"


def table() -> Iterator[str]:
    os.environ["PARTYHOST_VOSK_MODEL"] = str(vosk_folder())
    piper_folder()
    yield "| Measure | Result |\n|---|---|"
    with SoundServer() as server:
        os.environ["PULSE_SERVER"] = server.address
        server.hum(mixing.noise(120 * RATE, 12, np.random.default_rng(0)))
        room, speaker = server.record("room"), server.record("speaker")
        for warm in False, True:
            with RunningHost(*GAME) as host:
                asked = host.wait_for("ask")["arrived"] - host.started
                speaker.wait_for_quiet(4.0)
                if warm:
                    sounded = speaker.loud(host.started)[0] - host.started
                    yield f"| Warm start | First question at {asked:.1f} s, first sound at {sounded:.1f} s |"
                    yield from _round_trips(host, server, room, speaker)
                    yield from _cost(host, server)
