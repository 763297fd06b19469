"""Guests who say their moves aloud, follow what the host took them to say, and put it right when it is wrong."""

from collections import Counter
from collections.abc import Callable, Mapping
from itertools import takewhile
from typing import NamedTuple

import numpy as np

from host.channels.sound.frames import Samples
from host.dialogue.conversation import Conversation
from host.evening.history import Step
from host.messages.audio import RATE
from host.messages.by_hand import Typed
from host.simulation.lively import TableChatter
from host.simulation.room import Room, Voice

PATIENCE = 6  # Tries at one move before someone reaches for the keyboard.
WAIT = 1.8  # Seconds that the table leaves after speaking.
BREATH = 0.08


class Said(NamedTuple):
    who: str
    words: str
    move: str  # As the host would put it, if it heard right.
    guessing: bool = False


class Host(NamedTuple):
    conversation: Conversation
    hear: Callable[[Samples], None]
    read: Callable[[Typed], None]
    over: Callable[[], bool]


def _is_half_a_guess(step: Step) -> bool:
    """Whether the host took a rank and went on to ask for its suit."""
    return getattr(step.evening.table and step.evening.table.state, "phase", "") == "suit"


class Table:
    def __init__(self, host: Host, voices: Mapping[str, Voice], room: Room, patience: int = PATIENCE) -> None:
        self.host, self._voices, self._room, self._patience = host, dict(voices), room, patience
        self.on_speech: Callable[[str, str], None] = lambda who, words: None
        self.counts: Counter[str] = Counter()  # Moves, and each sort of repair.
        self.landed = 0  # Moves that were taken at the first try.
        self.lively: TableChatter | None = None  # With none, the guests are polite.
        self.seconds = 0.0
        self.start_afresh()
        host.hear(room.quiet(WAIT))

    def start_afresh(self) -> None:
        """Take everything so far as right."""
        self._start = self._step
        self._meant: list[Said] = []

    @property
    def _step(self) -> Step:
        return self.host.conversation.state.step

    @property
    def repairs(self) -> int:
        return self.counts.total() - self.counts["moves"]

    def speak(self, *parts: tuple[str, str]) -> None:
        """Each part is a guest and their words, said one straight after the other."""
        clips = []
        for who, words in parts:
            clips += [self._voices[who](words), np.zeros(round(BREATH * RATE), np.float32)]
        speech, remark = np.concatenate(clips), None
        if self.lively:
            others = {who: voice for who, voice in self._voices.items() if who != parts[0][0]}
            speech, remark = self.lively.after_a_remark(speech, others)
        for who, words in filter(None, (remark, *parts)):
            self.on_speech(who, words)
        sound = np.concatenate([self._room.carry(speech), self._room.quiet(WAIT)])
        self.seconds += len(sound) / RATE
        self.host.hear(sound)

    def say(self, who: str, words: str, move: str = "", guessing: bool = False) -> None:
        self.say_together(Said(who, words, move or words, guessing))

    def take_a_seat(self, who: str) -> str:
        """By name, or by number if the host can't catch it. Gives what the host calls them."""
        self.counts["moves"] += 1
        self._meant.append(Said(who, f"I'm {who}", who))
        self.speak((who, self._meant[-1].words))
        for attempt in range(PATIENCE):
            if not (repair := self._repair(typing=False)):
                self.landed += not attempt
                return who
            self.counts[repair[0]] += 1
            self.speak(repair[1:])
        if not self._repair(typing=False):
            return who
        self._meant.pop()
        self.counts.update(moves=-1, numbered=1)
        self.say(who, "host, new player", "new player")
        self._voices[seat := self._step.evening.seats[-1]] = self._voices[who]
        return seat

    def say_together(self, *moves: Said) -> None:
        """Say these with no pause, and then do whatever it takes until the host has exactly them."""
        self.counts["moves"] += len(moves)
        self._meant += moves
        lively = self.lively
        self.speak(*((said.who, lively.word(said.words, said.guessing) if lively else said.words) for said in moves))
        self.landed += max(self._agreed(self._taken()) - (len(self._meant) - len(moves)), 0)
        for attempt in range(PATIENCE * len(moves) + 4 * len(self._meant) + PATIENCE):
            if not (repair := self._repair(typing=attempt >= self._patience * len(moves))):
                return
            sort, who, words = repair
            if attempt < self._patience * len(moves):
                self.counts[sort] += 1
                self.speak((who, words))
            else:
                self.counts["typed"] += 1
                self.host.read(Typed(words))
        raise AssertionError(f"the host never took {moves}: it has {self._taken()[-4:]}")

    def say_good_night(self, who: str) -> None:
        standing = self.host.conversation.state
        for attempt in range(PATIENCE):
            if not self.host.over():
                self.counts["repeats" if attempt else "moves"] += 1
                self.speak((who, "yes" if standing.pending else "host, call it a night"))
        if not self.host.over():
            self.counts["typed"] += 1
            self.host.read(Typed("quit"))

    def _taken(self) -> list[str]:
        step, taken = self._step, list[str]()
        while step is not self._start and step.previous:
            if not (taken and taken[-1].startswith(f"{step.move.said} of ") and _is_half_a_guess(step)):
                taken.append(step.move.said if step.move.instead_of is None else "a reading of the host's own")
            step = step.previous
        return taken[::-1]

    def _agreed(self, taken: list[str]) -> int:
        """How many moves the host has as they were meant, before the first that it hasn't."""
        pairs = zip(taken, self._meant, strict=False)
        return sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1].move, pairs))

    def _repair(self, typing: bool) -> tuple[str, str, str] | None:
        conversation, taken = self.host.conversation, self._taken()
        agreed = self._agreed(taken)
        wrong, owed = len(taken) - agreed, self._meant[agreed:]
        who = (owed or self._meant[-1:])[0].who
        if conversation.state.undecided:
            return "undos", who, "undo"
        if pending := conversation.state.pending:
            asked = [conversation.book.label(move) for move in pending.utterance.moves]
            mending = bool(pending.utterance.mends)
            right = asked == [said.move for said in owed[: len(asked)]] and wrong == mending
            if right or (asked == ["undo"] and wrong):
                return "checks", who, "yes"
            if wrong or not owed or typing or mending:
                return "checks", who, "no"
        if conversation.state.paused:
            return "undos", who, "resume"
        if wrong == 1 and owed and not typing and self._mendable(owed[0]):
            return "corrections", who, f"I said {owed[0].words}"
        if wrong:
            return "undos", who, "undo"
        return ("repeats", who, owed[0].words) if owed else None

    def _mendable(self, said: Said) -> bool:
        """People correct a card or a name with "I said"; for anything odder they undo."""
        trial_copy = self.host.conversation.trial_copy()
        trial_copy.typed(f"i said {said.words}", 0.0)
        mended = trial_copy.state.step
        return mended.previous is self._step.previous and mended.move.said == said.move
