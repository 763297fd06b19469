"""One question's grammar: the intents that it takes, and the parser for them. `spoken.py` is its side for hearing."""

from dataclasses import dataclass, replace
from functools import cached_property, lru_cache

from host.engine.meaning import Utterance
from host.language.choosing import AcceptedIntents
from host.language.lexicon import Lexicon, SpokenName
from host.language.parser import Found, Parser
from host.language.phrasebook import Phrasebook
from host.language.tagging import Token


@dataclass(frozen=True)
class Scope:
    """Everything that decides what can be said at one moment."""

    kinds: tuple[str, ...]  # The open question, after any check that stands in front of it.
    callers: tuple[SpokenName, ...] = ()
    mends: tuple[str, ...] = ()  # The kinds of the last questions, whose answers can still be replaced.
    commands: bool = True


class Grammar:
    def __init__(self, book: Phrasebook, scope: Scope) -> None:
        self.book = book
        self.scope = scope
        kinds = [book.kinds[name] for name in scope.kinds]
        self.answers = tuple(dict.fromkeys(intent for kind in kinds for intent in kind.answers))
        self.then = tuple(dict.fromkeys(intent for kind in kinds for intent in kind.then))
        self._no_leads = kinds[0].no_leads
        self._typed_only = tuple(intent for kind in kinds for intent in kind.typed)
        self._tolerated = tuple(each for kind in kinds for each in kind.tolerated if each not in self.answers)
        commands = book.kinds["always"].answers if scope.commands else ()
        self.commands = tuple(each for each in commands if book.intents[each].get("unless") not in self.answers)
        earlier = [book.kinds[name] for name in scope.mends]
        self.mends = tuple(dict.fromkeys(i for kind in (*earlier, *kinds) for i in kind.answers)) if earlier else ()
        self._typed_mends = tuple(intent for kind in earlier for intent in kind.typed)

    def _parser(self, *, typed: bool) -> Parser:
        kinds = [self.book.kinds[name] for name in self.scope.kinds]
        admitted = AcceptedIntents(
            answers=self.answers + self._tolerated + (self._typed_only if typed else ()),
            tolerated=self._tolerated,
            commands=self.commands + (("resume",) if typed else ()),
            then=self.then,
            mends=self.mends + (self._typed_mends if typed else ()),
            check=kinds[0].answers if len(kinds) > 1 or kinds[0].yes_leads else (),
            counts_repeats=any(kind.counts_repeats for kind in kinds),
        )
        return Parser(self.book, _lexicon(self.book, self.scope.callers, typed=typed), admitted)

    @property
    def spoken_lexicon(self) -> Lexicon:
        return _lexicon(self.book, self.scope.callers, typed=False)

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

    def phrases_in(self, text: str) -> list[Found]:
        return self._typed.phrases_in(text)

    def mentions_a_card(self, text: str) -> bool:
        """Whether any word of it could be a rank, a suit or a whole card, whatever the line means."""
        forms, tokens = _lexicon(self.book, self.scope.callers, typed=True).card_words, self.tokens(text)
        return any(token.key in forms for token in tokens)


@lru_cache(maxsize=8)
def _lexicon(book: Phrasebook, callers: tuple[SpokenName, ...], *, typed: bool) -> Lexicon:
    return Lexicon(book, callers, typed=typed)


@lru_cache(maxsize=64)
def grammar_for(book: Phrasebook, scope: Scope) -> Grammar:
    return Grammar(book, scope)


def mid_game_grammar(book: Phrasebook, kind: str, players: tuple[str, ...]) -> Grammar:
    """The grammar of a game in full swing at a question of this kind, with an answer behind it that can be mended."""
    callers = tuple(SpokenName(name, (name.lower(),)) for name in players)
    return grammar_for(book.for_kind(kind) or book, Scope((kind,), callers, mends=(kind,)))
