"""The words that work at every question."""

from msgspec import UNSET, structs

from host.dialogue.commands import evening_rulings, house_commands
from host.dialogue.context import Context
from host.dialogue.lines import house_lines
from host.dialogue.setup import guest_names
from host.engine import intents
from host.engine.actions import Join, LastRound, Leave, MakeDealer, NewCard, Reshuffle, SitOut, Skip
from host.engine.buttons import name_taps
from host.engine.drinks import dues
from host.engine.events import End, Log
from host.engine.lines import Line
from host.engine.meaning import Meaning, Who
from host.engine.questions import Cue, Question
from host.engine.replies import AboutPhones, Check, Clarify, Control, Do, Reply, Say, do, named, say
from host.evening import actions, rules
from host.evening.state import Evening

ECHO = 20.0  # Seconds after a penalty in which "Bob, drink" is about that one.
SHORT_GAME = actions.Limit(rounds=5, minutes=10)


def _teach(evening: Evening, context: Context) -> Say:
    if not evening.plan.game:
        return Say(tuple(Line(f"{game}.gist") for game in context.games), then_ask=True)
    return Say(tuple(house_lines.lesson(evening, context)), then_ask=True)


def _newcomer(evening: Evening, context: Context, meaning: intents.Seating, cue: Cue) -> Reply:
    if not meaning.guests:
        meaning = structs.replace(meaning, guests=(context.lines.plain(guest_names.next_seat(evening)),))
    return guest_names.newcomers(evening, meaning, cue)


def _break(evening: Evening, context: Context, player: str, cue: Cue) -> Reply:
    outcome: Log = []
    rules.apply(evening, SitOut(player), context.rules, outcome)
    if End in map(type, outcome) and not cue.confirmed:
        return Check(Line("check.break", player=player))
    return do(SitOut(player))


def _switch(evening: Evening, game: str, deck: str | None, cue: Cue) -> Reply:
    title = Line(f"{game}.title")
    if game == evening.plan.game and not deck:
        return Say((Line("playing-already", game=title),), then_ask=True, agrees=True)
    if not cue.confirmed:
        return Check(Line("check.switch", game=title))
    return do(actions.Stop(), actions.ChangePlan(game, real=deck == "real" if deck else UNSET))


def _offer_points(evening: Evening, player: str) -> Reply:
    if player in evening.tally.sober:
        return say("feels-ill.sober", player=player)
    return Check(Line("feels-ill", player=player), yes=intents.Sober(Who.of(player)))


def _mates(evening: Evening, context: Context, player: str, cue: Cue) -> tuple[str, ...]:
    """Those of a whole list drink once, with its first player."""
    listed = cue.listed or (player,)
    if evening.stage != "playing" or player != listed[0]:
        return ()
    drinks_with = context.rules[evening.plan.game].drinks_with
    return tuple(
        dict.fromkeys(mate for name in listed for mate in drinks_with(evening.table, name) if mate not in listed)
    )


def _give(player: str, sips: int | None, cue: Cue, mates: tuple[str, ...] = ()) -> Reply:
    """The table often says who drinks along with the host, as in "wrong, Bob drinks two". That is no second helping."""
    due = dues(cue.last).get(player)
    echoes = cue.same_breath or (cue.spoken and not cue.addressed and sips is None and cue.since < ECHO)
    if due and (echoes or cue.reports) and sips in (None, sum(due)):
        return Say(())
    if sips is None and cue.spoken and not (cue.addressed or cue.confirmed):
        return Check(Line("check.drink", player=player), for_all=True)
    return do(*(actions.GiveSips(name, 1 if sips is None else sips) for name in (player, *mates)))


def _ruling(evening: Evening, context: Context, meaning: Meaning, cue: Cue) -> Reply:
    match meaning:
        case intents.GiveSips(number=sips):
            return _give(named(meaning), 1 if sips is None else sips, cue)
        case intents.Drink():
            return _give(named(meaning), None, cue, _mates(evening, context, named(meaning), cue))
        case intents.TakeSips(number=sips):
            return do(actions.TakeSips(named(meaning), 1 if sips is None else sips))
        case intents.NewCard():
            return do(NewCard())
        case intents.Reshuffle():
            return do(Reshuffle())
        case intents.MakeDealer() if evening.stage != "playing":
            return Do((actions.ChangePlan(dealer=named(meaning)),))
        case intents.MakeDealer():
            return do(MakeDealer(named(meaning)))
        case intents.OutOfCards() if evening.stage == "playing" and not evening.plan.real:
            return say("not-out-of-cards")
        case intents.OutOfCards():
            return do(actions.Stop())
    return evening_rulings.interpret(evening, context.book, meaning, cue)


def interpret(evening: Evening, context: Context, question: Question, meaning: Meaning, cue: Cue) -> Reply:
    if cue.reports and question.listening.for_who_drinks and isinstance(meaning, intents.GiveSips | intents.Drink):
        return Say((), then_ask=True)
    player = meaning.name
    match meaning:
        case intents.Control() | intents.Preference() | intents.Pronounce():
            return Control(meaning)
        case intents.Phones() | intents.PhonesOff() | intents.ByVoice() | intents.NewPhone():
            return AboutPhones()
        case intents.ShortGame():
            return do(SHORT_GAME)
        case intents.FullGame():
            return do(actions.Limit())
        case intents.Rounds(number):
            return do(actions.Limit(rounds=number))
        case intents.Minutes(number):
            return do(actions.Limit(minutes=number))
        case intents.Turn():
            return Say((), then_ask=True)
        case intents.Teach():
            return _teach(evening, context)
        case intents.Skip() if skipped := player or question.turn or question.player:
            return do(Skip(skipped))
        case intents.Skip():
            return Clarify(Line("who"), "player", name_taps(evening.seats))
        case intents.LastRound():
            return do(LastRound())
        case intents.NewGame():
            return do(actions.Stop()) if evening.stage == "playing" else Say((), then_ask=True)
        case intents.SwitchGame(str(game)) if evening.stage == "playing":
            return _switch(evening, game, meaning.deck, cue)
        case intents.FeelsIll():
            return _offer_points(evening, named(meaning))
        case intents.Join() | intents.NewSeat():
            return _newcomer(evening, context, meaning, cue)
        case intents.Back():
            return do(Join(named(meaning)))
        case intents.Leave():
            return do(Leave(named(meaning)))
        case intents.SitOut():
            return _break(evening, context, named(meaning), cue)
        case intents.Sober() | intents.Drinking():
            return do(actions.Sober(named(meaning), on=isinstance(meaning, intents.Sober)))
        case intents.Cap(number):
            return do(actions.Cap(number))
        case intents.CapFor(number=number):
            return Check(Line("check.cap-for-all", sips=number), yes=intents.Cap(number))
        case intents.Nickname():
            return do(actions.Nickname(named(meaning), guest_names.tidy(meaning.guest)))
    return _ruling(evening, context, meaning, cue) or house_commands.interpret(evening, context, meaning, cue)
