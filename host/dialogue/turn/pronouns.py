"""Who "me", "him", "to the left" and "everyone" are."""

from msgspec import structs

from host.engine import intents
from host.engine.lines import Refused
from host.engine.meaning import AboutPlayers, Meaning, Pronoun, Who
from host.engine.questions import Question
from host.engine.seats import left_of
from host.evening.state import Evening
from host.language.phrasebook import Phrasebook

# Whoever is taking a break is spared a round of sips, but can come back, go home or stop drinking.
_ALSO_WHEN_AWAY = intents.Back | intents.Leave | intents.Sober | intents.Drinking


def resolve(
    meaning: Meaning, question: Question, evening: Evening, book: Phrasebook, actor: str | None
) -> tuple[Meaning, bool]:
    """The meaning with names for its pronouns, and whether one was left out because only the table knows."""
    if not (isinstance(meaning, AboutPlayers) and meaning.who.pronouns):
        return meaning, False
    # Anyone may say a command of themselves or of another, at any time, so the turn is no guide.
    anyones = "anyones" in book.intents[meaning.intent]
    names = [_whom(pronoun, meaning, question, evening, actor, anyones) for pronoun in meaning.who.pronouns]
    who = Who(tuple(filter(None, names))) + structs.replace(meaning.who, pronouns=())
    # A question can be answered for everyone at once, which is quicker than asking who.
    return structs.replace(meaning, who=who), None in names and not (anyones and book.only_asks(meaning.intent))


def is_everyone(meaning: Meaning) -> bool:
    return isinstance(meaning, AboutPlayers) and meaning.who.everyone


def is_about_several(meaning: Meaning, book: Phrasebook) -> bool:
    if not (isinstance(meaning, AboutPlayers) and book.takes_groups(meaning.intent)):
        return False
    return meaning.who.everyone or len(meaning.who.names) > 1


def one_each(meaning: Meaning, evening: Evening, book: Phrasebook) -> list[Meaning]:
    """The same move for each of the players whom it is about."""
    if not (isinstance(meaning, AboutPlayers) and is_about_several(meaning, book)):
        return [meaning]
    names = meaning.who.names
    if meaning.who.everyone:
        statuses = ("in", "sitting-out") if isinstance(meaning, _ALSO_WHEN_AWAY) else ("in",)
        names = tuple(guest.name for guest in evening.guests if guest.status in statuses and guest.name not in names)
        if not names:
            raise Refused("nobody-left")
    return [structs.replace(meaning, who=Who.of(name)) for name in names]


def _whom(
    pronoun: Pronoun, meaning: Meaning, question: Question, evening: Evening, actor: str | None, anyones: bool
) -> str | None:
    if pronoun == "others":
        return None
    if pronoun == "me" and actor:
        return actor
    if isinstance(meaning, intents.Skip) and pronoun in ("me", "them"):
        return question.turn or question.player
    if isinstance(meaning, intents.Back):
        away = [guest.name for guest in evening.guests if guest.status == "sitting-out"]
        return away[0] if len(away) == 1 else None
    seats, speaker = evening.seats, actor or question.player
    if speaker not in seats or speaker is None:
        return None
    if pronoun in ("left", "right"):
        return left_of(seats if pronoun == "left" else seats[::-1], speaker)
    if anyones:
        return None
    others = [name for name in seats if name != speaker]
    return speaker if pronoun == "me" else others[0] if len(others) == 1 else None
