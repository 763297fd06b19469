"""The phrases to hand a recogniser.

Both recognisers build a model of word pairs from them, so the list need not hold every sentence, only every pair.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import pairwise, product

from host.language.lexicon import Lexicon
from host.language.phrasebook import Phrasebook
from host.language.templates import Pattern, slot_of

UNKNOWN = "[unk]"
BARE_WEIGHT = 4  # Most answers are the bare word, so the search should favour it.
MOST_PAIRS = 200  # Two long lists side by side, such as names, are left to the recogniser's back-off.


def choices(book: Phrasebook, lexicon: Lexicon, pattern: Pattern, guests: bool = True) -> list[list[list[str]]]:
    """For each shape that the pattern can take, what may stand at each place."""
    shapes: list[list[list[str]]] = [[]]
    for token in pattern:
        slot = slot_of(token)
        item = book.repeated.get(slot or "", slot)
        forms = [token] if item is None else [UNKNOWN] if item == "guest" and not guests else list(lexicon.forms[item])
        ways = [[forms], [forms, book.glue["list"], forms], [forms, forms]] if slot in book.repeated else [[forms]]
        shapes = [shape + way for shape in shapes for way in ways]
    return [shape for shape in shapes if all(shape)]


def _covering(shape: list[list[str]]) -> Iterator[str]:
    """Enough sentences to put every choice at every place, and beside every neighbour."""
    for turn in range(max(map(len, shape))):
        yield " ".join(forms[(turn + place) % len(forms)] for place, forms in enumerate(shape))
    for place, (left, right) in enumerate(pairwise(shape)):
        if min(len(left), len(right)) > 1 and len(left) * len(right) <= MOST_PAIRS:
            for turn, pair in enumerate(product(left, right)):
                words = [forms[turn % len(forms)] for forms in shape]
                yield " ".join([*words[:place], *pair, *words[place + 2 :]])


@lru_cache(maxsize=256)
def _phrases_of(book: Phrasebook, lexicon: Lexicon, intent: str, guests: bool) -> tuple[tuple[str, bool], ...]:
    """Phrases that cover an intent's word pairs, each with whether it is a bare answer."""
    phrases = []
    pairs: set[tuple[str, str]] = set()
    for pattern in sorted(book.patterns(intent), key=len):
        for shape in choices(book, lexicon, pattern, guests):
            for phrase in _covering(shape):
                if not (mine := set(pairwise(["", *phrase.split(), ""]))) <= pairs:
                    pairs |= mine
                    phrases.append((phrase, len(shape) == 1 and len(shape[0]) < MOST_PAIRS))
    return tuple(phrases)


def list_phrases(
    book: Phrasebook, lexicon: Lexicon, answers: Iterable[str], others: Iterable[str], glue: Iterable[str], guests: bool
) -> tuple[str, ...]:
    weights: dict[str, int] = {}
    for intents, weight in ((answers, BARE_WEIGHT), (others, 1)):
        for intent in intents:
            for phrase, bare in _phrases_of(book, lexicon, intent, guests):
                weights.setdefault(phrase, weight if bare else 1)
    for name in glue:
        for phrase in book.glue[name]:
            weights.setdefault(phrase, 2)
    return tuple(phrase for phrase, weight in weights.items() for _ in range(weight))


def list_openings(book: Phrasebook, lexicon: Lexicon, glue: Iterable[str], intents: Iterable[str]) -> tuple[str, ...]:
    """The shortest phrases, each behind an opening such as "host". Unlisted, the pair would be as rare as nonsense."""
    shortest: dict[str, str] = {}
    for intent in intents:
        for phrase, _ in _phrases_of(book, lexicon, intent, False):
            shortest.setdefault(phrase.split()[0], phrase)
    return tuple(f"{book.glue[name][0]} {phrase}" for name in glue for phrase in shortest.values())


def list_plain(book: Phrasebook, lexicon: Lexicon, answers: Iterable[str]) -> tuple[str, ...]:
    """Each answer with no padding: "seven", "seven of hearts", "too low", but not "is it a seven"."""
    phrases: dict[str, None] = {}
    for intent, pattern in ((name, each) for name in answers for each in book.patterns(name)):
        slots = sum(bool(slot_of(token)) for token in pattern)
        joined = slots > 1 and slot_of(pattern[0]) and slot_of(pattern[-1]) and len(pattern) == slots + 1
        if len(pattern) <= (slots or 3) or joined or (len(pattern) == 2 and "plain" in book.intents[intent]):
            phrases |= dict.fromkeys(phrase for shape in choices(book, lexicon, pattern) for phrase in _covering(shape))
    return tuple(phrases)
