"""Whether a phrase that was found in a line is meant as a move, by the words that are left around it."""

from collections import Counter
from enum import IntEnum

from host.language.lexicon import LOWER_CASE
from host.language.matching import Match
from host.language.phrasebook import Phrasebook
from host.language.tagging import CUES, Token


class Meant(IntEnum):
    NO = 0
    MAYBE = 1
    YES = 2


class Surroundings:
    def __init__(self, book: Phrasebook, tokens: tuple[Token, ...], matches: list[Match]) -> None:
        self._book = book
        self._tokens = tokens
        self._used = {place for match in matches for place in match.places}
        self.left_over = [token for place, token in enumerate(tokens) if place not in self._used]
        self._sorts = Counter(token.sort for token in self.left_over)
        self._by_clause: dict[int, Counter[str]] = {token.clause: Counter() for token in tokens}
        speaking_of_self = set()
        for place, token in enumerate(tokens):
            if "self" in token.tags:
                speaking_of_self.add(token.clause)
                self._by_clause[token.clause]["self"] += 1
            if place in self._used:
                continue
            cues = token.tags & CUES if token.sort == "cue" else frozenset()
            if token.clause in speaking_of_self:
                cues -= {"advice"}  # "Say seven" is advice, and "I'd say seven" is a guess.
            self._by_clause[token.clause].update((token.sort, *cues, *(token.tags & {"thing"})))
            if "inverting" in token.tags and (not place or tokens[place - 1].clause != token.clause):
                self._by_clause[token.clause]["inverting"] += 1
        reactions = (
            place for place, token in enumerate(tokens) if "reaction" in token.tags and place not in self._used
        )
        self._last_reaction = max(reactions, default=-1)
        self._whole_line: Counter[str] = Counter()
        for counts in self._by_clause.values():
            self._whole_line.update(counts)

    def is_talk(self) -> bool:
        return bool(self._sorts["cue"]) or self._sorts["filler"] == len(self._tokens)

    def is_filler(self, match: Match) -> bool:
        """Whether its words also stand around other moves, like the "yeah" of "yeah, higher"."""
        words = [self._tokens[place] for place in match.places]
        if match.fixed:
            return all(token.sort == "filler" for token in words)
        return not match.meaning.one("option") and all(token.sort in ("filler", "light", "cue") for token in words)

    def meant(self, match: Match) -> Meant:
        near: Counter[str] = Counter()
        for clause in {self._tokens[place].clause for place in range(match.start, match.end)}:
            near.update(self._by_clause[clause])
        far = self._whole_line - near
        telling = sum(self._tells(self._tokens[place], match) for place in match.places)
        if match.section == "typed" and len(match.places) == 1 and (near["light"] or near["content"] or near["cue"]):
            return Meant.NO
        if "asks" in self._book.intents[match.meaning.intent]:
            meant = _question(telling, near, far)
        elif self._is_counted(match) or self._is_reacted_to(match) or _is_cued(match, telling, near):
            meant = Meant.NO
        else:
            meant = _answer(match, telling, near, far)
            if self._runs_on(match) and telling < 2:
                meant = Meant.MAYBE if meant == Meant.YES else Meant.NO
        sure_of_a_name = match.section in ("say", "typed") and match.meaning.intent != "guests" and not self.left_over
        if match.doubt == LOWER_CASE and not sure_of_a_name:  # As in "I'm starving".
            return min(meant, Meant.MAYBE)
        return meant

    def _tells(self, token: Token, match: Match) -> bool:
        """Whether this word of a match is one that talk seldom has."""
        if token.sort == "player":
            return bool(match.fixed)
        return token.sort == "content" and "weak" not in token.tags

    def _neighbour(self, place: int, of: int) -> Token | None:
        """The word at this place, if it is left over and in the same clause."""
        if 0 <= place < len(self._tokens) and place not in self._used:
            return self._tokens[place] if self._tokens[place].clause == self._tokens[of].clause else None
        return None

    def _is_reacted_to(self, match: Match) -> bool:
        """As in "a five, I knew it"."""
        return bool(match.meaning.cards) and self._last_reaction >= match.end

    def _runs_on(self, match: Match) -> bool:
        """As in "lower back" or "queen bee", where it is the start of something else."""
        after = self._neighbour(match.end, match.end - 1)
        return bool(after and after.sort == "content")

    def _is_counted(self, match: Match) -> bool:
        """As in "seven beers", "two of them" or "at nine"."""
        if len(match.meaning.values) != 1 or match.meaning.values[0][0] not in ("rank", "number"):
            return False
        before, after = self._neighbour(match.start - 1, match.start), self._neighbour(match.end, match.end - 1)
        if before and "counting" in before.tags and not match.fixed:
            return True
        return bool(
            after and (after.tags & {"counted", "thing"} or (after.sort == "content" and after.key.endswith("s")))
        )


def _is_cued(match: Match, telling: int, near: Counter[str]) -> bool:
    if near["denial"] or near["asking"] or near["idiom"]:
        return True
    if near["inverting"] and match.meaning.name and not match.fixed > 2:
        return True  # "Is Bob leaving?" asks, and doesn't tell.
    of_cards = any(slot in ("rank", "suit") for slot, _ in match.meaning.values)
    return bool(near["advice"] or near["memory"] or near["reaction"] or near["others"]) and (of_cards or telling < 2)


def _question(telling: int, near: Counter[str], far: Counter[str]) -> Meant:
    """Answering a question changes nothing, so it is given the benefit of the doubt."""
    if not telling:
        return Meant.NO if near["content"] or near["others"] or near["player"] or far["content"] > 1 else Meant.YES
    return Meant.YES if near["content"] < telling + 1 and not near["thing"] else Meant.NO


def _answer(match: Match, telling: int, near: Counter[str], far: Counter[str]) -> Meant:
    strange = near["content"]
    if (near["thing"] and telling < 3) or (far["thing"] and (far["asking"] or not telling)):
        return Meant.NO
    if not telling:  # Such words as "yeah", "down" or a name are everywhere, so they need a clause to themselves.
        if strange:
            return Meant.NO
        # A name in front of a remark is more likely who the remark is for.
        allowed = 2 if match.fixed else 0
        elsewhere = far["content"] + (0 if match.fixed else far["asking"] + far["idiom"] + far["inverting"])
        return Meant.YES if elsewhere <= allowed else Meant.MAYBE if elsewhere == allowed + 1 else Meant.NO
    allowed = telling - 1 + bool(near["self"] or match.fixed > 1 or not match.fixed)
    if strange > allowed + 1:
        return Meant.NO
    return Meant.YES if strange <= allowed else Meant.MAYBE
