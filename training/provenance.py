"""What each fitted file depends on. The file keeps a copy, and a test fails once the two differ."""

import json
import zlib
from dataclasses import asdict
from pathlib import Path

import numpy as np

from host.hearing.front_end import levels
from host.hearing.scorers import levelling, vosk_model, vosk_patch, vosk_scorer
from host.hearing.timings import TIMINGS
from host.hearing.utterances import turn_ends, turn_network

KEY = "fitted with"


def _weights(file: Path) -> int:
    with np.load(file) as stored:
        return zlib.crc32(b"".join(stored[name].tobytes() for name in sorted(stored) if name != KEY))


def of_patch() -> str:
    return json.dumps({"peak": levelling.PEAK, "features": vosk_model.SETTINGS["mfcc.conf"]})


def of_turns() -> str:
    shape = {name: getattr(turn_network, name) for name in ("STEP", "STACKED", "KEY_DELAY", "REACH", "SINCE_UNIT")}
    return json.dumps({"window": levels.WINDOW, "bands": turn_network.BANDS.tolist(), **shape})


def of_decision() -> str:
    return json.dumps(
        {
            "patch": _weights(vosk_patch.FILE),
            "turns": _weights(turn_network.FILE),
            "search": vosk_model.SEARCH | {"rivals": vosk_scorer.RIVALS},
            "turn ends": [turn_ends.ENDED, turn_ends.A_WORD, turn_ends.SENTENCE_ENDED],
            "timings": asdict(TIMINGS),
        }
    )


def stamp(file: Path, provenance: str) -> None:
    with np.load(file) as stored:
        arrays = dict(stored) | {KEY: np.array(provenance)}
    np.savez_compressed(file, allow_pickle=False, **arrays)


def recorded(file: Path) -> str:
    with np.load(file) as stored:
        return str(stored[KEY])
