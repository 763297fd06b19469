"""Moves, as undo and the journal count them."""

from typing import NamedTuple

from host.engine.actions import Action


class Limits(NamedTuple):
    """Who gets points in place of sips."""

    sober: frozenset[str] = frozenset()
    cap: int | None = None

    def and_also(self, other: "Limits") -> "Limits":
        caps = [cap for cap in (self.cap, other.cap) if cap is not None]
        return Limits(self.sober | other.sober, min(caps, default=None))


class Move(NamedTuple):
    """One thing that a person said or did, which one undo takes back."""

    said: str  # In plain words; empty when it is secret.
    actions: tuple[Action, ...]
    held_to: Limits = Limits()  # Set after the move's place in the evening, but before a correction made it again.
    standing: bool = False  # It sets limits that nobody said at this point, so undo passes over it.
    instead_of: int | None = None  # It is made from where things stood this many moves ago, and replaces those.


class Record(NamedTuple):
    """A change to the evening: some moves taken back, then some made. A correction has both."""

    back: int = 0
    moves: tuple[Move, ...] = ()
