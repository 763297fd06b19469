"""Who "me", "him" and "to the left" are."""

from dataclasses import replace

from host.dialogue.talk import Question
from host.engine.game import Refused
from host.engine.meaning import Meaning
from host.engine.seats import left_of
from host.evening.state import Evening
from host.language.phrasebook import Phrasebook

# Anyone may say these of themselves or of another, at any time, so the turn is no guide.
_ANYONES = frozenset(
    {"leave", "sit-out", "sober", "drinking", "nickname", "give-sips", "take-sips", "make-dealer", "drink"}
)
# These can be answered for everyone at once, which is quicker than asking who.
_QUESTIONS = frozenset({"score", "count-cards"})


def resolve(meaning: Meaning, question: Question, evening: Evening, actor: str | None) -> tuple[Meaning, bool]:
    """The meaning with names for its pronouns, and whether one was left out because only the table knows."""
    values, missing = [], False
    for slot, value in meaning.values:
        if slot != "pronoun" or value == "everyone":
            values.append((slot, value))
        elif name := _whom(value, meaning.intent, question, evening, actor):
            values.append(("name", name))
        else:
            missing = meaning.intent not in _QUESTIONS
    return replace(meaning, values=tuple(values)), missing


def is_everyone(meaning: Meaning) -> bool:
    return ("pronoun", "everyone") in meaning.values


def is_about_several(meaning: Meaning, book: Phrasebook) -> bool:
    return book.takes_groups(meaning.intent) and (is_everyone(meaning) or len(meaning.all("name")) > 1)


def one_each(meaning: Meaning, evening: Evening, book: Phrasebook) -> list[Meaning]:
    """The same move for each of the players whom it is about."""
    if not is_about_several(meaning, book):
        return [meaning]
    names = meaning.all("name")
    if is_everyone(meaning):
        # Whoever is taking a break is spared a round of sips, but can come back, go home or stop drinking.
        away = meaning.intent in ("back", "leave", "sober", "drinking")
        here = [guest.name for guest in evening.guests if guest.status == "in" or (away and guest.status != "gone")]
        if not (names := tuple(name for name in here if name not in (*names, *meaning.all("except")))):
            raise Refused("nobody-left")
    rest = tuple(value for value in meaning.values if value[0] not in ("name", "pronoun", "except"))
    return [Meaning(meaning.intent, (("name", name), *rest)) for name in names]


def _whom(pronoun: str, intent: str, question: Question, evening: Evening, actor: str | None) -> str | None:
    if pronoun == "others":
        return None
    if pronoun == "me" and actor:
        return actor
    if intent == "skip" and pronoun in ("me", "them"):
        return question.turn or question.player
    if intent == "back":
        away = [guest.name for guest in evening.guests if guest.status == "sitting-out"]
        return away[0] if len(away) == 1 else None
    seats, speaker = evening.seats, actor or question.player
    if speaker not in seats or speaker is None:
        return None
    if pronoun in ("left", "right"):
        return left_of(seats if pronoun == "left" else seats[::-1], speaker)
    if intent in _ANYONES | _QUESTIONS or intent == "deals":
        return None
    others = [name for name in seats if name != speaker]
    return speaker if pronoun == "me" else others[0] if len(others) == 1 else None
