"""A game as the guests play it: what they say, and what is true as they say it."""

import random
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from bench.games.messy import phrasing
from host.engine.cards import DECK, Card

NAMES = "Ann", "Bob", "Cat", "Dan", "Emma"
# Seconds of quiet before a line. One that is said over the last starts this long after the last one's start.
ANSWER, THOUGHT, NEW_TURN, OVER = (0.15, 1.0), (0.6, 1.8), (2.0, 5.0), (0.0, 0.35)
CHAT = {"chat": 0.7, "chat_card_words": 0.15, "chat_names": 0.15}
OUT_OF_TURN = {"named": 0.25, "told off": 0.4, "ignored": 0.35}


class Rates(NamedTuple):
    """Chosen once, for a lively table. Don't fit them to a host."""

    unheard: float = 0.10  # Of all utterances.
    at_once: float = 0.06  # Of guesses, calls and verdicts: someone else answers too.
    out_of_turn: float = 0.08  # Of turns.
    skipped: float = 0.04  # Of hints, blinds and turned cards: shown, and not said.
    chat: float = 0.12  # Of utterances: a remark comes first.
    whose_go: float = 0.12  # Of turns: someone says whose it is.
    who_drinks: float = 0.15  # Of turns with sips: someone says so.
    says_out: float = 0.8  # Of Blind Bets' victors: someone says so.
    slip: float = 0.04  # Of Ride the Bus's cards and Blind Bets' lists: said wrongly, and then put right.


LIVELY, ORDERLY = Rates(), Rates(*[0.0] * len(Rates._fields))


@dataclass
class Turn:
    player: str  # Nobody, where the whole table plays.
    card: Card
    sips: list[tuple[str, int]] = field(default_factory=list)
    dealer: str = ""
    won_on: int = 0  # The guess that was right.
    call: str = ""
    matched: Sequence[str] = ()
    out: Sequence[str] = ()  # Who played their last card.


class Truth(NamedTuple):
    """What everyone at the table knows."""

    turn: int = 0  # The turn in play, or the last one until the next has begun.
    decided: bool = False
    up: str = ""  # Whose go it is.
    dealer: str = ""
    guesses: int = 0
    gifts: int = 0  # Still to be made, for a card of the pyramid.


class Line(NamedTuple):
    speaker: str
    words: str
    act: str
    truth: Truth  # Once this has been said.
    gap: float
    overlaps: bool = False
    unheard: bool = False
    means: str = ""  # The guess, call or card that it names.
    about: tuple[int, ...] = ()  # The turns that it tells the host of.


class Script:
    """The cards, the mess and the wording each have their own chance, so every table of a seed plays the same cards."""

    def __init__(self, game: str, seed: int, rates: Rates, half: phrasing.Half) -> None:
        self.game, self.seed, self.rates, self.half = game, seed, rates, half
        self.play, self.mess, self._wording, self._timing = (random.Random(f"{game} {seed} {n}") for n in range(4))
        self.seats = NAMES[: self.play.choice((4, 5))]
        self.command = ["play", game, "--players", ",".join(self.seats), "--cards", "real", "--seed", str(seed)]
        self.lines: list[Line] = []
        self.turns: list[Turn] = []
        self.truth = Truth()

    def tally(self) -> Counter[str]:
        sips = Counter[str]()
        for turn in self.turns:
            for name, amount in turn.sips:
                sips[name] += amount
        return sips

    def shuffled(self, cards: Sequence[Card] = DECK) -> list[Card]:
        return self.play.sample(cards, len(cards))

    def happens(self, rate: float) -> bool:
        return self.mess.random() < rate

    def anyone_but(self, *names: str) -> str:
        return self.mess.choice([name for name in self.seats if name not in names])

    def left_of(self, name: str, passing_over: str = "") -> str:
        left = self.seats[(self.seats.index(name) + 1) % len(self.seats)]
        return self.left_of(left) if left == passing_over else left

    def begin(self, turn: Turn) -> None:
        self.turns.append(turn)
        self.truth = Truth(len(self.turns) - 1, False, turn.player, turn.dealer)
        if turn.player and self.happens(self.rates.whose_go):
            self.say(self.anyone_but(turn.player), "your_go", THOUGHT, name=turn.player)

    def decide(self, up: str = "") -> None:
        self.truth = self.truth._replace(decided=True, up=up)

    def say(self, speaker: str, act: str, gap: tuple[float, float], means: object = "", **fields: object) -> None:
        if gap != OVER and self.happens(self.rates.chat):
            talker, kind = self.anyone_but(speaker), self.mess.choices([*CHAT], [*CHAT.values()])[0]
            # What is about to be said isn't known yet.
            known = self.lines[-1].truth if self.lines else self.truth
            about: dict[str, object] = {"name": self.anyone_but(talker), "card": self.mess.choice(DECK)}
            self._add(talker, kind, known, THOUGHT, "", about)
        self._add(speaker, act, self.truth, gap, str(means), fields)

    def _add(
        self, speaker: str, act: str, truth: Truth, gap: tuple[float, float], means: str, fields: dict[str, object]
    ) -> None:
        if self.lines and truth.turn != self.lines[-1].truth.turn:
            gap = NEW_TURN
        words, unheard = phrasing.word(act, self.half, self._wording, **fields), self.happens(self.rates.unheard)
        self.lines.append(Line(speaker, words, act, truth, self._timing.uniform(*gap), gap == OVER, unheard, means))

    def answer(self, player: str, act: str, name: str, own: object, another: Callable[[], object]) -> None:
        """A guess or a call, which someone else may make at the same moment. Only the player's own counts."""
        said = [(player, own)]
        if self.happens(self.rates.at_once):
            said.insert(self.mess.randrange(2), (self.anyone_but(player, self.truth.dealer), another()))
        for (speaker, value), gap in zip(said, (THOUGHT, OVER), strict=False):
            self.say(speaker, act, gap, value if speaker == player else "", **{name: value})

    def out_of_turn(self, player: str, act: str, **fields: object) -> None:
        intruder = self.anyone_but(player, self.truth.dealer)
        how = self.mess.choices([*OUT_OF_TURN], [*OUT_OF_TURN.values()])[0]
        if how == "named":
            self.say(self.anyone_but(intruder, player), f"{act}_named", THOUGHT, name=intruder, **fields)
            return
        self.say(intruder, act, THOUGHT, **fields)
        if how == "told off":
            self.say(self.anyone_but(intruder), "not_your_go", ANSWER, name=intruder, player=player)

    def say_who_drinks(self) -> None:
        if (sips := self.turns[-1].sips) and self.happens(self.rates.who_drinks):
            name, amount = self.mess.choice(sips)
            self.say(self.anyone_but(name), "drink", ANSWER, name=name, sips=amount)

    def lowest_draw(self, players: Sequence[str], draw: Callable[[], Card], named: bool = False) -> str:
        """Each draws a card and says it, and those level for lowest draw again. With names, any order will do."""
        while len(players) > 1:
            cards = {name: draw() for name in players}
            for name in self.mess.sample(players, len(players)) if named else players:
                self.say(name, "cut_named" if named else "cut", THOUGHT, cards[name], name=name, card=cards[name])
            players = [name for name in players if cards[name].rank == min(cards.values()).rank]
        return players[0]
