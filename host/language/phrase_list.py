"""All the phrases that a recogniser is handed at one question, each with its weight."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache

from host.language.grammar import Grammar
from host.language.lexicon import Lexicon
from host.language.phrasebook import Phrasebook
from host.language.recogniser_phrases import list_openings, list_phrases, list_plain, list_runs, list_talk
from host.messages.hearing import Phrases

KEPT_LISTS = 16  # Each takes about two megabytes, and a game goes round about this many.


@dataclass(frozen=True)
class PhraseList:
    """Questions that admit the same intents share one, and so the recogniser's search for it too."""

    book: Phrasebook
    lexicon: Lexicon
    answers: tuple[str, ...]
    then: tuple[str, ...]
    mends: tuple[str, ...]
    commands: tuple[str, ...]
    runs: tuple[str, ...]

    def weights(self, guests: bool) -> Counter[str]:
        """With `guests`, any first name may stand where a newcomer's can."""
        book, lexicon = self.book, self.lexicon
        mends = [intent for intent in self.mends if guests or intent != "guests"]
        glue = ("before", "after", "host", *(("i-said", "no") if mends else ()))
        weights = list_phrases(book, lexicon, self.answers, (*self.then, *mends, *self.commands, "chat"), glue, guests)
        weights.update(list_runs(book, lexicon, self.runs))
        weights.update(list_openings(book, lexicon, ("host",), self.commands))
        weights.update(list_openings(book, lexicon, ("i-said", "no"), mends))
        return weights

    @cached_property
    def listed(self) -> Counter[str]:
        return self.weights(guests="guests" in self.answers + self.mends)

    @cached_property
    def with_talk(self) -> Phrases:
        return _frozen(self.listed, list_talk(self.book))

    @cached_property
    def with_newcomers(self) -> Phrases:
        return _frozen(self.weights(guests=True), list_talk(self.book))

    @cached_property
    def plain(self) -> tuple[str, ...]:
        vital = [intent for intent in self.commands if "plain" in self.book.intents[intent]]
        return list_plain(self.book, self.lexicon, (*self.answers, *vital))

    @cached_property
    def without_talk(self) -> tuple[Phrases, Phrases]:
        return _frozen(self.listed), _frozen(Counter(self.plain))


def _frozen(weights: Counter[str], more: Iterable[str] = ()) -> Phrases:
    weights = weights.copy()
    weights.update(more)
    return frozenset(weights.items())


_shared = lru_cache(KEPT_LISTS)(PhraseList)


def phrase_list(grammar: Grammar) -> PhraseList:
    runs = {template for name in grammar.scope.kinds for template in grammar.book.kinds[name].runs}
    # The order in which the last questions came mustn't make another list.
    due = [intent for intent in grammar.answers if intent in grammar.mends]
    mends = *due, *sorted(set(grammar.mends).difference(due))
    lexicon = grammar.spoken_lexicon
    return _shared(grammar.book, lexicon, grammar.answers, grammar.then, mends, grammar.commands, tuple(sorted(runs)))
