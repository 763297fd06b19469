"""Words to an utterance: `[fillers] [host] [I said | no] move [move ...] [fillers]`."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace

from host.engine.meaning import Meaning, Utterance, Values
from host.language.lexicon import Lexicon
from host.language.phrasebook import Phrasebook
from host.language.templates import slot_of
from host.language.text import Word, fold, keys, split

MOST_WORDS = 80
MOST_MOVES = 8


@dataclass
class _Node:
    words: dict[str, "_Node"] = field(default_factory=dict)
    slots: dict[str, "_Node"] = field(default_factory=dict)
    intent: str | None = None
    place: int = 0  # Earlier intents win when two fit the same words.


def _tree(book: Phrasebook, intents: Iterable[str], typed: bool) -> _Node:
    root = _Node()
    for place, intent in enumerate(intents):
        for pattern in book.patterns(intent) + (book.patterns(intent, "typed") if typed else []):
            node = root
            for token in pattern:
                slot = slot_of(token)
                node = node.slots.setdefault(slot, _Node()) if slot else node.words.setdefault(fold(token), _Node())
            if node.intent is None:
                node.intent, node.place = intent, place
    return root


class Parser:
    def __init__(
        self,
        book: Phrasebook,
        lexicon: Lexicon,
        *,
        first: tuple[str, ...],
        then: tuple[str, ...],
        mends: tuple[str, ...],
        typed: bool,
    ) -> None:
        self._lexicon = lexicon
        self._first, self._then, self._mends = (_tree(book, intents, typed) for intents in (first, then, mends))
        self._can_mend = bool(mends)
        self._glue = {name: sorted(map(keys, forms), key=len, reverse=True) for name, forms in book.glue.items()}

    def parse(self, text: str) -> Utterance | None:
        """The simplest reading. One with no moves is only a lead-in, such as "I said"."""
        words = split(text)
        if len(words) > MOST_WORDS:
            return None
        lead_in, readings = None, list[tuple[int, Utterance]]()
        for start, opening in self._openings(words):
            if readings and opening.padding > readings[0][0]:
                break
            tree = self._mends if opening.mends else self._first
            if found := self._moves(tree, words, start, MOST_MOVES, {}):
                readings.append((opening.padding, replace(opening, moves=found[1], padding=opening.padding + found[0])))
            elif start == len(words) and (opening.mends or opening.addressed):
                lead_in = lead_in or opening
        # "No betting" is one phrase, and not a correction to "betting"; "no, lower" is not two answers.
        whole = (reading for _, reading in readings if len(reading.moves) == 1 and not reading.mends)
        return next(whole, readings[0][1] if readings else lead_in)

    def _after(self, glue: str, words: tuple[Word, ...], start: int) -> int:
        for form in self._glue[glue]:
            if tuple(word.key for word in words[start : start + len(form)]) == form:
                return start + len(form)
        return start

    def _openings(self, words: tuple[Word, ...]) -> Iterator[tuple[int, Utterance]]:
        start = 0
        for fillers in range(3):
            for place in dict.fromkeys((start, self._after("host", words, start))):
                opening = Utterance((), addressed=place > start, padding=fillers)
                yield from (
                    (end, replace(opening, mends=mends))
                    for mends in ("i-said", "no")
                    if self._can_mend and (end := self._after(mends, words, place)) > place < len(words) - 1
                )
                yield place, opening
                for mends in ("i-said", "no"):
                    if self._can_mend and self._after(mends, words, place) == len(words) > place:
                        yield len(words), replace(opening, mends=mends)
            if start == (start := self._after("before", words, start)):
                return

    def _moves(
        self,
        tree: _Node,
        words: tuple[Word, ...],
        start: int,
        room: int,
        known: dict[int, tuple[int, tuple[Meaning, ...]] | None],
    ) -> tuple[int, tuple[Meaning, ...]] | None:
        """The fewest moves that use up the words and fill the most slots, and how many words carried nothing."""
        options: list[tuple[int, int, tuple[int, int], int, tuple[Meaning, ...]]] = []
        for end, node, values, plain in self._matches(tree, words, start, (), 0):
            assert node.intent
            move, padding = Meaning(node.intent, values), max(plain - (0 if values else 2), 0)
            if self._after("after", words, end) == len(words):
                options.append((1, len(words) - end, (node.place, -len(values)), padding + len(words) - end, (move,)))
            elif room > 1 and node.intent != "chat":
                for onward in dict.fromkeys((end, self._after("between", words, end))):
                    if onward not in known:
                        known[onward] = self._moves(self._then, words, onward, room - 1, known)
                    if rest := known[onward]:
                        total = padding + onward - end + rest[0]
                        options.append((1 + len(rest[1]), 0, (node.place, -len(values)), total, (move, *rest[1])))
        return min(options, key=lambda option: option[:4])[3:] if options else None

    def _matches(
        self, node: _Node, words: tuple[Word, ...], start: int, values: Values, plain: int
    ) -> Iterator[tuple[int, _Node, Values, int]]:
        if node.intent:
            yield start, node, values, plain
        if start < len(words) and words[start].key in node.words:
            yield from self._matches(node.words[words[start].key], words, start + 1, values, plain + 1)
        for slot, child in node.slots.items():
            for end, more in self._lexicon.fill(slot, words, start):
                yield from self._matches(child, words, end, values + more, plain)
