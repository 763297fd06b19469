"""The questions before and between games. Any part of the plan may be given at any of them."""

from typing import Any

from host.dialogue import roster
from host.dialogue.context import Context
from host.dialogue.talk import Check, Cue, Do, Question, Reply, Say, do, say, taps
from host.engine.game import Action, Line
from host.engine.meaning import Meaning
from host.engine.seats import FEWEST
from host.engine.view import Tap
from host.evening.rules import SET_UP
from host.evening.state import Evening, Plan

HAND_SIZES = (2, 3, 4, 5)


def title(game: str) -> Line:
    return Line(f"{game}.title")


def option_names(options: Any) -> list[Line]:
    return [Line(f"option.{option}") for option in options]


def summary(plan: Plan) -> Line:
    details = option_names(plan.options) + ([Line("plan.hand", hand=plan.hand)] if plan.hand else [])
    details += [Line("plan.real")] if plan.real else []
    return Line("plan.with" if details else "plan", game=title(plan.game), details=details)


def question(evening: Evening, context: Context) -> Question:
    games = tuple(Tap(context.lines.plain(title(game)), game) for game in context.games)
    if evening.stage == "players":
        enough = len(evening.seats) >= FEWEST
        key = "setup.more" if evening.seats else "setup.returning" if context.last_time else "setup.players"
        offered = ["that's everyone"] if enough else ["same as last time"] if key == "setup.returning" else []
        removals = tuple(Tap(f"✕ {name}", f"not {name}") for name in evening.seats)
        buttons = taps(*offered, "new player") + removals
        return Question("setup-players", key, taps=buttons, takes_text=True, stuck="setup.stuck")
    if evening.stage == "game":
        return Question("setup-game", "setup.game", fields={"games": list(map(title, context.games))}, taps=games)
    if evening.stage == "cards":
        return Question(
            "setup-cards", "setup.cards", None, {"plan": summary(evening.plan)}, taps=taps("real cards", "you deal")
        )
    if evening.stage == "next":
        return Question("next", "setup.next", taps=taps("again", "other game", "change the rules", "call it a night"))
    plan = evening.plan
    offered_taps = taps("go", "teach us", "you deal" if plan.real else "real cards", "other game")
    return Question("setup", "setup.ready", None, {"plan": summary(plan)}, offered_taps + _rule_taps(plan, context))


def _rule_taps(plan: Plan, context: Context) -> tuple[Tap, ...]:
    rules, found = context.rules[plan.game], []
    for option, name in zip(rules.options, map(context.lines.plain, option_names(rules.options)), strict=True):
        found.append(
            Tap(f"✓ {name}", f"without {name}") if option in plan.options else Tap(f"+ {name}", f"with {name}")
        )
    return (*found, *(taps(*(f"{size} cards" for size in HAND_SIZES)) if "hand" in rules.takes else ()))


def _planned(evening: Evening, context: Context, *settled: str, **changes: Any) -> Do:
    """Talking about the game means that the players are settled, if there are enough of them."""
    stages = {*settled, *(["players"] if len(evening.seats) >= FEWEST else [])}
    if "game" in stages and not evening.plan.game:
        changes.setdefault("game", next(iter(context.games)))
    return Do(_settling(evening, stages, **changes))


def _settling(evening: Evening, stages: set[str], **changes: Any) -> tuple[Action, ...]:
    plan = Action("plan", settled=[stage for stage in SET_UP if stage in stages], **changes)
    # When the command line chose the rest, the players were all that was missing.
    return (plan, Action("begin")) if "ready" in evening.settled and "players" in stages else (plan,)


def _game_for(evening: Evening, context: Context, fits: list[str]) -> str | None:
    """The game in the plan if it fits, or else, when none has been chosen, the first that does."""
    if evening.plan.game and evening.stage != "next":
        return evening.plan.game if evening.plan.game in fits else None
    return evening.plan.game if evening.plan.game in fits else next(iter(fits), None)


def _options(evening: Evening, context: Context, named: tuple[str, ...]) -> Reply:
    game = _game_for(evening, context, [g for g, rules in context.rules.items() if set(named) <= set(rules.options)])
    if not game:
        game = evening.plan.game or next(iter(context.games))
        strangers = [option for option in named if option not in context.rules[game].options]
        return say("setup.not-an-option", game=title(game), options=option_names(strangers))
    kept = evening.plan.options if game == evening.plan.game else ()
    return _planned(evening, context, "game", game=game, options=list(dict.fromkeys(kept + named)))


def _hand(evening: Evening, context: Context, hand: int | None) -> Reply:
    game = _game_for(evening, context, [name for name, rules in context.rules.items() if "hand" in rules.takes])
    if not game:
        return say("setup.no-hands", game=title(evening.plan.game))
    return _planned(evening, context, "game", game=game, hand=hand)


def _begin(evening: Evening, context: Context) -> Reply:
    if len(evening.seats) < FEWEST:
        return say("too-few")
    return Do((_planned(evening, context, *SET_UP[:-1]).actions[0], Action("begin")))


def _default(evening: Evening, context: Context) -> Reply:
    if evening.stage in ("ready", "next"):
        return _begin(evening, context)
    return _planned(evening, context, evening.stage)


def _yes_or_no(evening: Evening, context: Context, yes: bool) -> Reply:
    match evening.stage, yes:
        case "players", True:
            return say("setup.go-on")
        case "players", False:
            return _default(evening, context)
        case "cards", _:
            return _planned(evening, context, "cards", real=yes)
        case "ready" | "next", True:
            return _begin(evening, context)
        case "next", False:
            # Only a yes confirms this. Another "no", however much later, must not.
            return Check(Line("check.quit"), yes=Meaning("quit"))
        case "ready", False:
            return say("setup.ready.help")
    return Say((), then_ask=True)


def _same(evening: Evening, context: Context) -> Reply:
    if evening.games:
        return _begin(evening, context)
    if not context.last_time:
        return Say((Line("setup.no-last-time"),), then_ask=True)
    # Names given tonight stand; last time then supplies only the game.
    actions = [a for a in context.last_time if a.name in ("plan", "cap") or not evening.guests]
    return Do((*actions, Action("begin")))


def _list_options(evening: Evening, context: Context) -> Reply:
    if evening.stage == "next":
        return _planned(evening, context)
    game = evening.plan.game or next(iter(context.games))
    return say("setup.options", options=option_names(context.rules[game].options))


def interpret(evening: Evening, context: Context, meaning: Meaning, cue: Cue) -> Reply:
    plan, named = evening.plan, meaning.all("option")
    match meaning.intent:
        case "guests":
            seating = roster.seat(evening, meaning.all("guest"), cue)
            if isinstance(seating, Do) and not cue.spoken and len(meaning.all("guest")) >= FEWEST:  # A whole list.
                return Do(seating.actions + _settling(evening, {"players"}))
            return seating
        case "not-guest":
            return do("leave", player=meaning.name)
        case "game":
            return _planned(evening, context, "game", game=meaning.one("game"))
        case "other-game":
            names = list(context.games)
            return _planned(evening, context, "game", game=names[(names.index(plan.game or names[0]) + 1) % len(names)])
        case "options":
            return _options(evening, context, named)
        case "drop-options" | "plain":
            return _planned(evening, context, options=[each for each in plan.options if named and each not in named])
        case "list-options":
            return _list_options(evening, context)
        case "real" | "virtual":
            return _planned(evening, context, "cards", real=meaning.intent == "real")
        case "hand":
            return _hand(evening, context, meaning.number)
        case "same":
            return _same(evening, context)
        case "again":
            return _same(evening, context) if evening.games else _default(evening, context)
        case "go":
            return _begin(evening, context)
        case "whatever" | "all-here":
            return _default(evening, context)
        case "yes" | "no":
            return _yes_or_no(evening, context, meaning.intent == "yes")
    return None
