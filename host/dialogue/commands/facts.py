"""Answers to what people ask in any game. Each leaves the turn where it was."""

from host.dialogue.context import Context
from host.dialogue.lines import evening_lines, house_lines
from host.dialogue.setup import plan_lines
from host.engine import intents
from host.engine.drinks import Due, dues, finishes, grouped
from host.engine.events import Refund
from host.engine.lines import Line
from host.engine.meaning import Meaning
from host.engine.questions import Cue
from host.engine.replies import Reply, Say, say
from host.evening.history import Step
from host.evening.state import Evening

FURTHEST_DRINK = 200  # Moves.


def answer(step: Step, context: Context, meaning: Meaning) -> Reply:
    """What holds unless the game on the table knows better."""
    evening, plan = step.evening, step.evening.plan
    match meaning:
        case intents.Score() if meaning.name:
            return _has_had(evening, meaning.name)
        case intents.Score():
            return Say(tuple(evening_lines.tally_lines(evening)), tally=True)
        case intents.Left() if evening.stage == "playing":
            return Say((context.games[plan.game].left(evening.table),))
        case intents.WhoDrinks():
            return _last_drink(step) or _nobody_yet(evening, context)
        case intents.WhoPlays():
            return say("who-plays" if evening.seats else "who-plays.nobody", players=evening.seats)
        case intents.Limits():
            return _limits(evening)
        case intents.AceRule():
            return say("ace-low" if "ace-low" in plan.options else "ace-high")
        case intents.RulesInForce():
            return _rules_in_force(evening, context)
        case intents.WhoDeals() if evening.stage == "playing":
            return say("no-dealer")
        case intents.LastCard():
            return say("no-card-yet")
        case intents.Left() | intents.WhoDeals():
            return say("no-game")
    return None


def _rules_in_force(evening: Evening, context: Context) -> Say:
    plan, house = evening.plan, house_lines.in_force(evening, context)
    if not plan.game:
        return Say(tuple(house)) if house else say("house.none")
    key = "rules-in-force" if plan.options or house else "rules-in-force.plain"
    return Say((Line(key, plan=plan_lines.summary(plan)), *house))


def _limits(evening: Evening) -> Say:
    sober, cap = [name for name in evening.names if name in evening.tally.sober], evening.tally.cap
    who = Line("limits.sober", players=sober) if sober else Line("limits.nobody")
    return Say((who, Line("no-cap") if cap is None else Line("cap", sips=cap)))


def _has_had(evening: Evening, player: str) -> Say:
    due = Due(evening.tally.sips.get(player, 0), evening.tally.points.get(player, 0))
    return Say((Line("has-had" if any(due) else "has-had.nothing", player=player, due=due.line),), tally=True)


def _last_drink(latest: Step) -> Say | None:
    for step, _ in latest.recent(FURTHEST_DRINK):
        owed = grouped(dues(step.events))
        parts = [Line("last-drink.part", players=players, due=due.line) for players, due in owed]
        parts += [Line("last-drink.finish", player=event.player) for event in finishes(step.events)[:1]]
        if parts:
            return say("last-drink", parts=parts)
        if Refund in map(type, step.events):
            return say("last-drink.nobody")
    return None


def _nobody_yet(evening: Evening, context: Context) -> Say:
    """Before the first sip, "how many do I drink" is about what is at stake."""
    game = context.games[evening.plan.game] if evening.stage == "playing" else None
    stakes = game and game.interpret(context.table(evening), intents.SipsRule(), Cue())
    return Say((Line("last-drink.not-yet"), *stakes.lines)) if isinstance(stakes, Say) else say("tally.empty")
