"""One simulated table's room and habits, with the real listener at it. Its sound is made as the talk goes on."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np
import soxr

from bench.audio import mixing
from bench.audio.mixing import Chance
from bench.harness.model import vosk_folder
from host.channels.sound.frames import Samples
from host.hearing.decision.candidates import Candidate
from host.hearing.decision.decider import Decider
from host.hearing.decision.inputs import Inputs
from host.hearing.listener import Listener
from host.hearing.scorers.vosk_scorer import VoskScorer
from host.hearing.utterances.segment import Segment
from host.messages.audio import RATE
from host.messages.hearing import Expectation, Heard
from host.simulation.room import VOICE_LEVEL
from training import parties
from training.decision import voices
from training.decision.lessons import Spoken, TrainingExample, lesson
from training.decision.voices import Speech

STEP = RATE // 10
NOISE_SECONDS, PARTIES = 40, 17
MOVES = 26  # Said at one table.
STEADY = 0.6  # The share of tables that keep to their habits and never stop playing. They play for twice as long.
HABITS_LAST, LULL_EVERY = 25, 30  # Moves, on average, at the others.
THINKS, THINKS_LONG = 1.3, 0.04  # The median seconds before an answer, and how often it takes far longer.
GAPS = {"after-chat": (0.45, 1.6), "after-remark": (0.05, 0.45)}  # Seconds from a neighbour's remark to the move.


class Habits(NamedTuple):
    share: float  # Of all play.
    remarks: float  # How often a move comes with a neighbour's remark,
    how: tuple[str, ...]  # and in what ways.
    strays: float  # How often a word that is no move comes before it.


_ANYHOW = (*GAPS, "overlap")
# Most of a game is polite: the table hushes for an answer.
HABITS = (
    Habits(0.42, 0.0, _ANYHOW, 0.005),
    Habits(0.16, 0.1, _ANYHOW, 0.08),
    Habits(0.15, 0.45, _ANYHOW, 0.2),
    *(Habits(0.09, 0.95, (how,), 0.03) for how in _ANYHOW),
)


@cache
def scorer() -> VoskScorer:
    return VoskScorer(vosk_folder())


@cache
def _party(number: int) -> Samples:
    return parties.party(15, np.random.default_rng(number), "fit")


class _Observer(Decider):
    def __init__(self, sitting: "SimulatedSession") -> None:
        super().__init__()
        self._sitting = sitting

    def _probabilities(self, segment: Segment, found: Sequence[Candidate], given: Inputs) -> list[float]:
        self._sitting.note(segment, found, given)
        return super()._probabilities(segment, found, given)


class SimulatedSession:
    def __init__(
        self, expectation: Expectation, rng: Chance, louder: float = 0.0, habits: Habits | None = None
    ) -> None:
        self.rng, self.listener = rng, Listener(scorer(), expectation)
        self.on_heard: Callable[[Heard], None] = lambda _: None
        self.on_tick: Callable[[], None] = lambda: None
        self.lessons: list[TrainingExample] = []
        self.spoken: list[Spoken] = []
        self.names: tuple[list[str], list[str]] = [], []
        self.forget()
        self._habits, self._steady = habits or self._new_habits(), bool(habits) or rng.random() < STEADY
        self.moves = MOVES * (1 + self._steady)
        room = rng.random()
        direct, ringing = (
            ((-8, 1), (0.7, 1.5)) if room < 0.17 else ((8, 30), (0.15, 0.5)) if room > 0.9 else ((-5, 11), (0.2, 0.75))
        )
        self._rooms = [parties.room(rng, rng.uniform(*direct), rng.uniform(*ringing)) for _ in range(4)]
        self._rooms += mixing.rooms("fit") if 0.17 < room < 0.5 else []
        self._spread, self._narrow = rng.choice([0, 0, 3]), rng.random() < 0.1
        self.snr = rng.uniform(20, 60) if room > 0.9 or rng.random() < 0.05 else rng.uniform(5.5, 20)
        self.snr += louder + 3 * (self._habits.remarks > 0.5)
        made_up = rng.uniform(0.1, 0.6)  # The share of the noise that is a made-up party.
        use = voices.USES[rng.integers(2)]
        self._noise = mixing.noise(NOISE_SECONDS * RATE, self.snr, rng, use, self._rooms[0]) * (1 - made_up) ** 0.5
        party = np.resize(_party(int(rng.integers(PARTIES))), len(self._noise))
        self._noise += party * np.float32(VOICE_LEVEL * 10 ** (-self.snr / 20) * made_up**0.5)
        self._ahead, self._fed = np.zeros(0, np.float32), 0  # Voices that are still to reach the microphone.
        self.wait(rng.uniform(0.3, 2))

    def forget(self) -> None:
        """As at the start of an evening, when nothing is known of the table."""
        self.listener.decider = _Observer(self)

    def note(self, segment: Segment, found: Sequence[Candidate], given: Inputs) -> None:
        self.names = list(given.own[0]), list(given.shared)
        if learnt := lesson(segment, found, given, self.spoken[-6:], self.listener.expectation):
            self.lessons.append(learnt)

    def _new_habits(self) -> Habits:
        return HABITS[self.rng.choice(len(HABITS), p=[each.share for each in HABITS])]

    def wait(self, seconds: float) -> None:
        for _ in range(round(seconds * RATE / STEP)):
            sound = self._noise.take(np.arange(self._fed, self._fed + STEP), mode="wrap")
            sound[: len(self._ahead)] += self._ahead[:STEP]
            self._ahead, self._fed = self._ahead[STEP:], self._fed + STEP
            for heard in self.listener.feed(sound):
                if isinstance(heard, Heard):
                    self._mark(heard)
                    self.on_heard(heard)
            self.on_tick()

    def _mark(self, heard: Heard) -> None:
        for said in self.spoken[-6:]:
            if min(said.end, heard.end) - max(said.start, heard.start) > 0.1:
                whole = said.taken or said.meaning == f"{heard.label}?"
                said.taken = said.meaning if whole else heard.label, heard.end

    def _varied(self, speech: Speech) -> Speech:
        """Faster or slower, it is another speaker."""
        sound = soxr.resample(speech.sound, RATE * self.rng.uniform(0.88, 1.12), RATE, "LQ")
        return speech._replace(
            sound=parties.narrowed(sound) if self._narrow else parties.coloured(sound, self.rng, 1.5)
        )

    def _lay(
        self, speech: Speech, after: float, setting: str = "", decibels: float = 0.0, teaches: bool = True
    ) -> float:
        """It begins so many seconds from now. Gives the seconds until it has ended."""
        heard = mixing.in_room(speech.sound, self.rng, 0.8, self._rooms)
        at = round(max(after, 0) * RATE)
        self._ahead = np.pad(self._ahead, (0, max(at + len(heard) - len(self._ahead), 0)))
        self._ahead[at : at + len(heard)] += heard * 10 ** ((decibels + self._spread * self.rng.uniform(-1, 1)) / 20)
        start, end = (self.listener.now + at / RATE + edge for edge in mixing.spoken_span(speech.sound))
        read = self.listener.expectation.read
        self.spoken.append(Spoken(start, end, speech.words, setting, speech.new, read, teaches))
        return end - self.listener.now

    def _talk(self, speech: Speech, pause: float, setting: str) -> None:
        self.wait(self._lay(self._varied(speech), 0, setting) + pause)

    def lull(self, strays: float | None = None) -> None:
        """Nobody is playing."""
        rng, strays = self.rng, strays or self.rng.choice([0.03, 0.03, 0.3, 0.97])
        for _ in range(rng.integers(4, 26)):
            if rng.random() < strays:
                self._talk(voices.recorded_word(rng, "stray"), rng.uniform(0.8, 2.4), "stray")
            else:
                self._talk(voices.remark(rng, 3.5), rng.uniform(0.3, 1.5), "talk")

    def _before_a_move(self) -> None:
        rng = self.rng
        if not self._steady and rng.random() < 1 / HABITS_LAST:
            self._habits = self._new_habits()
        if not self._steady and rng.random() < (1 / LULL_EVERY if self.spoken else 0.25):
            self.lull()
        self.wait(rng.uniform(5, 20) if rng.random() < THINKS_LONG else THINKS * rng.lognormal(0, 0.5) - 0.3)
        if rng.random() < self._habits.strays:
            self._talk(voices.recorded_word(rng, "stray"), rng.uniform(0.5, 2), "stray")

    def say(self, *moves: Speech, teaches: bool = True) -> None:
        """One straight after the other, amid whatever this table gets up to."""
        self._before_a_move()
        rng, after, varied = self.rng, 0.0, list(map(self._varied, moves))
        how = str(rng.choice(self._habits.how)) if rng.random() < self._habits.remarks else "polite"
        if how in GAPS:
            after = self._lay(self._varied(voices.remark(rng, 2.8)), 0, "talk") + rng.uniform(*GAPS[how]) - 0.08
        elif how == "overlap":
            after, seconds = rng.uniform(0.3, 1.2), len(varied[0].sound) / RATE + rng.uniform(-0.3, 1)
            under = np.concatenate([voices.remark(rng, 4).sound for _ in range(4)])[: round((after + seconds) * RATE)]
            self._lay(self._varied(Speech(under, "", True)), 0, "talk", -rng.uniform(3.5, 9))
        setting = "loud" if how == "polite" and self.snr < 9 else how
        for speech in varied:
            after = self._lay(speech, after, setting, teaches=teaches) + rng.uniform(0, 0.5)
        self.wait(self.spoken[-1].end - self.listener.now + 0.6)
        if not self.spoken[-1].taken:
            self.wait(1.0)
