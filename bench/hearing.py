"""Hearing on the shared benchmark's scenes beside plain Vosk, and on our own scenes for every other question."""

import json
import os
import subprocess
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

import numpy as np
import soundfile
import soxr

from bench import corpus, mixing, prompts, synthetic
from bench.model import vosk_folder
from host.hearing.segmenter import Samples
from host.messages import RATE

Figures = dict[str, Any]
OURS = [sys.executable, "-m", "host", "hear", "--players", ",".join(prompts.PLAYERS)]
WORKERS = max((os.cpu_count() or 2) // 2, 2)


def _run(command: list[str], kind: str, file: Path, labels: list[mixing.Label]) -> Figures:
    environment = os.environ | {"PARTYHOST_VOSK_MODEL": str(vosk_folder())}
    done = subprocess.run([*command, "--expect", kind, str(file)], capture_output=True, check=True, env=environment)
    decisions = [json.loads(line) for line in done.stdout.splitlines()]
    return dict(corpus.script("score").judge(labels, decisions, soundfile.info(file).duration))


def cell(figures: Figures) -> str:
    false = f"{figures['false_acts']} false acts, {figures['false_asks']} needless questions"
    if "right_%" not in figures:
        return false
    shares = " / ".join(str(figures[f"{key}_%"]) for key in ("right", "asked", "wrong", "missed"))
    return f"{shares}; {figures.get('delay_ms')} / {figures.get('delay_p95_ms')} ms; {figures['false_acts']} false"


def _rows(jobs: list[tuple[str, list[Callable[[], Figures]]]]) -> Iterator[str]:
    with ThreadPoolExecutor(WORKERS) as pool:
        started = [(name, [pool.submit(job) for job in row]) for name, row in jobs]
        for name, row in started:
            results = [each.result() for each in row]
            yield f"| {name} | {results[0]['clips']} | {' | '.join(map(cell, results))} |"


def _job(command: list[str], kind: str, file: Path, labels: list[mixing.Label]) -> Callable[[], Figures]:
    return lambda: _run(command, kind, file, labels)


def shared_scenes(folder: Path, seed: int) -> Iterator[str]:
    subprocess.run(
        [sys.executable, corpus.FOLDER / "scenes.py", corpus.FOLDER / "corpus", folder, str(seed)],
        check=True,
        capture_output=True,
    )
    plain = [sys.executable, str(corpus.FOLDER / "stock.py"), str(vosk_folder())]
    jobs = []
    for name, kind in corpus.script("score").EXPECT.items():
        rows = [line.split("\t") for line in (folder / f"{name}.tsv").read_text().splitlines()]
        labels = [(float(start), float(end), text) for start, end, text in rows]
        jobs.append((f"`{name}`", [_job(command, kind, folder / f"{name}.wav", labels) for command in (OURS, plain)]))
    yield "| Scene | Clips | Partyhost | Plain Vosk |\n|---|---|---|---|"
    yield from _rows(jobs)


def _saved(folder: Path, name: str, sound: Samples, rate: int = RATE) -> Path:
    soundfile.write(file := folder / f"{name}.wav", np.clip(sound, -1, 1), rate, subtype="PCM_16")
    return file


def _held_out(role: str) -> list[tuple[Samples, str]]:
    clips = corpus.split(role, held_out=True)
    if role == "talk":
        return list(corpus.script("scenes").remarks([(clip.sound, "") for clip in clips], np.random.default_rng(0)))
    return [(clip.sound, "" if role == "stray" else clip.text) for clip in clips]


def held_out_speakers(folder: Path, seed: int) -> Iterator[str]:
    """Only speakers that the judge was never fitted on, each heard three times in different rooms and noise."""
    jobs = []
    for name, (role, snr) in corpus.script("scenes").SCENES.items():
        if role != "card":
            pause = (0.3, 1.5) if role == "talk" else (1.8, 2.6)
            scene = mixing.mix(_held_out(role) * 3, snr, np.random.default_rng([seed, snr]), pause)
            kind = corpus.script("score").EXPECT[name]
            jobs.append((f"`{name}`", [_job(OURS, kind, _saved(folder, f"held-{name}", scene.sound), scene.labels)]))
    yield "| Scene | Clips | Partyhost |\n|---|---|---|"
    yield from _rows(jobs)


def other_questions(folder: Path, seed: int) -> Iterator[str]:
    jobs = []
    for name, (kind, said) in prompts.SCENES.items():
        front = [(synthetic.say(voice, text), meaning) for voice in synthetic.HELD_OUT_VOICES for text, meaning in said]
        scene = mixing.mix(front, 18 if name == "card-talk" else 12, np.random.default_rng(seed))
        jobs.append((f"`{name}`", [_job(OURS, kind, _saved(folder, name, scene.sound), scene.labels)]))
    yield "| Scene | Clips | Partyhost |\n|---|---|---|"
    yield from _rows(jobs)


def conditions(folder: Path, seed: int) -> Iterator[str]:
    """One party scene, as different microphones and a fickle playlist would give it."""
    rng = np.random.default_rng(seed)
    sound, labels = mixing.mix([(clip.sound, clip.text) for clip in corpus.clips("rank")[::4]], 12, rng)
    song = np.resize(max((clip.sound for clip in corpus.clips("noise")), key=len), len(sound))
    playing = np.arange(len(sound)) // (15 * RATE) % 2
    music = song * playing * corpus.script("scenes").VOICE / 4 / corpus.script("scenes").level(song)
    changed = {
        "As it is": (sound, RATE),
        "20 dB quieter": (sound / 10, RATE),
        "20 dB louder, clipping": (sound * 10, RATE),
        "44.1 kHz stereo": (np.outer(soxr.resample(sound, RATE, 44_100), [1, 0.6]), 44_100),
        "48 kHz stereo": (np.outer(soxr.resample(sound, RATE, 48_000), [0.6, 1]), 48_000),
        "More music on and off every 15 s": (sound + music, RATE),
    }
    yield "| Condition | Clips | Partyhost |\n|---|---|---|"
    files = {name: _saved(folder, f"condition-{n}", *changed[name]) for n, name in enumerate(changed)}
    yield from _rows([(name, [_job(OURS, "rank", file, labels)]) for name, file in files.items()])
