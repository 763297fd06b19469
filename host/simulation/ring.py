"""The simulated table playing Ring of Fire. With its own deck it keeps its own mates, masters and count."""

import random
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import cycle

from host.dialogue.screens import views
from host.engine.cards import DECK, Card, Rank
from host.simulation.table import Table

WHOLE_CARD, CATCH = 0.3, 0.15  # How often the suit is named too, and how often a master catches someone.
# What is said in a round, with words of the game among it.
_ROUNDS = {
    Rank.NINE: ("pen", "ten", "hen", "more", "four", "score", "late", "eight", "line", "nine", "wing", "king"),
    Rank.TEN: ("Queen", "Blur", "Oasis", "Take That", "Kings of Leon", "Maroon five", "The Who", "Madness"),
}
WORDS_IN_A_ROUND = 3


def play_virtual(table: Table, chance: random.Random) -> None:
    """The guests say aloud the answer that the screen asks for."""
    conversation = table.host.conversation
    while conversation.state.step.evening.stage == "playing":
        view, kind = views.view(conversation), conversation.question.kind
        assert view.player
        other = chance.choice([score.name for score in view.scores if score.name != view.player])
        words = {"ring-draw": "draw", "ring-rule": "carry on", "ring-round": f"{other} lost"}.get(kind, other)
        table.say(view.player, words)


class RealGame:
    def __init__(self, table: Table, seats: Sequence[str], chance: random.Random, top: Sequence[Card] = ()) -> None:
        self._table, self._seats, self._chance = table, seats, chance
        self._deck = [*top, *(card for card in chance.sample(DECK, len(DECK)) if card not in top)]
        self._mates: dict[str, set[str]] = {name: set() for name in seats}
        self._masters: dict[str, str] = {}  # By what is said of whoever they catch.
        self.sips: Counter[str] = Counter()
        self.loser: str | None = None

    def turns(self) -> Iterator[None]:
        """Yields after each card but the last."""
        kings, last = 0, None
        for player, card in zip(cycle(self._seats), self._deck, strict=False):
            named = card if card.rank is last or self._chance.random() < WHOLE_CARD else card.rank
            self._table.say(player, str(named))
            kings, last = kings + (card.rank is Rank.KING), card.rank
            if kings == 4:
                self.loser = player
                return
            self._follow(player, card.rank)
            for words, master in self._masters.items():
                if self._chance.random() < CATCH:
                    self._caught(master, words)
            yield

    def _other(self, player: str) -> str:
        return self._chance.choice([name for name in self._seats if name != player])

    def _drink(self, players: Iterable[str], sips: int = 1) -> None:
        drinking = set(players)
        for _ in self._seats:
            drinking = drinking.union(*(self._mates[name] for name in drinking))
        self.sips.update(dict.fromkeys(drinking, sips))

    def _caught(self, teller: str, words: str) -> None:
        victim = self._other(teller)
        self._table.say(teller, words.format(victim))
        self._drink([victim])

    def _follow(self, player: str, rank: Rank) -> None:
        match rank:
            case Rank.ACE | Rank.SIX:
                self._drink(self._seats, 3 if rank is Rank.ACE else 1)
            case Rank.TWO:
                self._caught(player, "{}")
            case Rank.THREE:
                self._drink([player])
            case Rank.FOUR | Rank.SEVEN:
                self._caught(player, "{} was last")
            case Rank.FIVE | Rank.QUEEN:
                self._masters["{} was last" if rank is Rank.FIVE else "{} answered"] = player
            case Rank.EIGHT:
                self._table.say(player, mate := self._other(player))
                self._mates[player].add(mate)
            case Rank.NINE | Rank.TEN:
                for word in self._chance.sample(_ROUNDS[rank], WORDS_IN_A_ROUND):
                    self._table.speak((self._chance.choice(self._seats), word))
                self._caught(player, "{} lost")
            case Rank.JACK:
                self._table.say(player, "carry on")
