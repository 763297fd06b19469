"""The intents of grammars/en/phrases, which every game shares. Those files say what each is about."""

from host.engine.cards import PartialCard, Rank
from host.engine.meaning import AboutCard, AboutPlayers, Meaning

# Answers


class RankNamed(AboutCard, frozen=True, tag="rank"):
    pass


class CardNamed(AboutCard, frozen=True, tag="card"):
    pass


class SuitNamed(AboutCard, frozen=True, tag="suit"):
    pass


class Shown(AboutCard, frozen=True):
    pass


class Yes(Meaning, frozen=True):
    pass


class No(Meaning, frozen=True):
    pass


class DontKnow(Meaning, frozen=True):
    pass


class HeadCount(AboutPlayers, frozen=True):
    helds: tuple[str, ...] = ()  # The suits that came up in saying so, as in "Cat had a heart".


class Nobody(HeadCount, frozen=True):
    pass


class Player(AboutPlayers, frozen=True):
    pass


class Players(HeadCount, frozen=True):
    pass


class Everyone(HeadCount, frozen=True):
    """But for `who`."""


class Counted(Meaning, frozen=True):
    """Its number is None where none was said, or one that can't be used."""

    number: int | None = None


class Number(Counted, frozen=True):
    pass


class Chat(Meaning, frozen=True):
    pass


class Unclear(Meaning, frozen=True):
    pass


# Rulings


class GiveSips(AboutPlayers, frozen=True):
    number: int | None = None


class TakeSips(AboutPlayers, frozen=True):
    number: int | None = None


class Drink(AboutPlayers, frozen=True):
    pass


class MakeDealer(AboutPlayers, frozen=True):
    pass


class Skip(AboutPlayers, frozen=True):
    pass


class Leave(AboutPlayers, frozen=True):
    pass


class SitOut(AboutPlayers, frozen=True):
    pass


class Back(AboutPlayers, frozen=True):
    pass


class Sober(AboutPlayers, frozen=True):
    pass


class Drinking(AboutPlayers, frozen=True):
    pass


class Seating(AboutPlayers, frozen=True):
    """Newcomers, to sit after `who` or else last."""

    guests: tuple[str, ...] = ()
    or_one: str | None = None  # The two guests as one name, where they may be that.

    @property
    def newcomers(self) -> tuple[str, ...]:
        return self.guests


class Join(Seating, frozen=True):
    pass


class NewSeat(Seating, frozen=True):
    pass


class Naming(AboutPlayers, frozen=True):
    """Another name for a player."""

    guest: str = ""

    @property
    def newcomers(self) -> tuple[str, ...]:
        return (self.guest,)


class Nickname(Naming, frozen=True):
    pass


class Pronounce(Naming, frozen=True):
    pass


class Cap(Counted, frozen=True):
    pass


class CapFor(AboutPlayers, frozen=True):
    number: int | None = None


class Rounds(Counted, frozen=True):
    pass


class Minutes(Counted, frozen=True):
    pass


class NewCard(Meaning, frozen=True):
    pass


class Reshuffle(Meaning, frozen=True):
    pass


class OutOfCards(Meaning, frozen=True):
    pass


class LastRound(Meaning, frozen=True):
    pass


class NewGame(Meaning, frozen=True):
    pass


class SwitchGame(Meaning, frozen=True):
    game: str | None = None
    deck: str | None = None


class FeelsIll(AboutPlayers, frozen=True):
    pass


class ShortGame(Meaning, frozen=True):
    pass


class FullGame(Meaning, frozen=True):
    pass


# Questions to the host


class Score(AboutPlayers, frozen=True):
    pass


class Left(Meaning, frozen=True):
    rank: Rank | None = None

    @property
    def card(self) -> PartialCard:
        return PartialCard(self.rank)


class Turn(Meaning, frozen=True):
    pass


class Teach(Meaning, frozen=True):
    pass


class WhoDrinks(Meaning, frozen=True):
    pass


class LastCard(Meaning, frozen=True):
    pass


class WhoDeals(Meaning, frozen=True):
    pass


class AceRule(Meaning, frozen=True):
    pass


class RulesInForce(Meaning, frozen=True):
    pass


class Limits(Meaning, frozen=True):
    pass


class WhoPlays(Meaning, frozen=True):
    pass


class SipsRule(Meaning, frozen=True):
    """Each game has its own words for asking what is at stake."""


# The conversation itself


class Control(Meaning, frozen=True):
    """It changes nothing in the game."""


class Undo(Control, frozen=True):
    pass


class Repeat(Control, frozen=True):
    pass


class Help(Control, frozen=True):
    pass


class Pause(Control, frozen=True):
    pass


class Resume(Control, frozen=True):
    pass


class Quit(Control, frozen=True):
    pass


class Hush(Control, frozen=True):
    pass


class LessTalk(Control, frozen=True):
    pass


class MoreTalk(Control, frozen=True):
    pass


class Slower(Control, frozen=True):
    pass


class Faster(Control, frozen=True):
    pass


class Louder(Control, frozen=True):
    pass


class Quieter(Control, frozen=True):
    pass


class SaveRecap(Control, frozen=True):
    pass


class Preference(Meaning, frozen=True):
    """It is kept from one night to the next."""


class SoundsOn(Preference, frozen=True):
    pass


class SoundsOff(Preference, frozen=True):
    pass


class Voices(Preference, frozen=True):
    pass


class NextVoice(Preference, frozen=True):
    pass


class VoiceLinda(Preference, frozen=True):
    pass


class VoiceJohn(Preference, frozen=True):
    pass


class VoiceCori(Preference, frozen=True):
    pass


class Phones(Meaning, frozen=True):
    address: str | None = None


class PhonesOff(Meaning, frozen=True):
    pass


class ByVoice(AboutPlayers, frozen=True):
    pass


class NewPhone(AboutPlayers, frozen=True):
    pass


# Set-up


class Guests(Seating, frozen=True):
    pass


class Rename(Naming, frozen=True):
    pass


class NotGuest(AboutPlayers, frozen=True):
    pass


class Seats(Counted, frozen=True):
    pass


class Hand(Counted, frozen=True):
    pass


class JustMinutes(Counted, frozen=True):
    pass


class Game(Meaning, frozen=True):
    game: str | None = None


class OtherGame(Meaning, frozen=True):
    game: str | None = None


class Options(Meaning, frozen=True):
    options: tuple[str, ...] = ()


class DropOptions(Meaning, frozen=True):
    options: tuple[str, ...] = ()


class Same(Meaning, frozen=True):
    guests: tuple[str, ...] = ()  # Those to leave out.

    @property
    def newcomers(self) -> tuple[str, ...]:
        return self.guests


class Plain(Meaning, frozen=True):
    pass


class ListOptions(Meaning, frozen=True):
    pass


class Real(Meaning, frozen=True):
    pass


class Virtual(Meaning, frozen=True):
    pass


class JustOneRound(Meaning, frozen=True):
    pass


class Go(Meaning, frozen=True):
    pass


class AllHere(Meaning, frozen=True):
    pass


class Whatever(Meaning, frozen=True):
    pass


class Again(Meaning, frozen=True):
    pass
