"""Synthetic speech in the voices that bench/audio/split.py lists, cached on disk."""

import hashlib
import io
import json
import subprocess
import tempfile
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import soundfile
import soxr

from bench.audio import kokoro
from host.channels.sound.frames import Samples
from host.messages.audio import RATE
from host.storage import paths

TRIES, SLOWEST_LETTER = 8, 0.09
FOLDER = paths.cache() / "bench"


@cache
def _piper(name: str) -> Any:
    import onnxruntime
    from piper import PiperConfig, PiperVoice

    locale, speaker, quality = name.split("-")
    for suffix in (".onnx", ".onnx.json"):
        if not (target := FOLDER / f"{name}{suffix}").exists():
            import urllib.request

            source = f"https://huggingface.co/rhasspy/piper-voices/resolve/main/en/{locale}/{speaker}/{quality}"
            with urllib.request.urlopen(f"{source}/{target.name}", timeout=60) as response:
                paths.write_atomically(target, response.read())
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # More only spin on a busy machine.
    config = PiperConfig.from_dict(json.loads((FOLDER / f"{name}.onnx.json").read_bytes()))
    return PiperVoice(session=onnxruntime.InferenceSession(FOLDER / f"{name}.onnx", options), config=config)


def _render(voice: str, text: str) -> tuple[Samples, int]:
    engine, name = voice.split(":")
    if engine == "kokoro":
        return kokoro.render(name, text), kokoro.RATE
    if engine == "piper":
        for _ in range(TRIES):  # Given a word or two, Piper sometimes babbles on for seconds.
            chunks = list(_piper(name).synthesize(text))
            sound, rate = np.concatenate([chunk.audio_float_array for chunk in chunks]), chunks[0].sample_rate
            if len(sound) / rate < 0.7 + SLOWEST_LETTER * len(text):
                break
        return sound, rate
    with tempfile.TemporaryDirectory() as scratch:
        subprocess.run(["flite", "-voice", name, "-t", text, "-o", Path(scratch, "line.wav")], check=True)
        sound, rate = soundfile.read(Path(scratch, "line.wav"), dtype="float32")
        return sound, rate


def say(voice: str, text: str, pitch: float = 1.0) -> Samples:
    """`pitch` resamples, which shifts pace and timbre too and so makes another speaker of the same voice."""
    file = FOLDER / "clips" / f"{hashlib.sha256(f'{voice} {text}'.encode()).hexdigest()[:24]}.flac"
    if not file.exists():
        sound, rate = _render(voice, text if text[-1] in ".?!" else f"{text}.")
        soundfile.write(
            clip := io.BytesIO(), np.clip(0.8 * soxr.resample(sound, rate, RATE), -1, 1), RATE, format="FLAC"
        )
        paths.write_atomically(file, clip.getvalue())  # Another process may be after the same clip.
    return np.asarray(soxr.resample(soundfile.read(file, dtype="float32")[0], RATE * pitch, RATE), np.float32)
