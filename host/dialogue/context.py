"""What no move changes, and so no undo either."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from host.engine.actions import Action
from host.engine.game import Game, Rules
from host.evening.codec import Codec
from host.evening.state import Evening
from host.language.names import Knows, Naming, name_table
from host.language.phrasebook import Phrasebook
from host.language.script import Lines


@dataclass(frozen=True, eq=False)
class Context:
    games: Mapping[str, Game[Any]]
    book: Phrasebook
    lines: Lines
    knows: Knows | None = None  # The recogniser's vocabulary, when there is one.
    last_time: tuple[Action, ...] = field(default=())  # What seats last time's players and plans their game.
    phones: frozenset[str] = frozenset()  # The players who have one.
    pronounced: Mapping[str, str] = field(default_factory=dict)  # From earlier nights, by names in lower case.

    @cached_property
    def rules(self) -> dict[str, Rules[Any]]:
        return {name: game.rules for name, game in self.games.items()}

    @cached_property
    def codec(self) -> Codec:
        return Codec(self.rules)

    def table(self, evening: Evening) -> Any:
        """The game's state, for asking about and showing."""
        return self.games[evening.plan.game].with_phones(evening.table, self.phones)

    def book_for(self, evening: Evening) -> Phrasebook:
        """The common words, and those of the game that is on the table."""
        return self.book.for_game(evening.plan.game) if evening.table else self.book

    def namings(self, evening: Evening) -> tuple[Naming, ...]:
        guests = tuple(
            (guest.name, guest.number, guest.nickname or self.pronounced.get(guest.name.casefold(), ""))
            for guest in evening.guests
        )
        # Those who came first keep their names, wherever a newcomer sits.
        return name_table(self.book_for(evening), tuple(sorted(guests, key=lambda guest: guest[1])), self.knows)
