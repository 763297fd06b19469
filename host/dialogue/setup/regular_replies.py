"""What the host says and does because it knows the table from earlier evenings."""

from msgspec import structs

from host.dialogue.context import Context
from host.dialogue.regulars import BestMark
from host.dialogue.setup import guest_names, last_time
from host.dialogue.setup.regular_intents import ForgetUs, PastTally, Records, UsualRules, WhoIsKnown
from host.engine.events import End
from host.engine.intents import Join
from host.engine.lines import Line
from host.engine.meaning import Meaning
from host.engine.names import matching
from host.engine.questions import Cue
from host.engine.replies import Check, Control, Do, Reply, Say, say
from host.evening.events import Began
from host.evening.history import Step
from host.evening.state import Evening

SMALLEST_RECORD = 3  # A lower mark isn't worth bringing up unasked.
MOST_RECORDS, MOST_NAMES = 3, 12  # In one answer.


def interpret(evening: Evening, context: Context, meaning: Meaning, cue: Cue) -> Reply:
    match meaning:
        case ForgetUs():
            return Control(meaning) if cue.confirmed else Check(Line("check.forget-us"), yes=meaning)
        case UsualRules():
            actions = last_time.usual_rules(evening, context)
            return Do(actions) if actions else say("regulars.no-rules")
        case Join():
            return _join(evening, context, meaning, cue)
        case Records():
            records = sorted(_records(evening, context), key=lambda record: -record.mark)[:MOST_RECORDS]
            lines = tuple(_line("regulars.record", record) for record in records)
            return Say(lines) if lines else say("regulars.no-records")
        case PastTally():
            return say("regulars.no-tally")
        case WhoIsKnown():
            names = context.regulars.names()
            key = "none" if not names else "many" if len(names) > MOST_NAMES else "few"
            return say(f"regulars.known.{key}", players=names[:MOST_NAMES], more=len(names) - MOST_NAMES)
    return None


def _join(evening: Evening, context: Context, meaning: Join, cue: Cue) -> Reply:
    """In "same as last time with Ann and Dan", Ann has a seat already."""
    recalled = () if evening.games or meaning.name else last_time.players(context.last_time)
    spelled = guest_names.as_regulars(meaning.guests, context)
    new = tuple(name for name in spelled if not (matching(name, recalled) and matching(name, evening.seats)))
    if new == meaning.guests:
        return None
    return guest_names.newcomers(evening, structs.replace(meaning, guests=new), cue) if new else Say((), then_ask=True)


def remarks(step: Step, context: Context) -> list[Line]:
    """At most one, at the start of the evening's first game or at the end of any."""
    happened = set(map(type, step.events))
    if Began in happened and step.evening.games == 1:
        return _at_the_first_deal(step.evening, context)
    return _new_records(step, context)[:1] if End in happened else []


def _at_the_first_deal(evening: Evening, context: Context) -> list[Line]:
    if not (latest := next(iter(context.regulars.evenings_of(evening.names)), None)):
        return []
    if latest.house_rules and not evening.house_settled:
        return [Line("regulars.rules-hint")]
    if last_time.planned(latest.set_up).game != evening.plan.game:
        return []
    # Only on the evening after it was set, so that no record is brought up twice.
    fresh = [each for each in _records(evening, context) if each.evening is latest and each.mark >= SMALLEST_RECORD]
    here = [each for each in fresh if all(matching(name, evening.seats) for name in each.holders)]
    return [_line("regulars.to-beat", record) for record in here[:1]]


def _new_records(step: Step, context: Context) -> list[Line]:
    """Those that fell in the game that has just ended."""
    evening, before = step.evening, step
    if not (records := {each.award: each for each in _records(evening, context) if each.mark >= SMALLEST_RECORD}):
        return []
    while before.previous and Began not in map(type, before.events):
        before = before.previous
    earlier = before.evening.tally.feats
    return [
        _line("regulars.new-record", records[award]._replace(holders=winners, mark=mark))
        for award, winners, mark in evening.tally.awards()
        if award in records and mark > records[award].mark >= max(earlier.get(award, {}).values(), default=0)
    ]


def _records(evening: Evening, context: Context) -> list[BestMark]:
    records = context.regulars.records(evening.names or last_time.players(context.last_time))
    return [record for record in records if f"award.{record.award}.mark" in context.lines.entries]


def _line(key: str, record: BestMark) -> Line:
    title, mark = Line(f"award.{record.award}.title"), Line(f"award.{record.award}.mark", mark=record.mark)
    return Line(key, title=title, players=record.holders, mark=mark)
