"""What a phone sends, and what it is shown."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

import msgspec

from host.channels.web import button_codec
from host.engine.view import View


class _Message(msgspec.Struct, tag_field="do", tag=str.lower):
    pass


class Hello(_Message):
    secret: str = ""


class Pong(_Message):
    """The answer to a ping. A stream alone can't tell that its phone has left the network."""


class Sit(_Message):
    name: str


class Stand(_Message):
    pass


class Press(_Message):
    question: int
    picks: tuple[button_codec.Pick, ...]


Message = Hello | Pong | Sit | Stand | Press


class Refusal(NamedTuple):
    text: str
    number: int  # So that the same refusal twice is sent twice.


class PhoneSnapshot(NamedTuple):
    """One moment of the evening. A phone is known by its holder: the SHA-256 of its secret."""

    question: int  # The table's. While it stands, only face-down moves have been made.
    seats: Mapping[str, str]  # The player for each holder.
    free: Sequence[str]  # The names that a new phone may take.
    taken: Sequence[str]
    shut_out: Mapping[str, Sequence[str]]  # For a name, the holders that may not take it.
    refusals: Mapping[str, Refusal]  # For a holder, why it can't have the seat that it asked for.
    view: Callable[[str], View]

    def knows(self, holder: str) -> bool:
        """A phone that is shut out or has asked for a seat keeps its secret too, and so stays the same phone."""
        return holder in self.seats or holder in self.refusals or any(holder in it for it in self.shut_out.values())

    def screen(self, holder: str) -> bytes:
        if seat := self.seats.get(holder):
            return msgspec.json.encode({"seat": seat, "view": self.view(seat)})
        barred = [name for name in self.free if holder in self.shut_out.get(name, ())]
        free = [name for name in self.free if name not in barred]
        error, number = self.refusals.get(holder, ("", 0))
        return msgspec.json.encode({"free": free, "taken": [*self.taken, *barred], "error": error, "refusal": number})
