"""A script in synthetic voices and party noise. The host's own voice isn't in the room, as with any recording.

Every host hears the same sound of the table's own lines. An answer or a catch-up is spliced in between two of them.
"""

import numpy as np

from bench.audio import mixing, split, synthetic
from bench.games.messy.checkout import Host, Reply
from bench.games.messy.playing import LAST_PAUSE
from bench.games.messy.script import Line, Script
from host.channels.sound.frames import Samples
from host.messages.audio import RATE

SNR, NOISE_SECONDS = 15, 90
PITCHES = 1.0, 0.93  # There are fewer voices than seats, so a voice's second guest is deeper.
STEP = RATE // 20  # The host reads a recording in these pieces.
REACTION = 1.2  # Seconds that the table leaves after speaking to the host.


class Speaking:
    def __init__(self, host: Host, script: Script, use: split.Use) -> None:
        self._host, self._script, self._voices = host, script, split.VOICES[use]
        self._rng, rooms = np.random.default_rng(script.seed), mixing.rooms(use)
        self._rooms = [rooms[script.seed % len(rooms)]]
        self._noise = mixing.noise(NOISE_SECONDS * RATE, SNR, self._rng, use, self._rooms[0])
        voices: list[tuple[int, Samples]] = []
        start, end = 0.0, mixing.OPENING
        for line in script.lines:
            start = (start if line.overlaps else end) + line.gap
            voice, seconds = self._voice(line)
            voices.append((round(start * RATE), voice))
            end = max(end, start + seconds)
        self._track = self._mixed(voices, end + LAST_PAUSE)
        self._cuts = [*(at // STEP * STEP for at, _ in voices), len(self._track)]

    def _voice(self, line: Line) -> tuple[Samples, float]:
        """As it sounds in the room, and how long the words last."""
        lap, place = divmod(self._script.seats.index(line.speaker), len(self._voices))
        pitch = PITCHES[lap] * self._rng.uniform(0.97, 1.03)  # Nobody says a thing the same way twice.
        clip = mixing.trimmed(synthetic.say(self._voices[place], line.words, pitch))
        voice = mixing.in_room(clip, self._rng, 1.0, self._rooms)
        return np.zeros_like(voice) if line.unheard else voice, len(clip) / RATE

    def _mixed(self, voices: list[tuple[int, Samples]], seconds: float) -> Samples:
        noise = np.roll(self._noise, int(self._rng.integers(len(self._noise))))
        sound = np.resize(noise, round(seconds * RATE) // STEP * STEP)
        for at, voice in voices:
            sound[at : at + len(voice)] += voice[: len(sound) - at]
        return np.clip(sound, -1, 1)

    def _play(self, sound: Samples, **request: object) -> Reply:
        np.save(file := self._host.folder / "sound.npy", sound)
        return self._host.request({**request, "sound": str(file)})

    def start(self) -> Reply:
        return self._play(self._track[: self._cuts[0]], command=self._script.command, by_ear=True)

    def scripted(self, place: int) -> Reply:
        return self._play(self._track[self._cuts[place] : self._cuts[place + 1]])

    def added(self, line: Line) -> Reply:
        voice, seconds = self._voice(line)
        return self._play(self._mixed([(round(line.gap * RATE), voice)], line.gap + seconds + REACTION))
