"""The words that a reading leaves unexplained: names, numbers, cards and negations that are in none of its moves.

What is left over is taken a stretch at a time. A stretch is explained if it repeats the moves, denies something else,
calls to somebody, or is plainly talk. Beside a ruling the bar is higher than beside a guess, which the whole table
talks around.
"""

from collections.abc import Iterator, Sequence
from itertools import groupby

from host.engine.cards import Rank
from host.language.lexicon import Lexicon
from host.language.matching import Match
from host.language.phrasebook import Phrasebook
from host.language.tagging import Token

_TALK = frozenset({"thing", "idiom", "memory", "reaction", "wishing", "asking"})
_NUMBERED = {str(rank): rank.value for rank in Rank if rank <= Rank.TEN}
Value = tuple[str, str]


class LeftoverWords:
    def __init__(
        self, book: Phrasebook, lexicon: Lexicon, tokens: tuple[Token, ...], numbers: list[range], moves: list[Match]
    ) -> None:
        self._book, self._lexicon, self._tokens, self._moves = book, lexicon, tokens, moves
        self._numbers = {place: span for span in numbers for place in span}
        self._said = {_plain(value) for move in moves for value in move.draft.values}
        self._ruling = any(book.is_ruling(move.draft.intent) for move in moves)
        self._strict = self._ruling or any("counts-heads" in book.intents[move.draft.intent] for move in moves)
        self._clauses = {tokens[place].clause for move in moves for place in move.places}
        self._reasons = {token.clause for token in tokens if "reason" in token.tags}

    def unplaced(self, explained: set[int], lost: set[int]) -> list[int]:
        """`explained` are the places of phrases that were corrected or repeated, and `lost` of those that weren't."""
        found: list[int] = []
        for stretch in self._stretches(explained):
            if not lost.isdisjoint(stretch) or self._is_open(stretch):
                found += self._trimmed(stretch)
        return found

    def _stretches(self, explained: set[int]) -> Iterator[list[int]]:
        used = explained.union(*(move.places for move in self._moves))
        places = range(len(self._tokens))
        for (is_used, _), run in groupby(places, lambda place: (place in used, self._tokens[place].clause)):
            if not is_used:
                yield list(run)

    def _trimmed(self, stretch: list[int]) -> list[int]:
        words = [at for at in stretch if self._tokens[at].sort != "filler" or "player" in self._tokens[at].tags]
        return list(range(words[0], words[-1] + 1)) if words else stretch

    def _value(self, place: int) -> Value | None:
        """The name, number or card that this word is, if it is one."""
        token = self._tokens[place]
        if "player" in token.tags and (token.sort == "player" or token.raw.istitle()):
            return "name", next((fill.values[0][1] for fill in self._lexicon.fill("name", self._tokens, place)), "")
        if "whole-table" in token.tags and self._strict:
            return "name", ""
        if len(token.phrase) > 1 or not token.raw:
            return None
        if place in self._numbers and (token.sort == "content" or self._is_an_amount(place)):
            fills = self._lexicon.fill("number", self._tokens, self._numbers[place].start)
            return "number", next((fill.values[0][1] for fill in fills), "")
        if token.sort != "content":
            return None
        if card := self._lexicon.card_named(token.key):
            return _plain(card)
        return ("name", token.raw.title()) if self._ruling and self._is_a_stranger(place) else None

    def _is_a_stranger(self, place: int) -> bool:
        """A first name, a word with a capital in mid-sentence, or one in a script that has no capitals."""
        token = self._tokens[place]
        opens = not place or self._tokens[place - 1].text.endswith((".", "!", "?"))
        named = (
            token.key in self._book.first_name_keys or (token.raw.istitle() and not opens) or not token.key.isascii()
        )
        return named and not self._book.is_vocabulary(token.key)

    def _is_an_amount(self, place: int) -> bool:
        """Unlike the "one" of "the last one"."""
        before, after = self._tokens[max(place - 1, 0)], self._tokens[min(place + 1, len(self._tokens) - 1)]
        return len(self._numbers[place]) > 1 or (self._ruling and ("player" in before.tags or "unit" in after.tags))

    def _is_open(self, stretch: list[int]) -> bool:
        words = [self._tokens[place] for place in stretch]
        tags = {tag for word in words for tag in word.tags}
        if "reason" in tags or (words[0].clause in self._reasons and words[0].clause not in self._clauses):
            return False
        values = {place: value for place in stretch if (value := self._value(place))}
        fresh = {place: value for place, value in values.items() if value not in self._said}
        content = [self._tokens[at] for at in stretch if self._tokens[at].sort == "content" and at not in values]
        beside = words[0].clause in self._clauses
        if self._is_tied_on(stretch, bool(content or fresh)) or ("qualifying" in tags and self._ruling and beside):
            return True
        if (
            "lessening" in tags
            and beside
            and any("adds" in self._entry(move) and move.section == "keywords" for move in self._moves)
        ):
            return True
        orders = "ordering" in tags and "memory" not in tags and "thing" not in tags
        if orders and any(move.draft.newcomers for move in self._moves):
            return True  # It is about somebody who has no seat yet: "Ann and Bob, and Bob's driving".
        if "conditional" in tags and self._ruling:
            return True
        if tags & _TALK and not (fresh and ((beside and (self._strict or orders)) or (orders and self._ruling))):
            return False
        if self._is_spoken_to(stretch, fresh) or ("unchanged" in tags and not self._is_of_everyone):
            return False
        if "qualifying" in tags or ("excluding" in tags and self._strict and (self._ruling or values or beside)):
            return True
        if "denial" in tags:
            return self._denies_too_much(stretch, values, fresh, content)
        if not fresh:
            return self._breaks_off(stretch)
        names = [place for place, (sort, _) in fresh.items() if sort == "name"]
        if len(names) == len(fresh) and not content and tags & {"hailing", "apology", "reporting"}:
            return any(move.draft.values and "counts-heads" in self._entry(move) for move in self._moves)
        if self._strict:
            return True
        if (names and beside and orders) or any(self._book.is_of_the_game(word.key) for word in content):
            return True
        if content:  # A remark, in words that mean nothing to the host.
            return False
        if len(names) == len(fresh):  # Whoever is spoken to, unless a name is what was asked for.
            return any(move.draft.name for move in self._moves) and all(w.sort != "light" for w in words)
        return not (tags & {"counting", "counted", "advice", "others"})

    @property
    def _is_of_everyone(self) -> bool:
        return ("pronoun", "everyone") in self._said or any(move.draft.intent == "everyone" for move in self._moves)

    def _is_spoken_to(self, stretch: list[int], fresh: dict[int, Value]) -> bool:
        """Like the Ann of "Ann, give Tom three sips", who can't be a part of what follows."""
        words, first = [at for at in stretch if self._tokens[at].sort != "filler"], self._moves[0]
        alone = len(words) == 1 and fresh.get(words[0], ("", ""))[0] == "name" and stretch[-1] < first.start
        alone = alone and sum(token.sort != "filler" for token in self._tokens[: first.start]) == 1
        opening = self._tokens[first.start]
        joined = "list" in self._tokens[stretch[-1]].tags or "correction" in self._tokens[first.start - 1].tags
        is_an_order = bool(first.draft.name) and "player" not in opening.tags and "subject" not in opening.tags
        return alone and self._ruling and is_an_order and not joined and first.start not in self._numbers

    def _entry(self, move: Match) -> dict[str, object]:
        return self._book.intents[move.draft.intent]

    def _is_tied_on(self, stretch: list[int], says_something: bool) -> bool:
        """Whether it is the other half of an order: the "and ..." after a ruling, or more of a newcomer's name."""
        first, last = self._tokens[stretch[0]], self._tokens[stretch[-1]]
        for move in self._moves:
            if not (says_something and self._book.is_ruling(move.draft.intent)):
                continue
            if move.end == stretch[0] and "list" in first.tags:
                return all(self._tokens[place].tags.isdisjoint(_TALK | {"subject"}) for place in stretch)
            if move.start == stretch[-1] + 1 and "list" in last.tags and len(stretch) > 1:
                before = self._tokens[stretch[-2]]
                return before.sort == "content" and not self._book.is_vocabulary(before.key) and len(stretch) <= 3
            if move.end == stretch[0] and move.draft.values[-1:] and move.draft.values[-1][0] == "guest":
                return first.sort == "content" and first.clause == self._tokens[move.end - 1].clause
        return False

    def _denies_too_much(
        self, stretch: list[int], values: dict[int, Value], fresh: dict[int, Value], content: Sequence[Token]
    ) -> bool:
        """The moves stand after "not an eight" or "Cat isn't", and are taken back by "no he's not"."""
        words = [place for place in stretch if self._tokens[place].sort != "filler"]
        denial = next(place for place in words if "denial" in self._tokens[place].tags)
        ends_there = all("denial" in self._tokens[place].tags for place in words if place > denial)
        if not fresh:
            follows = stretch[0] >= self._moves[-1].end and not content
            return follows and (ends_there or (self._strict and bool(values)))
        corrects = stretch[0] >= self._moves[-1].end and any(
            "retraction" in t.tags for t in self._tokens[self._moves[-1].end : denial]
        )
        if (self._is_of_everyone or (corrects and min(fresh) < denial)) and any(
            sort == "name" for sort, _ in fresh.values()
        ):
            return True
        if min(fresh) > denial or ends_there:
            return False
        return self._ruling or any(self._book.is_of_the_game(word.key) for word in content)

    def _breaks_off(self, stretch: list[int]) -> bool:
        """Whether the line ends on taking itself back: "give Bob two, actually no"."""
        if stretch[-1] + 1 < len(self._tokens) or self._tokens[-1].raw.endswith("?"):
            return False
        tail = self._tokens[self._moves[-1].end :]
        if not (self._strict or self._moves[-1].draft.cards) or any(word.sort != "filler" for word in tail):
            return False
        return any("retraction" in word.tags for word in tail) and not any("groan" in word.tags for word in tail)


def _plain(value: Value) -> Value:
    """A bet's suit is a suit, a newcomer's name a name, and a seven a seven whether it is a card or an amount."""
    slot, text = value
    if slot == "rank" and text in _NUMBERED:
        return "number", str(_NUMBERED[text])
    if slot == "guest":
        return "name", text.title()
    return {"bet": "suit", "except": "name"}.get(slot, slot), text
