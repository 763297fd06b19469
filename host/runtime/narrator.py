"""The host speaking: sentences to the speaker in order, likely ones made ahead, and a failed voice revived."""

import threading
import time
from collections import deque
from collections.abc import Callable, Iterable
from itertools import zip_longest
from typing import NamedTuple

import numpy as np

from host.channels.sound.speaker import MOST_CLIPS, SPEAKER_RATE, Clip, Speaker
from host.messages.faults import Fault, Problem
from host.messages.speech import Manner, Sentence
from host.restarter import Restarter
from host.voice.cache import SpeechCache
from host.voice.effects import effect
from host.voice.engine import Engine, Samples, speakable

MOST_PREPARED = 70
REVIVE_SECONDS = 10.0
TRIAL_LINES = ("Hi.", "Go.")  # Two, since a voice may speak only once.
_NOTHING = np.zeros(0, np.float32)


class _Job(NamedTuple):
    text: str
    speed: float
    clip: Clip | None = None  # None when it is only being made ahead.


class Narrator:
    def __init__(self, engines: list[Engine], speaker: Speaker, report: Callable[[Fault], None]) -> None:
        """`engines` are best first."""
        self.speaker = speaker
        self._engines, self._report = engines, report
        self._engine: Engine | None = engines[0]
        self._restarter = Restarter("The voice", self._choose_engine, self._changed, REVIVE_SECONDS)
        self._causes = ""  # Why engines were passed over.
        self.cache = SpeechCache(SPEAKER_RATE)
        self._due: deque[_Job] = deque(maxlen=MOST_CLIPS)
        self._ahead: deque[_Job] = deque()
        self._work = threading.Condition()
        self._retired: list[Engine] = []  # Stopped by the voice's own thread, which may be using one.
        self._closed = False
        threading.Thread(target=self._run, name="voice", daemon=True).start()

    def say(self, sentences: Iterable[Sentence], manner: Manner) -> None:
        self.speaker.volume = manner.volume
        for sentence in sentences if self.speaker.working and self._engine else ():
            self.play(sentence.sound, manner)
            job = _Job(sentence.aloud, manner.speed)
            self.speaker.queue(clip := Clip(sentence.keep, self.cache.get(self._key(job))))
            if clip.sound is None:
                with self._work:
                    self._due.append(job._replace(clip=clip))
                    self._work.notify()

    def play(self, name: str, manner: Manner) -> None:
        """An effect waits its turn like a sentence, and is dropped like one when somebody answers."""
        if name and manner.sounds and self.speaker.working:
            self.speaker.queue(Clip(False, effect(name, SPEAKER_RATE)))

    def use(self, engines: list[Engine]) -> None:
        """Change to these once the first has proved itself, which takes a second or two. It may raise `Problem`."""
        engines[0].render(TRIAL_LINES[0], 1.0, SPEAKER_RATE)
        with self._work:
            self._retired += self._engines
            self._engines, self._engine = engines, engines[0]
            self._work.notify()
        if self._closed:
            self.close()

    def prepare(self, replies: Iterable[list[Sentence]], manner: Manner) -> None:
        """Every reply's first sentence comes before any second, since the first is what the table waits for."""
        texts = dict.fromkeys(sentence.aloud for nth in zip_longest(*replies) for sentence in nth if sentence)
        with self._work:
            self._ahead = deque(_Job(text, manner.speed) for text in list(texts)[:MOST_PREPARED])
            self._work.notify()

    def wait(self, seconds: float, interrupted: Callable[[], bool] = lambda: False) -> None:
        end = time.monotonic() + seconds
        while self.speaker.busy and time.monotonic() < end and not interrupted():
            time.sleep(0.02)

    def close(self) -> None:
        with self._work:
            self._closed = True
            self._work.notify()
        for engine in (*self._engines, *self._retired):
            engine.stop()

    def _key(self, job: _Job) -> str:
        return f"{self._engine and self._engine.identity} {job.speed} {speakable(job.text)}"

    def _run(self) -> None:
        if not self._choose_engine():
            self._restarter.failed()
        elif self._causes:
            self._report(Fault("fault.system-voice", self._causes))
        while not self._closed:
            with self._work:
                if not (self._due or self._ahead):
                    self._work.wait(None if self._engine else REVIVE_SECONDS)
                jobs = self._due or self._ahead
                job = jobs.popleft() if jobs else None
            while self._retired:
                self._retired.pop().stop()
            if job:
                self._make(job)
            self._restarter.poll()

    def _make(self, job: _Job) -> None:
        sound = None
        if self.speaker.waiting(job.clip) if job.clip else not self.cache.has(self._key(job)):
            sound = self.cache.get(self._key(job))
            for _ in range(2):
                if sound is None and self._engine:
                    sound = self._render(self._engine, job)
        if job.clip:
            job.clip.sound = _NOTHING if sound is None else sound

    def _render(self, engine: Engine, job: _Job) -> Samples | None:
        try:
            sound = engine.render(job.text, job.speed, SPEAKER_RATE)
        except Problem as problem:
            self._engine, self._ahead = None, deque()
            self._restarter.failed(f"The {engine.name} voice failed: {problem}.")
            self._restarter.poll(at_once=True)
            return None
        if engine is self._engine:
            self.cache.put(self._key(job), sound)
        return sound

    def _choose_engine(self) -> bool:
        causes, chosen = [], None
        for engine in self._engines:
            try:
                for line in TRIAL_LINES:
                    if self._closed:
                        return False
                    engine.render(line, 1.0, SPEAKER_RATE)
            except Problem as problem:
                causes.append(f"The {engine.name} voice doesn't work: {problem}.")
            else:
                chosen = engine
                break
        self._engine, self._causes = chosen, " ".join(causes)
        return chosen is not None

    def _changed(self, works: bool) -> None:
        if self._closed:
            return
        if works:
            self._report(Fault("fault.system-voice" if self._causes else "fault.voice-back", self._causes))
        elif cause := self._restarter.cause:
            self._report(Fault("fault.voice-lost", cause))
        else:
            self._report(Fault("fault.no-voice", self._causes))
