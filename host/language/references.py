"""Whom a phrase is about, where the name stands somewhere else in the line."""

from dataclasses import replace

from host.language.draft import Draft, Values
from host.language.groups import EVERYONE, THEM, excepted
from host.language.lexicon import Lexicon
from host.language.matching import Match
from host.language.phrasebook import Phrasebook
from host.language.slots import WHO
from host.language.tagging import Token

ME = ("pronoun", "me")


def _just_introduced(tokens: tuple[Token, ...], earlier: list[Match]) -> str | None:
    """The Ann of "I'm Ann and I'm not drinking"."""
    if not earlier or earlier[-1].draft.intent != "guests" or "self" not in tokens[earlier[-1].start].tags:
        return None
    names = earlier[-1].draft.newcomers
    return names[0] if len(names) == 1 else None


class References:
    def __init__(self, book: Phrasebook, lexicon: Lexicon) -> None:
        self._book, self._lexicon = book, lexicon

    def completed(self, match: Match, tokens: tuple[Token, ...], earlier: list[Match]) -> Draft:
        """With whoever was named before it: the "him" of "Bob's asleep, skip him", or in "Eve fancies a bet"."""
        intent = self._book.intents[match.draft.intent]
        draft = match.draft
        if "fragment" not in intent:
            draft = replace(draft, intent=intent.get("means", draft.intent))
        if "spares" in intent:
            return replace(draft, values=(EVERYONE, *excepted(draft.values)))
        if ME in draft.values and (speaker := _just_introduced(tokens, earlier)):
            return replace(draft, values=tuple(("name", speaker) if each == ME else each for each in draft.values))
        if THEM in draft.values:
            places = range(match.start)
        elif "owned" in intent and not draft.name and not draft.one("pronoun"):
            places = range(
                next(at for at, t in enumerate(tokens) if t.clause == tokens[match.start].clause), match.start
            )
        else:
            return draft
        named = self._last_named(tokens, places, earlier)
        # In the pronoun's place, since "Dan drinks for her" isn't "she drinks for Dan".
        place, others = draft.values.index(THEM) if THEM in draft.values else 0, [v for v in draft.values if v != THEM]
        return replace(draft, values=(*others[:place], *named, *others[place:])) if named else draft

    def _last_named(self, tokens: tuple[Token, ...], places: range, earlier: list[Match]) -> Values:
        """The people of the move before, or else the last names in these places."""
        last = next((place for place in reversed(places) if tokens[place].sort == "player"), -1)
        if earlier and earlier[-1].end > max(last, places.start):
            values = earlier[-1].draft.values
            if newcomers := tuple(("name", value) for slot, value in values if slot == "guest"):
                return newcomers
            if spared := tuple(("name", value) for slot, value in values if slot == "except"):
                return spared
            if named := tuple(value for value in values if value[0] in WHO):
                return named
        if last < 0:
            return ()
        lists = self._lexicon.longest_list("name", tokens[: last + 1])
        return next((each.values for each in lists[places.start :] if each and each.end > last), ())

    def subject(self, move: Match, tokens: tuple[Token, ...]) -> str | None:
        if move.draft.name or tokens[move.start].sort != "player":
            return None
        return next((fill.values[0][1] for fill in self._lexicon.fill("name", tokens, move.start)), None)

    def whose(self, move: Match, tokens: tuple[Token, ...]) -> str | None:
        """The subject of the clause in which a card is named: "Dan says seven"."""
        if not move.draft.values or move.draft.name or self._book.is_ruling(move.draft.intent):
            return None
        before = [at for at in range(move.start) if tokens[at].clause == tokens[move.start].clause]
        for place in before[-4:]:
            verb = tokens[place + 1]
            if tokens[place].sort == "player" and place + 1 < move.start and ("reporting" in verb.tags or not verb.raw):
                return next((fill.values[0][1] for fill in self._lexicon.fill("name", tokens, place)), None)
        return None
