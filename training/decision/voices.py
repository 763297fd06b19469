"""The sound of whatever a simulated guest has to say: a recording where there is one, and else a synthetic voice."""

import zlib
from collections import defaultdict
from functools import cache
from typing import NamedTuple

import numpy as np

from bench.audio import corpus, mixing, split, synthetic
from bench.audio.mixing import Chance
from bench.phrases import cases
from host.channels.sound.frames import Samples
from host.messages.audio import RATE
from training import recorded, slow_speech

USES: tuple[split.Use, ...] = ("fit", "tune")
CLIPPED = "libri-cut", "ocean-cut"  # Cut out of running speech, so nobody would answer in them.
NEW_VOICE = 2.5  # How much oftener one speaks whom no acoustic model has heard.
RECORDED, SLOW, QUICK = 6, 3, 1  # The odds of each sort of voice, among those that have the words.
BREATHS = ((0.08, 0.35), (0.08, 0.35), (0.35, 0.8))  # Seconds.


class Speech(NamedTuple):
    sound: Samples
    words: str  # Empty for talk that nobody wrote down.
    new: bool = False  # Its voice is new to the acoustic models.


def _pick(among: list[Speech], rng: Chance) -> Speech:
    weights = np.array([NEW_VOICE if each.new else 1 for each in among])
    return among[rng.choice(len(among), p=weights / weights.sum())]


@cache
def _recorded(*roles: str) -> dict[str, list[Speech]]:
    found = defaultdict(list)
    for use in USES:
        clips = [clip for role in roles for clip in corpus.clips(role, use) if clip.source not in CLIPPED]
        for clip in clips + (recorded.cut_ranks(use)[::3] if "rank" in roles else []):
            found[clip.words].append(Speech(mixing.trimmed(clip.sound, 0.1), clip.words, use == "tune"))
    return dict(found)


@cache
def _slow() -> dict[str, list[Speech]]:
    found = defaultdict(list)
    for use in USES:
        for voice, text in slow_speech.texts(use):
            words = slow_speech.plain(text)
            found[words].append(Speech(mixing.trimmed(synthetic.say(voice, text)), words, use == "tune"))
    return dict(found)


def has_slow_voice(text: str) -> bool:
    return slow_speech.plain(text) in _slow()


def quick(text: str, rng: Chance, breathes: float = 0.5) -> Speech:
    """A comma may be a breath of any length. A long text has one voice, so that it is made only once."""
    voices = split.VOICES["fit"]
    voice = voices[(zlib.crc32(text.encode()) if len(text) > 24 else rng.integers(99)) % len(voices)]
    parts = []
    for part in text.split(", ") if rng.random() < breathes else [text]:
        breath = rng.uniform(*BREATHS[rng.integers(len(BREATHS))])
        parts += [mixing.trimmed(synthetic.say(voice, part), 0.03), np.zeros(round(breath * RATE), np.float32)]
    return Speech(np.concatenate(parts[:-1]), slow_speech.plain(text))


def say(text: str, rng: Chance) -> Speech:
    words = slow_speech.plain(text)
    real, slow = _recorded("rank", "hint", "answer", "command", "name").get(words, []), _slow().get(words, [])
    odds = np.array([RECORDED * min(len(real) / 20, 1), SLOW * bool(slow), QUICK])
    among = (real, slow, [])[rng.choice(len(odds), p=odds / odds.sum())]
    return _pick(among, rng) if among else quick(text, rng)


def recorded_word(rng: Chance, *roles: str) -> Speech:
    """Words of which there are many recordings come up oftener, but not in proportion."""
    words = list(_recorded(*roles).values())
    weights = np.sqrt([len(each) for each in words])
    return _pick(words[rng.choice(len(words), p=weights / weights.sum())], rng)


@cache
def _remarks() -> list[Speech]:
    rng, found = np.random.default_rng(0), []
    for use in USES:
        cuts = [sound for _ in range(3) for sound, _ in mixing.remarks(corpus.clips("talk", use), rng)]
        sentences = [clip for clip in corpus.clips("sentence", use) if len(clip.words.split()) not in (1, 2, 3)]
        found += [Speech(sound, "", use == "tune") for sound in cuts + [clip.sound for clip in sentences[::2]]]
    return found


@cache
def banter() -> list[str]:
    return [case.utterance for case in sayable_cases() if case.is_banter]


@cache
def sayable_cases() -> list[cases.Case]:
    known = cases.load(cases.FOLDER / "tuning.tsv")
    return [case for case in known if case.utterance.isascii() and not any(map(str.isdigit, case.utterance))]


def remark(rng: Chance, longest: float) -> Speech:
    """Mostly recorded talk, cut where it is quietest. Some is as brief as an answer, and some is about cards."""
    if rng.random() < 0.12:
        return say(str(rng.choice(banter())), rng)
    said, step = _pick(_remarks(), rng), RATE // 20
    most = round((rng.uniform(0.7, 1.5) if rng.random() < 0.3 else longest) * RATE)
    if len(said.sound) <= most:
        return said
    end = most // 2 + step * int(mixing.powers(said.sound[most // 2 : most], step).argmin()) + step // 2
    return said._replace(sound=said.sound[:end])
