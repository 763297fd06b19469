"""Words to an utterance: spell, tag, find the phrases, drop those that are talk, and choose among the rest."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple, get_args

from host.engine.cards import Rank
from host.engine.intents import Chat, Unclear
from host.engine.meaning import Flaw, Utterance
from host.language import chaining
from host.language.automaton import of_templates
from host.language.choosing import AcceptedIntents, MoveChooser
from host.language.draft import Draft
from host.language.leftover_words import LeftoverWords
from host.language.lexicon import Lexicon
from host.language.matching import Match, Matcher
from host.language.phrasebook import Phrasebook
from host.language.references import References
from host.language.search import Search
from host.language.spelling import respell
from host.language.surroundings import MoveLikelihood, PhraseContext
from host.language.tagging import Token, tag
from host.language.text import split

MOST_WORDS = 80
SHORTEST_REMARK = 3  # Words. Fewer that mean nothing here are more likely a try at an answer.


class Found(NamedTuple):
    """A phrase of the grammar that occurs in a line."""

    words: str
    intent: str
    section: str
    template: str
    meant: MoveLikelihood


class Parser:
    def __init__(self, book: Phrasebook, lexicon: Lexicon, admitted: AcceptedIntents) -> None:
        self._book = book
        self._lexicon = lexicon
        self._admitted = admitted
        self._first = frozenset((*admitted.answers, *admitted.commands))
        self._search = Search(book, lexicon, admitted)
        self._references = References(book, lexicon)

    def tokens(self, text: str) -> tuple[Token, ...]:
        names, naming = self._lexicon.name_words, "guests" in self._admitted.answers
        return tag(self._book, names, respell(self._book, names, split(text), typed=self._lexicon.typed, naming=naming))

    def parse(self, text: str) -> Utterance | None:
        """One with no moves is only a lead-in, such as "I said". None has no meaning here, and isn't plainly talk."""
        if len(text.split(None, MOST_WORDS)) > MOST_WORDS or not 0 < len(tokens := self.tokens(text)) <= 2 * MOST_WORDS:
            return None
        opener = self._search.opener(tokens)
        matcher = Matcher(self._book, self._lexicon, tokens)
        matches = self._search.cover(matcher, tokens, opener)
        around, meant = self._judged(tokens, matches)
        addressed = any("host" in token.tags for token in around.left_over)
        found = [match for match in meant if meant[match]]
        kept = self._without_fillers(found, around, opener)
        if opener and "self" in tokens[opener.start].tags:
            kept = _from_the_correction_on(kept, opener)
        choice, mends = MoveChooser(self._book, self._admitted, tokens), ""
        choice.explained.update(place for match in found if match not in kept for place in match.places)
        choice.explained.update(place for match in matches if match.draft.intent == "chat" for place in match.places)
        for match in kept:
            if not choice.moves:
                mends = self._mends(tokens, opener, match)
            draft = self._references.completed(match, tokens, choice.moves)
            if not mends and self._swaps_a_head(draft, choice.moves, kept):
                draft = replace(draft, intent=self._book.intents[draft.intent]["swapped-in"])
            if choice.moves or mends or not self._first.isdisjoint((match.draft.intent, draft.intent)):
                choice.add(match._replace(draft=draft))
        if not choice.moves:
            return self._without_a_move(tokens, around, bool(matches) and not kept, opener, addressed)
        account = LeftoverWords(self._book, self._lexicon, tokens, matcher.numbers, choice.moves)
        unplaced = account.unplaced(choice.explained, choice.lost)
        if any(match.draft.name for match in kept) and self._has_stranger(tokens, [tokens[at] for at in unplaced]):
            return None
        used = sum(len(match.places) for match in choice.moves)
        opening = sum("host" in token.tags for token in around.left_over) + (len(opener) if mends else 0)
        # "Six, not seven" may be the next guess, but "I said six, not seven" can't be.
        insists = mends == "i-said" and bool(opener) and "self" in tokens[opener.start].tags
        doubted = [match for match in kept if not (insists and match.section == "perhaps" and match.draft.cards)]
        strays = max(len(tokens) - used - opening, 0)
        moves = chaining.with_the_others([match.draft for match in choice.moves])
        moves = chaining.as_one_amendment(self._book, chaining.without_reasons(self._book, moves))
        moves = chaining.with_the_suits(self._book, moves, [match.draft for match in kept])
        return Utterance(
            moves=tuple(map(self._book.meaning_of, moves)),
            mends=mends,
            addressed=addressed,
            padding=strays + sum(_carriers(match, tokens) for match in choice.moves),
            strays=strays,
            oddities=sum(token.sort not in ("filler", "player") for token in around.left_over),
            usual=all(match.section == "say" for match in choice.moves),
            unsure=not addressed and any(meant[match] == MoveLikelihood.MAYBE for match in doubted),
            rivals=tuple(map(self._book.meaning_of, choice.rivals)),
            unplaced=_quoted(tokens, unplaced),
            placed=" ".join(_quoted(tokens, _around_the_moves(choice.moves, unplaced))),
            flaw=next((flaw for flaw in get_args(Flaw) for move in moves if flaw in move.all("flaw")), None),
            remakes=any("remaking" in token.tags for token in tokens[: choice.moves[0].start]),
            falters=any("faltering" in token.tags for token in tokens[: choice.moves[0].start]),
            orders=any("awarding" in token.tags for token in tokens),
            past=any("past" in token.tags for token in tokens),
            says_no=any("verdict" in token.tags for token in tokens),
            denied=self._denied(tokens),
            whose=self._references.whose(choice.moves[0], tokens),
            subject=self._references.subject(choice.moves[0], tokens),
        )

    def phrases_in(self, text: str) -> list[Found]:
        """What `parse` has to go by."""
        if len(text.split()) > MOST_WORDS or not (tokens := self.tokens(text)):
            return []
        book, matcher, found = self._book, Matcher(self._book, self._lexicon, tokens), []
        matches = self._search.cover(matcher, tokens, self._search.opener(tokens))
        meant = self._judged(tokens, matches)[1]
        for match in matches:
            intent, section = match.draft.intent, match.section
            templates = book.intents[intent][section]
            template = next(t for t in templates if matcher.fits(of_templates(book, intent, section, [t]), match))
            default = MoveLikelihood.YES if intent == "chat" else MoveLikelihood.NO
            found.append(
                Found(" ".join(_quoted(tokens, match.places)), intent, section, template, meant.get(match, default))
            )
        return found

    def _swaps_a_head(self, draft: Draft, earlier: list[Match], kept: list[Match]) -> bool:
        """Once the round is settled, the Dan of "not Ann, it was Dan" is added to those who matched."""
        entries = self._book.intents
        if "swapped-in" not in entries[draft.intent] or draft.intent in self._first.difference(
            self._admitted.tolerated
        ):
            return False
        amends = all("heads" in entries[match.draft.intent] for match in earlier)
        return amends and any("heads" in entries[match.draft.intent] for match in kept)

    def _denied(self, tokens: tuple[Token, ...]) -> Rank | None:
        words = [token for token in tokens if "article" not in token.tags]
        cards = (self._lexicon.card_named(after.key) for word, after in pairwise(words) if "contrast" in word.tags)
        return next((Rank[card[1].upper()] for card in cards if card and card[0] == "rank"), None)

    def _judged(
        self, tokens: tuple[Token, ...], matches: list[Match]
    ) -> tuple[PhraseContext, dict[Match, MoveLikelihood]]:
        """Once a phrase is found to be talk, its words count against the others."""
        moves = [match for match in matches if match.draft.intent != "chat"]
        if any(not match.doubt for match in moves):  # "Yeah, duh" names no guest.
            moves = [match for match in moves if not (match.doubt and match.draft.intent == "guests")]
        around = PhraseContext(self._book, tokens, moves)
        meant = {match: around.meant(match) for match in moves}
        if 0 < len(left := [match for match in moves if meant[match]]) < len(moves):
            around = PhraseContext(self._book, tokens, left)
            meant = {match: around.meant(match) for match in left}
        return around, meant

    def _mends(self, tokens: tuple[Token, ...], opener: range, match: Match) -> str:
        if match.draft.intent not in self._admitted.mends:
            return ""
        denies = match.draft.cards and any("denial" in tokens[place].tags for place in match.places)
        if denies and (match.section == "perhaps" or (opener and opener.start in match.places[1:])):
            return "i-said"  # "Seven, not eight."
        if not opener or match.start < opener.stop:
            return ""
        if "never-mends" in self._book.intents[match.draft.intent]:
            return ""
        if "apology" in tokens[opener.start].tags and any(
            t.sort == "player" for t in tokens[opener.stop : match.start]
        ):
            return ""  # "Sorry Bob, higher" is said to Bob.
        if tokens[opener.start].tags & {"i-said", "remaking"}:
            # Like "no", an apology may only be softening the answer that is due: "sorry, lower".
            return "no" if "apology" in tokens[opener.start].tags else "i-said"
        return "" if match.draft.intent == "no" else "no"

    def _without_fillers(self, matches: list[Match], around: PhraseContext, opener: range) -> list[Match]:
        """Beside another move, "yeah" or "hang on" is none, unless it answers a check or a guess just before it."""
        fillers = [around.is_filler(match) for match in matches]
        if all(fillers):
            return sorted(matches, key=lambda match: match.draft.intent in self._admitted.answers)[-1:]
        kept = []
        for place, match in enumerate(matches):
            if not fillers[place] or self._stands_alone(matches, place, opener):
                kept.append(match)
        return kept

    def _stands_alone(self, matches: list[Match], place: int, opener: range) -> bool:
        admitted, intent = self._admitted, matches[place].draft.intent
        before = matches[place - 1].draft if place else None
        after = matches[place + 1].draft if place + 1 < len(matches) else None
        if matches[place].start in opener or (matches[place].section == "typed" and after and after.card.known):
            return False
        if not before and intent in admitted.check:
            return bool(after and after.intent in admitted.then)
        if intent in admitted.then and "closes" in self._book.intents[intent]:
            return bool(before) and not after
        if intent not in admitted.then or not all(each.card.known for each in (before, after) if each):
            return False
        if intent == "no" and not before and after and (after.card.whole or after.intent == "shown"):
            return False  # The card says it all.
        # "Seven, no, eight" is a change of mind, but a whole card, a no and another card are a turn's end.
        if intent == "no" and before and after:
            return bool(before.card.whole)
        return bool(before) or intent in self._first

    def _has_stranger(self, tokens: tuple[Token, ...], left_over: list[Token]) -> bool:
        """Whether the line names somebody who isn't playing."""
        return self._lexicon.typed and any(
            token.sort == "content"
            and not self._book.is_ours(token.key)
            and (token.key in self._book.first_name_keys or (token.raw.istitle() and token is not tokens[0]))
            for token in left_over
        )

    def _without_a_move(
        self, tokens: tuple[Token, ...], around: PhraseContext, rejected: bool, opener: range, addressed: bool
    ) -> Utterance | None:
        if all(token.sort == "filler" for token in tokens) and (addressed or (opener and opener.stop == len(tokens))):
            mends = "" if not opener else "i-said" if "i-said" in tokens[opener.start].tags else "no"
            return Utterance((), mends, addressed or "self" in tokens[opener.start].tags)
        if addressed or _is_about_the_game(tokens):
            return Utterance((Unclear(),), addressed=addressed)
        if self._has_stranger(tokens, around.left_over) and not around.is_talk():
            return None
        if around.is_talk() or rejected or (self._lexicon.typed and len(tokens) >= SHORTEST_REMARK):
            return Utterance((Chat(),))
        return None


def _quoted(tokens: tuple[Token, ...], places: Iterable[int]) -> tuple[str, ...]:
    return tuple(word for place in places if (word := tokens[place].text.rstrip(".!?:")))


def _around_the_moves(moves: list[Match], unplaced: list[int]) -> list[int]:
    """From the first word of the moves to the last, but for what couldn't be placed."""
    return sorted(set(range(moves[0].start, moves[-1].end)).difference(unplaced))


def _from_the_correction_on(matches: list[Match], opener: range) -> list[Match]:
    """In "eight, I said eight" and "you misheard, I said eight", only the correction counts."""
    after = [match for match in matches if match.start >= opener.stop]
    before = [match.draft for match in matches if match.start < opener.stop]
    return after if after and all(each == after[0].draft or each.intent == "undo" for each in before) else matches


def _is_about_the_game(tokens: tuple[Token, ...]) -> bool:
    """Whether this is a question or a request with a word of the game in it, and little else."""
    tags = {tag for token in tokens for tag in token.tags}
    first = next((token for token in tokens if token.sort != "filler"), tokens[0])
    asks = not first.tags.isdisjoint({"asking", "inverting"}) or tokens[-1].raw.endswith("?")
    foreign = sum(token.sort == "content" and "topic" not in token.tags for token in tokens)
    return asks and "topic" in tags and "thing" not in tags and foreign <= 4


def _carriers(match: Match, tokens: tuple[Token, ...]) -> int:
    """How many words a phrase has beyond its values, or beyond the two that a plain command may take."""
    spoken = match.fixed - sum(not tokens[place].raw for place in match.places)
    return max(spoken - (0 if match.draft.values else 2), 0)
