"""One question's grammar. The same templates give the recogniser its phrases and the parser its graph."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from host.engine.meaning import Meaning, Utterance
from host.language.choosing import Admitted
from host.language.lexicon import Caller, Lexicon
from host.language.listing import list_openings, list_phrases, list_plain, list_runs, list_talk
from host.language.parser import Parser
from host.language.phrasebook import Phrasebook
from host.language.tagging import Token
from host.messages import Expectation, Reading, Role

# How much less likely each of these makes a reading, in nats.
PADDING, EXTRA_MOVE, MENDING, ANY_FIRST_NAME = 1.2, 2.0, 2.0, 1.5
RULED_OUT = 1.0  # Tipsy players do guess against a hint, and do repeat what they have just undone.
OUT_OF_TURN, BEHIND_A_CHECK = 1.5, 1.0
STRAY, ODDITY = 0.5, 2.0  # For each word beside a move, and more if it is no filler.
WRONG_NAME = 6.0  # A newcomer's name that the table has just refused.
HOST_AND_ANSWER = 3.0  # People put "host" in front of commands, and hardly ever in front of a move.
LONGEST_PHRASE, LONGEST_RUN = 4.5, 7.0  # Seconds for one phrase, and for a list or several moves in a breath.


@dataclass(frozen=True)
class Scope:
    """Everything that decides what can be said at one moment."""

    kinds: tuple[str, ...]  # The open question, after any check that stands in front of it.
    callers: tuple[Caller, ...] = ()
    mends: tuple[str, ...] = ()  # The kinds of the last questions, whose answers can still be replaced.
    commands: bool = True


class Grammar:
    def __init__(self, book: Phrasebook, scope: Scope) -> None:
        self._book = book
        self._scope = scope
        kinds = [book.kinds[name] for name in scope.kinds]
        self.answers = tuple(dict.fromkeys(intent for kind in kinds for intent in kind.answers))
        self._then = tuple(dict.fromkeys(intent for kind in kinds for intent in kind.then))
        self._runs = tuple(template for kind in kinds for template in kind.runs)
        self._out_of_turn = {intent: tuple(due) for kind in kinds for intent, due in kind.out_of_turn.items()}
        checking = scope.kinds[0] == "yes-no"
        self._behind_a_check = set(self.answers).difference(kinds[0].answers) if checking else set()
        self._no_leads = kinds[0].no_leads
        self._wants_card = any(kind.expect == "card" for kind in kinds)
        self._typed_only = tuple(intent for kind in kinds for intent in kind.typed)
        self._commands = book.kinds["always"].answers if scope.commands else ()
        earlier = [book.kinds[name] for name in scope.mends]
        self._mends = tuple(dict.fromkeys(i for kind in (*earlier, *kinds) for i in kind.answers)) if earlier else ()
        self._typed_mends = tuple(intent for kind in earlier for intent in kind.typed)

    def _parser(self, *, typed: bool) -> Parser:
        kinds = [self._book.kinds[name] for name in self._scope.kinds]
        admitted = Admitted(
            answers=self.answers + (self._typed_only if typed else ()),
            commands=self._commands + (("resume",) if typed else ()),
            then=self._then,
            mends=self._mends + (self._typed_mends if typed else ()),
            check=kinds[0].answers if len(kinds) > 1 or kinds[0].yes_leads else (),
            counts_repeats=any(kind.counts_repeats for kind in kinds),
        )
        return Parser(self._book, _lexicon(self._book, self._scope.callers, typed=typed), admitted)

    @cached_property
    def _spoken(self) -> Parser:
        return self._parser(typed=False)

    @cached_property
    def _typed(self) -> Parser:
        return self._parser(typed=True)

    def parse(self, text: str, *, typed: bool = False) -> Utterance | None:
        said = (self._typed if typed else self._spoken).parse(text)
        plain = said and said.mends == "no" and said.moves and said.moves[0].intent in self._no_leads
        return replace(said, mends="") if said and plain else said

    def tokens(self, text: str) -> tuple[Token, ...]:
        return self._typed.tokens(text)

    def _list(self, guests: bool) -> tuple[str, ...]:
        lexicon = _lexicon(self._book, self._scope.callers, typed=False)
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
        return list_plain(self._book, _lexicon(self._book, self._scope.callers, typed=False), (*self.answers, *vital))

    def read(self, words: str, plausible: Callable[[Meaning], bool]) -> Reading | None:
        utterance = self.parse(words)
        if utterance is None:
            return None
        moves, listed = utterance.moves, self._listed[words]
        # One stray "the" is more likely noise, but a whole "is it a" is no rarer for being long.
        rarity = PADDING * min(utterance.padding, 1) + (MENDING if utterance.mends else 0)
        rarity += STRAY * utterance.strays + ODDITY * utterance.oddities
        if not moves:
            return Reading(words, rarity, "lead-in", rare=True, utterance=utterance, listed=listed)
        rarity += EXTRA_MOVE * (len(moves) - 1) + ANY_FIRST_NAME * sum(len(move.all("guest")) for move in moves)
        if not utterance.addressed:
            rarity += sum(self._book.rarity(move.intent) for move in moves)
        elif moves[0].intent not in self._book.commands:
            rarity += HOST_AND_ANSWER
        if moves[0].intent == "chat" or (moves[0].intent == "unclear" and not utterance.addressed):
            return Reading("", role="chat", listed=listed)
        unlikely = 0.0 if utterance.mends or plausible(moves[0]) else WRONG_NAME if moves[0].all("guest") else RULED_OUT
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


@lru_cache(maxsize=8)
def _lexicon(book: Phrasebook, callers: tuple[Caller, ...], *, typed: bool) -> Lexicon:
    return Lexicon(book, callers, typed=typed)


@lru_cache(maxsize=64)
def grammar_for(book: Phrasebook, scope: Scope) -> Grammar:
    return Grammar(book, scope)


def standing_grammar(book: Phrasebook, kind: str, players: tuple[str, ...]) -> Grammar:
    """The grammar of a game in full swing at a question of this kind, with an answer behind it that can be mended."""
    callers = tuple(Caller(name, (name.lower(),)) for name in players)
    return grammar_for(book.for_kind(kind) or book, Scope((kind,), callers, mends=(kind,)))
