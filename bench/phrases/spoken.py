"""The phrases said by synthetic voices at a party, and heard by the listener that a game uses."""

import zlib
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

import numpy as np

from bench.audio import mixing, split, synthetic
from bench.phrases.cases import Case, Mark, Scene, mark
from host.channels.sound.frames import Samples
from host.dialogue.context import Context
from host.engine.meaning import Meaning
from host.hearing.listener import Listener
from host.hearing.scorers.scorer import Scorer
from host.messages.hearing import Heard

SNR, PAUSE = 18.0, 2.0
THINKING = 7.0  # Seconds since the last move, so that the phrase is no reaction to it.
SETTLING = 1.0  # Seconds: long enough for a list of names to count as finished, and too short for a check to lapse.


def moment(case: Case) -> tuple[str, str]:
    return case.arguments, case.before


def clip(case: Case, voices: Sequence[str]) -> Samples:
    return synthetic.say(voices[zlib.crc32(case.utterance.encode()) % len(voices)], case.utterance)


def _heard(
    cases: Sequence[Case], use: split.Use, context: Context, recogniser: Scorer, rng: mixing.Chance
) -> Iterator[list[Heard]]:
    """What was made of each phrase of one moment. They are said one after another, with the question left open."""
    table = mixing.Table(rng, use)
    for case in cases:
        table.say(clip(case, split.VOICES[use]), case.utterance, PAUSE)
    sound, labels = table.scene(SNR)
    listener = Listener(recogniser, Scene(cases[0], context).conversation.expectation)
    heard = [each for each in (*listener.feed(sound), *listener.finish()) if isinstance(each, Heard)]
    for start, end, _ in labels:
        yield [each for each in heard if start - PAUSE / 2 < each.end <= end + PAUSE / 2]


def _mark(case: Case, heard: list[Heard], context: Context) -> Mark:
    def give(scene: Scene) -> tuple[Meaning, ...]:
        scene.reply, talk = "", scene.conversation
        for each in heard:
            scene.now += each.end - each.start + (THINKING if each is heard[0] else 0)
            timed = replace(each, start=scene.now - (each.end - each.start), end=scene.now)
            scene.note(talk.heard(timed, scene.now))
        if talk.state.held:
            scene.note(talk.tick(scene.now + SETTLING))
        return tuple(move for each in heard if each.utterance for move in each.utterance.moves)

    return mark(case, context, give)


def spoken(
    cases: Sequence[Case], use: split.Use, context: Context, recogniser: Scorer, seed: int
) -> Iterator[tuple[Case, Mark, str]]:
    """Each case, its mark, and the words that were heard."""
    rng = np.random.default_rng(seed)
    for _, group in groupby(sorted(cases, key=moment), moment):
        together = list(group)
        for case, heard in zip(together, _heard(together, use, context, recogniser, rng), strict=True):
            yield case, _mark(case, heard, context), " / ".join(f"{each.words} ({each.verdict})" for each in heard)
