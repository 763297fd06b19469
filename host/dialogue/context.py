"""What no move changes, and so no undo either."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import Any

from host.dialogue.regulars import Regulars
from host.engine.actions import Action, Join
from host.engine.game import Game, Rules
from host.engine.names import name_key
from host.evening.codec import Codec
from host.evening.state import Evening
from host.language.names import Knows, PlayerNames, name_table, regular_caller
from host.language.phrasebook import Phrasebook
from host.language.script import Lines

MOST_REGULARS, MOST_LATECOMERS = 40, 16  # Whose names are listened for, before and after the first guest sits down.


@dataclass(frozen=True, eq=False)
class Context:
    games: Mapping[str, Game[Any]]
    book: Phrasebook
    lines: Lines
    knows: Knows | None = None  # The recogniser's vocabulary, when there is one.
    last_time: tuple[Action, ...] = field(default=())  # What seats last time's players and plans their game.
    regulars: Regulars = field(default_factory=Regulars)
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

    def namings(self, evening: Evening) -> tuple[PlayerNames, ...]:
        """For tonight's guests, and then for the regulars who may yet come."""
        guests = tuple((guest.name, guest.number, guest.nickname) for guest in evening.guests)
        # Those who came first keep their names, wherever a newcomer sits.
        return _namings(self, self.book_for(evening), tuple(sorted(guests, key=lambda guest: guest[1])))


@lru_cache(maxsize=16)
def _namings(context: Context, book: Phrasebook, guests: tuple[tuple[str, int, str], ...]) -> tuple[PlayerNames, ...]:
    regulars, tonight = context.regulars, tuple(name for name, _, _ in guests)
    # At an empty table, "same as last time, but Cat's driving" is about last time's Cat.
    expected = tonight or tuple(each.player for each in context.last_time if isinstance(each, Join))
    nicknames = regulars.nicknames(expected)

    def sound(name: str) -> str:
        return context.pronounced.get(name.casefold(), "")

    listed = guests or tuple((name, number, "") for number, name in enumerate(expected, 1))
    called = ((name, seat, nickname or nicknames.get(name_key(name)) or sound(name)) for name, seat, nickname in listed)
    table = name_table(book, tuple(called), context.knows)
    absent = (
        regular_caller(book, name, (sound(name), nicknames.get(name_key(name), "")), context.knows)
        for name in regulars.names(tonight)[: MOST_LATECOMERS if tonight else MOST_REGULARS]
    )
    return (*(each if tonight else replace(each, notice=None) for each in table), *map(PlayerNames, absent))
