"""What the screens call a player who has a nickname."""

from collections.abc import Iterable

from host.evening.state import Evening

Nicknames = tuple[tuple[str, str], ...]


def nicknames(evening: Evening, pronounced: Iterable[tuple[str, str]]) -> Nicknames:
    """The evening also keeps how a name is pronounced as a nickname, but that is for the voice alone."""
    sounds = {sound for _, sound in pronounced}
    return tuple((each.name, each.nickname) for each in evening.guests if each.nickname and each.nickname not in sounds)
