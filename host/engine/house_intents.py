"""The intents of grammars/en/phrases/house.yaml and evening.yaml, which say what each is about."""

from host.engine.cards import Rank
from host.engine.meaning import AboutPlayers, Meaning


class HouseRule(Meaning, frozen=True):
    """It changes a house rule. With a slot left empty, the host offers the choices."""


class ChangeHouseRules(HouseRule, frozen=True):
    pass


class NoHouseRules(HouseRule, frozen=True):
    pass


class SetAmount(HouseRule, frozen=True):
    stake: str | None = None  # An amount, or a series of them.
    numbers: tuple[str, ...] = ()


class UsualAmount(HouseRule, frozen=True):
    stake: str | None = None


class Multiply(HouseRule, frozen=True):
    multiple: str | None = None
    number: int | None = None


class SetUnit(HouseRule, frozen=True):
    measure: str | None = None


class AddRule(HouseRule, frozen=True):
    standing: str | None = None  # One of the common ones.
    text: str | None = None


class DropRule(HouseRule, frozen=True):
    standing: str | None = None
    text: str | None = None


class RuleNamed(Meaning, frozen=True):
    standing: str | None = None
    text: str | None = None


class DropLastRule(HouseRule, frozen=True):
    pass


class DropAllRules(HouseRule, frozen=True):
    pass


class SetCardRule(HouseRule, frozen=True):
    rank: Rank | None = None
    card_rule: str | None = None
    text: str | None = None


class AskVariation(Meaning, frozen=True):
    option: str | None = None


class CardRuleNamed(Meaning, frozen=True):
    """The answer to what a card is to mean."""

    card_rule: str | None = None
    text: str | None = None


class CardSaidToBe(HouseRule, frozen=True):
    """Like "sevens are ...", which is a new rule only in a game whose cards have rules."""

    rank: Rank | None = None
    text: str | None = None


class CopyCardRule(HouseRule, frozen=True):
    ranks: tuple[str, ...] = ()  # The first takes the second's rule.


class SwapCardRules(HouseRule, frozen=True):
    ranks: tuple[str, ...] = ()


class UsualCardRule(HouseRule, frozen=True):
    rank: Rank | None = None


class AddVariation(HouseRule, frozen=True):
    options: tuple[str, ...] = ()


class DropVariation(HouseRule, frozen=True):
    options: tuple[str, ...] = ()


class Namesake(Meaning, frozen=True):
    """A variation of one game that is also the name of another."""

    option: str = ""


class DrinksHalf(AboutPlayers, frozen=True):
    pass


class DrinksInFull(AboutPlayers, frozen=True):
    pass


class DrinksDouble(AboutPlayers, frozen=True):
    pass


class AskAmount(Meaning, frozen=True):
    stake: str | None = None


class AskCardRule(Meaning, frozen=True):
    rank: Rank | None = None


class BrokeRule(AboutPlayers, frozen=True):
    standing: str | None = None  # Where only the deed was named, as in "Bob swore".
    text: str | None = None  # A rule in the table's own words.
    number: int | None = None  # How many times.


class FinishesDrink(AboutPlayers, frozen=True):
    pass


class TakesSipsOf(AboutPlayers, frozen=True):
    """The first player takes the second's."""


class SipsGoTo(AboutPlayers, frozen=True):
    """The first player's go to the second."""


class SwapSeats(AboutPlayers, frozen=True):
    pass


class ResetScores(Meaning, frozen=True):
    pass
