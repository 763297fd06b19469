"""The baseline: the stock Vosk model, a list of phrases, and Vosk's own endpointing."""

import json
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any

import vosk

from bench.harness.model import vosk_folder
from host.channels.sound.frames import Samples
from host.engine.cards import DECK, Rank
from host.messages.audio import RATE

STEP = RATE // 50
MEANINGS = {
    "rank": {text: text for text in map(str, (*Rank, *DECK))},
    "card": {text: text for text in map(str, DECK)},
    "hint": {text: text for text in ("higher", "lower", "correct", "wrong")} | {"up": "higher", "down": "lower"},
    "yes-no": {"yes": "yes", "no": "no"},
}


@cache
def _model() -> Any:
    vosk.SetLogLevel(-2)
    return vosk.Model(str(vosk_folder()))


def decisions(sound: Samples, meanings: Mapping[str, str]) -> Iterator[tuple[float, str, str]]:
    recogniser = vosk.KaldiRecognizer(_model(), RATE, json.dumps([*meanings, "[unk]"]))
    samples = (sound * 32767).astype("<i2")
    for end in range(STEP, len(samples), STEP):
        ended = recogniser.AcceptWaveform(samples[end - STEP : end].tobytes())
        if ended and (text := json.loads(recogniser.Result())["text"]) in meanings:
            yield end / RATE, "act", meanings[text]
