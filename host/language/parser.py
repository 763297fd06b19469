"""Words to an utterance: spell, tag, find the phrases, drop those that are talk, and choose among the rest."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple, get_args

from host.engine.meaning import Flaw, Meaning, Utterance, Values
from host.language import chaining
from host.language.accounting import Account
from host.language.automaton import of_templates, start_of
from host.language.choosing import Admitted, Choice
from host.language.groups import THEM
from host.language.lexicon import Lexicon
from host.language.matching import Match, Matcher
from host.language.phrasebook import Phrasebook
from host.language.spelling import respell
from host.language.surroundings import Meant, Surroundings
from host.language.tagging import Token, tag
from host.language.text import split

MOST_WORDS = 80
SHORTEST_REMARK = 3  # Words. Fewer that mean nothing here are more likely a try at an answer.


def _order(*groups: tuple[str, ...]) -> dict[str, int]:
    return {intent: place for place, intent in enumerate(dict.fromkeys(each for group in groups for each in group))}


class Found(NamedTuple):
    """A phrase of the grammar that occurs in a line."""

    words: str
    intent: str
    section: str
    template: str
    meant: Meant


class Parser:
    def __init__(self, book: Phrasebook, lexicon: Lexicon, admitted: Admitted) -> None:
        self._book = book
        self._lexicon = lexicon
        self._admitted = admitted
        self._first = frozenset((*admitted.answers, *admitted.commands))
        self._order = self._with_companions(
            _order(admitted.answers, admitted.commands, admitted.then, ("chat", "unbuilt"))
        )
        self._mending_order = _order(admitted.mends, tuple(self._order))
        self._fragments = tuple(intent for intent, entry in book.intents.items() if "fragment" in entry)
        self._start = start_of(book, frozenset((*self._mending_order, *self._fragments)), typed=lexicon.typed)

    def _with_companions(self, order: dict[str, int]) -> dict[str, int]:
        """With the wordings that count only beside another move. Where cards are named in turn, they are cards."""
        entries = () if self._admitted.counts_repeats else self._book.intents.items()
        beside = (
            name for name, entry in entries if "beside" in entry and {entry["means"], *entry["beside"]} <= set(order)
        )
        return _order(tuple(order), tuple(beside))

    def tokens(self, text: str) -> tuple[Token, ...]:
        names, naming = self._lexicon.name_words, "guests" in self._admitted.answers
        return tag(self._book, names, respell(self._book, names, split(text), typed=self._lexicon.typed, naming=naming))

    def parse(self, text: str) -> Utterance | None:
        """One with no moves is only a lead-in, such as "I said". None has no meaning here, and isn't plainly talk."""
        if len(text.split(None, MOST_WORDS)) > MOST_WORDS or not 0 < len(tokens := self.tokens(text)) <= 2 * MOST_WORDS:
            return None
        opener = self._opener(tokens)
        matcher = Matcher(self._book, self._lexicon, tokens)
        matches = self._cover(matcher, tokens, opener)
        unbuilt = {place for match in matches if match.meaning.intent == "unbuilt" for place in match.places}
        around, meant = self._judged(tokens, matches)
        addressed = any("host" in token.tags for token in around.left_over)
        found = [match for match in meant if meant[match]]
        kept = self._without_fillers(found, around, opener)
        if opener and "self" in tokens[opener.start].tags:
            kept = _from_the_correction_on(kept, opener)
        choice, mends = Choice(self._book, self._admitted, tokens), ""
        choice.explained.update(place for match in found if match not in kept for place in match.places)
        choice.explained.update(place for match in matches if match.meaning.intent == "chat" for place in match.places)
        for match in kept:
            if not choice.moves:
                mends = self._mends(tokens, opener, match)
            meaning = self._completed(match, tokens, choice.moves)
            if choice.moves or mends or not self._first.isdisjoint((match.meaning.intent, meaning.intent)):
                choice.add(match._replace(meaning=meaning))
        if not choice.moves:
            if unbuilt:
                return Utterance((Meaning("unclear"),), addressed=addressed, unplaced=_quoted(tokens, sorted(unbuilt)))
            return self._without_a_move(tokens, around, bool(matches) and not kept, opener, addressed)
        account = Account(self._book, self._lexicon, tokens, matcher.numbers, choice.moves)
        unplaced = account.unplaced(choice.explained, choice.lost | unbuilt)
        if any(match.meaning.name for match in kept) and self._has_stranger(tokens, [tokens[at] for at in unplaced]):
            return None
        used = sum(len(match.places) for match in choice.moves)
        opening = sum("host" in token.tags for token in around.left_over) + (len(opener) if mends else 0)
        strays = max(len(tokens) - used - opening, 0)
        moves = chaining.with_the_others([match.meaning for match in choice.moves])
        return Utterance(
            moves=tuple(moves),
            mends=mends,
            addressed=addressed,
            padding=strays + sum(_carriers(match, tokens) for match in choice.moves),
            strays=strays,
            oddities=sum(token.sort not in ("filler", "player") for token in around.left_over),
            usual=all(match.section == "say" for match in choice.moves),
            unsure=not addressed and any(meant[match] == Meant.MAYBE for match in kept),
            rivals=tuple(choice.rivals),
            unplaced=_quoted(tokens, unplaced),
            placed=" ".join(_quoted(tokens, _around_the_moves(choice.moves, unplaced))),
            flaw=next((flaw for flaw in get_args(Flaw) for move in moves if flaw in move.all("flaw")), None),
            whose=self._whose(choice.moves[0], tokens),
        )

    def phrases_in(self, text: str) -> list[Found]:
        """What `parse` has to go by."""
        if len(text.split()) > MOST_WORDS or not (tokens := self.tokens(text)):
            return []
        book, matcher, found = self._book, Matcher(self._book, self._lexicon, tokens), []
        matches = self._cover(matcher, tokens, self._opener(tokens))
        meant = self._judged(tokens, matches)[1]
        for match in matches:
            intent, section = match.meaning.intent, match.section
            templates = book.intents[intent][section]
            template = next(t for t in templates if matcher.fits(of_templates(book, intent, section, [t]), match))
            default = Meant.YES if intent in ("chat", "unbuilt") else Meant.NO
            found.append(
                Found(" ".join(_quoted(tokens, match.places)), intent, section, template, meant.get(match, default))
            )
        return found

    def _cover(self, matcher: Matcher, tokens: tuple[Token, ...], opener: range) -> list[Match]:
        """What follows a ruling is searched again, since there a phrase may lean on the one before it."""
        order = [self._mending_order if opener and at >= opener.stop else self._order for at in range(len(tokens))]
        matches = matcher.cover(self._start, order)
        book = self._book
        if lonely := self._lonely(matches):
            first, last = (
                {name: at for name, at in each.items() if name not in lonely} for each in (order[0], order[-1])
            )
            order = [first if each is order[0] else last for each in order]
            matches = matcher.cover(self._start, order)
        leans = (m for m in matches if book.intents[m.meaning.intent].keys() & {"ruling", "each", "resized"})
        ruling = next(leans, None)
        if not ruling or all(token.sort == "filler" for token in tokens[ruling.end :]):
            return matches
        found = {book.intents[match.meaning.intent].get("means", match.meaning.intent) for match in matches}
        fragments = (each for each in self._fragments if not found.isdisjoint(book.intents[each].get("after", found)))
        going_on = _order(tuple(fragments), tuple(order[-1]))
        return matcher.cover(self._start, order[: ruling.end] + [going_on] * len(tokens), ruling.end)

    def _lonely(self, matches: list[Match]) -> set[str]:
        """The intents found here that lack the other move which they need: "Bob one" without "Cat two"."""
        entries = [self._book.intents[match.meaning.intent] for match in matches]
        meant = Counter(entry.get("means", match.meaning.intent) for match, entry in zip(matches, entries, strict=True))
        return {
            match.meaning.intent
            for match, entry in zip(matches, entries, strict=True)
            if "beside" in entry and sum(meant[each] for each in entry["beside"]) <= (entry["means"] in entry["beside"])
        }

    def _whose(self, move: Match, tokens: tuple[Token, ...]) -> str | None:
        """The subject of the clause in which a card is named: "Dan says seven"."""
        if not move.meaning.cards or move.meaning.name:
            return None
        before = [at for at in range(move.start) if tokens[at].clause == tokens[move.start].clause]
        for place in before[-4:]:
            verb = tokens[place + 1]
            if tokens[place].sort == "player" and place + 1 < move.start and ("reporting" in verb.tags or not verb.raw):
                return next((fill.values[0][1] for fill in self._lexicon.fill("name", tokens, place)), None)
        return None

    def _judged(self, tokens: tuple[Token, ...], matches: list[Match]) -> tuple[Surroundings, dict[Match, Meant]]:
        """Once a phrase is found to be talk, its words count against the others."""
        moves = [match for match in matches if match.meaning.intent not in ("chat", "unbuilt")]
        if any(not match.doubt for match in moves):  # "Yeah, duh" names no guest.
            moves = [match for match in moves if not (match.doubt and match.meaning.intent == "guests")]
        around = Surroundings(self._book, tokens, moves)
        meant = {match: around.meant(match) for match in moves}
        if 0 < len(left := [match for match in moves if meant[match]]) < len(moves):
            around = Surroundings(self._book, tokens, left)
            meant = {match: around.meant(match) for match in left}
        return around, meant

    def _completed(self, match: Match, tokens: tuple[Token, ...], earlier: list[Match]) -> Meaning:
        """With whoever was named before it: the "him" of "Bob's asleep, skip him", or in "Eve fancies a bet"."""
        intent = self._book.intents[match.meaning.intent]
        meaning = match.meaning
        if "fragment" not in intent:
            meaning = replace(meaning, intent=intent.get("means", meaning.intent))
        if THEM in meaning.values:
            places = range(match.start)
        elif "owned" in intent and not meaning.name and not meaning.one("pronoun"):
            places = range(
                next(at for at, t in enumerate(tokens) if t.clause == tokens[match.start].clause), match.start
            )
        else:
            return meaning
        named = self._last_named(tokens, places, earlier)
        return (
            replace(meaning, values=(*named, *(each for each in meaning.values if each != THEM))) if named else meaning
        )

    def _last_named(self, tokens: tuple[Token, ...], places: range, earlier: list[Match]) -> Values:
        """The people of the move before, or else the last names in these places."""
        last = next((place for place in reversed(places) if tokens[place].sort == "player"), -1)
        if earlier and earlier[-1].end > max(last, places.start):
            values = earlier[-1].meaning.values
            if newcomers := tuple(("name", value) for slot, value in values if slot == "guest"):
                return newcomers
            if named := tuple(value for value in values if value[0] in chaining.WHO):
                return named
        if last < 0:
            return ()
        lists = self._lexicon.longest_list("name", tokens[: last + 1])
        return next((each.values for each in lists[places.start :] if each and each.end > last), ())

    def _opener(self, tokens: tuple[Token, ...]) -> range:
        """Where the line says that it corrects the last move: an "I said" anywhere, or a "no" in front."""
        opener, in_front = range(0), True
        for token in tokens if self._admitted.mends else ():
            if "i-said" in token.tags and (in_front or "self" in token.tags):
                opener = token.phrase
                if "self" in token.tags:
                    break
            elif "no" in token.tags and in_front and not opener:
                opener = token.phrase
            in_front = in_front and token.sort == "filler"
        return opener

    def _mends(self, tokens: tuple[Token, ...], opener: range, match: Match) -> str:
        if match.meaning.intent not in self._admitted.mends:
            return ""
        if match.meaning.cards and any("denial" in tokens[place].tags for place in match.places):
            return "i-said"  # "Seven, not eight."
        if not opener or match.start < opener.stop:
            return ""
        if "never-mends" in self._book.intents[match.meaning.intent]:
            return ""
        if "apology" in tokens[opener.start].tags and any(
            t.sort == "player" for t in tokens[opener.stop : match.start]
        ):
            return ""  # "Sorry Bob, higher" is said to Bob.
        if "i-said" in tokens[opener.start].tags:
            # Like "no", an apology may only be softening the answer that is due: "sorry, lower".
            return "no" if "apology" in tokens[opener.start].tags else "i-said"
        return "" if match.meaning.intent == "no" else "no"

    def _without_fillers(self, matches: list[Match], around: Surroundings, opener: range) -> list[Match]:
        """Beside another move, "yeah" or "hang on" is none, unless it answers a check or a guess just before it."""
        fillers = [around.is_filler(match) for match in matches]
        if all(fillers):
            return sorted(matches, key=lambda match: match.meaning.intent in self._admitted.answers)[-1:]
        kept = []
        for place, match in enumerate(matches):
            if not fillers[place] or self._stands_alone(matches, place, opener):
                kept.append(match)
        return kept

    def _stands_alone(self, matches: list[Match], place: int, opener: range) -> bool:
        admitted, intent = self._admitted, matches[place].meaning.intent
        before = matches[place - 1].meaning if place else None
        after = matches[place + 1].meaning if place + 1 < len(matches) else None
        if matches[place].start in opener:
            return False
        if not before and intent in admitted.check:
            return bool(after and after.intent in admitted.then)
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
        self, tokens: tuple[Token, ...], around: Surroundings, rejected: bool, opener: range, addressed: bool
    ) -> Utterance | None:
        if all(token.sort == "filler" for token in tokens) and (addressed or (opener and opener.stop == len(tokens))):
            mends = "" if not opener else "i-said" if "i-said" in tokens[opener.start].tags else "no"
            return Utterance((), mends, addressed or "self" in tokens[opener.start].tags)
        if addressed or _is_about_the_game(tokens):
            return Utterance((Meaning("unclear"),), addressed=addressed)
        if self._has_stranger(tokens, around.left_over) and not around.is_talk():
            return None
        if around.is_talk() or rejected or (self._lexicon.typed and len(tokens) >= SHORTEST_REMARK):
            return Utterance((Meaning("chat"),))
        return None


def _quoted(tokens: tuple[Token, ...], places: Iterable[int]) -> tuple[str, ...]:
    return tuple(word for place in places if (word := tokens[place].text.rstrip(".!?:")))


def _around_the_moves(moves: list[Match], unplaced: list[int]) -> list[int]:
    """From the first word of the moves to the last, but for what couldn't be placed."""
    return sorted(set(range(moves[0].start, moves[-1].end)).difference(unplaced))


def _from_the_correction_on(matches: list[Match], opener: range) -> list[Match]:
    """In "eight, I said eight" and "you misheard, I said eight", only the correction counts."""
    after = [match for match in matches if match.start >= opener.stop]
    before = [match.meaning for match in matches if match.start < opener.stop]
    return after if after and all(each == after[0].meaning or each.intent == "undo" for each in before) else matches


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
    return max(spoken - (0 if match.meaning.values else 2), 0)
