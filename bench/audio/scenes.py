"""The benchmark's scenes by name, each mixed from the speakers, rooms and noises of one use."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from bench.audio import corpus, mixing, prompts, split, synthetic
from bench.audio.mixing import Chance, Front, Scene
from bench.audio.split import Use
from host.channels.sound.frames import Samples
from host.language.grammar import mid_game_grammar
from host.language.phrasebook import Phrasebook
from host.language.spoken import spoken
from host.messages.audio import RATE
from host.messages.hearing import Expectation

CLIPS, TALK_MINUTES, LIVELY_SNR = 150, 30, 15
PAUSE = (1.8, 2.2)
_CLIPPED = "libri-cut", "ocean-cut"  # Cut out of running speech, so nobody would answer in them.

# name: (the question's kind, the clips' role, dB over the noise)
_INTO_SILENCE = {
    "quiet": ("rank", "rank", 30),
    "party": ("rank", "rank", 12),
    "loud": ("rank", "rank", 6),
    "answers": ("yes-no", "answer", 12),
    "hints": ("hint", "hint", 12),
    "stray": ("rank", "stray", 18),
}
_GAPS = {"after-chat": (0.6, 1.5), "after-remark": (0.1, 0.35)}
RECORDED = (*_GAPS, "overlap", "accents", "bare-room", *_INTO_SILENCE, "talk")
SYNTHETIC = tuple(prompts.SCENES)


@cache
def expectation(kind: str) -> Expectation:
    return spoken(mid_game_grammar(Phrasebook(), kind, prompts.PLAYERS)).expectation(0)


def is_whole(clip: corpus.Clip, accented: bool) -> bool:
    return clip.source not in _CLIPPED and (clip.source == "fsdd") == accented


def words(role: str, use: Use, *, accented: bool = False) -> list[tuple[Samples, str]]:
    clips = corpus.clips(role, use)
    return [(clip.sound, "" if role == "stray" else clip.text) for clip in clips if is_whole(clip, accented)]


def some(front: Front, count: int, rng: Chance) -> Front:
    """No clip comes twice until all have come."""
    return [front[int(n)] for n in np.resize(rng.permutation(len(front)), count)]


def talk(use: Use, minutes: float, rng: Chance, snr: float = 18, among: Sequence[Samples] = ()) -> Scene:
    table = mixing.Table(rng, use, among)
    while table.now < 60 * minutes:
        remarks = mixing.remarks(corpus.clips("talk", use), rng)
        for sound, _ in some(remarks, len(remarks), rng):
            if table.now < 60 * minutes and len(sound) > RATE // 2:
                table.say(sound, "", rng.uniform(0.3, 1.5))
    return table.scene(snr)


def scene(name: str, use: Use = "test", seed: int = 0, share: float = 1.0) -> tuple[str, Scene]:
    """The question's kind, and `share` of the scene's usual length."""
    rng, count = np.random.default_rng([seed, *name.encode()]), round(CLIPS * share)
    if name in prompts.SCENES:
        kind, said = prompts.SCENES[name]
        clips = [(synthetic.say(voice, text), meaning) for voice in split.VOICES[use] for text, meaning in said]
        snr = 12 if any(meaning for _, meaning in said) else 18
        return kind, mixing.mix(some(clips, round(len(clips) * share), rng), snr, rng, PAUSE, use)
    if name in _INTO_SILENCE:
        kind, role, snr = _INTO_SILENCE[name]
        return kind, mixing.mix(some(words(role, use), count, rng), snr, rng, PAUSE, use)
    if name == "talk":
        return "rank", talk(use, TALK_MINUTES * share, rng)
    ranks = some(words("rank", use, accented=name == "accents"), count, rng)
    if name in _GAPS:
        return "rank", mixing.after_remarks(ranks, LIVELY_SNR, rng, _GAPS[name], use)
    if name == "overlap":
        return "rank", mixing.over_remarks(ranks, LIVELY_SNR, rng, 6, use)
    return "rank", mixing.mix(ranks, 12, rng, PAUSE, use, mixing.rooms(use, bare=name == "bare-room"))
