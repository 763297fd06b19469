"""The buttons for house rules, and the choices that the host offers when part of one is missing."""

from typing import Any

from msgspec import structs

from host.dialogue.context import Context
from host.dialogue.lines import house_lines
from host.engine import house_intents as house
from host.engine import intents
from host.engine.buttons import number_taps, rank_taps
from host.engine.cards import Rank
from host.engine.common_rules import common_rule_taps
from host.engine.game import Rules
from host.engine.house import CardRule
from host.engine.lines import Line
from host.engine.meaning import Meaning, Who
from host.engine.replies import Clarify
from host.engine.view import Tap
from host.evening.house_rules import amounts_of
from host.evening.state import Evening

USUAL_NUMBERS = (1, 2, 3, 4, 5, 6, 8, 10)
MEASURES = ("sips", "fingers", "gulps", "points")


def for_table(evening: Evening) -> tuple[Tap, ...]:
    resetting = (Tap("Reset the scores", house.ResetScores()),) if evening.games else ()
    changing = Tap("Change the house rules", house.ChangeHouseRules())
    return Tap("House rules", intents.RulesInForce()), changing, *resetting


def for_player(evening: Evening, name: str) -> tuple[Tap, ...]:
    who, half = Who.of(name), evening.house.halves_for(name)
    entries = (
        (Tap("Broke a rule", house.BrokeRule(who)), evening.games > 0),
        (Tap("Finishes the drink", house.FinishesDrink(who)), evening.games > 0),
        (Tap("Drinks half", house.DrinksHalf(who)), not half),
        (Tap("Drinks in full", house.DrinksInFull(who)), half),
        (Tap("Swap seats", house.SwapSeats(who)), len(evening.seats) > 2),
    )
    return tuple(tap for tap, offered in entries if offered and name in evening.seats)


def _label(context: Context, line: Line) -> str:
    text = context.lines.plain(line)
    return text[:1].upper() + text[1:]


def what_to_change(evening: Evening, context: Context) -> Clarify:
    rules, doubled = context.rules.get(evening.plan.game), evening.house.times > 1
    entries = (
        (Tap("An amount", house.SetAmount()), True),
        (Tap("Double everything", house.Multiply("double")), not doubled),
        (Tap("Stop doubling", house.Multiply("single")), doubled),
        (Tap("The unit", house.SetUnit()), True),
        (Tap("New rule", house.AddRule()), True),
        (Tap("Drop a rule", house.DropRule()), evening.house.standing),
        (Tap("A card's rule", house.SetCardRule()), rules and rules.card_rules),
        (Tap("A variation", house.AddVariation()), rules and rules.options),
        (Tap("No house rules", house.NoHouseRules()), house_lines.in_force(evening, context)),
    )
    return Clarify(Line("house.ask.what"), "house-rule", tuple(tap for tap, offered in entries if offered))


def which_amount(evening: Evening, context: Context) -> Clarify:
    plan = evening.plan
    games = [context.rules[plan.game]] if plan.game else context.rules.values()
    names = dict.fromkeys(name for rules in games for name in amounts_of(rules, plan.options))
    offered = tuple(Tap(_label(context, Line(f"amount.{name}.title")), house.SetAmount(name)) for name in names)
    return Clarify(Line("house.ask.amount"), "stake", offered)


def how_many(stake: str) -> Clarify:
    def fill(answer: Meaning) -> Meaning:
        return house.SetAmount(stake, (str(answer.number or 0),) if isinstance(answer, intents.Number) else ())

    return Clarify(Line("house.ask.how-many"), "number", number_taps(USUAL_NUMBERS), fill)


def which_unit() -> Clarify:
    offered = tuple(Tap(each.title(), house.SetUnit(each)) for each in MEASURES)
    return Clarify(Line("house.ask.unit", units=MEASURES), "measure", offered)


def which_new_rule(evening: Evening) -> Clarify:
    return Clarify(Line("house.ask.rule"), "standing-rule", common_rule_taps(evening.house.standing))


def which_old_rule(evening: Evening) -> Clarify:
    offered = tuple(Tap(text, house.DropRule(text=text)) for text in evening.house.standing)
    return Clarify(Line("house.ask.drop"), "old-rule", offered)


def which_card(meaning: house.SetCardRule) -> Clarify:
    def fill(answer: Meaning) -> Meaning:
        return structs.replace(meaning, rank=answer.card.rank)

    return Clarify(Line("house.ask.card"), "rank", rank_taps(Rank), fill)


def which_card_rule(rank: Rank, rules: Rules[Any], context: Context) -> Clarify:
    labels = {name: _label(context, CardRule(name).line) for name in rules.every_card_rule}
    offered = tuple(Tap(label, house.CardRuleNamed(name)) for name, label in labels.items())
    return Clarify(Line("house.ask.card-rule", rank=rank), "card-rule", offered)


def which_variation(evening: Evening, rules: Rules[Any], context: Context) -> Clarify:
    chosen = evening.deal(rules.options).options
    usable = (each for each in rules.options if evening.plan.real or each not in rules.real_only)
    names = {option: context.lines.plain(Line(f"option.{option}")) for option in usable}
    offered = tuple(
        Tap(f"✓ {name}", house.DropVariation((option,)))
        if option in chosen
        else Tap(f"+ {name}", house.AddVariation((option,)))
        for option, name in names.items()
    )
    return Clarify(Line("setup.options", options=[Line(f"option.{each}") for each in names]), "variation", offered)
