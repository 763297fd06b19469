"""What the table says about its house rules, as actions."""

from typing import Any, cast

from host.dialogue.commands import house_menus
from host.dialogue.context import Context
from host.dialogue.lines import house_lines
from host.dialogue.setup import answers as setup_answers
from host.dialogue.setup import plan_lines
from host.engine import house_intents as house
from host.engine import intents
from host.engine.cards import Rank
from host.engine.common_rules import COMMON_RULES
from host.engine.game import Rules
from host.engine.house import OWN_RULE, CardRule, Unit
from host.engine.lines import Line, Refused
from host.engine.meaning import Meaning
from host.engine.names import name_key
from host.engine.questions import Cue
from host.engine.replies import Check, Do, Reply, Say, do, named, say
from host.evening import house_actions as actions
from host.evening.house_rules import LARGEST_AMOUNT, LONGEST_RULE
from host.evening.state import Evening
from host.language.stated_amounts import StatedAmount, stated_amount

TIMES = {"single": 1, "double": 2, "triple": 3, "quadruple": 4}


def interpret(evening: Evening, context: Context, meaning: Meaning, cue: Cue) -> Reply:
    match meaning:
        case house.ChangeHouseRules():
            return house_menus.what_to_change(evening, context)
        case house.NoHouseRules():
            return do(actions.EndHouseRules())
        case house.SetAmount() | house.UsualAmount():
            return _amount(evening, context, meaning)
        case house.AskAmount(str(stake)):
            return Say(tuple(house_lines.amount_lines(stake, evening, context, multiplied=True)))
        case house.AskVariation(str(option)):
            return Say((house_lines.variation_lesson(option, evening, context),))
        case house.Multiply():
            return _multiply(evening, meaning)
        case house.DrinksHalf() | house.DrinksInFull():
            return do(actions.SetHalf(named(meaning), on=isinstance(meaning, house.DrinksHalf)))
        case house.DrinksDouble():
            return say("house.one-double")
        case house.SetUnit(None):
            return house_menus.which_unit()
        case house.SetUnit(measure):
            return (
                do(actions.SetUnit(cast(Unit, measure))) if measure in house_menus.MEASURES else say("house.no-shots")
            )
        case house.AddRule(None, None):
            return house_menus.which_new_rule(evening)
        case house.AddRule(common, text):
            _stated(text, context)
            return do(actions.AddRule(COMMON_RULES[common] if common else text or ""))
        case house.DropRule() | house.DropLastRule() | house.DropAllRules():
            return _drop(evening, context, meaning)
        case house.AddVariation() | house.DropVariation():
            return _variation(evening, context, meaning, cue)
    game = house_lines.game_with_card_rules(evening, context)
    return _card_rule(evening, context, context.rules[game], meaning) if game else None


def _stated(text: str | None, context: Context) -> StatedAmount:
    stated = stated_amount(context.book, (text or "")[:LONGEST_RULE])
    if (stated.sips or 0) > LARGEST_AMOUNT:
        raise Refused("house.how-much", most=LARGEST_AMOUNT)
    return stated


def _amount(evening: Evening, context: Context, meaning: house.SetAmount | house.UsualAmount) -> Reply:
    stake = meaning.stake
    if not stake and isinstance(meaning, house.UsualAmount):
        usual = tuple(actions.SetAmount(name, None) for name, _ in evening.house.amounts)
        single = (actions.Multiply(1),) if evening.house.times > 1 else ()
        return Do((*usual, *single)) if usual or single else say("house.usual-amounts")
    if not (stake and (game := house_lines.game_with(stake, evening, context))):
        return house_menus.which_amount(evening, context)
    series = context.rules[game].series
    names = series.get(stake, (stake,))
    if isinstance(meaning, house.UsualAmount):
        return Do(tuple(actions.SetAmount(name, None) for name in names))
    if not meaning.numbers:
        return house_menus.how_many(stake)
    if len(meaning.numbers) > 1:  # "Six for the first and three for the second" runs on through the series.
        names = next((each[each.index(stake) :] for each in series.values() if stake in each), names)
    if len(meaning.numbers) > len(names):
        return say("house.too-many-numbers", most=len(names))
    return Do(tuple(map(actions.SetAmount, names, map(int, meaning.numbers))))


def _multiply(evening: Evening, meaning: house.Multiply) -> Reply:
    """Halving ends a doubling. With none to end, it puts everyone on half."""
    if meaning.multiple != "half":
        times = TIMES[meaning.multiple or "double"] if meaning.number is None else meaning.number
        return do(actions.Multiply(times))
    if evening.house.times > 1:
        return do(actions.Multiply(1))
    return Do(tuple(actions.SetHalf(name, on=True) for name in evening.seats)) if evening.seats else say("too-few")


def _drop(
    evening: Evening, context: Context, meaning: house.DropRule | house.DropLastRule | house.DropAllRules
) -> Reply:
    standing = evening.house.standing
    if not standing:
        return say("house.no-rules")
    if not isinstance(meaning, house.DropRule):
        return Do(tuple(map(actions.DropRule, standing[-1:] if isinstance(meaning, house.DropLastRule) else standing)))
    text = COMMON_RULES[meaning.standing] if meaning.standing else meaning.text or ""
    wanted = [name_key(word) for word in text.split() if name_key(word) not in context.book.glue["rule-words"]]
    same = [each for each in standing if name_key(each) == name_key(text)]
    found = same or [each for each in standing if all(word in name_key(each) for word in wanted)]
    if not found:
        return say("house.no-such-rule", rule=text[:80])
    return do(actions.DropRule(found[0])) if len(found) == 1 else house_menus.which_old_rule(evening)


def _variation(
    evening: Evening, context: Context, meaning: house.AddVariation | house.DropVariation, cue: Cue
) -> Reply:
    adding, game = isinstance(meaning, house.AddVariation), evening.plan.game
    if evening.stage != "playing":
        planned = (intents.Options if adding else intents.DropOptions)(meaning.options)
        return setup_answers.interpret(evening, context, planned if meaning.options else intents.ListOptions(), cue)
    if meaning.options:
        return Do(tuple(actions.SetOption(option, adding) for option in dict.fromkeys(meaning.options)))
    if not context.rules[game].options:
        return say("setup.no-options", game=plan_lines.title(game))
    return house_menus.which_variation(evening, context.rules[game], context)


def _card_rule(evening: Evening, context: Context, rules: Rules[Any], meaning: Meaning) -> Reply:
    def rule_of(rank: Rank) -> CardRule:
        return evening.house.card_rule(rank, rules.card_rules)

    in_the_plan = rules is context.rules.get(evening.plan.game)
    match meaning:
        case house.AskCardRule(Rank() as rank) if in_the_plan:
            about = house_lines.card_rule_lesson(rule_of(rank), rules, evening.house)
            return Say((house_lines.card_rule_line(rank, evening.house, rules), *about))
        case house.CardSaidToBe(rank, text) if in_the_plan:
            return Check(Line("house.check.card-rule", rank=rank, rule=text), yes=house.SetCardRule(rank, text=text))
        case house.SetCardRule(None):
            return house_menus.which_card(meaning)
        case house.SetCardRule(Rank() as rank, None, None):
            return house_menus.which_card_rule(rank, rules, context)
        case house.SetCardRule(Rank() as rank, name, text):
            return do(actions.SetCardRule(rank, name or OWN_RULE, text or "", *_stated(text, context)))
        case house.UsualCardRule(rank):
            ranks = [rank] if rank else [each for each, _ in evening.house.card_rules]
            return Do(tuple(actions.SetCardRule(each, None) for each in ranks)) if ranks else say("house.usual-cards")
        case house.CopyCardRule(names) | house.SwapCardRules(names):
            one, other = _two_ranks(names)
            back = (actions.SetCardRule(other, *rule_of(one)),) if isinstance(meaning, house.SwapCardRules) else ()
            return do(actions.SetCardRule(one, *rule_of(other)), *back)
    return None


def _two_ranks(names: tuple[str, ...]) -> tuple[Rank, Rank]:
    if len(set(names)) != 2:
        raise Refused("house.two-cards")
    return Rank[names[0].upper()], Rank[names[-1].upper()]
