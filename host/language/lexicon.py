"""What can fill each slot of a template, for one table of players."""

from collections.abc import Iterator
from dataclasses import dataclass

from host.engine.cards import SHORTHAND
from host.engine.meaning import Values
from host.language.phrasebook import Phrasebook
from host.language.text import Word, keys

LONGEST_TYPED_NAME = 3  # Words, when the name stands inside a sentence.


@dataclass(frozen=True)
class Caller:
    """A player, and the words that call them aloud."""

    name: str
    spoken: tuple[str, ...]


class Lexicon:
    def __init__(self, book: Phrasebook, callers: tuple[Caller, ...], *, typed: bool) -> None:
        self._book = book
        self._typed = typed
        self.forms: dict[str, dict[str, Values]] = {}
        for slot in (*book.lists, *book.aliases):
            source = book.aliases.get(slot, slot)
            sections = (book.lists[source], book.typed.get(source, {}) if typed else {})
            self.forms[slot] = {
                form: ((slot, value),) for section in sections for value, forms in section.items() for form in forms
            }
        names = {form: caller.name for caller in callers for form in caller.spoken}
        codes = SHORTHAND if typed else {}
        if typed:  # What is spelled out beats what only sounds like it.
            names |= {caller.name: caller.name for caller in callers}
        self.forms["name"] = {form: (("name", name),) for form, name in names.items()}
        self.forms["name's"] = {f"{form}'s": values for form, values in self.forms["name"].items()}
        self.forms["guest"] = {name.lower(): (("guest", name),) for name in book.first_names}
        self.forms["code"] = {code: (("rank", str(c.rank)), ("suit", str(c.suit))) for code, c in codes.items()}
        self._index: dict[str, dict[str, list[tuple[tuple[str, ...], Values]]]] = {}

    def _starting_with(self, slot: str, key: str) -> list[tuple[tuple[str, ...], Values]]:
        if slot not in self._index:
            index = self._index[slot] = {}
            for words, values in {keys(form): values for form, values in self.forms[slot].items()}.items():
                if words:
                    index.setdefault(words[0], []).append((words, values))
        return self._index[slot].get(key, [])

    def fill(self, slot: str, words: tuple[Word, ...], start: int) -> Iterator[tuple[int, Values]]:
        """Each way that the slot can be filled from `start` on: where it ends, and its values."""
        if start >= len(words):
            return
        if slot in self._book.repeated:
            yield from self._fill_repeated(self._book.repeated[slot], words, start)
        elif self._typed and slot == "guest":
            for end in range(start + 1, min(start + LONGEST_TYPED_NAME, len(words)) + 1):
                yield end, (("guest", " ".join(word.raw for word in words[start:end])),)
        elif self._typed and slot == "number" and words[start].key.isdecimal() and len(words[start].key) < 6:
            yield start + 1, (("number", str(int(words[start].key))),)
        elif not (slot == "rank" and self._is_article(words, start)):
            for form, values in self._starting_with(slot, words[start].key):
                if tuple(word.key for word in words[start : start + len(form)]) == form:
                    yield start + len(form), values

    def _is_article(self, words: tuple[Word, ...], start: int) -> bool:
        """Typed, "A of clubs" is the ace, but "a club" is not."""
        return words[start].key in self._book.glue["article"] and any(
            len(w.key) > 2 for w in words[start + 1 : start + 2]
        )

    def _fill_repeated(self, slot: str, words: tuple[Word, ...], start: int) -> Iterator[tuple[int, Values]]:
        reached: dict[int, Values] = {start: ()}
        for place in range(start, len(words)):
            if place in reached:
                joined = place > start and words[place].key in self._book.glue["list"]
                for end, values in self.fill(slot, words, place + joined):
                    reached.setdefault(end, reached[place] + values)
        yield from ((end, values) for end, values in reached.items() if end > start)
