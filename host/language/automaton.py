"""Templates as a graph of words and slots. Its size is that of the templates, however many sentences they make."""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import NamedTuple

from host.language.phrasebook import SECTIONS, Phrasebook
from host.language.spelling import spellings
from host.language.templates import Choice, rule_of, slot_of, tree

# In an intent that takes groups, these stand beside each `{name}`: several players, and those of the phrase before.
GROUP, SAME_SUBJECT = "group", "same-subject"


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


def _in_the_plural(book: Phrasebook, onward: State) -> State:
    """The same, with "drink" beside "drinks"."""
    state = State([onward])
    for word, after in onward.words.items():
        if plural := book.plurals.get(word) or (word.endswith("s") and word[:-1]):
            state.words[plural] = state.words.get(plural, ()) + after
    return state


def _before(book: Phrasebook, item: str | Choice, onward: State, groups: bool = False) -> State:
    """The state from which saying `item` leads to `onward`."""
    if not isinstance(item, str):
        starts = []
        for sequence in item:
            start = onward
            for each in reversed(sequence):
                start = _before(book, each, start, groups)
            starts.append(start)
        return starts[0] if len(starts) == 1 else State(starts)
    if rule := rule_of(item):
        return _before(book, tree(book.rules[rule]), onward, groups)
    state = State()
    if slot := slot_of(item):
        after = _before(book, book.endings["s"], onward) if "'" in slot else onward
        state.slots[slot.removesuffix("'s")] = (after,)
        if groups and slot.removesuffix("'s") == "name":
            plural = _in_the_plural(book, after)
            state.slots[GROUP] = (plural,)
            if verbs := State([plural, *after.words.get(book.endings["s"], ())]).words:
                state.slots[SAME_SUBJECT] = (subject := State(),)
                subject.words = verbs
        return state
    for first, *rest in spellings(book, item):
        after = onward
        for word in reversed(rest):
            after, later = State(), after
            after.words[word] = (later,)
        state.words[first] = (*state.words.get(first, ()), after)
    return state


def of_templates(book: Phrasebook, intent: str, section: str, templates: Iterable[str]) -> State:
    end = State()
    end.endings = (Ending(intent, section),)
    return State(_before(book, tree(template), end, book.takes_groups(intent)) for template in templates)


@cache
def _of_intent(book: Phrasebook, intent: str, section: str) -> State:
    return of_templates(book, intent, section, book.intents[intent].get(section, ()))


@lru_cache(maxsize=32)
def start_of(book: Phrasebook, intents: frozenset[str], *, typed: bool) -> State:
    sections = [section for section in SECTIONS if typed or section != "typed"]
    return State(_of_intent(book, intent, section) for intent in sorted(intents) for section in sections)
