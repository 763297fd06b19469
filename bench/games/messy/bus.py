"""The guests' own game of Ride the Bus. A turn is a call and its card, or a card of the pyramid."""

from collections.abc import Sequence
from functools import partial

from bench.games.messy.script import ANSWER, THOUGHT, Script, Turn
from host.engine.cards import DECK, Card, Rank, Suit

QUESTIONS = ("red", "black"), ("higher", "lower"), ("inside", "outside"), tuple(map(str, Suit))
PYRAMID, RUN, LAST_STOP = (1, 1, 1, 1, 2, 2, 2, 3, 3, 4), 4, 10
SENSIBLE = 0.85  # How often a call goes with the odds.


def is_right(call: str, card: Card, against: Sequence[Rank]) -> bool:
    if not against:
        return call in (card.suit, "red" if card.suit in (Suit.HEARTS, Suit.DIAMONDS) else "black")
    low, high = min(against), max(against)
    inside = low < card.rank < high
    true = {"higher": card.rank > high, "lower": card.rank < low, "inside": inside, "outside": not inside}
    return true[call] and card.rank not in against


class _Game:
    def __init__(self, script: Script) -> None:
        self.script, self.turner = script, script.seats[0]
        self.deck = script.shuffled()
        self.hands: dict[str, list[Card]] = {name: [] for name in script.seats}
        self.misnamed: Card | None = None

    def draw(self, in_play: Card | None = None) -> Card:
        self.deck = self.deck or self.script.shuffled([card for card in DECK if card != in_play])
        return self.deck.pop()

    def name(self, act: str, card: Card, gap: tuple[float, float]) -> None:
        script = self.script
        if script.happens(script.rates.skipped):
            return
        if script.happens(script.rates.slip):
            self.misnamed = card
            card = script.mess.choice([c for c in DECK if (c.rank == card.rank) != (c.suit == card.suit)])
        script.say(self.turner, act, gap, card, card=card)

    def correct(self, turns_ago: int = 0) -> None:
        if card := self.misnamed:
            script, self.misnamed = self.script, None
            script.say(script.anyone_but(self.turner), "late_card", ANSWER, card, card=card)
            script.lines[-1] = script.lines[-1]._replace(about=(script.truth.turn - turns_ago,))

    def call(self, player: str, calls: Sequence[str], against: Sequence[Rank], card: Card, then: str) -> bool:
        script = self.script
        call = script.play.choice(calls)
        if against and script.play.random() < SENSIBLE:
            call = max(calls, key=lambda each: sum(is_right(each, other, against) for other in DECK))
        right = is_right(call, card, against)
        script.begin(Turn(player, card, [] if right else [(player, 1)], call=call))
        if script.happens(script.rates.out_of_turn):
            script.out_of_turn(player, "call", call=script.mess.choice(calls))
        script.answer(player, "call", "call", call, partial(script.mess.choice, calls))
        self.correct(turns_ago=1)
        script.decide(then)
        self.name("turned", card, ANSWER)
        if script.happens(0.5):  # Otherwise a slip is noticed only after the next call.
            self.correct()
        script.say_who_drinks()
        return right

    def questions(self) -> None:
        for number, calls in enumerate(QUESTIONS):
            for player, hand in self.hands.items():
                against = [card.rank for card in hand] if number in (1, 2) else []
                hand.append(self.draw())
                last = calls == QUESTIONS[-1] and player == self.script.seats[-1]
                self.call(player, calls, against, hand[-1], "" if last else self.script.left_of(player))
        self.correct()

    def pyramid(self) -> None:
        script = self.script
        for worth in PYRAMID:
            if not any(self.hands.values()):
                return
            script.begin(turn := Turn("", self.draw()))
            holders = sum(any(card.rank == turn.card.rank for card in hand) for hand in self.hands.values())
            script.truth = script.truth._replace(decided=True, gifts=holders)
            self.name("pyramid_card", turn.card, THOUGHT)
            self.correct()
            for player, hand in self.hands.items():
                if held := sum(card.rank == turn.card.rank for card in hand):
                    hand[:] = [card for card in hand if card.rank != turn.card.rank]
                    drinker = script.play.choice([name for name in script.seats if name != player])
                    turn.sips.append((drinker, worth * held))
                    script.truth = script.truth._replace(gifts=script.truth.gifts - 1)
                    script.say(player, "give_to", THOUGHT, drinker, name=drinker, sips=worth * held)

    def ride(self) -> None:
        script, most = self.script, max(map(len, self.hands.values()))
        if not most:
            return
        rider = script.lowest_draw([name for name, hand in self.hands.items() if len(hand) == most], self.draw)
        script.decide(rider)
        last, run, misses = self.draw(), 0, 0
        self.name("turned", last, THOUGHT)
        self.correct()
        while run < RUN and misses < LAST_STOP:
            card = self.draw(last)
            right = self.call(rider, QUESTIONS[1], [last.rank], card, rider)
            last, run, misses = card, run + 1 if right else 0, misses + (not right)
        self.correct()


def play(script: Script) -> None:
    game = _Game(script)
    game.questions()
    game.pyramid()
    game.ride()
