"""Someone broke a standing rule. It costs what the rule says, or else the evening's amount."""

from msgspec import UNSET

from host.engine.common_rules import COMMON_RULES
from host.engine.house_intents import BrokeRule, RuleNamed
from host.engine.lines import Line
from host.engine.meaning import Meaning
from host.engine.names import name_key
from host.engine.questions import Cue
from host.engine.replies import Clarify, Reply, do, named, say
from host.engine.view import Tap
from host.evening.actions import BreakRule
from host.evening.state import Evening
from host.language.phrasebook import Phrasebook
from host.language.stated_amounts import stated_amount

MOST_AT_ONCE = 10


def interpret(evening: Evening, book: Phrasebook, meaning: BrokeRule, cue: Cue) -> Reply:
    player, rules = named(meaning), _meant(evening, book, meaning)
    if not rules and (rule := COMMON_RULES[meaning.standing] if meaning.standing else meaning.text):
        return None if cue.spoken else say("house.no-such-rule", rule=rule[:80])
    if not 1 <= (times := 1 if meaning.number is None else meaning.number) <= MOST_AT_ONCE:
        return say("house.broken-how-often", most=MOST_AT_ONCE)
    amounts = {stated_amount(book, rule).sips for rule in rules}
    if len(amounts) <= 1:
        return do(*[BreakRule(player, next(iter(amounts), None) or UNSET)] * times)

    def broken(answer: Meaning) -> Meaning:
        assert isinstance(answer, RuleNamed)
        return BrokeRule(meaning.who, answer.standing, answer.text, meaning.number)

    offered = tuple(Tap(rule, RuleNamed(text=rule)) for rule in rules)
    return Clarify(Line("house.ask.broken", player=player), "broken-rule", offered, broken)


def _meant(evening: Evening, book: Phrasebook, meaning: BrokeRule) -> list[str]:
    """The table may have typed a common rule in its own words."""
    standing, words = evening.house.standing, (meaning.text or "").split()
    if same := [rule for rule in standing if name_key(rule) == name_key(meaning.text or "")]:
        return same
    if meaning.standing:
        words = COMMON_RULES[meaning.standing].split()[-1:]
    stems = [
        key.removesuffix("ing").removesuffix("s") for key in map(name_key, words) if key not in book.glue["rule-words"]
    ]
    return [rule for rule in standing if all(stem in name_key(rule) for stem in stems)]
