"""The words that work at every question."""

from host.dialogue import roster, telling
from host.dialogue.buttons import name_taps
from host.dialogue.context import Context
from host.dialogue.talk import Clarify, Control, Cue, Question, Reply, Say, do, named, say
from host.engine.actions import Join, LastRound, Leave, SitOut, Skip
from host.engine.game import Line
from host.engine.meaning import Meaning
from host.evening import actions
from host.evening.state import Evening

CONTROLS = frozenset(
    {"undo", "repeat", "help", "pause", "resume", "quit", "hush"}
    | {"less-talk", "more-talk", "slower", "faster", "louder", "quieter"}
)


def _teach(evening: Evening, context: Context) -> Say:
    plan = evening.plan
    if not plan.game:
        return Say(tuple(Line(f"{game}.gist") for game in context.games), then_ask=True)
    lesson = [Line(f"{plan.game}.teach"), *(Line(f"option.{option}.teach") for option in plan.options)]
    return Say(tuple(lesson), then_ask=True)


def _newcomer(evening: Evening, context: Context, meaning: Meaning, cue: Cue) -> Reply:
    name = meaning.one("guest") or context.lines.plain(roster.next_seat(evening))
    return roster.seat(evening, [name], cue, meaning.name)


def interpret(evening: Evening, context: Context, question: Question, meaning: Meaning, cue: Cue) -> Reply:
    player = meaning.name
    match meaning.intent:
        case name if name in CONTROLS:
            return Control(name)
        case "turn":
            return Say((), then_ask=True)
        case "score":
            return Say(tuple(telling.tally_lines(evening)), tally=True)
        case "left" if evening.stage == "playing":
            return Say((context.games[evening.plan.game].left(evening.table),))
        case "left":
            return say("no-game")
        case "teach":
            return _teach(evening, context)
        case "skip" if skipped := player or question.player:
            return do(Skip(skipped))
        case "skip":
            return Clarify(Line("who"), "player", name_taps(evening.seats))
        case "last-round":
            return do(LastRound())
        case "new-game":
            return do(actions.Stop()) if evening.stage == "playing" else Say((), then_ask=True)
        case "join" | "new-seat":
            return _newcomer(evening, context, meaning, cue)
        case "back":
            return do(Join(named(meaning)))
        case "leave":
            return do(Leave(named(meaning)))
        case "sit-out":
            return do(SitOut(named(meaning)))
        case "sober" | "drinking":
            return do(actions.Sober(named(meaning), on=meaning.intent == "sober"))
        case "cap":
            return do(actions.Cap(meaning.number))
        case "nickname":
            return do(actions.Nickname(named(meaning), roster.tidy(meaning.one("guest") or "")))
    return None
