"""Who "me", "him" and "to the left" are."""

from dataclasses import replace

from host.dialogue.talk import Question
from host.engine.meaning import Meaning
from host.engine.seats import left_of
from host.evening.state import Evening

# Anyone may say these of themselves or of another, at any time, so the turn is no guide.
_ANYONES = frozenset({"leave", "sit-out", "sober", "drinking", "nickname", "give-sips", "take-sips", "make-dealer"})
# These can be answered for everyone at once, which is quicker than asking who.
_QUESTIONS = frozenset({"score", "count-cards"})


def resolve(meaning: Meaning, question: Question, evening: Evening, actor: str | None) -> tuple[Meaning, bool]:
    """The meaning with names for its pronouns, and whether one was left out because only the table knows."""
    values, missing = [], False
    for slot, value in meaning.values:
        if slot != "pronoun":
            values.append((slot, value))
        elif name := _whom(value, meaning.intent, question, evening, actor):
            values.append(("name", name))
        else:
            missing = meaning.intent not in _QUESTIONS
    return replace(meaning, values=tuple(values)), missing


def _whom(pronoun: str, intent: str, question: Question, evening: Evening, actor: str | None) -> str | None:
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
