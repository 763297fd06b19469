"""The house rules in words: read back as they change, listed on request, and taught with the table's own numbers."""

from collections.abc import Iterable, Sequence
from typing import Any

from host.dialogue.context import Context
from host.dialogue.lines.merging import merged
from host.engine.cards import Rank
from host.engine.events import Event
from host.engine.game import Rules
from host.engine.house import OWN_RULE, CardRule, House
from host.engine.lines import Line
from host.engine.names import matching
from host.evening import house_actions as actions
from host.evening.events import HouseRuleSet, SetUpAsLastTime
from host.evening.house_rules import amounts_of, restoring
from host.evening.state import Evening
from host.language.units import in_unit


def for_events(events: Sequence[Event], evening: Evening, context: Context) -> list[Line]:
    changes = [event.action for event in events if isinstance(event, HouseRuleSet)]
    if (ended := actions.EndHouseRules()) in changes:
        last = changes.index(ended)
        changes = [each for place, each in enumerate(changes) if place >= last or isinstance(each, actions.SetHalf)]
    if SetUpAsLastTime() in events and (rules := context.rules.get(evening.plan.game)):
        changes = [each for each in changes if _bears_on(each, rules, evening)]
    sorts, lines = set(map(type, changes)), _lines(changes, evening, context)
    if len(changes) > 1 or SetUpAsLastTime() in events:  # These may be another night's.
        lines = [Line("house.rule", **line.fields) if line.name == "house.rule.added" else line for line in lines]
    if actions.SetAmount in sorts and actions.Multiply not in sorts and evening.house.times > 1:
        lines.append(Line(f"house.times.{evening.house.times}.still"))
    return lines


def in_force(evening: Evening, context: Context) -> list[Line]:
    """Those that bear on the game in the plan, or all of them before one is chosen."""
    rules, standing = context.rules.get(evening.plan.game), evening.house.standing
    bearing = (each for each in restoring(evening.house) if not rules or _bears_on(each, rules, evening))
    lines = _lines((each for each in bearing if not isinstance(each, actions.AddRule)), evening, context)
    return lines + [Line("house.rule", rule=text) for text in standing]


def shown(evening: Evening, context: Context) -> tuple[str, ...]:
    return tuple(map(in_unit(context.lines, evening.house.unit).whole, in_force(evening, context)))


def lesson(evening: Evening, context: Context) -> list[Line]:
    plan, house = evening.plan, evening.house
    fields = lesson_fields(context.rules[plan.game], plan.options, house)
    taught = [Line(f"{plan.game}.teach", **fields), *(Line(f"option.{each}.teach", **fields) for each in plan.options)]
    halves = _lines((actions.SetHalf(name, on=True) for name in house.halves), evening, context)
    return [*taught, *halves, *(Line("house.rule", rule=text) for text in house.standing)]


def lesson_fields(rules: Rules[Any], options: Iterable[str], house: House) -> dict[str, Any]:
    """What a game's `.teach` and `.rules` may name: its amounts, and under `cards` each rank with its rule."""
    ranks = [(rank, house.card_rule(rank, rules.card_rules).line) for rank in rules.card_rules]
    cards = [Line("house.card-rule.taught", rank=rank, rule=rule) for rank, rule in ranks]
    return {**house.fields(amounts_of(rules) | amounts_of(rules, options)), "cards": cards}


def variation_lesson(option: str, evening: Evening, context: Context) -> Line:
    games = (context.rules[game] for game in (evening.plan.game, *context.rules) if game)
    rules = next(each for each in games if option in each.options)
    return Line(f"option.{option}.teach", **lesson_fields(rules, (option,), evening.house))


def card_rule_line(rank: Rank, house: House, rules: Rules[Any]) -> Line:
    return Line("house.card-rule", rank=rank, rule=house.card_rule(rank, rules.card_rules).line)


def card_rule_lesson(rule: CardRule, rules: Rules[Any], house: House) -> list[Line]:
    return [] if rule.name == OWN_RULE else [Line(f"card-rule.{rule.name}.teach", **house.fields(amounts_of(rules)))]


def game_with(stake: str, evening: Evening, context: Context) -> str | None:
    """The game in the plan if it has this amount or series, and otherwise the first that has."""
    games = (game for game in (evening.plan.game, *context.rules) if game)
    return next(
        (game for game in games if stake in (*amounts_of(context.rules[game]), *context.rules[game].series)), None
    )


def game_with_card_rules(evening: Evening, context: Context) -> str | None:
    return next((game for game in (evening.plan.game, *context.rules) if game and context.rules[game].card_rules), None)


def amount_lines(stake: str, evening: Evening, context: Context, multiplied: bool = False) -> list[Line]:
    """One of a series is read with the rest of it."""
    game, plan, house = game_with(stake, evening, context), evening.plan, evening.house
    assert game
    rules = context.rules[game]
    usual = amounts_of(rules, plan.options if game == plan.game else ())
    name = next((series for series, members in rules.series.items() if stake in members), stake)
    value = house.cost if multiplied else house.amount
    sips = [value(each, usual) for each in rules.series.get(name, (name,)) if each in usual]
    if not sips:  # A variation has put something else in its place.
        return [Line("house.amount.unused", game=Line(f"{game}.title"))]
    line = Line(f"amount.{name}", sips=sips if name in rules.series else sips[0], first=sips[0], later=sips[1:])
    return [line, *_only_in(game, evening)]


def _only_in(game: str, evening: Evening) -> list[Line]:
    return [] if evening.plan.game in ("", game) else [Line("house.other-game", game=Line(f"{game}.title"))]


def _bears_on(action: actions.HouseAction, rules: Rules[Any], evening: Evening) -> bool:
    if isinstance(action, actions.SetAmount):
        return action.amount in amounts_of(rules, evening.plan.options)
    return bool(rules.card_rules) or not isinstance(action, actions.SetCardRule)


def _lines(changes: Iterable[actions.HouseAction], evening: Evening, context: Context) -> list[Line]:
    told = [line for action in changes for line in _told(action, evening, context)]
    return merged((line for place, line in enumerate(told) if line not in told[place + 1 :]), context.lines)


def _told(action: actions.HouseAction, evening: Evening, context: Context) -> list[Line]:
    match action:
        case actions.SetAmount(name):
            return amount_lines(name, evening, context)
        case actions.Multiply(times):
            return [Line(f"house.times.{times}")]
        case actions.SetHalf(player, on):
            return [Line("house.half" if on else "house.full", player=name) for name in matching(player, evening.seats)]
        case actions.EndHouseRules():
            return [Line("house.ended")]
        case actions.SetUnit():
            return [Line("house.unit")]
        case actions.AddRule(text):
            return [Line("house.rule.added", rule=text)]
        case actions.DropRule(text):
            return [Line("house.rule.dropped", rule=text)]
        case actions.SetCardRule(rank) if game := game_with_card_rules(evening, context):
            return [card_rule_line(rank, evening.house, context.rules[game]), *_only_in(game, evening)]
        case actions.SetOption(option, True):
            fields = lesson_fields(context.rules[evening.plan.game], evening.plan.options, evening.house)
            return [
                Line("house.option.added", option=Line(f"option.{option}")),
                Line(f"option.{option}.teach", **fields),
            ]
        case actions.SetOption(option):
            return [Line("house.option.dropped", option=Line(f"option.{option}"))]
    return []
