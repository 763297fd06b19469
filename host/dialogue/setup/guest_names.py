"""Turning names, as said or typed, into players."""

from collections.abc import Sequence

from msgspec import structs

from host.dialogue.context import Context
from host.engine import intents
from host.engine.actions import Join
from host.engine.lines import Line, Refused
from host.engine.names import matching
from host.engine.questions import Cue
from host.engine.replies import Check, Do, Reply, do, named, say
from host.evening.actions import Rename
from host.evening.state import Evening
from host.language.names import LONGEST_NAME, same_name
from host.language.text import printable


def tidy(text: str) -> str:
    name = printable(text)
    if not name:
        raise Refused("name.empty")
    if len(name) > LONGEST_NAME:
        raise Refused("name.too-long", start=name[:12], most=LONGEST_NAME)
    return name


def spelled_as_before(evening: Evening, name: str) -> str:
    return next((guest.name for guest in evening.guests if same_name(guest.name, name)), name)


def as_regulars(names: Sequence[str], context: Context) -> tuple[str, ...]:
    """A name typed in haste gets its capitals and accents back."""
    known = context.regulars.names()
    return tuple(next(iter(matching(name, known)), name) if name.islower() else name for name in names)


def seat(evening: Evening, said: Sequence[str], cue: Cue, after: str | None = None) -> Reply:
    names = [spelled_as_before(evening, tidy(name)) for name in said]
    if cue.spoken:  # People say their name twice when they aren't sure that it was heard.
        names = [name for name in names if name not in evening.seats] or names
    for place, name in enumerate(names):
        if any(same_name(name, other) for other in names[:place]):
            return say("name.twice", player=name)
    # Behind a named player, each sits after the one before.
    return Do(tuple(Join(name, after and last) for last, name in zip((after, *names), names, strict=False)))


def newcomers(evening: Evening, meaning: intents.Seating, cue: Cue) -> Reply:
    """Seat the guests that a meaning names, once it is clear how many they are."""
    if whole := meaning.or_one:
        one, two = structs.replace(meaning, guests=(whole,), or_one=None), structs.replace(meaning, or_one=None)
        if not cue.confirmed:  # Going on to the next name counts as a yes, so that nobody is dropped.
            return Check(Line("name.one-person", name=tidy(whole)), yes=one, no=two, implied_by="setup-players")
        meaning = one
    return seat(evening, meaning.guests, cue, meaning.name)


def next_number(evening: Evening) -> int:
    return max((guest.number for guest in evening.guests), default=0) + 1


def renamed(evening: Evening, meaning: intents.Rename) -> Reply:
    wrong, right = named(meaning), tidy(meaning.guest)
    return do(Rename(wrong, right if same_name(wrong, right) else spelled_as_before(evening, right)))


def next_seat(evening: Evening) -> Line:
    return Line("name.seat", number=str(next_number(evening)))
