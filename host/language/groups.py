"""Several players where a template has one: "Bob and Cat", "everyone", "everyone but Cat" or "they"."""

from collections.abc import Iterator
from typing import NamedTuple

from host.engine.seats import MOST
from host.language.draft import Values
from host.language.lexicon import LONGEST_JOINT, Fill, Lexicon
from host.language.tagging import Token

THEM, EVERYONE, OTHERS = ("pronoun", "them"), ("pronoun", "everyone"), ("pronoun", "others")


class Group(NamedTuple):
    end: int
    values: Values
    joined: bool = True  # By more than commas, which might as well set off the name of whoever is spoken to.


class Groups:
    """The groups of one line."""

    def __init__(self, lexicon: Lexicon, tokens: tuple[Token, ...]) -> None:
        self._lexicon, self._tokens = lexicon, tokens
        self._fills: dict[tuple[str, int], Fill | None] = {}
        self._first_name = next((at for at, token in enumerate(tokens) if "player" in token.tags), len(tokens))

    def _longest(self, slot: str, start: int) -> Fill | None:
        if (slot, start) not in self._fills:
            fills = self._lexicon.fill(slot, self._tokens, start) if start < len(self._tokens) else ()
            self._fills[slot, start] = max(fills, default=None)
        return self._fills[slot, start]

    def starting_at(self, start: int) -> list[Group]:
        """Shortest first. A list may stop early, since its last names may be the subject of the next phrase."""
        crowd = self._longest("crowd", start)
        if not crowd:
            found = list(self._lists(start))
            return [each for group in found[1:] for each in self._with_both(group)]
        if crowd.values[0] == ("pronoun", "who"):
            return [Group(crowd.end, (THEM,))] if start and "player" in self._tokens[start - 1].tags else []
        if crowd.values[0] == THEM:
            return [Group(crowd.end, crowd.values)] if self._first_name < start else []
        found = [Group(crowd.end, crowd.values)]
        if crowd.values[0] == ("pronoun", "all"):
            found, crowd = [], crowd._replace(values=(EVERYONE,))
        if but := self._longest("excepting", crowd.end):
            spared = self._lists(self._past_fillers(but.end))
            found += [Group(each.end, crowd.values + excepted(each.values)) for each in spared]
        return [each for group in found for each in self._with_both(group)]

    def _past_fillers(self, place: int) -> int:
        last = min(place + LONGEST_JOINT, len(self._tokens))
        return next((at for at in range(place, last) if self._tokens[at].sort != "filler"), place)

    def _with_both(self, group: Group) -> list[Group]:
        """The "both" of "give Bob and Cat both a sip" is no amount, but an "all" may be the start of "all in"."""
        if not (word := self._longest("together", group.end)):
            return [group]
        longer = Group(word.end, group.values)
        return [longer] if word.values[0][1] == "both" else [group, longer]

    def _lists(self, start: int) -> Iterator[Group]:
        if not (item := self._longest("name", start)):
            return
        group = Group(item.end, item.values, joined=False)
        for _ in range(MOST):
            yield group
            if not (longer := self._one_more(group)):
                return
            group = longer

    def _one_more(self, group: Group) -> Group | None:
        tags = set[str]()
        for place in range(group.end, min(group.end + LONGEST_JOINT + 1, len(self._tokens))):
            token = self._tokens[place]
            if item := self._longest("name", place):
                if "pronoun" in (item.values[0][0], group.values[-1][0]) and "list" not in tags:
                    return None
                if "correction" in tags and "list" not in tags:  # "Give Ann, no, Bob two sips."
                    return Group(item.end, group.values[:-1] + item.values)
                return Group(item.end, group.values + item.values, group.joined or "list" in tags)
            if "break" in token.tags or ("list" not in token.tags and token.sort != "filler"):
                return None
            tags |= token.tags
        return None


def excepted(values: Values) -> Values:
    """A pronoun stays one, for the dialogue to ask about."""
    return tuple(("except" if slot == "name" else slot, value) for slot, value in values)
