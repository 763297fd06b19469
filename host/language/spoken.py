"""A question's grammar as hearing needs it: the phrases to listen for, and what any words that come back would mean."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache

from host.engine.meaning import Meaning
from host.language.grammar import Grammar
from host.language.phrase_list import KEPT_LISTS, PhraseList, phrase_list
from host.messages.hearing import Expectation, PhraseMeaning

LONGEST_PHRASE, LONGEST_RUN = 4.5, 7.0  # Seconds for one phrase, and for a list or several moves in a breath.
KEPT_READINGS = 256  # The same few words come up at every turn.


class _PhraseReader:
    def __init__(self, grammar: Grammar, phrases: PhraseList) -> None:
        self._grammar, self._book, self._phrases, scope = grammar, grammar.book, phrases, grammar.scope
        kinds = [grammar.book.kinds[name] for name in scope.kinds]
        self._out_of_turn = {intent for kind in kinds for intent in kind.out_of_turn}
        checking = scope.kinds[0] == "yes-no"
        self._behind_a_check = set(grammar.answers).difference(kinds[0].answers) if checking else set()
        self._wants_card = any(kind.expect == "card" for kind in kinds)

    def read(self, words: str) -> PhraseMeaning | None:
        if (utterance := self._grammar.parse(words)) is None:
            return None
        moves, listed = utterance.moves, self._phrases.listed[words]
        if not moves:
            return PhraseMeaning(words, "lead-in", utterance, answers=False, listed=listed)
        first, last = moves[0].intent, moves[-1].card
        if first == "chat" or (first == "unclear" and not utterance.addressed):
            return PhraseMeaning("", "chat", answers=False, listed=listed)
        doubtful = utterance.unsure or utterance.rivals or utterance.unplaced or self._book.needs_check(utterance)
        return PhraseMeaning(
            self._book.describe(utterance),
            "checked" if doubtful else "move",
            utterance,
            answers=first in self._grammar.answers and not utterance.mends,
            rarity=sum(self._book.rarity(move.intent) for move in moves),
            listed=listed,
            newcomers=sum(len(move.newcomers) for move in moves),
            may_go_on=bool(self._wants_card and last.rank and not last.suit),
            out_of_turn=first in self._out_of_turn and not utterance.mends,
            passes_a_check=first in self._behind_a_check,
        )


class SpokenGrammar:
    def __init__(self, grammar: Grammar) -> None:
        self._grammar, self._book = grammar, grammar.book
        self.answers, self._then = grammar.answers, grammar.then
        self.phrases = phrase_list(grammar)
        # Caching a method of its own would make a cycle, which keeps megabytes of phrases until a full collection.
        self._read = lru_cache(KEPT_READINGS)(_PhraseReader(grammar, self.phrases).read)

    def expectation(self, question: int, plausible: Callable[[Meaning], bool] = lambda _: True) -> Expectation:
        runs_on = self._then or any("{names}" in each for i in self.answers for each in self._book.patterns(i))

        def read(words: str) -> PhraseMeaning | None:
            reading = self._read(words)
            said = reading and reading.utterance
            if not (reading and said and said.moves) or said.mends or plausible(said.moves[0]):
                return reading
            # Tipsy players do guess against a hint, but nobody takes the name that they have just refused.
            return None if reading.newcomers else replace(reading, implausible=True)

        return Expectation(
            question,
            self.phrases.with_talk,
            lambda: self.phrases.without_talk,
            read,
            LONGEST_RUN if runs_on else LONGEST_PHRASE,
            self._book.glue["i-said"][0],
            self._book.cues if self._grammar.commands else frozenset(),
            lambda: self.phrases.with_newcomers,
        )


@lru_cache(KEPT_LISTS)
def spoken(grammar: Grammar) -> SpokenGrammar:
    return SpokenGrammar(grammar)
