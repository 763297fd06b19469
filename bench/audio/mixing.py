"""Scenes: clips spoken at a table, in a room, among other talkers, music and a restaurant."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
from scipy.signal import oaconvolve

from bench.audio import corpus
from bench.audio.split import Use
from host.channels.sound.frames import FRAME, Samples
from host.messages.audio import RATE
from host.simulation.room import VOICE_LEVEL, level

Chance = np.random.Generator
Label = tuple[float, float, str]
Front = Sequence[tuple[Samples, str]]  # Clips to be said at the table, each with its meaning.

TALKERS, THINGS_BESIDE_TALKERS = 6, 0.7
SPREAD_DB = 2.0  # Voices at the table differ by up to this much either way.
SPOKEN_DB = 25.0  # Sound this far under a clip's peak is no part of the speech.
OPENING = 3.0  # Seconds of the room alone.


class Scene(NamedTuple):
    sound: Samples
    labels: list[Label]  # Each clip's start, end and meaning. Talk has no meaning.


def powers(sound: Samples, size: int = FRAME) -> Samples:
    """The mean square of each whole frame."""
    return np.asarray(np.square(sound[: len(sound) // size * size]).reshape(-1, size).mean(axis=1))


def spoken_span(sound: Samples) -> tuple[float, float]:
    """The seconds at which a clip's speech starts and ends. Its own hiss doesn't count."""
    power = powers(sound)
    spoken = np.flatnonzero(power > max(power.max() * 10 ** (-SPOKEN_DB / 10), 4 * np.quantile(power, 0.05)))
    first, last = (spoken[0], spoken[-1]) if len(spoken) else (0, len(power) - 1)
    return float(first * FRAME / RATE), float((last + 1) * FRAME / RATE)


def trimmed(sound: Samples, margin: float = 0.05) -> Samples:
    start, end = spoken_span(sound)
    return sound[round(max(start - margin, 0) * RATE) : round((end + margin) * RATE)]


def remarks(talk: Sequence[corpus.Clip], rng: Chance) -> list[tuple[Samples, str]]:
    """Running speech in pieces of one to six seconds, parted where it is quietest."""
    step, found = RATE // 20, []
    for clip in talk:
        power, first = powers(clip.sound, step), 0
        while len(power) - first > 40:
            earliest = min(first + int(rng.integers(20, 100)), len(power) - 20)
            last = earliest + int(power[earliest : earliest + 20].argmin())
            piece = clip.sound[first * step + step // 2 : last * step + step // 2]
            if level(piece) > level(clip.sound) / 5:  # A meeting has long lulls.
                found.append((piece, ""))
            first = last
    return found


def is_bare(response: Samples) -> bool:
    """Whether a third of the room's energy comes more than 50 ms after the direct sound."""
    energy = np.square(response)
    return bool(energy[int(energy.argmax()) + RATE // 20 :].sum() > energy.sum() / 3)


def rooms(use: Use = "test", *, bare: bool = False) -> list[Samples]:
    return [clip.sound for clip in corpus.clips("room", use) if is_bare(clip.sound) == bare]


def _from_anywhere(sound: Samples, length: int, rng: Chance) -> Samples:
    start = int(rng.integers(len(sound)))
    return np.take(sound, np.arange(start, start + length), mode="wrap")


@cache
def running_talk(use: Use) -> Samples:
    return np.concatenate([clip.sound / level(clip.sound) for clip in corpus.clips("talk", use)])


def typical_level(sound: Samples) -> float:
    """Of the loudest eighth of a second in a typical three seconds."""
    return float(np.median([level(part) for part in np.array_split(sound, max(len(sound) // (3 * RATE), 1))]))


def noise(length: int, snr: float, rng: Chance, use: Use = "test", room: Samples | None = None) -> Samples:
    """The party around the table, `snr` dB under a voice at it."""
    talkers = np.sum([_from_anywhere(running_talk(use), length, rng) for _ in range(TALKERS)], axis=0)
    babble = oaconvolve(talkers, rooms(use)[0] if room is None else room)[:length]
    lasting = [clip.sound for clip in corpus.clips("noise", use) if len(clip.sound) > 10 * RATE]
    things = np.sum([_from_anywhere(sound / sound.std(), length, rng) for sound in lasting], axis=0)
    party = babble / babble.std() + THINGS_BESIDE_TALKERS * things / things.std()
    return np.asarray(party * (VOICE_LEVEL * 10 ** (-snr / 20) / typical_level(party)), np.float32)


def in_room(sound: Samples, rng: Chance, pause: float = 0.4, among: Sequence[Samples] = ()) -> Samples:
    """A voice at the table, with `pause` seconds after it for the room to ring in."""
    among, length = among or rooms(), len(sound) + round(pause * RATE)
    heard = oaconvolve(sound, among[int(rng.integers(len(among)))])[:length]
    gain = VOICE_LEVEL * 10 ** (rng.uniform(-SPREAD_DB, SPREAD_DB) / 20) / level(heard)
    return np.asarray(np.pad(heard * gain, (0, length - len(heard))), np.float32)


class Table:
    """Voices laid one after another, or over each other, on one track."""

    def __init__(self, rng: Chance, use: Use = "test", among: Sequence[Samples] = ()) -> None:
        self._rng, self._use, self._rooms = rng, use, among or rooms(use)
        self._voices: list[tuple[int, Samples]] = []
        self._labels: list[Label] = []
        self.now = OPENING

    def lay(self, sound: Samples, at: float, decibels: float = 0.0) -> None:
        heard = in_room(sound, self._rng, 1.0, self._rooms)
        self._voices.append((round(at * RATE), heard * 10 ** (decibels / 20)))

    def say(self, sound: Samples, meaning: str | None, pause: float) -> None:
        """With no `meaning`, not even an empty one, the clip gets no label."""
        self.lay(sound, self.now)
        if meaning is not None:
            start, end = spoken_span(sound)
            self._labels.append((self.now + start, self.now + end, meaning))
        self.now += len(sound) / RATE + pause

    def scene(self, snr: float) -> Scene:
        sound = noise(round(self.now + 2) * RATE, snr, self._rng, self._use, self._rooms[0])
        for at, voice in self._voices:
            sound[at : at + len(voice)] += voice[: len(sound) - at]
        return Scene(np.clip(sound, -1, 1), self._labels)


def mix(
    front: Front,
    snr: float,
    rng: Chance,
    pause: tuple[float, float] = (1.8, 2.6),
    use: Use = "test",
    among: Sequence[Samples] = (),
) -> Scene:
    """The clips in a random order, each into a silence."""
    table = Table(rng, use, among)
    for index in rng.permutation(len(front)):
        sound, meaning = front[index]
        table.say(sound, meaning, rng.uniform(*pause))
    return table.scene(snr)


def _chat(use: Use, rng: Chance) -> list[Samples]:
    return [sound for sound, _ in remarks(corpus.clips("talk", use), rng) if len(sound) < 3.5 * RATE]


def after_remarks(front: Front, snr: float, rng: Chance, gap: tuple[float, float], use: Use = "test") -> Scene:
    """Each clip comes `gap` seconds after a neighbour's remark, which is as loud."""
    table, chat = Table(rng, use), _chat(use, rng)
    for index in rng.permutation(len(front)):
        sound, meaning = front[index]
        table.say(chat[rng.integers(len(chat))], None, rng.uniform(*gap))
        table.say(trimmed(sound), meaning, 2.0)
    return table.scene(snr)


def over_remarks(front: Front, snr: float, rng: Chance, under_db: float, use: Use = "test") -> Scene:
    """A neighbour talks `under_db` lower, from a second before each clip until 0.6 s after it."""
    table, chat = Table(rng, use), _chat(use, rng)
    for index in rng.permutation(len(front)):
        sound, meaning = trimmed(front[index][0]), front[index][1]
        neighbour = np.concatenate([chat[n] for n in rng.integers(len(chat), size=4)])
        table.lay(neighbour[: len(sound) + round(1.6 * RATE)], table.now - 1, -under_db)
        table.say(sound, meaning, 3.0)
    return table.scene(snr)
