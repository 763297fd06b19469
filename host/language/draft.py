"""A meaning while the parser is still at work on it."""

from dataclasses import dataclass, field

from host.engine.cards import PartialCard, Rank, Suit

Values = tuple[tuple[str, str], ...]


@dataclass(frozen=True)
class Draft:
    """An intent's name, with its slots' values as text, in the order they were said."""

    intent: str
    values: Values = ()
    incidental: Values = field(default=(), compare=False)  # Kept for the class, but no part of how the line is read.

    def all(self, slot: str) -> tuple[str, ...]:
        """Each once, but for numbers, whose place in a series matters."""
        values = [value for name, value in self.values if name == slot]
        return tuple(values if slot == "number" else dict.fromkeys(values))

    def one(self, slot: str) -> str | None:
        return next((value for name, value in self.values if name == slot), None)

    @property
    def name(self) -> str | None:
        return self.one("name")

    @property
    def newcomers(self) -> tuple[str, ...]:
        """The names in it that are no player's yet."""
        return self.all("guest")

    @property
    def number(self) -> int | None:
        return int(found) if (found := self.one("number")) else None

    @property
    def cards(self) -> tuple[PartialCard, ...]:
        """The cards named. A suit closes a card, and so does the next rank."""
        cards: list[PartialCard] = []
        rank = None
        for slot, value in self.values:
            if slot == "rank":
                cards += [PartialCard(rank)] if rank else []
                rank = Rank[value.upper()]
            elif slot == "suit":
                cards.append(PartialCard(rank, Suit(value)))
                rank = None
        return (*cards, PartialCard(rank)) if rank else tuple(cards)

    @property
    def card(self) -> PartialCard:
        return next(iter(self.cards), PartialCard())
