"""Which true turn each of the host's sips belongs to.

Sips that are given once a turn is decided belong to that turn, even if they would suit an earlier one: a host that is
a turn behind has named the wrong drinker. They pay an earlier turn only if they are exactly its sips, and come
- before the turn in play is decided, or on top of that turn's right sips, and at most `LATE` turns late; or
- in place of sips that are taken back from that turn; or
- in reply to words about that turn.
Sips that fit no turn make one turn wrong.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from bench.games.messy.script import Truth, Turn

Mark = Literal["right", "missed", "wrong"]
Drink = tuple[str, int]
LATE = 3


def totals(drinks: Iterable[Drink]) -> Counter[str]:
    sips = Counter[str]()
    for name, amount in drinks:
        sips[name] += amount
    return +sips


@dataclass
class _Entry:
    player: str
    sips: int
    turn: int


class Ledger:
    def __init__(self, turns: Sequence[Turn]) -> None:
        self._turns = turns
        self._entries: list[_Entry] = []

    @property
    def tally(self) -> Counter[str]:
        return totals((entry.player, entry.sips) for entry in self._entries)

    def given(self, turn: int) -> Counter[str]:
        return totals((entry.player, entry.sips) for entry in self._entries if entry.turn == turn)

    def mark(self, turn: int) -> Mark:
        given = self.given(turn)
        return "right" if given == totals(self._turns[turn].sips) else "wrong" if given else "missed"

    def follow(
        self, drinks: Sequence[Drink], tally: Mapping[str, int], truth: Truth, about: Sequence[int] = ()
    ) -> set[int]:
        """Takes one reply's drinks and the tally after it, and gives the turns whose sips it changed."""
        expected = self.tally + totals(drinks)
        drinks = [*drinks, *(Counter(tally) - expected).items()]
        refunded: list[int] = []
        for player, sips in (expected - Counter(tally)).items():
            refunded += self._refund(player, sips, drinks, about)
        now, changed = truth.turn, set(refunded)
        for turn in about:
            changed |= self._pay(turn, drinks, split=len(about) > 1)
        for turn in [*refunded, *([now] if truth.decided else [])]:
            changed |= self._pay(turn, drinks)
        if not truth.decided or self.mark(now) == "right":
            for turn in range(now - 1, max(now - LATE, 0) - 1, -1):
                changed |= self._pay(turn, drinks)
        if drinks:
            turn = self._blamed(truth, [*about, *refunded])
            self._entries += [_Entry(player, sips, turn) for player, sips in drinks]
            changed.add(turn)
        return changed

    def _blamed(self, truth: Truth, concerned: Sequence[int]) -> int:
        if concerned:
            return next((turn for turn in concerned if self.mark(turn) != "right"), concerned[-1])
        late = not truth.decided and truth.turn and self.mark(truth.turn - 1) != "right"
        return truth.turn - 1 if late else truth.turn

    def _pay(self, turn: int, drinks: list[Drink], split: bool = False) -> set[int]:
        """Only sips that a guest has added up over several turns are `split` between them."""
        owed = list((totals(self._turns[turn].sips) - self.given(turn)).items())
        for name, sips in owed if split else ():
            if (name, sips) not in drinks and (more := next((d for d in drinks if d[0] == name and d[1] > sips), None)):
                drinks.remove(more)
                drinks += [(name, sips), (name, more[1] - sips)]
        if not owed or any(drink not in drinks for drink in owed):
            return set()
        for drink in owed:
            drinks.remove(drink)
            self._entries.append(_Entry(*drink, turn))
        return {turn}

    def _refund(self, player: str, sips: int, drinks: list[Drink], about: Sequence[int]) -> list[int]:
        """Off the player's latest, unless a guest has said which turns were overpaid."""
        own = [entry for entry in reversed(self._entries) if entry.player == player and entry.sips]
        turns = []
        for entry, named in [*((each, True) for each in own if each.turn in about), *((each, False) for each in own)]:
            excess = (self.given(entry.turn) - totals(self._turns[entry.turn].sips))[player] if named else sips
            if taken := min(sips, entry.sips, excess):
                entry.sips, sips = entry.sips - taken, sips - taken
                turns.append(entry.turn)
        for place, (name, amount) in enumerate(drinks):  # Given and taken back within the one reply.
            if name == player and (taken := min(sips, amount)):
                drinks[place], sips = (name, amount - taken), sips - taken
        drinks[:] = [drink for drink in drinks if drink[1]]
        return turns
