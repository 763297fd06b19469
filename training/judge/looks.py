"""Every look that hearing takes at a made-up table, with its guesses. Slow, so cached on disk scene by scene."""

import pickle
from typing import NamedTuple

from bench import mixing, synthetic
from host.channels.sound.frames import FRAME
from host.hearing import evidence
from host.hearing.recogniser import Guess
from host.hearing.spotter import Look, Spotter
from training.judge import tables

FOLDER = synthetic.FOLDER / "looks"
LONG_TALK = 1.1  # Seconds.


class Looks(NamedTuple):
    question: tables.Question
    labels: list[mixing.Label]
    looks: list[tuple[float, Look, list[Guess]]]  # Each with the time at which it was taken.


def _is_a_long_remark(look: Look, labels: list[mixing.Label]) -> bool:
    """Slow to decode, and the scenes of talk have enough of them."""
    start, end = look.span[:2]
    return end - start > LONG_TALK and not any(first < end < last + 0.4 for first, last, _ in labels)


def collect(recipe: tables.Recipe) -> Looks:
    file = FOLDER / f"{'-'.join(map(str, recipe))}.pickle"
    if not file.exists():
        question, (sound, labels) = tables.scene(recipe)
        spotter, decoder, expectation = Spotter(), evidence.Decoder(tables.recogniser()), tables.expectation(question)

        def guesses(look: Look) -> list[Guess]:
            return [] if _is_a_long_remark(look, labels) else decoder.decode(look, expectation)

        taken = [
            (spotter.track.now, look._replace(sound=look.sound[:0]), guesses(look))
            for frame in sound.reshape(-1, FRAME)
            for look in spotter.feed(frame)
        ]
        FOLDER.mkdir(parents=True, exist_ok=True)
        file.write_bytes(pickle.dumps(Looks(question, labels, taken)))
    found: Looks = pickle.loads(file.read_bytes())
    return found
