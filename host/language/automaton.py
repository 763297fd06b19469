"""Templates as a graph of words and slots. Its size is that of the templates, however many sentences they make."""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import NamedTuple

from host.language.phrasebook import SECTIONS, Phrasebook
from host.language.spelling import spellings
from host.language.templates import Choice, rule_of, slot_of, tree


class Ending(NamedTuple):
    intent: str
    section: str


class State:
    """A place in one template, or the same place in several."""

    __slots__ = ("_joined", "endings", "slots", "words")

    def __init__(self, states: Iterable["State"] = ()) -> None:
        self.words: dict[str, tuple[State, ...]] = {}
        self.slots: dict[str, tuple[State, ...]] = {}
        self.endings: tuple[Ending, ...] = ()
        self._joined: dict[tuple[State, ...], State] = {}
        for state in states:
            for mine, theirs in (self.words, state.words), (self.slots, state.slots):
                for key, onward in theirs.items():
                    mine[key] = mine.get(key, ()) + onward
            self.endings += tuple(ending for ending in state.endings if ending not in self.endings)

    def join(self, onward: tuple["State", ...]) -> "State":
        """The states behind one of this state's words or slots, as one. Each is made when it is first needed."""
        if len(onward) == 1:
            return onward[0]
        if onward not in self._joined:
            self._joined[onward] = State(dict.fromkeys(onward))
        return self._joined[onward]


def _before(book: Phrasebook, item: str | Choice, onward: State) -> State:
    """The state from which saying `item` leads to `onward`."""
    if not isinstance(item, str):
        starts = []
        for sequence in item:
            start = onward
            for each in reversed(sequence):
                start = _before(book, each, start)
            starts.append(start)
        return starts[0] if len(starts) == 1 else State(starts)
    if rule := rule_of(item):
        return _before(book, tree(book.rules[rule]), onward)
    state = State()
    if slot := slot_of(item):
        state.slots[slot.removesuffix("'s")] = (_before(book, book.endings["s"], onward) if "'" in slot else onward,)
        return state
    for first, *rest in spellings(book, item):
        after = onward
        for word in reversed(rest):
            after, later = State(), after
            after.words[word] = (later,)
        state.words[first] = (*state.words.get(first, ()), after)
    return state


@cache
def _of_intent(book: Phrasebook, intent: str, section: str) -> State:
    end = State()
    end.endings = (Ending(intent, section),)
    return State(_before(book, tree(template), end) for template in book.intents[intent].get(section, ()))


@lru_cache(maxsize=32)
def start_of(book: Phrasebook, intents: frozenset[str], *, typed: bool) -> State:
    sections = [section for section in SECTIONS if typed or section != "typed"]
    return State(_of_intent(book, intent, section) for intent in sorted(intents) for section in sections)
