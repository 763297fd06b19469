"""A question's grammar as hearing needs it: the phrases to listen for, and what any words that come back would mean."""

from collections import Counter
from collections.abc import Callable
from functools import cached_property, lru_cache

from host.engine.meaning import Meaning
from host.language.grammar import Grammar
from host.language.listing import list_openings, list_phrases, list_plain, list_runs, list_talk
from host.messages import Expectation, Reading, Role

# How much less likely each of these makes a reading, in nats.
PADDING, EXTRA_MOVE, MENDING, ANY_FIRST_NAME = 1.2, 2.0, 2.0, 1.5
RULED_OUT = 1.0  # Tipsy players do guess against a hint, and do repeat what they have just undone.
OUT_OF_TURN, BEHIND_A_CHECK = 1.5, 1.0
STRAY, ODDITY = 0.5, 2.0  # For each word beside a move, and more if it is no filler.
WRONG_NAME = 6.0  # A newcomer's name that the table has just refused.
HOST_AND_ANSWER = 3.0  # People put "host" in front of commands, and hardly ever in front of a move.
LONGEST_PHRASE, LONGEST_RUN = 4.5, 7.0  # Seconds for one phrase, and for a list or several moves in a breath.


class SpokenGrammar:
    def __init__(self, grammar: Grammar) -> None:
        self._grammar, self._book, scope = grammar, grammar.book, grammar.scope
        self.answers, self._then = grammar.answers, grammar.then
        self._commands, self._mends = grammar.commands, grammar.mends
        kinds = [grammar.book.kinds[name] for name in scope.kinds]
        self._runs = tuple(template for kind in kinds for template in kind.runs)
        self._out_of_turn = {intent: tuple(due) for kind in kinds for intent, due in kind.out_of_turn.items()}
        checking = scope.kinds[0] == "yes-no"
        self._behind_a_check = set(self.answers).difference(kinds[0].answers) if checking else set()
        self._wants_card = any(kind.expect == "card" for kind in kinds)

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

    def read(self, words: str, plausible: Callable[[Meaning], bool]) -> Reading | None:
        utterance = self._grammar.parse(words)
        if utterance is None:
            return None
        moves, listed = utterance.moves, self._listed[words]
        # One stray "the" is more likely noise, but a whole "is it a" is no rarer for being long.
        rarity = PADDING * min(utterance.padding, 1) + (MENDING if utterance.mends else 0)
        rarity += STRAY * utterance.strays + ODDITY * utterance.oddities
        if not moves:
            return Reading(words, rarity, "lead-in", rare=True, utterance=utterance, listed=listed)
        rarity += EXTRA_MOVE * (len(moves) - 1) + ANY_FIRST_NAME * sum(len(move.newcomers) for move in moves)
        if not utterance.addressed:
            rarity += sum(self._book.rarity(move.intent) for move in moves)
        elif moves[0].intent not in self._book.commands:
            rarity += HOST_AND_ANSWER
        if moves[0].intent == "chat" or (moves[0].intent == "unclear" and not utterance.addressed):
            return Reading("", role="chat", listed=listed)
        unlikely = 0.0 if utterance.mends or plausible(moves[0]) else WRONG_NAME if moves[0].newcomers else RULED_OUT
        follows = () if utterance.mends else self._out_of_turn.get(moves[0].intent, ())
        unlikely += OUT_OF_TURN * bool(follows) + BEHIND_A_CHECK * (moves[0].intent in self._behind_a_check)
        doubtful = utterance.unsure or utterance.rivals or self._book.needs_check(utterance)
        role: Role = "checked" if doubtful else "move"
        rare = bool(utterance.mends) or utterance.padding > 1 or len(moves) > 1 or moves[0].intent not in self.answers
        half_a_card = self._wants_card and moves[-1].card.rank and not moves[-1].card.suit
        label = self._book.describe(utterance)
        return Reading(label, rarity, role, rare, bool(half_a_card), utterance, unlikely, listed, follows)

    def expectation(self, question: int, plausible: Callable[[Meaning], bool] = lambda _: True) -> Expectation:
        runs_on = self._then or any("{names}" in each for i in self.answers for each in self._book.patterns(i))
        longest, talk = LONGEST_RUN if runs_on else LONGEST_PHRASE, list_talk(self._book)

        @lru_cache(maxsize=1024)
        def read(words: str) -> Reading | None:
            return self.read(words, plausible)

        def widen() -> Expectation:
            return Expectation(question, self.phrases_with_guests, talk, self.plain, read, longest)

        cues = self._book.cues if self._commands else frozenset()
        return Expectation(question, self.phrases, talk, self.plain, read, longest, cues, widen)


@lru_cache(maxsize=64)
def spoken(grammar: Grammar) -> SpokenGrammar:
    return SpokenGrammar(grammar)
