"""What an answer does before and between games. Any part of the plan may be given at any question."""

from msgspec import structs

from host.dialogue.context import Context
from host.dialogue.setup import guest_names, last_time
from host.dialogue.setup.plan_lines import option_names, title
from host.dialogue.setup.questions import game_taps, question
from host.dialogue.setup.regular_intents import ForgetOne, SameButFor, SamePeople, StandIn
from host.engine import intents
from host.engine.actions import Action, Join, Leave
from host.engine.lines import Line
from host.engine.meaning import Meaning
from host.engine.names import matching
from host.engine.questions import Cue
from host.engine.replies import Check, Clarify, Do, Reply, Say, do, named, say
from host.engine.seats import FEWEST, MOST
from host.evening.actions import AsLastTime, Begin, ChangePlan, Limit, Stage
from host.evening.rules import SET_UP
from host.evening.state import Evening


def _planned(evening: Evening, context: Context, change: ChangePlan, *settled: Stage) -> Do:
    """Talking about the game means that the players are settled, if there are enough of them."""
    stages = {*settled, *(SET_UP[:1] if len(evening.seats) >= FEWEST else ())}
    if "game" in stages and not (evening.plan.game or change.game):
        change = structs.replace(change, game=next(iter(context.games)))
    return Do(_settling(evening, change, stages))


def _settling(evening: Evening, change: ChangePlan, stages: set[Stage]) -> tuple[Action, ...]:
    plan = structs.replace(change, settled=tuple(stage for stage in SET_UP if stage in stages))
    # When the command line chose the rest, the players were all that was missing.
    return (plan, Begin()) if "ready" in evening.settled and "players" in stages else (plan,)


def _game_for(evening: Evening, fits: list[str]) -> str | None:
    """The game in the plan if it fits, or else, when none has been chosen, the first that does."""
    if evening.plan.game and evening.stage not in ("game", "next"):
        return evening.plan.game if evening.plan.game in fits else None
    return evening.plan.game if evening.plan.game in fits else next(iter(fits), None)


def _options(evening: Evening, context: Context, chosen: tuple[str, ...]) -> Reply:
    game = _game_for(evening, [g for g, rules in context.rules.items() if set(chosen) <= set(rules.options)])
    if not game:
        game = evening.plan.game or next(iter(context.games))
        strangers = [option for option in chosen if option not in context.rules[game].options]
        return say("setup.not-an-option", game=title(game), options=option_names(strangers))
    kept = evening.plan.options if game == evening.plan.game else ()
    return _planned(evening, context, ChangePlan(game, options=tuple(dict.fromkeys(kept + chosen))), "game")


def _hand(evening: Evening, context: Context, hand: int | None) -> Reply:
    game = _game_for(evening, [name for name, rules in context.rules.items() if "hand" in rules.takes])
    if not game:
        return say("setup.no-hands", game=title(evening.plan.game))
    return _planned(evening, context, ChangePlan(game, hand=hand), "game")


def _begin(evening: Evening, context: Context) -> Reply:
    if len(evening.seats) < FEWEST:
        return say("too-few")
    return Do((_planned(evening, context, ChangePlan(), *SET_UP[:-1]).actions[0], Begin()))


def _default(evening: Evening, context: Context) -> Reply:
    if evening.stage in ("ready", "next"):
        return _begin(evening, context)
    return _planned(evening, context, ChangePlan(), evening.stage)


def _yes_or_no(evening: Evening, context: Context, yes: bool) -> Reply:
    match evening.stage, yes:
        case "players", True:
            return say("setup.go-on")
        case "players", False:
            return _default(evening, context)
        case "cards", _:
            return _planned(evening, context, ChangePlan(real=yes), "cards")
        case "ready" | "next", True:
            return _begin(evening, context)
        case "next", False:
            # Only a yes confirms this. Another "no", however much later, must not.
            return Check(Line("check.quit"), yes=intents.Quit())
        case "ready", False:
            return Say((question(evening, context).line("help"),))
    return Say((), then_ask=True)


def _same(evening: Evening, context: Context, without: tuple[str, ...] = (), joining: tuple[str, ...] = ()) -> Reply:
    if not (evening.games or context.last_time):
        return Say((Line("setup.no-last-time"),), then_ask=True)
    actions = last_time.actions(evening, context, without)
    leaving = (Leave(name) for name in evening.seats if matching(name, without))
    late = (Join(guest_names.spelled_as_before(evening, guest_names.tidy(name))) for name in joining)
    return Do((*leaving, *actions, *late, AsLastTime(), Begin()), said=context.book.label(intents.Same(without)))


def _to_the_offer(evening: Evening, context: Context, meaning: Meaning, cue: Cue) -> Reply:
    """The answer to "Same again?"."""
    answers = isinstance(meaning, intents.Yes | intents.No | intents.Again | intents.Go)
    if not answers or evening.stage != "game" or not (past := last_time.on_offer(evening, context)):
        return None
    declining = ChangePlan(last_time.planned(past.set_up).game)  # It settles nothing, and only ends the offer.
    if cue.replaces not in (None, declining) and isinstance(meaning, intents.Yes | intents.No):
        return None  # Once a game has been named, "no, yes" is about the cards.
    return do(declining) if isinstance(meaning, intents.No) else _same(evening, context)


def _same_people(evening: Evening, context: Context) -> Reply:
    if not context.last_time:
        return Say((Line("setup.no-last-time"),), then_ask=True)
    actions = last_time.actions(evening, context, ())
    # Last time's game stays in the plan, unsettled, so that it isn't offered again.
    return do(*(structs.replace(a, settled=("players",)) if isinstance(a, ChangePlan) else a for a in actions))


def _other_game(evening: Evening, context: Context) -> Reply:
    """Ask which, unless only one other game seats this many."""
    others = [game for game in context.games if game != evening.plan.game]
    others = [game for game in others if len(evening.seats) <= context.rules[game].most] or others
    if len(others) == 1:
        return _planned(evening, context, ChangePlan(others[0]), "game")
    return Clarify(Line("setup.game.full", games=list(map(title, others))), "game", game_taps(others, context))


def _list_options(evening: Evening, context: Context) -> Reply:
    if evening.stage == "next":
        return _planned(evening, context, ChangePlan())
    game = evening.plan.game or next(iter(context.games))
    if not context.rules[game].options:
        return say("setup.no-options", game=title(game))
    return say("setup.options", options=option_names(context.rules[game].options))


def interpret(evening: Evening, context: Context, meaning: Meaning, cue: Cue) -> Reply:
    match meaning:
        case intents.Guests():
            spelled = structs.replace(meaning, guests=guest_names.as_regulars(meaning.guests, context))
            seating = guest_names.newcomers(evening, spelled, cue)
            typed_list = evening.stage == "players" and not cue.spoken
            if isinstance(seating, Do) and typed_list and len(seating.actions) >= FEWEST:
                return Do(seating.actions + _settling(evening, ChangePlan(), {"players"}))
            return seating
        case intents.Seats():
            numbered = (
                Line("name.seat", number=str(guest_names.next_number(evening) + n))
                for n in range(min(meaning.number or 0, MOST + 1) - len(evening.seats))
            )
            joining = tuple(Join(context.lines.plain(seat)) for seat in numbered)
            return Do(joining + _settling(evening, ChangePlan(), {"players"}))
        case intents.Rename():
            return guest_names.renamed(evening, meaning)
        case intents.NotGuest() if not evening.guests and context.last_time:
            return say("regulars.say-without", player=named(meaning))
        case intents.NotGuest():
            return do(Leave(named(meaning)))
        case intents.Game() | intents.OtherGame() if game := meaning.game:
            return _planned(evening, context, ChangePlan(game), "game")
        case intents.OtherGame():
            return _other_game(evening, context)
        case intents.Options():
            return _options(evening, context, meaning.options)
        case intents.DropOptions(dropped):
            kept = tuple(each for each in evening.plan.options if each not in dropped)
            return _planned(evening, context, ChangePlan(options=kept))
        case intents.Plain():
            return _planned(evening, context, ChangePlan(options=()))
        case intents.ListOptions():
            return _list_options(evening, context)
        case intents.Real() | intents.Virtual():
            return _planned(evening, context, ChangePlan(real=isinstance(meaning, intents.Real)), "cards")
        case intents.Hand():
            return _hand(evening, context, meaning.number)
        case intents.JustMinutes():
            return do(Limit(minutes=meaning.number))
        case intents.JustOneRound():
            return do(Limit(rounds=1))
        case intents.Same():
            return _same(evening, context, meaning.guests)
        case SameButFor(who, guests):
            return _same(evening, context, who.names, guest_names.as_regulars(guests, context))
        case SamePeople():
            return _same_people(evening, context)
        case ForgetOne(guest):
            return do(Leave(seated[0])) if (seated := matching(guest, evening.seats)) else say("regulars.only-all")
        case StandIn(guest=guest):
            seating = guest_names.seat(evening, guest_names.as_regulars([guest], context), cue, after=named(meaning))
            return do(*seating.actions, Leave(named(meaning))) if isinstance(seating, Do) else seating
        case _ if reply := _to_the_offer(evening, context, meaning, cue):
            return reply
        case intents.Again():
            return _begin(evening, context) if evening.games else _default(evening, context)
        case intents.Go():
            return _begin(evening, context)
        case intents.AllHere() if evening.stage != "players":  # After a late name. It chooses nothing else.
            return Say((), then_ask=True)
        case intents.Whatever() | intents.AllHere():
            return _default(evening, context)
        case intents.Yes() | intents.No():
            return _yes_or_no(evening, context, isinstance(meaning, intents.Yes))
    return None
