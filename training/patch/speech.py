"""Clean speech whose words are known, from the fitting speakers and voices alone."""

import json
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

import numpy as np
import vosk

from bench.audio import corpus, mixing, split, synthetic
from host.channels.sound.frames import Samples
from host.data import GRAMMARS
from host.hearing.scorers.levelling import levelled
from host.language.grammar import mid_game_grammar
from host.language.phrasebook import Phrasebook
from host.language.recogniser_phrases import list_talk
from host.language.spoken import spoken
from host.messages.audio import RATE
from host.simulation.room import level
from host.storage import paths

KINDS = ("rank", "rank", "card", "hint", "yes-no", "players", "play", "colour", "inside-outside")
TABLES, SLOW_TABLES = 60, 27  # Made up for the quick voices, and for the many slow ones.
PHRASES, BARE_ANSWERS = 14, 9  # Drawn from the grammar of each.
ALONE = 6  # Of the short ones. The rest are said in pairs, which is quicker to synthesise.
MARGIN, LONGEST, LONGEST_PHRASE = 0.04, 1.9, 2.4  # Seconds.
SURE = 0.8  # The confidence that a word of running talk needs.


class Said(NamedTuple):
    sound: Samples
    words: str


def _transcript(model: Any, sound: Samples) -> list[dict[str, Any]]:
    recogniser = vosk.KaldiRecognizer(model, RATE)
    recogniser.SetWords(True)
    recogniser.AcceptWaveform(levelled(sound))
    return list(json.loads(recogniser.FinalResult()).get("result", ()))


def talk(model: Any, use: split.Use = "fit") -> Iterator[Said]:
    """Every short run of words in the running talk, as the stock model writes it down when there is no noise."""
    clips, file = corpus.clips("talk", use), synthetic.FOLDER / f"talk-{use}.json"
    if not file.exists():
        paths.write_atomically(file, json.dumps([_transcript(model, clip.sound) for clip in clips]).encode())
    for clip, words in zip(clips, json.loads(file.read_bytes()), strict=True):
        faintest = level(clip.sound) / 5  # A meeting has far-off speakers.
        for first, opening in enumerate(words):
            for last, word in enumerate(words[first:], first):
                if word["conf"] < SURE or word["end"] - opening["start"] > LONGEST:
                    break
                sound = clip.sound[round(opening["start"] * RATE) : round(word["end"] * RATE)]
                if len(sound) > RATE // 4 and level(sound) > faintest:
                    yield Said(sound, " ".join(each["word"] for each in words[first : last + 1]))


def words(use: split.Use = "fit") -> list[Said]:
    """Rare words come up more often, or the model would lean to "five" and "eight" as the corpus does."""
    roles = "rank", "card", "suit", "hint", "answer", "command", "name", "stray"
    clips = [clip for role in roles for clip in corpus.clips(role, use)]
    counts = Counter(clip.words for clip in clips)
    return [
        said
        for clip in clips
        for said in [Said(mixing.trimmed(clip.sound, 2 * MARGIN), clip.words)]
        * min(round(60 / counts[clip.words]) or 1, 3)
    ]


def table_phrases(rng: np.random.Generator, tables: int) -> list[str]:
    """Drawn from the grammar at tables with other names each, so that no benchmark's phrases are favoured."""
    book, names, texts = Phrasebook(), (GRAMMARS / "names.txt").read_text(encoding="utf-8").split(), []
    for number in range(tables):
        players = tuple(name.title() for name in rng.choice(names, 4, replace=False))
        grammar = spoken(mid_game_grammar(book, KINDS[number % len(KINDS)], players))
        listed = [text for text in grammar.phrases.listed.elements() if "[" not in text]
        lone = sorted({text for text in listed if " " not in text})  # Each once, or ranks would crowd out the rest.
        texts += [str(text) for text in rng.choice(listed, PHRASES)]
        answers = [*rng.choice(grammar.phrases.plain, BARE_ANSWERS), *rng.choice(lone, BARE_ANSWERS - 2), *players[:2]]
        answers = [f"{answer.lower()}{rng.choice([*'..?!'])}" for answer in rng.permutation(answers)]
        texts += answers[:ALONE] + [
            " ".join(pair) for pair in zip(answers[ALONE::2], answers[ALONE + 1 :: 2], strict=True)
        ]
    return texts


def synthetic_phrases(texts: list[str], voices: Sequence[str]) -> list[Said]:
    return [
        Said(mixing.trimmed(synthetic.say(voices[turn % len(voices)], text), MARGIN), re.sub("[.?!]", "", text))
        for turn, text in enumerate(texts)
    ]


def sources(model: Any) -> dict[str, list[Said]]:
    """Whatever is short enough, and in words that the model knows."""
    found = {
        "words": words(),
        "talk": list(talk(model)),
        "few voices": synthetic_phrases(table_phrases(np.random.default_rng(0), TABLES), split.VOICES["fit"]),
        "many voices": synthetic_phrases(
            table_phrases(np.random.default_rng(1), SLOW_TABLES), split.MORE_VOICES["fit"]
        ),
        "nobody": [Said(np.zeros(tenths * RATE // 10, np.float32), "") for tenths in range(3, 10)],
    }

    def usable(said: Said) -> bool:
        known = all(model.vosk_model_find_word(word) >= 0 for word in said.words.split())
        return known and RATE // 8 < len(said.sound) < LONGEST_PHRASE * RATE

    return {name: list(filter(usable, source)) for name, source in found.items()}


def other_texts(rng: np.random.Generator) -> list[str]:
    """What a decode could take the speech for: more of the grammar, and runs of its everyday words."""
    everyday = list_talk(Phrasebook())
    runs = [" ".join(everyday[n] for n in rng.integers(len(everyday), size=3)) for _ in range(3000)]
    return [re.sub("[.?!]", "", text) for text in table_phrases(rng, TABLES)] + runs
