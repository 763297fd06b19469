"""Random legal play at the level of the rules."""

from host.engine.cards import DECK, Rank, Suit
from host.games.blind import actions as blind
from host.games.dealer import actions as dealer


def seats(count):
    return tuple(f"P{number}" for number in range(count))


def dealer_action(table, chance):
    state = table.state
    if state.phase == "pass":
        return dealer.Pass(chance.choice(state.seats))
    if len(state.current.guesses) == 2:
        return dealer.MakeGuess(*chance.choice(DECK))
    return dealer.MakeGuess(chance.choice(list(Rank)))


def blind_action(table, chance):
    state = table.state
    if state.namer:
        return blind.NameVictim(chance.choice([name for name in state.holders if name != state.namer]))
    if table.picker:
        return blind.Pick()
    if not (player := table.to_play):
        return blind.Flip()
    free = [card for card in table.hand(player) if card not in table.plays.get(player, ())]
    card = chance.choice(free)
    if player in state.yet_to_bet and chance.random() < 0.5:
        if "all-in" in state.options and sum(each.suit is card.suit for each in free) > 1 and chance.random() < 0.3:
            return blind.PlaySuit(player, card.suit)
        return blind.Bet(player, chance.choice(list(Suit)))
    if chance.random() < 0.3:
        return blind.SameAgain()
    return blind.Play(*card, player=player)


def of_kind(log, *kinds):
    return [event for event in log if isinstance(event, kinds)]
