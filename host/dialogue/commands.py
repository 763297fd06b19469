"""The words that work at every question."""

from host.dialogue import roster, telling
from host.dialogue.buttons import name_taps
from host.dialogue.context import Context
from host.dialogue.talk import AboutPhones, Check, Clarify, Control, Cue, Do, Question, Reply, Say, do, named, say
from host.engine.actions import Join, LastRound, Leave, MakeDealer, NewCard, Reshuffle, SitOut, Skip
from host.engine.events import End, Log
from host.engine.game import Line
from host.engine.meaning import Meaning
from host.evening import actions, rules
from host.evening.state import Evening
from host.messages import VOICES

CONTROLS = frozenset(
    {"undo", "repeat", "help", "pause", "resume", "quit", "hush"}
    | {"less-talk", "more-talk", "slower", "faster", "louder", "quieter", "save-recap"}
)
PREFERENCES = frozenset(
    {"sounds-on", "sounds-off", "voices", "next-voice", "pronounce", *(f"voice-{v}" for v in VOICES)}
)
ECHO = 20.0  # Seconds after a penalty in which "Bob, drink" is about that one.
SHORT_GAME = actions.Limit(rounds=5, minutes=10)


def _teach(evening: Evening, context: Context) -> Say:
    plan = evening.plan
    if not plan.game:
        return Say(tuple(Line(f"{game}.gist") for game in context.games), then_ask=True)
    lesson = [Line(f"{plan.game}.teach"), *(Line(f"option.{option}.teach") for option in plan.options)]
    return Say(tuple(lesson), then_ask=True)


def _newcomer(evening: Evening, context: Context, meaning: Meaning, cue: Cue) -> Reply:
    if not meaning.one("guest"):
        meaning = meaning.plus("guest", context.lines.plain(roster.next_seat(evening)))
    return roster.newcomers(evening, meaning, cue)


def _break(evening: Evening, context: Context, player: str, cue: Cue) -> Reply:
    outcome: Log = []
    rules.apply(evening, SitOut(player), context.rules, outcome)
    if End in map(type, outcome) and not cue.confirmed:
        return Check(Line("check.break", player=player))
    return do(SitOut(player))


def _give(player: str, sips: int | None, cue: Cue) -> Reply:
    """The table often says who drinks along with the host, as in "wrong, Bob drinks two". That is no second helping."""
    due = telling.dues(cue.last).get(player)
    echoes = cue.same_breath or (cue.spoken and not cue.addressed and sips is None and cue.since < ECHO)
    if due and echoes and sips in (None, sum(due)):
        return Say(())
    if sips is None and cue.spoken and not (cue.addressed or cue.confirmed):
        return Check(Line("check.drink", player=player))
    return do(actions.GiveSips(player, 1 if sips is None else sips))


def _ruling(evening: Evening, meaning: Meaning, cue: Cue) -> Reply:
    sips = 1 if meaning.number is None else meaning.number
    match meaning.intent:
        case "give-sips":
            return _give(named(meaning), sips, cue)
        case "drink":
            return _give(named(meaning), None, cue)
        case "take-sips":
            return do(actions.TakeSips(named(meaning), sips))
        case "new-card":
            return do(NewCard())
        case "reshuffle":
            return do(Reshuffle())
        case "make-dealer" if evening.stage != "playing":
            return Do((actions.ChangePlan(dealer=named(meaning)),))
        case "make-dealer":
            return do(MakeDealer(named(meaning)))
        case "out-of-cards" if evening.stage == "playing" and not evening.plan.real:
            return say("not-out-of-cards")
        case "out-of-cards":
            return do(actions.Stop())
    return None


def interpret(evening: Evening, context: Context, question: Question, meaning: Meaning, cue: Cue) -> Reply:
    player = meaning.name
    match meaning.intent:
        case name if name in CONTROLS:
            return Control(name)
        case "phones" | "phones-off" | "by-voice" | "new-phone":
            return AboutPhones()
        case name if name in PREFERENCES:
            return Control(name, meaning)
        case "short-game" | "full-game":
            return do(SHORT_GAME if meaning.intent == "short-game" else actions.Limit())
        case "rounds" | "minutes":
            return do(actions.Limit(**{meaning.intent: meaning.number}))
        case "turn":
            return Say((), then_ask=True)
        case "teach":
            return _teach(evening, context)
        case "skip" if skipped := player or question.turn or question.player:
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
            return _break(evening, context, named(meaning), cue)
        case "sober" | "drinking":
            return do(actions.Sober(named(meaning), on=meaning.intent == "sober"))
        case "cap":
            return do(actions.Cap(meaning.number))
        case "nickname":
            return do(actions.Nickname(named(meaning), roster.tidy(meaning.one("guest") or "")))
    return _ruling(evening, meaning, cue)
