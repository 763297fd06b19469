"""Rulings that are about more than a number of sips: a broken rule, a whole drink, a stand-in, seats and a reset."""

from host.dialogue.commands import broken_rules
from host.engine import house_intents as ruled
from host.engine.buttons import name_taps
from host.engine.drinks import finishes
from host.engine.lines import Line
from host.engine.meaning import AboutPlayers, Meaning, Who
from host.engine.questions import Cue
from host.engine.replies import Check, Clarify, Reply, Say, do, named, say
from host.engine.seats import without
from host.evening import actions
from host.evening.state import Evening
from host.language.phrasebook import Phrasebook


def interpret(evening: Evening, book: Phrasebook, meaning: Meaning, cue: Cue) -> Reply:
    match meaning:
        case ruled.BrokeRule() if not meaning.name:
            return Clarify(Line("who"), "player", name_taps(evening.seats))
        case ruled.BrokeRule():
            return broken_rules.interpret(evening, book, meaning, cue)
        case ruled.FinishesDrink():
            return _finish(named(meaning), cue)
        case ruled.TakesSipsOf() | ruled.SipsGoTo() | ruled.SwapSeats() if len(set(meaning.who.names)) < 2:
            return _who_else(evening, meaning)
        case ruled.TakesSipsOf(Who((taker, owner))) | ruled.SipsGoTo(Who((owner, taker))):
            if not (sips := evening.tally.latest(owner)):
                return say("sips.none-due", player=owner)
            return do(actions.TakeSips(owner, sips), actions.GiveSips(taker, sips))
        case ruled.SwapSeats(Who((one, other))):
            return do(actions.SwapSeats(one, other))
        case ruled.ResetScores() if not evening.games:
            return say("tally.empty")
        case ruled.ResetScores():
            return do(actions.ResetScores()) if cue.confirmed else Check(Line("check.reset-scores"))
    return None


def _finish(player: str, cue: Cue) -> Reply:
    """People tell the loser to finish their drink, and tell each other so all evening."""
    if any(event.player == player for event in finishes(cue.last)) and (cue.spoken or cue.same_breath):
        return Say(())
    if cue.spoken and not (cue.addressed or cue.confirmed):
        return Check(Line("check.finish", player=player), for_all=True)
    return do(actions.FinishDrink(player))


def _who_else(evening: Evening, meaning: AboutPlayers) -> Reply:
    player = named(meaning)
    others = name_taps(without(evening.seats, player))
    if isinstance(meaning, ruled.TakesSipsOf):
        line = Line("sips.whose", player=player)
        return Clarify(line, "player", others, lambda owner: ruled.TakesSipsOf(meaning.who + Who.of(named(owner))))
    if isinstance(meaning, ruled.SwapSeats):
        return Clarify(Line("swap.with", player=player), "player", others)
    return say("two-players")
