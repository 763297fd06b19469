"""Chances to a verdict, in the light of what the table has been doing and of what went unsettled just before."""

import math
from collections import deque
from typing import NamedTuple

from host.hearing.odds import Chances
from host.hearing.spans import Span, Stage
from host.hearing.spotter import Look
from host.messages import Reading, Verdict

# The odds of being right that an act needs at a first look and at the last, and its share of the odds of any move.
ACT_EARLY, ACT, CLEAR = 0.9, 0.72, 0.8
ASK, ASK_WHEN_DUE = 0.7, 0.5  # The odds of a move that are worth a check: as a rule, and when one is due or repeated.
WORTH_NAMING, HOPELESS = 0.35, 0.1  # The odds of being right under which being due earns no check, and of any move.
LEADS_IN, SHORT_LEADS_IN = 0.1, 0.3  # Waiting for more after "I said" costs nothing. A mere "no" must be surer.
SHORT_WORD = 3  # Letters.
USUAL_COMMAND, WELL_LISTED = 3.0, 3
STILL_TALKING_DB = 4.0

SECOND_TRY = 8.0  # Seconds in which someone who wasn't heard says it again.
ABUTTING = 0.15  # The edges of two spans are known no better than this.
SAID_AGAIN = 8.0  # How many times likelier a reading gets if the first try was surely the same.
# A hint bears a guess out within these seconds, if that guess had this share of the odds of any move.
ANSWERED, LIKELIEST = 3.0, 0.5
REMARK, TALK_MEMORY = 0.9, 8.0  # Seconds of speech that count as talk, and for which the table is then chatting.
NEARBY_DB = 7.0
TALK_UNLIKELY = 0.3  # What is left of the odds of talk when an answer is due, or nobody has been chatting.
# Learning a table starts as if so many of so many brief sounds had been moves, and shifts the odds only so far.
USUAL_MOVES, USUAL_SOUNDS, REMEMBERED, MOST_LEARNT = 4, 6, 16, 12.0
EAGERNESS = 1.5  # Each sound's own odds are hedged, so their sum understates how one-sided a table is.


class Odds(NamedTuple):
    right: float  # That this reading is what was said.
    move: float  # That some move was said.


class Ruling(NamedTuple):
    words: str
    reading: Reading
    odds: Odds
    verdict: Verdict | None


class Try(NamedTuple):
    span: Span
    ruling: Ruling


def _favour(reading: Reading) -> float:
    """A table that can't undo or correct gives up, so those words get more benefit of the doubt than their share."""
    said = reading.utterance
    word_for_word = said and said.word_for_word and reading.listed >= WELL_LISTED
    return USUAL_COMMAND if word_for_word and reading.rare and reading.role == "move" else 1.0


def _is_near(peak: float, look: Look) -> bool:
    """A sound from across the room, which is far fainter than this one, says nothing about it."""
    return math.exp(peak) > math.exp(look.features["peak"]) - NEARBY_DB


class Judge:
    def __init__(self) -> None:
        self._unsettled: deque[Try] = deque(maxlen=2)  # Two, since the newer may get another look.
        self._brief: deque[tuple[float, float]] = deque(maxlen=REMEMBERED)  # Each one's odds of a move, and peak.
        self._remarks: deque[tuple[float, float]] = deque(maxlen=8)  # The end and the peak of each.

    def _unsettled_before(self, span: Span, seconds: float) -> Try | None:
        """The last likely answer that wasn't acted on, if it ended within these seconds of this span's start."""
        earlier = (each for each in reversed(self._unsettled) if -ABUTTING < span.start - each.span.end < seconds)
        return next((each for each in earlier if each.span.end < span.end - ABUTTING), None)

    def _first_try(self, span: Span) -> Ruling | None:
        first = self._unsettled_before(span, SECOND_TRY)
        return first.ruling if first and span.start - first.span.end > ABUTTING else None

    def borne_out(self, span: Span, reading: Reading) -> Try | None:
        """A move that is out of turn shows that the sound which was let go just before it was the one due."""
        if not (reading.follows and (earlier := self._unsettled_before(span, ANSWERED))):
            return None
        ruling, said = earlier.ruling, earlier.ruling.reading.utterance
        if ruling.verdict or not said or said.mends or len(said.moves) != 1:
            return None
        share = ruling.odds.right / ruling.odds.move
        if said.moves[0].intent not in reading.follows or share < LIKELIEST:
            return None
        return Try(earlier.span, ruling._replace(verdict="act" if share >= CLEAR else "ask"))

    def _is_calm(self, look: Look) -> bool:
        return not any(look.span.start - end < TALK_MEMORY and _is_near(peak, look) for end, peak in self._remarks)

    def _talkativeness(self, look: Look) -> float:
        """How much likelier talk is at this table than at most, by how its last brief sounds turned out."""
        near = [move for move, peak in self._brief if _is_near(peak, look)]
        moves = sum(near) + USUAL_MOVES
        times = (len(near) + USUAL_SOUNDS - moves) / moves * USUAL_MOVES / (USUAL_SOUNDS - USUAL_MOVES)
        return min(max(math.pow(times, EAGERNESS), 1 / MOST_LEARNT), MOST_LEARNT)

    def _is_repeated(self, span: Span, chances: Chances) -> bool:
        first, best = self._first_try(span), max(chances.options, key=lambda each: each.chance)
        return bool(first and first.reading.label == best.reading.label)

    def _likeliest(self, span: Span, chances: Chances) -> Ruling:
        first = self._first_try(span)
        # Someone who wasn't heard says it again, which talk seldom does.
        again = {first.reading.label: 1 + SAID_AGAIN * first.odds.right} if first else {}
        weights = [each.chance * again.get(each.reading.label, 1) * _favour(each.reading) for each in chances.options]
        move, best = sum(weights) + chances.other, chances.options[weights.index(max(weights))]
        total = move + chances.none
        return Ruling(best.words, best.reading, Odds(max(weights) / total, move / total), None)

    def rule(self, look: Look, chances: Chances, due: bool = False) -> Ruling:
        """A first look acts only when sure, since the last will know more. An answer is `due` just after a question."""
        calm, last = self._is_calm(look), look.span.stage == Stage.LAST
        # A chatty table is never held against an answer that is due, or against one that is said again.
        most = 1.0 if due or self._is_repeated(look.span, chances) else math.inf
        talk = min(self._talkativeness(look), most) * (TALK_UNLIKELY if due or calm else 1)
        words, reading, odds, _ = ruling = self._likeliest(look.span, chances._replace(none=chances.none * talk))
        if odds.right >= max(ACT if last else ACT_EARLY, CLEAR * odds.move):
            return ruling._replace(verdict="act")
        if reading.role == "lead-in" and odds.right >= (LEADS_IN if len(words) > SHORT_WORD else SHORT_LEADS_IN):
            return ruling._replace(verdict="act")
        if look.features["over after"] < STILL_TALKING_DB:
            return ruling  # A check would cut across the rest of the sentence.
        first = self._first_try(look.span)
        again = first and first.odds.move >= ASK_WHEN_DUE and (calm or first.reading.label == reading.label)
        needed = ASK_WHEN_DUE if again or (due and odds.right >= WORTH_NAMING) else ASK
        # What needs a check anyway is asked about only when we are sure of it.
        return ruling._replace(verdict="ask") if last and reading.role == "move" and odds.move >= needed else ruling

    def note(self, look: Look, ruling: Ruling | None) -> None:
        """Remember how a look turned out. A likely answer that wasn't acted on is judged with its second try."""
        span = look.span
        if span.end - span.start < REMARK and (span.stage == Stage.LAST or (ruling and ruling.verdict)):
            self._brief.append((ruling.odds.move if ruling else 0, look.features["peak"]))
        if span.end - span.start > REMARK and not (ruling and ruling.odds.move >= ASK_WHEN_DUE):
            self._remarks.append((span.end, look.features["peak"]))
        if ruling and ruling.verdict == "act":
            self._unsettled.clear()
        elif ruling and ruling.odds.move > HOPELESS:
            self._remember(Try(span, ruling))

    def _remember(self, new: Try) -> None:
        """Of several looks at one sound, that which was asked about stands for it, or else the surest."""
        if self._unsettled and new.span.start < self._unsettled[-1].span.end - ABUTTING:
            new = max(self._unsettled.pop(), new, key=lambda each: (bool(each.ruling.verdict), each.ruling.odds.right))
        self._unsettled.append(new)
