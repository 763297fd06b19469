"""The table's buttons that belong to no question: those for the whole evening, and those about one player."""

from dataclasses import replace
from functools import lru_cache

from host.dialogue.commands import house_menus
from host.dialogue.context import Context
from host.engine import catch_up, house_intents, intents
from host.engine.buttons import card_taps, headed, taps
from host.engine.cards import Rank
from host.engine.meaning import Who
from host.engine.view import Tap
from host.evening.state import Evening, Guest
from host.language.units import reworded

UNDO = Tap("↶ Undo", intents.Undo())
_ASKING = headed(
    "Ask",
    (
        *taps(intents.Repeat(), intents.Help(), intents.Score()),
        Tap("What's left", intents.Left()),
        Tap("Teach us", intents.Teach()),
    ),
)
_IN_A_GAME = taps(intents.NewCard(), intents.Reshuffle(), intents.LastRound(), intents.NewGame())
_OUT_OF_CARDS = Tap("We're out of cards", intents.OutOfCards())
_CATCHING_UP = headed("Turn", (Tap("Not their go", catch_up.NotTheirTurn()), Tap("Last cards", catch_up.LastCards(3))))
_CARD_GONE = headed("A card is gone", card_taps(Rank, catch_up.CardGone))
_VOICE = headed(
    "Voice",
    (
        *taps(intents.LessTalk(), intents.MoreTalk(), intents.Slower(), intents.Faster()),
        *taps(intents.Quieter(), intents.Louder()),
        Tap("Sounds off", intents.SoundsOff()),
        Tap("Sounds on", intents.SoundsOn()),
        Tap("Change voice", intents.NextVoice()),
    ),
)
_EVENING = (
    Tap("Cap at 20 sips", intents.Cap(number=20)),
    Tap("No cap", intents.Cap()),
    Tap("New player", intents.NewSeat()),
    Tap("Use phones", intents.Phones()),
)


def _catching_up(evening: Evening, context: Context, player: str | None) -> tuple[Tap, ...]:
    if not (evening.stage == "playing" and evening.plan.real):
        return ()
    game = context.games[evening.plan.game]
    return game.catch_up_taps(evening.table, player) + (_CARD_GONE if game.counts_cards and not player else ())


def for_table(evening: Evening, context: Context, inviting: bool) -> tuple[Tap, ...]:
    game = (*_IN_A_GAME, *([_OUT_OF_CARDS] if evening.plan.real else [])) if evening.stage == "playing" else ()
    phones = (Tap("No more phones", intents.PhonesOff()),) if inviting or context.phones else ()
    buttons = (
        *headed("Game", (*taps(intents.Pause()), *game)),
        *(_CATCHING_UP if game else ()),
        *_catching_up(evening, context, None),
        *_ASKING,
        *headed("Rules", house_menus.for_table(evening)),
        *_VOICE,
        *headed("Evening", (*_EVENING, *phones, *taps(intents.Quit()))),
    )
    return _menu(buttons, evening.house.unit)


def for_player(evening: Evening, context: Context, guest: Guest) -> tuple[Tap, ...]:
    name, playing = guest.name, evening.stage == "playing"
    may_deal = playing and "dealer" in context.rules[evening.plan.game].takes
    sober, phone = name in evening.tally.sober, name in context.phones
    own = _player_menu(name, guest.status != "in", sober, phone, playing, may_deal)
    own += _catching_up(evening, context, name) if guest.status == "in" else ()
    return _menu(own + house_menus.for_player(evening, name), evening.house.unit)


@lru_cache(maxsize=256)
def _menu(buttons: tuple[Tap, ...], unit: str) -> tuple[Tap, ...]:
    """A house rule's button, which has no heading, goes with the others of its sort."""

    def placed(tap: Tap) -> Tap:
        section = tap.section or ("Seat" if isinstance(tap.meaning, house_intents.SwapSeats) else "Drinks")
        return replace(tap, label=reworded(tap.label, unit), section=section)

    return tuple(map(placed, buttons))


@lru_cache(maxsize=256)
def _player_menu(name: str, away: bool, sober: bool, phone: bool, playing: bool, may_deal: bool) -> tuple[Tap, ...]:
    who = Who.of(name)
    entries = (
        (Tap("It's their go", catch_up.TheirTurn(who), section="Turn"), playing and not away),
        (Tap("Make dealer", intents.MakeDealer(who), section="Turn"), may_deal and not away),
        (Tap("Skip", intents.Skip(who), section="Turn"), playing and not away),
        (Tap("Give a sip", intents.GiveSips(who, number=1), section="Drinks"), not away),
        (Tap("Take a sip off", intents.TakeSips(who, number=1), section="Drinks"), not away),
        (Tap("Drinking again", intents.Drinking(who), section="Drinks"), sober and not away),
        (Tap("Not drinking", intents.Sober(who), section="Drinks"), not (sober or away)),
        (Tap("Back in", intents.Back(who), section="Seat"), away),
        (Tap("Sit out", intents.SitOut(who), section="Seat"), not away),
        (Tap("Leave", intents.Leave(who), section="Seat"), not away),
        (Tap("Back to voice", intents.ByVoice(who), section="Phone"), phone),
        (Tap("Move to another phone", intents.NewPhone(who), section="Phone"), phone),
    )
    return tuple(button for button, offered in entries if offered)
