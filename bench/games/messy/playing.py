"""A script said to a host, by guests who ignore it, answer its questions, or also catch it up."""

import random
from collections.abc import Sequence
from typing import Literal, NamedTuple, Protocol

from bench.games.messy import answers, blind, bus, dealer, phrasing
from bench.games.messy.answers import Answer, Asked
from bench.games.messy.catching_up import Helper
from bench.games.messy.checkout import Host, Reply
from bench.games.messy.ledger import Ledger, Mark
from bench.games.messy.script import THOUGHT, Line, Rates, Script, Truth

Guests = Literal["ignore", "answer", "catch up"]
GAMES = {"dealer": dealer.play, "blind": blind.play, "bus": bus.play}
WORD_SECONDS, LAST_PAUSE = 0.35, 4.0
MOST_ANSWERS = 2  # In a row, before the table plays on.


def written(game: str, seed: int, rates: Rates, half: phrasing.Half) -> Script:
    GAMES[game](script := Script(game, seed, rates, half))
    return script


class Channel(Protocol):
    """Each call gives what the host did from the start of a line until the start of the next."""

    def start(self) -> Reply: ...
    def scripted(self, place: int) -> Reply: ...
    def added(self, line: Line) -> Reply: ...


class Typing:
    def __init__(self, host: Host, script: Script) -> None:
        self._host, self._script = host, script

    def start(self) -> Reply:
        return self._host.request({"command": self._script.command, "by_ear": False, "words": "", "seconds": 3.0})

    def scripted(self, place: int) -> Reply:
        line, *rest = self._script.lines[place : place + 2]
        if not rest:
            return self._type(line, LAST_PAUSE)
        return self._type(line, rest[0].gap + (0 if rest[0].overlaps else WORD_SECONDS * len(rest[0].words.split())))

    def added(self, line: Line) -> Reply:
        return self._type(line, line.gap)

    def _type(self, line: Line, seconds: float) -> Reply:
        return self._host.request({"words": "" if line.unheard else line.words, "seconds": seconds})


class Exchange(NamedTuple):
    line: Line
    reply: Reply
    question: bool


class Game:
    """Plays on being made."""

    def __init__(self, script: Script, channel: Channel, guests: Guests) -> None:
        self.script, self._channel, self.guests = script, channel, guests
        self.ledger = Ledger(script.turns)
        self.exchanges: list[Exchange] = []
        self._helper, self._chance = Helper(script, self.ledger), random.Random(script.seed)
        self._ended = False
        self.opening = channel.start()
        self._helper.note(self.opening)
        self._play()
        self.marks: list[Mark] = [self.ledger.mark(turn) for turn in range(len(script.turns))]
        self.given = [self.ledger.given(turn) for turn in range(len(script.turns))]
        self.true_in_play = self.ledger.tally == script.tally()
        if guests == "catch up":
            self._hear_the_totals()
        self.true_at_end = self.ledger.tally == script.tally()

    def _play(self) -> None:
        lines, changed, spoken = self.script.lines, set[int](), None
        for place, line in enumerate(lines):
            changed |= self._note(line, self._channel.scripted(place))
            spoken = self.exchanges[-1] if self.exchanges[-1].reply.text else spoken
            if place + 1 < len(lines) and lines[place + 1].overlaps:
                continue
            if spoken and self.guests != "ignore":
                self._respond(spoken, changed, lines[: place + 1])
            changed, spoken = set(), None

    def _respond(self, exchange: Exchange, changed: set[int], said: Sequence[Line]) -> None:
        truth, reply = said[-1].truth, exchange.reply
        for _ in range(MOST_ANSWERS):
            question = answers.question_in(reply, self.script.game) if exchange.question else None
            if not question or not (answer := question[0](Asked(self.script, said, question[1]))):
                break
            changed |= self._add([answer], "answer", truth, self._chance.random() < self.script.rates.unheard)
            exchange = self.exchanges[-1]
            reply = exchange.reply if exchange.reply.text or not exchange.line.unheard else reply
        if self.guests != "catch up" and reply.ask["expect"] == "resume":  # The host asks for that very word.
            self._add([Answer("resume", {})], "answer", truth)
        if self.guests == "catch up" and (clauses := self._helper.catch_up(reply, changed, truth)):
            self._add(clauses, "catch-up", truth)

    def _hear_the_totals(self) -> None:
        """The host gives them when its game ends, and a guest asks for them if it hasn't."""
        truth = self.script.lines[-1].truth._replace(decided=True)
        if self.ledger.tally != self.script.tally():
            if not self._ended:
                self._add([Answer("out_of_cards", {})], "closing", truth)
            if clauses := self._helper.mending(truth, []):
                self._add(clauses, "catch-up", truth)

    def _add(self, clauses: Sequence[Answer], act: str, truth: Truth, unheard: bool = False) -> set[int]:
        half, chance = self.script.half, self._chance
        first, *rest = (phrasing.word(clause.act, half, chance, **clause.fields) for clause in clauses)
        words = ", ".join([first, *rest[:-1]])
        words += f" {phrasing.word('joiner', half, chance)} {rest[-1]}" if rest else ""
        about = tuple(dict.fromkeys(turn for clause in clauses for turn in clause.about))
        line = Line(self.script.seats[1], words, act, truth, chance.uniform(*THOUGHT), unheard=unheard, about=about)
        return self._note(line, self._channel.added(line))

    def _note(self, line: Line, reply: Reply) -> set[int]:
        self._ended = bool(reply.each("end")) or (self._ended and not reply.each("undo") and not reply.each("dealer"))
        question = not self._ended and answers.question_in(reply, self.script.game) is not None
        self.exchanges.append(Exchange(line, reply, question))
        self._helper.note(reply)
        drinks = [(each["player"], each["sips"]) for each in reply.each("drink") if "sips" in each]
        return self.ledger.follow(drinks, reply.sips, line.truth, line.about)
