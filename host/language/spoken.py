"""A question's grammar as hearing needs it: the phrases to listen for, and what any words that come back would mean."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from functools import cached_property, lru_cache

from host.engine.meaning import Meaning
from host.language.grammar import Grammar
from host.language.recogniser_phrases import list_openings, list_phrases, list_plain, list_runs, list_talk
from host.messages.hearing import Expectation, PhraseMeaning, Phrases

LONGEST_PHRASE, LONGEST_RUN = 4.5, 7.0  # Seconds for one phrase, and for a list or several moves in a breath.
KEPT_READINGS = 256  # The same few words come up at every turn.


class SpokenGrammar:
    def __init__(self, grammar: Grammar) -> None:
        self._grammar, self._book, scope = grammar, grammar.book, grammar.scope
        self.answers, self._then = grammar.answers, grammar.then
        self._commands, self._mends = grammar.commands, grammar.mends
        kinds = [grammar.book.kinds[name] for name in scope.kinds]
        self._runs = tuple(template for kind in kinds for template in kind.runs)
        self._out_of_turn = {intent for kind in kinds for intent in kind.out_of_turn}
        checking = scope.kinds[0] == "yes-no"
        self._behind_a_check = set(self.answers).difference(kinds[0].answers) if checking else set()
        self._wants_card = any(kind.expect == "card" for kind in kinds)
        self._read = lru_cache(KEPT_READINGS)(self._reading)

    def _list(self, guests: bool) -> tuple[str, ...]:
        lexicon = self._grammar.spoken_lexicon
        mends = [intent for intent in self._mends if guests or intent != "guests"]
        glue = ("before", "after", "host", *(("i-said", "no") if mends else ()))
        others = (*self._then, *mends, *self._commands, "chat")
        return (
            list_phrases(self._book, lexicon, self.answers, others, glue, guests)
            + list_runs(self._book, lexicon, self._runs)
            + list_openings(self._book, lexicon, ("host",), self._commands)
            + list_openings(self._book, lexicon, ("i-said", "no"), mends)
        )

    @cached_property
    def phrases(self) -> tuple[str, ...]:
        return self._list(guests="guests" in self.answers + self._mends)

    @cached_property
    def _listed(self) -> Counter[str]:
        return Counter(self.phrases)

    @cached_property
    def phrases_with_guests(self) -> tuple[str, ...]:
        return self._list(guests=True)

    @cached_property
    def plain(self) -> tuple[str, ...]:
        vital = [intent for intent in self._commands if "plain" in self._book.intents[intent]]
        return list_plain(self._book, self._grammar.spoken_lexicon, (*self.answers, *vital))

    @cached_property
    def _weighted(self) -> tuple[Phrases, Phrases, Phrases]:
        return _counted(self.phrases + list_talk(self._book)), _counted(self.phrases), _counted(self.plain)

    @cached_property
    def _weighted_with_guests(self) -> Phrases:
        return _counted(self.phrases_with_guests + list_talk(self._book))

    def _reading(self, words: str) -> PhraseMeaning | None:
        if (utterance := self._grammar.parse(words)) is None:
            return None
        moves, listed = utterance.moves, self._listed[words]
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
            answers=first in self.answers and not utterance.mends,
            rarity=sum(self._book.rarity(move.intent) for move in moves),
            listed=listed,
            newcomers=sum(len(move.newcomers) for move in moves),
            may_go_on=bool(self._wants_card and last.rank and not last.suit),
            out_of_turn=first in self._out_of_turn and not utterance.mends,
            passes_a_check=first in self._behind_a_check,
        )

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
            *self._weighted,
            read,
            LONGEST_RUN if runs_on else LONGEST_PHRASE,
            self._book.glue["i-said"][0],
            self._book.cues if self._commands else frozenset(),
            lambda: self._weighted_with_guests,
        )


def _counted(phrases: tuple[str, ...]) -> Phrases:
    return frozenset(Counter(phrases).items())


@lru_cache(maxsize=24)
def spoken(grammar: Grammar) -> SpokenGrammar:
    return SpokenGrammar(grammar)
