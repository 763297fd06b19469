"""The intents of grammars/en/phrases/catch-up.yaml, with which a table puts the host right in any game."""

from collections.abc import Iterable

from host.engine.buttons import name_taps
from host.engine.cards import PartialCard, Rank, Suit
from host.engine.intents import Yes
from host.engine.lines import Line
from host.engine.meaning import AboutCard, AboutPlayers, Meaning, Who
from host.engine.replies import Clarify, Say

SHADES = {"red": (Suit.DIAMONDS, Suit.HEARTS), "black": (Suit.CLUBS, Suit.SPADES)}
ALREADY = Say((Line("told.already"),), then_ask=True, agrees=True)


class TheirTurn(AboutPlayers, frozen=True):
    jump: str | None = None  # "Skip to Dan" passes over turns, so it is no sign that they were played unheard.


class NotTheirTurn(AboutPlayers, frozen=True):
    pass


class LastCardWas(AboutCard, frozen=True):
    pass


class CardGone(AboutCard, frozen=True):
    pass


class CardsGone(Meaning, frozen=True):
    named: tuple[PartialCard, ...] = ()

    @property
    def cards(self) -> tuple[PartialCard, ...]:
        return self.named


class RankGone(Meaning, frozen=True):
    """Both of one colour, so many, or else all four."""

    rank: Rank | None = None
    shade: str | None = None
    number: int | None = None

    @property
    def cards(self) -> tuple[PartialCard, ...]:
        suits = SHADES.get(self.shade or "", tuple(Suit))
        if self.number not in (None, len(suits)):
            return (PartialCard(self.rank),) * min(self.number or 0, len(Suit) + 1)
        return tuple(PartialCard(self.rank, suit) for suit in suits)


class LastCards(Meaning, frozen=True):
    number: int | None = None


class IsHere(AboutPlayers, frozen=True):
    pass


def whose_turn(players: Iterable[str], thought: str, lost: bool = False) -> Clarify:
    """A yes agrees that it is the player whom the host `thought` it was."""

    def turn(answer: Meaning) -> Meaning:
        name = thought if answer == Yes() else answer.name
        return TheirTurn(Who.of(name) if name else Who())

    return Clarify(
        Line("lost" if lost else "whose-turn.now", player=thought),
        "whose-turn" if lost else "whose-turn-now",
        name_taps(players),
        turn,
    )
