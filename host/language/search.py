"""Which intents are looked for at each place in a line, and the phrases of theirs that cover it."""

from collections import Counter

from host.language.automaton import start_of
from host.language.choosing import AcceptedIntents
from host.language.lexicon import Lexicon
from host.language.matching import Match, Matcher
from host.language.phrasebook import Phrasebook
from host.language.tagging import Token


def _order(*groups: tuple[str, ...]) -> dict[str, int]:
    return {intent: place for place, intent in enumerate(dict.fromkeys(each for group in groups for each in group))}


class Search:
    def __init__(self, book: Phrasebook, lexicon: Lexicon, admitted: AcceptedIntents) -> None:
        self._book, self._admitted = book, admitted
        self._order = self._with_companions(_order(admitted.answers, admitted.commands, admitted.then, ("chat",)))
        self._mending_order = _order(admitted.mends, tuple(self._order))
        self._only_second = set(admitted.then).difference(admitted.answers, admitted.commands)
        fragments = (intent for intent, entry in book.intents.items() if "fragment" in entry)
        self._fragments = tuple(
            sorted(fragments, key=lambda name: "after" not in book.intents[name])
        )  # The narrower first.
        self._start = start_of(book, frozenset((*self._mending_order, *self._fragments)), typed=lexicon.typed)

    def _with_companions(self, order: dict[str, int]) -> dict[str, int]:
        """With the wordings that count only beside another move. Where cards are named in turn, they are cards."""
        entries = () if self._admitted.counts_repeats else self._book.intents.items()
        beside = (
            name for name, entry in entries if "beside" in entry and {entry["means"], *entry["beside"]} <= set(order)
        )
        return _order(tuple(order), tuple(beside))

    def cover(self, matcher: Matcher, tokens: tuple[Token, ...], opener: range) -> list[Match]:
        """What follows a ruling is searched again, since there a phrase may lean on the one before it."""
        order = [self._mending_order if opener and at >= opener.stop else self._order for at in range(len(tokens))]
        matches = matcher.cover(self._start, order)
        book = self._book
        while lonely := self._lonely(matches):  # What takes its place may be lonely too.
            first, last = (
                {name: at for name, at in each.items() if name not in lonely} for each in (order[0], order[-1])
            )
            order = [first if each is order[0] else last for each in order]
            matches = matcher.cover(self._start, order)
        if matches and not opener and matches[0].draft.intent in self._only_second:
            end = matches[0].end
            opening = {name: at for name, at in order[0].items() if name not in self._only_second}
            others = matcher.cover(self._start, reordered := [opening] * end + order[end:])
            if others and others[0].places == matches[0].places:  # "Ann drinks" with no card before it is a ruling.
                matches, order = others, reordered
        leans = (m for m in matches if book.intents[m.draft.intent].keys() & {"ruling", "each", "resized"})
        ruling = next(leans, None)
        if not ruling or all(token.sort == "filler" for token in tokens[ruling.end :]):
            return matches
        found = {book.intents[match.draft.intent].get("means", match.draft.intent) for match in matches}
        fragments = (each for each in self._fragments if not found.isdisjoint(book.intents[each].get("after", found)))
        going_on = _order(tuple(fragments), tuple(order[-1]))
        return matcher.cover(self._start, order[: ruling.end] + [going_on] * len(tokens), ruling.end)

    def _lonely(self, matches: list[Match]) -> set[str]:
        """The intents found here that lack the other move which they need: "Bob one" without "Cat two"."""
        entries = [self._book.intents[match.draft.intent] for match in matches]
        meant = Counter(entry.get("means", match.draft.intent) for match, entry in zip(matches, entries, strict=True))
        return {
            match.draft.intent
            for match, entry in zip(matches, entries, strict=True)
            if "beside" in entry and sum(meant[each] for each in entry["beside"]) <= (entry["means"] in entry["beside"])
        }

    def _says_no(self, token: Token) -> bool:
        """Where a dealer may be answering a guess, "nope" is that answer."""
        is_an_answer = "no" in (*self._admitted.answers, *self._admitted.then)
        return "no" in token.tags or ({"verdict", "retraction"} <= token.tags and not is_an_answer)

    def opener(self, tokens: tuple[Token, ...]) -> range:
        """Where the line says that it corrects the last move: an "I said" anywhere, or a "no" in front."""
        opener, in_front = range(0), True
        instead = any("replacing" in token.tags for token in tokens)
        for token in tokens if self._admitted.mends else ():
            if "i-said" in token.tags and (in_front or "self" in token.tags):
                opener = token.phrase
                if "self" in token.tags:
                    break
            elif in_front and ((self._says_no(token) and not opener) or ("remaking" in token.tags and instead)):
                opener = token.phrase
            in_front = in_front and token.sort == "filler"
        return opener
