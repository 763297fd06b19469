"""Rulings in one breath: which of them stand side by side, which correct another, and which leave words out."""

from host.language.draft import Draft
from host.language.groups import EVERYONE, OTHERS, excepted
from host.language.matching import Match
from host.language.phrasebook import Phrasebook
from host.language.slots import WHO, slots_of


def people(draft: Draft) -> set[tuple[str, str]]:
    return {value for value in draft.values if value[0] in WHO}


def _slots(draft: Draft) -> set[str]:
    return {"number" if slot == "flaw" else slot for slot, _ in draft.values}


def written_out(book: Phrasebook, old: Draft, new: Draft, between: set[str]) -> tuple[Draft, bool] | None:
    """A fragment such as "and Cat three" as the whole of what it means, and whether it takes the place of `old`."""
    entry, slots = book.intents[new.intent], _slots(new)
    corrects = "correction" in between and "list" not in between
    if old.intent not in entry.get("after", (old.intent,)):
        return None
    if "excepts" in entry:
        return (Draft(old.intent, old.values + excepted(new.values)), True) if EVERYONE in old.values else None
    if "needs-a-link" in entry and not (corrects or (people(new) and "list" in between)):
        return None
    intent, had = entry.get("means", old.intent), _slots(old)
    if "means" not in entry and not (slots - set(WHO) <= had and (book.takes_groups(intent) or corrects)):
        return None
    if people(new) and not (people(old) or "means" in entry):
        return None
    given = slots.union(WHO) if people(new) else slots
    given |= {"flaw"} if "number" in slots else set()
    kept = () if "whole" in entry else tuple(value for value in old.values if value[0] not in given)
    return Draft(intent, new.values + kept), corrects


def replaces(book: Phrasebook, last: Match, match: Match, between: set[str]) -> bool:
    """Whether the second of two rulings is said in place of the first."""
    old, new = last.draft, match.draft
    same_people = bool(people(old)) and people(old) == people(new)
    if "correction" in between and "list" not in between:
        return "retraction" in between or old.intent == new.intent or same_people
    if same_people and is_a_reason(book, last, between):
        return True
    return same_people and is_of_one_family(book, old, new) and (last.section != "say" or match.section == "say")


def is_a_reason(book: Phrasebook, match: Match, between: set[str]) -> bool:
    """Whether this only says where a player is, beside a ruling about them: "Bob's asleep, give him two"."""
    entry = book.intents[match.draft.intent]
    return match.is_loose and "list" not in between and ("describes" in entry or "sequel" in between)


def is_of_one_family(book: Phrasebook, old: Draft, new: Draft) -> bool:
    """In "Bob's having a smoke, skip him", one phrase is only the reason for the other."""
    family = book.intents[old.intent].get("family")
    return bool(family) and family == book.intents[new.intent].get("family") and people(old) == people(new)


def without_reasons(book: Phrasebook, moves: list[Draft]) -> list[Draft]:
    """Two ways of putting one penalty are one move."""

    def gives_way(move: Draft) -> bool:
        stronger = book.intents[move.intent].get("gives-way-to", ())
        return any(other.intent in stronger and people(other) == people(move) for other in moves)

    return [move for move in moves if not gives_way(move)]


def with_the_others(moves: list[Draft]) -> list[Draft]:
    """In "Bob drinks two and everyone else drinks one", the others are all but Bob."""
    named = excepted(tuple(("name", name) for move in moves for name in move.all("name")))
    return [
        Draft(move.intent, (*(EVERYONE if each == OTHERS else each for each in move.values), *named))
        if OTHERS in move.values and named
        else move
        for move in moves
    ]


def as_one_amendment(book: Phrasebook, moves: list[Draft]) -> list[Draft]:
    """Made one by one, "Cat too, but not Ann" would settle the round twice."""
    changes = {book.intents[move.intent].get("heads"): move for move in moves}
    if len(moves) != 2 or changes.keys() != {"more", "fewer"} or changes["fewer"].one("pronoun"):
        return moves
    more, fewer = changes["more"], changes["fewer"]
    return [Draft(more.intent, (*more.values, *(("drop", name) for name in fewer.all("name"))))]


def with_the_suits(book: Phrasebook, moves: list[Draft], said: list[Draft]) -> list[Draft]:
    """Several phrases about who matched make one move, which keeps every suit that any of them named."""
    held = tuple(value for draft in said for value in draft.incidental if value[0] == "held")
    return [
        Draft(move.intent, move.values, held) if held and "held" in slots_of(book.classes[move.intent]) else move
        for move in moves
    ]
