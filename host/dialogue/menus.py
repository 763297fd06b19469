"""The table's buttons that belong to no question: those for the whole evening, and those about one player."""

from dataclasses import replace
from functools import lru_cache

from host.dialogue.buttons import tap, taps
from host.dialogue.context import Context
from host.engine.view import Tap
from host.evening.state import Evening, Guest
from host.language.phrasebook import Phrasebook
from host.language.templates import slot_of

UNDO = replace(tap("↶ Undo", "undo"), text="undo")
_ASKING = (*taps("repeat", "help", "score"), tap("What's left", "left"), tap("Teach us", "teach"), *taps("pause"))
_IN_A_GAME = taps("new-card", "reshuffle", "last-round", "new-game")
_OUT_OF_CARDS = tap("We're out of cards", "out-of-cards")
_EVENING = (
    *taps("less-talk", "more-talk", "slower", "faster", "quieter", "louder"),
    tap("Sounds off", "sounds-off"),
    tap("Sounds on", "sounds-on"),
    tap("Change voice", "next-voice"),
    tap("Cap at 20 sips", "cap", number=20),
    tap("No cap", "cap"),
    tap("New player", "new-seat"),
    tap("Use phones", "phones"),
)


def _typed(book: Phrasebook, button: Tap) -> str:
    """The first phrase that has just these slots. Picks that are to be joined need their bare labels."""
    meaning = button.meaning
    values = {f"{{{slot}}}": value for slot, value in meaning.values}
    patterns = (each for part in ("say", "typed") for each in book.patterns(meaning.intent, part))
    fitting = (each for each in patterns if set(filter(slot_of, each)) == set(values))
    phrase = None if button.group else next(fitting, None)
    return " ".join(values.get(word, word) for word in phrase) if phrase else book.label(meaning)


@lru_cache(maxsize=256)
def worded(book: Phrasebook, buttons: tuple[Tap, ...]) -> tuple[Tap, ...]:
    """Each with the words that do the same when typed."""
    return tuple(replace(button, text=_typed(book, button)) for button in buttons)


def for_table(evening: Evening, context: Context, inviting: bool) -> tuple[Tap, ...]:
    game = (*_IN_A_GAME, *([_OUT_OF_CARDS] if evening.plan.real else [])) if evening.stage == "playing" else ()
    phones = (tap("No more phones", "phones-off"),) if inviting or context.phones else ()
    return worded(context.book, (*_ASKING, *game, *_EVENING, *phones, *taps("quit")))


def for_player(evening: Evening, context: Context, guest: Guest) -> tuple[Tap, ...]:
    name, playing = guest.name, evening.stage == "playing"
    may_deal = playing and "dealer" in context.rules[evening.plan.game].takes
    sober, phone = name in evening.tally.sober, name in context.phones
    return _player_menu(context.book, name, guest.status != "in", sober, phone, playing, may_deal)


@lru_cache(maxsize=256)
def _player_menu(
    book: Phrasebook, name: str, away: bool, sober: bool, phone: bool, playing: bool, may_deal: bool
) -> tuple[Tap, ...]:
    entries = (
        (tap("Back to voice", "by-voice", name=name), phone),
        (tap("Move to another phone", "new-phone", name=name), phone),
        (tap("Back in", "back", name=name), away),
        (tap("Give a sip", "give-sips", name=name, number=1), not away),
        (tap("Take a sip off", "take-sips", name=name, number=1), not away),
        (tap("Make dealer", "make-dealer", name=name), may_deal and not away),
        (tap("Skip", "skip", name=name), playing and not away),
        (tap("Sit out", "sit-out", name=name), not away),
        (tap("Leave", "leave", name=name), not away),
        (tap("Drinking again", "drinking", name=name), sober and not away),
        (tap("Not drinking", "sober", name=name), not (sober or away)),
    )
    return worded(book, tuple(button for button, offered in entries if offered))
