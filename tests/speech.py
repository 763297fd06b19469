"""Sound for tests: synthetic speech from Flite, and recorded speech from Debian's pocketsphinx-testdata."""

from pathlib import Path

import numpy as np
import soundfile

from bench.audio import synthetic
from host.messages.audio import RATE
from tests.conftest import missing, program

CARDS = Path("/usr/share/pocketsphinx/test/data/cards")


def hiss(seconds, level=0.0005):
    return np.random.default_rng(0).normal(0, level, round(seconds * RATE)).astype(np.float32)


def spoken(text, voice="rms"):
    program("flite")
    return 0.4 * synthetic.say(f"flite:{voice}", text)


def recorded(text):
    number = {"ten of clubs": "001", "seven of clubs": "003"}[text]
    if not CARDS.exists():
        missing("Debian's pocketsphinx-testdata isn't installed")
    return soundfile.read(CARDS / f"{number}.wav", dtype="float32")[0]


def recording(*parts, pause=3.0):
    """The parts in a row with a pause around each, over faint hiss. A number is a pause of its own length."""
    pieces = [np.zeros(RATE)]
    for part, following in zip(parts, [*parts[1:], None], strict=True):
        pieces.append(np.zeros(round(part * RATE)) if isinstance(part, float) else part)
        if not isinstance(part, float) and not isinstance(following, float):
            pieces.append(np.zeros(round(pause * RATE)))
    sound = np.concatenate(pieces)[: sum(map(len, pieces)) // 160 * 160]
    return (sound + hiss(len(sound) / RATE)).astype(np.float32)
