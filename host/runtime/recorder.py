"""`--record`: the table's sound, each decision about it, and what the table then showed that decision to be."""

from collections import deque
from dataclasses import asdict
from typing import NamedTuple

import numpy as np

from host.channels.sound.frames import Samples
from host.dialogue.conversation import Conversation
from host.dialogue.state.dialogue_state import Response
from host.engine.events import Understood
from host.hearing.decision.decider import Decision
from host.hearing.timings import TIMINGS
from host.messages.audio import RATE
from host.storage.record import Writer

FRAMES_AT_ONCE = 25
CORRECTION = "i said "  # How a correction's meaning begins, in events.


class _Noted(NamedTuple):
    number: int
    words: str
    meaning: str
    end: float


class Recorder:
    """`frame` and `decision` are called by hearing, and `follow` by the thread that owns the conversation."""

    def __init__(self, writer: Writer) -> None:
        self._writer = writer
        self._frames: list[Samples] = []
        self._samples = self._decisions = 0
        self._question = -1
        self._ignored: _Noted | None = None  # The latest that might have been a move.
        self._passed_on: deque[_Noted] = deque(maxlen=8)  # Until the conversation has answered them.
        self._checked: _Noted | None = None
        self._moves: list[_Noted | None] = []  # For each move that can be taken back, the decision behind it.

    @property
    def _now(self) -> float:
        return self._samples / RATE

    def frame(self, sound: Samples) -> None:
        self._frames.append(sound)
        self._samples += len(sound)
        if len(self._frames) == FRAMES_AT_ONCE:
            self._write_frames()

    def _write_frames(self) -> None:
        sound, self._frames = np.concatenate([np.zeros(0), *self._frames]), []
        self._writer.add(np.clip((sound * 32768).round(), -32768, 32767).astype("<i2").tobytes())

    def decision(self, decision: Decision, now: float) -> None:
        """`now` is by the listener's clock, which starts again if hearing does."""
        self._decisions += 1
        start, end = (round(self._now - now + edge, 2) for edge in (decision.start, decision.end))
        noted = _Noted(self._decisions, decision.words, decision.reading.label, end)
        times = {"t": round(self._now, 2), "start": start, "end": end}
        heard = {"words": noted.words, "meaning": noted.meaning, "probability": round(decision.probability, 3)}
        self._writer.add({"decision": noted.number, **times, **heard, "verdict": decision.verdict or "ignore"})
        earlier, self._ignored = self._ignored, None if decision.verdict else noted
        if decision.verdict:
            self._passed_on.append(noted)
            if earlier and earlier.meaning == noted.meaning and 0 < start - earlier.end < TIMINGS.second_try:
                self._label(earlier, noted.meaning, "repeat")

    def follow(self, response: Response, conversation: Conversation) -> None:
        understood = next((event for event in response.events if isinstance(event, Understood)), None)
        meant = understood.meaning if understood else ""
        behind = self._decision_behind(understood.words) if understood else None
        checked, self._checked = self._checked, None
        if checked and meant == "yes":
            self._label(behind := checked, checked.meaning, "check")
        elif checked and (meant in ("no", "undo") or response.records):
            self._label(checked, "" if meant in ("no", "undo") else meant.removeprefix(CORRECTION), "check")
        elif conversation.state.pending:
            self._checked = behind or checked
        for record in response.records:
            self._take_back(record.back, len(record.moves), meant, behind)
        if conversation.state.question != self._question:
            self._question, evening = conversation.state.question, conversation.state.step.evening
            game = evening.plan.game if evening.table else ""
            self._writer.add({"question": asdict(conversation.grammar.scope), "game": game, "t": round(self._now, 2)})

    def _decision_behind(self, words: str) -> _Noted | None:
        """None if they were typed or tapped. A list of names may have been gathered from several."""
        waiting = list(self._passed_on)
        for place, noted in reversed(list(enumerate(waiting))):
            if words.endswith(noted.words):
                for _ in range(place + 1):
                    self._passed_on.popleft()
                return noted
        return None

    def _take_back(self, back: int, made: int, meant: str, behind: _Noted | None) -> None:
        """The oldest move that is taken back is the one at fault. The others are made again."""
        at_fault, *later = ([None] * back + self._moves)[-back:] if back else [None]
        del self._moves[max(len(self._moves) - back, 0) :]
        if at_fault and meant.startswith(CORRECTION):
            self._label(at_fault, meant.removeprefix(CORRECTION), "correction")
        elif at_fault and meant == "undo":
            self._label(at_fault, "", "undo")
        self._moves += (later if meant == "undo" else [behind, *later, *[behind] * made])[:made]

    def _label(self, noted: _Noted, meaning: str, by: str) -> None:
        self._writer.add({"label": noted.number, "meaning": meaning, "by": by})

    def close(self) -> None:
        self._write_frames()
        self._writer.close()
