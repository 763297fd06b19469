"""Changing the house rules, applying them to drinks, and carrying them to another night."""

from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

from host.engine.events import Drink, Log
from host.engine.frozen import replace
from host.engine.game import Rules
from host.engine.house import OWN_RULE, CardRule, House
from host.engine.lines import Line, Refused
from host.engine.names import matching, name_key
from host.evening import events
from host.evening.house_actions import (
    AddRule,
    DropRule,
    EndHouseRules,
    HouseAction,
    Multiply,
    SetAmount,
    SetCardRule,
    SetHalf,
    SetOption,
    SetUnit,
)
from host.evening.state import Evening

Games = Mapping[str, Rules[Any]]
Key = TypeVar("Key")
Value = TypeVar("Value")

BROKEN_RULE = "broken-rule"
AMOUNTS = {BROKEN_RULE: 1}  # The evening's own, which every game has.
LARGEST_AMOUNT, MOST_TIMES = 20, 3
MOST_RULES, LONGEST_RULE = 12, 80  # Standing rules, and the characters in any typed rule.


def amounts_of(rules: Rules[Any], options: Iterable[str] = ()) -> dict[str, int]:
    return {**rules.amounts(frozenset(options)), **AMOUNTS}


def apply(evening: Evening, action: HouseAction, games: Games, log: Log) -> Evening:
    log.append(events.HouseRuleSet(action))
    evening = replace(evening, house_settled=evening.house_settled | {subject(action)})
    if isinstance(action, SetOption):
        return _with_option(evening, action, games)
    return replace(evening, house=_changed(evening.house, action, games))


def _changed(house: House, action: HouseAction, games: Games) -> House:
    match action:
        case SetAmount(name, sips):
            if not any(name in amounts_of(rules) for rules in games.values()):
                raise Refused("not-now")
            if sips is not None and not 1 <= sips <= LARGEST_AMOUNT:
                raise Refused("house.how-much", most=LARGEST_AMOUNT)
            return replace(house, amounts=_with(house.amounts, name, sips))
        case Multiply(times):
            if not 1 <= times <= MOST_TIMES:
                raise Refused("house.how-many-times")
            return replace(house, times=times)
        case SetHalf(player, on):
            others = _without(house.halves, player)
            return replace(house, halves=(*others, player) if on else others)
        case EndHouseRules():
            return House(halves=house.halves)
        case SetUnit(unit):
            return replace(house, unit=unit)
        case AddRule(text):
            if len(others := _without(house.standing, _checked(text))) >= MOST_RULES:
                raise Refused("house.too-many-rules", most=MOST_RULES)
            return replace(house, standing=(*others, text))
        case DropRule(text):
            return replace(house, standing=_without(house.standing, text))
        case SetCardRule(rank, name, text, sips, for_drawer):
            if name == OWN_RULE:
                _checked(text)
            elif name and not any(name in rules.every_card_rule for rules in games.values()):
                raise Refused("not-now")
            usual = not name or any(rules.card_rules.get(rank) == name for rules in games.values())
            rule = CardRule(name, text, sips, for_drawer) if name and not usual else None
            return replace(house, card_rules=_with(house.card_rules, rank, rule))
    raise Refused("not-now")


def _with(pairs: tuple[tuple[Key, Value], ...], key: Key, value: Value | None) -> tuple[tuple[Key, Value], ...]:
    others = tuple(pair for pair in pairs if pair[0] != key)
    return others if value is None else (*others, (key, value))


def _without(texts: tuple[str, ...], text: str) -> tuple[str, ...]:
    return tuple(each for each in texts if not matching(each, [text]))


def _checked(text: str) -> str:
    if not any(map(str.isalnum, text)) or not text.replace("\u200d", "").isprintable():
        raise Refused("house.empty-rule")
    if len(text) > LONGEST_RULE:
        raise Refused("house.long-rule", most=LONGEST_RULE)
    return text


def _with_option(evening: Evening, action: SetOption, games: Games) -> Evening:
    if evening.stage != "playing":
        raise Refused("no-game")
    plan, option, rules = evening.plan, action.option, games[evening.plan.game]
    name = Line(f"option.{option}")
    if option not in rules.options:
        raise Refused("setup.not-an-option", game=Line(f"{plan.game}.title"), options=[name])
    if action.on == (option in evening.deal(rules.options).options):
        raise Refused("house.option.already" if action.on else "house.option.not-on", option=name)
    if action.on and option in rules.real_only and not plan.real:
        raise Refused("house.option.real-only", option=name)
    if action.on:
        options = (*plan.options, option)
    else:  # Whatever includes it goes with it.
        options = tuple(each for each in plan.options if option not in (each, *rules.options[each]))
        options += tuple(each for each in rules.options[option] if each not in options)
    house = giving_way(evening.house, rules, plan.options, options)
    return replace(evening, plan=replace(plan, options=options), house=house)


def giving_way(house: House, rules: Rules[Any], old: Iterable[str], new: Iterable[str]) -> House:
    """A variation that has amounts of its own replaces those that the table set before choosing it."""
    before, after = rules.amounts(frozenset(old)), rules.amounts(frozenset((*old, *new)))
    kept = tuple((name, sips) for name, sips in house.amounts if after.get(name) in (None, before.get(name)))
    return replace(house, amounts=kept)


def scaled(happened: Log, house: House) -> Log:
    """A game's events with the drinks as they are drunk, before any limit."""
    return [scaled_drink(event, house) if isinstance(event, Drink) else event for event in happened]


def scaled_drink(drink: Drink, house: House) -> Drink:
    sips = drink.sips if drink.multiplied else drink.sips * house.times
    return Drink(drink.player, house.halved_for(drink.player, sips))


def renamed(house: House, old: str, new: str) -> House:
    return replace(house, halves=(*_without(_without(house.halves, old), new), new)) if house.halves_for(old) else house


def restoring(house: House) -> tuple[HouseAction, ...]:
    """The actions that give an evening these house rules. They need no players and no game."""
    return (
        *([SetUnit(house.unit)] if house.unit != House.unit else []),
        *(SetAmount(name, sips) for name, sips in house.amounts),
        *([Multiply(house.times)] if house.times > 1 else []),
        *(SetHalf(player, on=True) for player in house.halves),
        *(SetCardRule(rank, *rule) for rank, rule in house.card_rules),
        *map(AddRule, house.standing),
    )


def subject(action: HouseAction) -> tuple[object, ...]:
    """What it settles. Of two actions with one subject, the later replaces the earlier."""
    match action:
        case SetHalf(text) | AddRule(text) | DropRule(text):
            return isinstance(action, SetHalf), name_key(text)
        case SetAmount(what) | SetOption(what):
            return type(action), what
        case SetCardRule(rank):
            return SetCardRule, rank
    return (type(action),)


def not_settled_tonight(remembered: Iterable[HouseAction], evening: Evening) -> tuple[HouseAction, ...]:
    """Those of another night's house rules that tonight's leave room for."""
    kept = [each for each in remembered if subject(each) not in evening.house_settled]
    if subject(EndHouseRules()) in evening.house_settled:
        kept = [each for each in kept if isinstance(each, SetHalf)]
    spare = [each for each in kept if isinstance(each, AddRule)][MOST_RULES - len(evening.house.standing) :]
    return tuple(each for each in kept if each not in spare)
