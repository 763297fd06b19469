"""More real speech from the corpus's sentences: the ranks in them, cut out by forced alignment."""

import json
from functools import cache
from typing import Any

import vosk

from bench.audio import corpus, synthetic
from bench.audio.split import Use
from bench.harness.model import vosk_folder
from host.engine.cards import Rank
from host.hearing.scorers.levelling import levelled
from host.messages.audio import RATE
from host.storage import paths

SHORTEST, MARGIN = 0.33, 0.02  # Seconds. A quicker word runs into its neighbours.


def _aligned(model: Any, clip: corpus.Clip) -> list[dict[str, Any]]:
    recogniser = vosk.KaldiRecognizer(model, RATE, json.dumps([clip.words]))
    recogniser.SetWords(True)
    recogniser.AcceptWaveform(levelled(clip.sound))
    result = json.loads(recogniser.FinalResult())
    return list(result["result"]) if result["text"] == clip.words else []


@cache
def cut_ranks(use: Use) -> list[corpus.Clip]:
    ranks, file = set(map(str, Rank)), synthetic.FOLDER / f"aligned-{use}.json"
    clips = [clip for clip in corpus.clips("sentence", use) if not ranks.isdisjoint(clip.words.split())]
    if not file.exists():
        vosk.SetLogLevel(-2)
        model = vosk.Model(str(vosk_folder()))
        paths.write_atomically(file, json.dumps([_aligned(model, clip) for clip in clips]).encode())
    return [
        clip._replace(
            sound=clip.sound[max(round((start - MARGIN) * RATE), 0) : round((end + MARGIN) * RATE)],
            text=word,
            words=word,
        )
        for clip, words in zip(clips, json.loads(file.read_bytes()), strict=True)
        for word, start, end in ((each["word"], each["start"], each["end"]) for each in words)
        if word in ranks and end - start >= SHORTEST
    ]
