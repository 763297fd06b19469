"""The questions before and between games, and their buttons."""

from collections.abc import Iterable

from host.dialogue.context import Context
from host.dialogue.setup import last_time
from host.dialogue.setup.plan_lines import option_names, summary, title
from host.dialogue.setup.regular_intents import ForgetUs
from host.engine import intents
from host.engine.buttons import headed, taps
from host.engine.lines import Line
from host.engine.meaning import Who
from host.engine.questions import Question
from host.engine.seats import FEWEST
from host.engine.view import Tap
from host.evening.actions import Limit
from host.evening.state import Evening, Plan

HAND_SIZES = (2, 3, 4, 5)
REGULARS_SHOWN = 8
SAME = Tap("Same as last time", intents.Same())
REAL, VIRTUAL = Tap("Real cards", intents.Real()), Tap("You deal", intents.Virtual())
YES_OR_NO = Tap("Yes, real cards", intents.Real()), Tap("No, you deal", intents.Virtual())


def question(evening: Evening, context: Context) -> Question:
    plan = evening.plan
    match evening.stage:
        case "players":
            return _who_plays(evening, context)
        case "game" if past := last_time.on_offer(evening, context):
            before = summary(last_time.planned(past.set_up))
            before = Line("regulars.with-house-rules", plan=before) if past.house_rules else before
            buttons = SAME, *game_taps(context.games, context)
            return Question("setup-game", "regulars.again", None, {"plan": before}, buttons)
        case "game":
            fields = {"games": list(map(title, context.games))}
            return Question("setup-game", "setup.game", None, fields, game_taps(context.games, context))
        case "cards":
            return Question("setup-cards", "setup.cards", None, {"plan": summary(plan)}, YES_OR_NO)
        case "next":
            offered = (*taps(intents.Again(), intents.OtherGame()), Tap("Change the rules", intents.ListOptions()))
            late = context.games[plan.game].late_taps(evening.table) if evening.table else ()
            return Question(
                "next",
                "setup.next",
                taps=(
                    *late,
                    *offered,
                    Tap("Save the recap", intents.SaveRecap()),
                    Tap("Call it a night", intents.Quit()),
                ),
            )
    switch = (VIRTUAL if plan.real else REAL,) if len(context.rules[plan.game].modes) > 1 else ()
    buttons = (
        *taps(intents.Go()),
        Tap("Teach us", intents.Teach()),
        _length_tap(evening),
        *switch,
        *taps(intents.OtherGame()),
        *headed("Rules", _rule_taps(plan, context)),
    )
    hand = Line("setup.hand-example" if "hand" in context.rules[plan.game].takes else "nothing")
    return Question("setup", "setup.ready", None, {"plan": summary(plan), "hand": hand}, buttons)


def game_taps(games: Iterable[str], context: Context) -> tuple[Tap, ...]:
    return tuple(Tap(context.lines.plain(title(game)), intents.Game(game)) for game in games)


def _length_tap(evening: Evening) -> Tap:
    return (
        Tap("+ short game", intents.ShortGame())
        if evening.limit == Limit()
        else Tap("✓ short game", intents.FullGame())
    )


def _who_plays(evening: Evening, context: Context) -> Question:
    key = "setup.more" if evening.seats else "setup.returning" if context.last_time else "setup.players"
    offered = [
        Tap("New player", intents.NewSeat()),
        *(Tap(f"✕ {name}", intents.NotGuest(Who.of(name))) for name in evening.seats),
    ]
    if last_time.on_offer(evening, context):
        key = "regulars.more"
    if len(evening.seats) >= FEWEST:
        offered.insert(0, Tap("That's everyone", intents.AllHere()))
    if key in ("setup.returning", "regulars.more"):
        offered.insert(0, SAME)
    absent = context.regulars.names(evening.names)[:REGULARS_SHOWN]
    regulars = [Tap(f"+ {name}", intents.Guests(guests=(name,))) for name in absent]
    offered += headed("Regulars", [*regulars, *(taps(ForgetUs()) if key == "setup.returning" else ())])
    return Question("setup-players", key, taps=tuple(offered), entry="names")


def _rule_taps(plan: Plan, context: Context) -> list[Tap]:
    rules, found = context.rules[plan.game], []
    for option, name in zip(rules.options, map(context.lines.plain, option_names(rules.options)), strict=True):
        chosen = option in plan.options
        found.append(
            Tap(f"✓ {name}", intents.DropOptions((option,))) if chosen else Tap(f"+ {name}", intents.Options((option,)))
        )
    sizes = HAND_SIZES if "hand" in rules.takes else ()
    return found + [Tap(f"{size} cards", intents.Hand(size), chosen=size == plan.hand) for size in sizes]
