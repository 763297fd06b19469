"""The phrases to hand a recogniser.

Both recognisers build a model of word pairs from them, so the list need not hold every sentence, only every pair.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache, lru_cache
from itertools import pairwise, product

from host.data import GRAMMARS
from host.language.lexicon import Lexicon
from host.language.phrasebook import Phrasebook
from host.language.templates import Pattern, samples, slot_of

UNKNOWN = "[unk]"
# How often a phrase is listed. Most answers are the bare word, so the search should favour it.
BARE_WEIGHT, GLUE_WEIGHT, TALK_WEIGHT, SEAT_WEIGHT, OPENING_WEIGHT, MOST_REPEATS = 16, 8, 2, 2, 3, 8
RUN_WEIGHT, REGULAR_WEIGHT = 6, 4
# Listings for all the wordings in one section of an intent, and for those of a command's first template.
ANSWER_SHARE, COMMAND_SHARE, USUAL_COMMAND_SHARE = 150, 20, 48
MOST_GLUE = 14  # Of each list. Its commonest phrases come first.
UNHEARD_GLUE = ("title", "counting", "counted", "topic", "weak")  # These only colour a word that stands beside a move.
COMMONEST_WORD = 150
MOST_BARE, COMMON_NUMBERS = 24, 6
MOST_PAIRS = 200  # Two long lists side by side, such as names, are left to the recogniser's back-off.


def _forms(book: Phrasebook, lexicon: Lexicon, slot: str, guests: bool) -> list[str]:
    item = book.repeated.get(slot, slot).removeprefix("_")
    if item == "guest" and not guests:
        return [UNKNOWN]
    return [form for form in lexicon.forms[item] if form.removesuffix("'s") not in lexicon.spare_seats]


def choices(book: Phrasebook, lexicon: Lexicon, pattern: Pattern, guests: bool = True) -> list[list[list[str]]]:
    """For each shape that the pattern can take, what may stand at each place."""
    shapes: list[list[list[str]]] = [[]]
    for token in pattern:
        slot = slot_of(token)
        forms = _forms(book, lexicon, slot, guests) if slot else [token]
        ways = [[forms], [forms, book.glue["list"][:1], forms], [forms, forms]] if slot in book.repeated else [[forms]]
        shapes = [shape + way for shape in shapes for way in ways]
    return [shape for shape in shapes if all(shape)]


def _filled(shape: list[list[str]], turn: int) -> str:
    return " ".join(forms[(turn + place) % len(forms)] for place, forms in enumerate(shape))


def _covering(shape: list[list[str]]) -> Iterator[str]:
    """Enough sentences to put every choice at every place, and beside every neighbour."""
    for turn in range(max(map(len, shape))):
        yield _filled(shape, turn)
    for place, (left, right) in enumerate(pairwise(shape)):
        if min(len(left), len(right)) > 1 and len(left) * len(right) <= MOST_PAIRS:
            for turn, pair in enumerate(product(left, right)):
                words = [forms[turn % len(forms)] for forms in shape]
                yield " ".join([*words[:place], *pair, *words[place + 2 :]])


def _is_new(phrase: str, pairs: set[tuple[str, str]]) -> bool:
    """Whether the phrase has a pair of words that isn't among these, which it then joins."""
    known = len(pairs)
    pairs.update(pairwise(["", *phrase.split(), ""]))
    return len(pairs) > known


@lru_cache(maxsize=512)
def _phrases_of(book: Phrasebook, lexicon: Lexicon, intent: str, guests: bool) -> tuple[tuple[str, bool], ...]:
    """Phrases that cover the word pairs of an intent's usual wordings, each with whether it is a bare answer."""
    pairs: set[tuple[str, str]] = set()
    return tuple(
        (phrase, len(shape) == 1 and len(shape[0]) < MOST_PAIRS)
        for pattern in sorted(book.patterns(intent), key=len)
        for shape in choices(book, lexicon, pattern, guests)
        for phrase in _covering(shape)
        if _is_new(phrase, pairs)
    )


@lru_cache(maxsize=512)
def _sampled(
    book: Phrasebook, lexicon: Lexicon, templates: tuple[str, ...], guests: bool, every_value: bool
) -> tuple[str, ...]:
    """Phrases with every word of these templates in them. Without `every_value`, the values take turns."""
    phrases, pairs = [], set[tuple[str, str]]()
    patterns = (pattern for template in templates for pattern in samples(template, book.rules))
    for turn, pattern in enumerate(patterns):
        if not every_value and not _is_new(" ".join(pattern), pairs):
            continue
        for shape in choices(book, lexicon, pattern, guests)[: 1 + every_value]:
            values = max(map(len, shape))
            for step in range(values if every_value and values < MOST_PAIRS else 1):
                phrase = _filled(shape, turn + step)
                phrases += [phrase] if not every_value or _is_new(phrase, pairs) else []
    return tuple(phrases)


@lru_cache(maxsize=256)
def _sayings(book: Phrasebook, lexicon: Lexicon, group: str, guests: bool) -> tuple[str, ...]:
    """Each sentence once, but with every value where a slot has a new neighbour, so that no value is favoured there."""
    phrases, pairs = [], set[tuple[str, str]]()
    usual = cache(lambda slot: _one_form_each(lexicon, slot, _forms(book, lexicon, slot, guests)))
    for turn, line in enumerate(book.sayings.get(group, "").splitlines()):
        tokens = line.split()
        shape = [usual(slot) if (slot := slot_of(token)) else [token] for token in tokens]
        beside = {pair for pair in pairwise([*tokens, ""]) if any(map(slot_of, pair))}
        values = max(map(len, shape))
        if all(shape):
            phrases += [
                _filled(shape, turn + step) for step in range(values if beside - pairs and values <= MOST_BARE else 1)
            ]
        pairs |= beside
    return tuple(phrases)


def _one_form_each(lexicon: Lexicon, slot: str, forms: list[str]) -> list[str]:
    firsts = {lexicon.forms[slot].get(form): form for form in reversed(forms)}
    return [*reversed(firsts.values())][: COMMON_NUMBERS if slot == "number" else None]


def _shared(phrases: Sequence[str], share: int) -> Counter[str]:
    """The recogniser counts how often a phrase is listed, so an intent with few phrases repeats them."""
    return Counter(dict.fromkeys(phrases, min(max(round(share / max(len(phrases), 1)), 1), MOST_REPEATS)))


def _among_fillers(book: Phrasebook, answers: Sequence[str]) -> Counter[str]:
    """Each bare answer after each of the commonest fillers, and before each: "um seven mate"."""
    before, after = book.glue["before"], book.glue["after"]
    around = [(before[turn % len(before)], after[turn % len(after)]) for turn in range(max(len(before), len(after)))]
    return Counter(f"{first} {answer} {last}" for answer in answers[:MOST_BARE] for first, last in around)


def _regulars(book: Phrasebook, lexicon: Lexicon, intents: Sequence[str], guests: bool) -> Counter[str]:
    """They are likelier than any other first name. In play each gets one phrase, or moves would be harder to hear."""
    weights: Counter[str] = Counter()
    if regulars := lexicon.of_regulars:
        if "join" in intents:
            weights.update(_covering(choices(book, regulars, min(book.patterns("join"), key=len))[0]))
        for intent in (each for each in ("guests", "join") if guests and each in intents):
            listed = _phrases_of(book, regulars, intent, True)
            weights |= {phrase: BARE_WEIGHT if bare else REGULAR_WEIGHT for phrase, bare in listed}
    return weights


def list_phrases(
    book: Phrasebook,
    lexicon: Lexicon,
    answers: tuple[str, ...],
    others: Sequence[str],
    glue: Iterable[str],
    guests: bool,
) -> Counter[str]:
    weights: Counter[str] = Counter()

    def at_least(more: Mapping[str, int]) -> None:
        """As `|=` does, but without going through all the weights each time."""
        for phrase, weight in more.items():
            weights[phrase] = max(weights.get(phrase, 0), weight)

    for intent in dict.fromkeys((*answers, *others)):
        usual, looser = (tuple(book.intents[intent].get(section, ())) for section in ("say", "also"))
        names_a_guest = guests and any("{guest" in template for template in usual)  # A sample would leave most out.
        if intent in book.commands and intent not in answers and not names_a_guest:
            at_least(_shared(_sampled(book, lexicon, usual, guests, True), COMMAND_SHARE))
            at_least(_shared(_sampled(book, lexicon, looser, guests, False), COMMAND_SHARE))
            at_least(_shared(_sampled(book, lexicon, usual[:1], guests, True)[:MOST_BARE], USUAL_COMMAND_SHARE))
            continue
        due = intent in answers
        listed = _phrases_of(book, lexicon, intent, guests)
        at_least(_shared([phrase for phrase, _ in listed], ANSWER_SHARE if due else COMMAND_SHARE))
        at_least(_shared(_sampled(book, lexicon, looser, guests, due), ANSWER_SHARE if due else COMMAND_SHARE))
        at_least({phrase: BARE_WEIGHT for phrase, bare in listed if bare and due})
        at_least(_among_fillers(book, [phrase for phrase, bare in listed if bare and due]))
    at_least(_regulars(book, lexicon, (*answers, *others), guests))
    at_least({phrase: GLUE_WEIGHT for name in glue for phrase in book.glue[name][:MOST_GLUE]})
    at_least(dict.fromkeys(_sampled(book, lexicon, tuple(book.talk), False, False), TALK_WEIGHT))
    at_least(
        dict.fromkeys(
            lexicon.spare_seats, BARE_WEIGHT // 2 if "player" in answers or "players" in answers else SEAT_WEIGHT
        )
    )
    for group in (*answers, "banter", *(() if book.commands.isdisjoint(others) else ("commands",))):
        weights.update(_sayings(book, lexicon, group, guests))
    return weights


def list_openings(book: Phrasebook, lexicon: Lexicon, glue: Iterable[str], intents: Iterable[str]) -> tuple[str, ...]:
    """The shortest phrases, each behind an opening such as "host". Unlisted, the pair would be as rare as nonsense."""
    shortest: dict[str, str] = {}
    for intent in intents:
        for phrase, _ in _phrases_of(book, lexicon, intent, False):
            shortest.setdefault(phrase.split()[0], phrase)
    return tuple(f"{book.glue[name][0]} {phrase}" for name in glue for phrase in shortest.values()) * OPENING_WEIGHT


def list_runs(book: Phrasebook, lexicon: Lexicon, templates: tuple[str, ...]) -> tuple[str, ...]:
    """Two moves in one breath, such as "eight, lower"."""
    return _sampled(book, lexicon, templates, False, True) * RUN_WEIGHT


@lru_cache(maxsize=8)
def list_talk(book: Phrasebook) -> tuple[str, ...]:
    """All that may stand around a move, and the language's commonest words as often as Zipf's law has them."""
    glue = [phrase for name, phrases in book.glue.items() if name not in UNHEARD_GLUE for phrase in phrases]
    everyday = (GRAMMARS / "decoys.txt").read_text(encoding="utf-8").split()
    often = Counter({word: max(round(COMMONEST_WORD / (place + 10)), 1) for place, word in enumerate(everyday)})
    return (*glue, *often.elements())


def list_plain(book: Phrasebook, lexicon: Lexicon, answers: Iterable[str]) -> tuple[str, ...]:
    """Each answer with no padding: "seven", "seven of hearts", "too low", but not "is it a seven"."""
    phrases: dict[str, None] = {}
    for intent, pattern in ((name, each) for name in answers for each in book.patterns(name)):
        slots = sum(bool(slot_of(token)) for token in pattern)
        joined = slots > 1 and slot_of(pattern[0]) and slot_of(pattern[-1]) and len(pattern) == slots + 1
        if len(pattern) <= (slots or 3) or joined or (len(pattern) == 2 and "plain" in book.intents[intent]):
            phrases |= dict.fromkeys(phrase for shape in choices(book, lexicon, pattern) for phrase in _covering(shape))
    return (*phrases, *(lexicon.spare_seats if any(phrase in lexicon.forms["name"] for phrase in phrases) else ()))
