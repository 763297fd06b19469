"""Whether a phrase that was found in a line is meant as a move, by the words that are left around it."""

from collections import Counter
from enum import IntEnum

from host.language.matching import Match
from host.language.phrasebook import Phrasebook
from host.language.pronunciation import in_dictionary
from host.language.tagging import CUES, Token

NEARBY = 4  # Words on either side of a phrase that can change its sense.
_COUNTED_TAGS = frozenset({"thing", "hailing", "hedging"})


class MoveLikelihood(IntEnum):
    NO = 0
    MAYBE = 1
    YES = 2


def _lowered(doubts: int) -> MoveLikelihood:
    """One doubt earns a check, and two make it talk."""
    return MoveLikelihood(max(MoveLikelihood.YES - doubts, MoveLikelihood.NO))


class PhraseContext:
    def __init__(self, book: Phrasebook, tokens: tuple[Token, ...], matches: list[Match]) -> None:
        self._book = book
        self._tokens = tokens
        self._used = {place for match in matches for place in match.places}
        unused = {place: token for place, token in enumerate(tokens) if place not in self._used}
        self.left_over = list(unused.values())
        self._last_reaction = max((place for place, token in unused.items() if "reaction" in token.tags), default=-1)
        self._by_clause: dict[int, Counter[str]] = {token.clause: Counter() for token in tokens}
        for token in tokens:
            self._by_clause[token.clause]["self"] += "self" in token.tags
        for place, token in unused.items():
            counts = self._by_clause[token.clause]
            cues = token.tags & CUES if token.sort == "cue" else frozenset()
            if counts["self"]:
                cues -= {"advice"}  # "Say seven" is advice, and "I'd say seven" is a guess.
            counts.update((token.sort, *cues, *(token.tags & _COUNTED_TAGS)))
            counts["inverting"] += "inverting" in token.tags and (not place or tokens[place - 1].clause != token.clause)
        self._whole_line: Counter[str] = Counter()
        for counts in self._by_clause.values():
            self._whole_line.update(counts)
        self._reasons: Counter[str] = Counter()
        reasons = {token.clause for token in tokens if "reason" in token.tags}
        for clause in reasons.difference(tokens[place].clause for place in self._used):
            self._reasons.update(self._by_clause[clause])

    def is_talk(self) -> bool:
        return bool(self._whole_line["cue"]) or self._whole_line["filler"] == len(self._tokens)

    def is_filler(self, match: Match) -> bool:
        """Whether its words also stand around other moves, like the "yeah" of "yeah, higher"."""
        words = [self._tokens[place] for place in match.places]
        if match.fixed:
            return all(token.sort == "filler" for token in words)
        return not match.draft.one("option") and all(token.sort in ("filler", "light", "cue") for token in words)

    def _run(self, edge: int, step: int, most: int = NEARBY) -> list[int]:
        """The places of the unused words that run on from this one in its clause, nearest first."""
        places: list[int] = []
        for place in range(edge + step, edge + step * (most + 1), step):
            if not 0 <= place < len(self._tokens) or place in self._used:
                break
            if self._tokens[place].clause != self._tokens[edge].clause:
                break
            places.append(place)
        return places

    def _beside(self, edge: int, step: int) -> list[Token]:
        return [self._tokens[place] for place in self._run(edge, step) if self._tokens[place].sort != "filler"]

    def meant(self, match: Match) -> MoveLikelihood:
        near: Counter[str] = Counter()
        for clause in {self._tokens[place].clause for place in range(match.start, match.end)}:
            near.update(self._by_clause[clause])
        # A reason tacked on says nothing against the answer: "five, because it's my birthday".
        far, intent = self._whole_line - near - self._reasons, match.draft.intent
        telling = sum(_tells(self._tokens[place], match) for place in match.places)
        if match.section == "typed" and len(match.places) == 1 and (near["light"] or near["content"] or near["cue"]):
            return MoveLikelihood.NO
        if self._book.intents[intent].keys() & {"fragment", "beside"}:
            return (
                MoveLikelihood.NO if near["denial"] or near["asking"] or self._is_counted(match) else MoveLikelihood.YES
            )
        if "asks" in self._book.intents[intent]:
            alone = not (near["content"] or near["light"] or near["player"]) and len(match.places) > 2
            return (
                MoveLikelihood.YES
                if alone and "asking" in self._tokens[match.start].tags
                else _question(telling, near, far)
            )
        if "interjection" in self._book.intents[intent] and not telling and (far["asking"] or far["inverting"]):
            return MoveLikelihood.NO  # "Hang on, what's that?"
        if self._is_counted(match) or self._is_cued(match, telling, near):
            return MoveLikelihood.NO
        slight = not telling and len(match.places) < 3  # A longer phrase of common words is as good as a rare word.
        if (near["thing"] and telling < 3) or (far["thing"] and (far["asking"] or slight)):
            return MoveLikelihood.NO
        lead, tail = self._beside(match.start, -1), self._beside(match.end - 1, 1)
        if self._book.is_ruling(intent):
            if tail and "unchanged" in tail[0].tags:
                return MoveLikelihood.NO  # "Leave Bob alone."
            tail = [token for token in tail if token.tags.isdisjoint({"unit", "timing"})]
        if len(tail) == 1 and tail[0].tags & {"trailing", "list", "either"}:
            tail = []
        if intent in self._book.commands:
            doubts = self._of_a_command(match, telling, near, tail) + self._has_an_unknown_verb(match)
        elif not telling:
            doubts = self._of_common_words(match, near, far, lead, tail)
        else:
            doubts = self._of_an_answer(match, telling, near, lead, tail)
        if not (match.draft.values or intent in self._book.commands or self.is_filler(match)):
            # Whoever holds the card knows the answer, so "probably higher" comes from somebody else.
            doubts += bool((near["hedging"] and telling) or (self.left_over and self._tokens[-1].raw.endswith("?")))
        return _lowered(doubts + (self._doubts_a_name(match) or match.section == "perhaps"))

    def _is_counted(self, match: Match) -> bool:
        """As in "seven beers", "two of them" or "at number nine"."""
        after = [self._tokens[place] for place in self._run(match.end - 1, 1, 1)]
        last = self._tokens[match.end - 1].key
        if len(match.draft.values) > 1 and match.draft.number and (last.isdecimal() or last in self._book.number_words):
            # "Cat has three brothers."
            return any(word.sort == "content" and not self._book.is_of_the_game(word.key) for word in after)
        if len(match.draft.values) != 1 or match.draft.values[0][0] not in ("rank", "number"):
            return False
        lead = [token for token in self._beside(match.end - 1, -1) if "numbering" not in token.tags]
        if lead and "counting" in lead[0].tags:
            return True
        tail = [self._tokens[place] for place in self._run(match.end - 1, 1, 1)]
        return any(
            after.tags & {"counted", "thing"} or (after.sort == "content" and after.key[-1] == "s") for after in tail
        )

    def _is_cued(self, match: Match, telling: int, near: Counter[str]) -> bool:
        draft = match.draft
        if near["denial"] or near["asking"] or near["idiom"]:
            return True
        if near["wishing"] and "hoped" not in self._book.intents[draft.intent]:
            return True
        # "Is Bob leaving?" and "is it higher?" ask, and don't tell.
        states = draft.name or not (draft.values or draft.intent in self._book.commands)
        if near["inverting"] and states and (match.fixed <= 2 or not draft.name):
            return True
        of_cards = any(slot in ("rank", "suit", "bet") for slot, _ in draft.values)
        if of_cards and self._last_reaction >= match.end:  # "A five, I knew it."
            return True
        return any(near[cue] for cue in ("advice", "memory", "reaction", "others")) and (of_cards or telling < 2)

    def _of_a_command(self, match: Match, telling: int, near: Counter[str], tail: list[Token]) -> int:
        """A command is a whole sentence, so one that goes on is about something else: "hang on to your drink"."""
        if self._whole_line["player"] and not match.draft.values and self._book.is_checked(match.draft.intent):
            return 2  # "Speak up, Tom."
        return (
            max(near["content"] - (telling > 1) - (telling > 3), 0)
            + _goes_on(tail)
            + (len(tail) > (telling > 1) + 2 * (len(match.draft.values) > 1))
        )

    def _has_an_unknown_verb(self, match: Match) -> bool:
        """Sips are added by "Bob, ten sips", but perhaps not by "Bob hates ten sips"."""
        if "adds" not in self._book.intents[match.draft.intent] or self._tokens[match.start].sort != "player":
            return False
        skipped = (self._tokens[at] for at in range(match.start, match.end) if at not in self._used)
        return match.fixed == 1 and any(token.sort != "filler" for token in skipped)

    def _of_common_words(
        self, match: Match, near: Counter[str], far: Counter[str], lead: list[Token], tail: list[Token]
    ) -> int:
        """Such words as "yeah", "down" or a name are everywhere, so they need a clause to themselves."""
        if tail and "reporting" in tail[0].tags:  # "Cat reckons it's a jack."
            return 2
        if near["content"]:
            return 1 if near["content"] == 1 and near["self"] and not match.fixed and not tail else 2
        if not match.fixed:  # A name beside a remark is more likely who the remark is for.
            remark = far["content"] + far["asking"] + far["idiom"] + far["inverting"]
            return remark + 2 * (near["hailing"] > 0 and bool(match.draft.name)) + (len(tail) > 2)
        if self.is_filler(match):
            return max(far["content"] - 2, 0) + 2 * bool(far["asking"] and far["light"]) + (near["light"] > 1)
        intended = near["self"] and lead and lead[0].key != self._book.endings["m"]  # "I'll pass", but not "I'm up".
        leaning = 0 if match.draft.values or match.fixed > 1 or intended else min(near["light"], 2)
        return max(far["content"] - 2, 0) + leaning + (len(tail) > 1 and not match.draft.values)

    def _of_an_answer(
        self, match: Match, telling: int, near: Counter[str], lead: list[Token], tail: list[Token]
    ) -> int:
        """A verb that we lack is forgiven in "I sense a seven", and not in "chapter nine" or "lower back"."""
        introduced = match.fixed > 0 and bool(match.draft.values)
        forgiven = telling - 1 + bool((near["self"] and introduced) or match.fixed > 1 + introduced)
        doubts = max(near["content"] - forgiven, 0)
        if telling > 1:
            return doubts
        # A card ends its clause. With more behind it, it is the subject of a remark: "a king would be nice".
        goes_on = bool(tail) and tail[0].sort != "player" if match.draft.cards else _goes_on(tail)
        return doubts + goes_on + bool(near["player"] and introduced and len(lead) > 2)

    def _doubts_a_name(self, match: Match) -> bool:
        """Typed in lower case, a word that is no known name may be anything: "I'm starving"."""
        if not match.doubt:
            return False
        words = " ".join(match.draft.all("guest")).lower().split()
        announced = match.section in ("say", "typed") and match.draft.intent != "guests" and not self.left_over
        return not announced or any(map(in_dictionary, words))


def _tells(token: Token, match: Match) -> bool:
    """Whether this word of a match is one that talk seldom has."""
    if token.sort == "player":
        return bool(match.fixed)
    return token.sort == "content" and "weak" not in token.tags


def _goes_on(tail: list[Token]) -> bool:
    return bool(tail) and (tail[0].sort == "content" or any("pointing" in token.tags for token in tail))


def _question(telling: int, near: Counter[str], far: Counter[str]) -> MoveLikelihood:
    """Answering a question changes nothing, so it is given the benefit of the doubt."""
    if not telling:
        return (
            MoveLikelihood.NO
            if near["content"] or near["others"] or near["player"] or far["content"] > 1
            else MoveLikelihood.YES
        )
    return (
        MoveLikelihood.YES
        if near["content"] < telling + 1 and not (near["thing"] or near["idiom"])
        else MoveLikelihood.NO
    )
