"""What to listen for when the table means a player, and what the table should be told about it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache

from host.engine.lines import Line
from host.language import pronunciation
from host.language.lexicon import SpokenName
from host.language.phrasebook import Phrasebook
from host.language.text import keys

LONGEST_NAME = 40
SOUNDS_THE_SAME = 0.5

Knows = Callable[[str], bool]


@dataclass(frozen=True)
class PlayerNames:
    caller: SpokenName
    aloud: str = ""  # What the host calls them, where their name wouldn't do.
    notice: Line | None = None


def same_name(one: str, other: str) -> bool:
    return "".join(keys(one)) == "".join(keys(other))


def _phones(words: str) -> pronunciation.Phonemes:
    return tuple(phone for word in words.split() for phone in pronunciation.pronounce(word))


def _alike(one: str, other: str) -> bool:
    return one == other or (
        bool(_phones(one)) and pronunciation.distance(_phones(one), _phones(other)) < SOUNDS_THE_SAME
    )


def _in_words(book: Phrasebook, name: str) -> str:
    numbers = book.lists["number"]
    return " ".join(numbers[key][0] if key in numbers else key for key in keys(name))


@lru_cache(maxsize=256)
def _forms(book: Phrasebook, name: str, knows: Knows) -> tuple[str, ...]:
    """The name itself if the recogniser has it, and otherwise words that sound like it."""
    words = _in_words(book, name).split()
    if all(knows(word) for word in " ".join(words).split()):
        return (" ".join(words),)
    if not all(_phones(word) for word in words):
        return ()
    return tuple(
        pronunciation.sound_alikes(_phones(" ".join(words)), lambda word: knows(word) and word not in book.move_words)
    )


@lru_cache(maxsize=16)
def name_table(
    book: Phrasebook, guests: tuple[tuple[str, int, str], ...], knows: Knows | None
) -> tuple[PlayerNames, ...]:
    """For each guest's name, seat number and nickname. With no recogniser, there is nothing to mishear."""
    table: list[PlayerNames] = []
    owners = {_in_words(book, name): name for name, _, _ in guests}
    for name, number, nickname in guests:
        # Someone who is called Player 2 has that name, whoever sits in the second seat.
        words = [seat for seat in book.glue["seat"] if owners.get(_in_words(book, f"{seat} {number}"), name) == name]
        seats = [f"{seat} {form}" for seat in words for form in book.lists["number"].get(str(number), ())]
        short = _first_name(book, name, [other for other, _, _ in guests if other != name])
        if knows is None:
            typed = [name, *short, *seats, *(f"{seat} {number}" for seat in words), *filter(None, [nickname])]
            typed += [_in_words(book, name)] if keys(name)[:1] and keys(name)[0] in book.glue["seat"] else []
            sayable = any(key.isascii() for key in keys(name)) or not seats
            table.append(PlayerNames(SpokenName(name, tuple(typed)), nickname or ("" if sayable else seats[0])))
        else:
            names = _name_aloud(book, name, seats or [name], nickname, knows, table)
            forms = (*names.caller.spoken, *(each for each in short if knows(each) and not names.notice))
            table.append(replace(names, caller=SpokenName(name, forms)))
    return tuple(table)


def _first_name(book: Phrasebook, name: str, others: list[str]) -> list[str]:
    """Big Tom is also Tom, unless someone else has that in their name."""
    words, taken = keys(name), {word for other in others for word in keys(other)}
    usable = (word for word in words if word in book.first_name_keys and not (word in taken or book.is_ours(word)))
    return list(usable)[:1] if len(words) > 1 else []


def regular_caller(book: Phrasebook, name: str, others: tuple[str, ...], knows: Knows | None) -> SpokenName:
    """For a regular who has no seat yet. `others` are their nickname and how their name is pronounced."""
    usable = (name, *(each for each in others if each and each.casefold() not in book.first_name_keys))
    forms = (form for each in usable for form in (_forms(book, each, knows) if knows else [_in_words(book, each)]))
    return SpokenName(
        name, tuple(dict.fromkeys(form for form in forms if form and not book.is_ours(form))), seated=False
    )


def _name_aloud(
    book: Phrasebook, name: str, seats: list[str], nickname: str, knows: Knows, earlier: list[PlayerNames]
) -> PlayerNames:
    forms = _forms(book, nickname or name, knows)
    twin = next(
        (e.caller.name for e in earlier for theirs in e.caller.spoken for f in forms if _alike(f, theirs)), None
    )
    move = next((word for word in book.move_words for form in forms[:1] if _alike(form, word)), None)
    if twin:
        notice = Line("name.twins", player=name, other=twin, seat=seats[0])
    elif not forms:
        notice = Line("name.unknown", player=name, seat=seats[0])
    elif move and not book.lookup("rank", move):
        notice = Line("name.like-a-move", player=name, word=move, seat=seats[0])
    else:
        card = Line("name.like-a-card", player=name, word=move) if move else None
        return PlayerNames(SpokenName(name, (*forms, *seats)), nickname, card)
    return PlayerNames(SpokenName(name, tuple(seats)), seats[0], notice)
