"""Random legal play at the level of the rules."""

from host.engine.cards import DECK, Rank, Suit
from host.engine.game import Action


def seats(count):
    return tuple(f"P{number}" for number in range(count))


def dealer_action(table, chance):
    state = table.state
    if state.phase == "pass":
        return Action("pass", to=chance.choice(state.seats))
    if len(state.current.guesses) == 2:
        return Action("guess", **chance.choice(DECK)._asdict())
    return Action("guess", rank=chance.choice(list(Rank)))


def blind_action(table, chance):
    state = table.state
    if state.namer:
        return Action("victim", player=chance.choice([name for name in state.holders if name != state.namer]))
    if table.picker:
        return Action("pick")
    if not (player := table.to_play):
        return Action("flip")
    free = [card for card in table.hand(player) if card not in table.plays.get(player, ())]
    card = chance.choice(free)
    if player in state.yet_to_bet and chance.random() < 0.5:
        if "all-in" in state.options and sum(each.suit is card.suit for each in free) > 1 and chance.random() < 0.3:
            return Action("play-suit", player=player, suit=card.suit)
        return Action("bet", player=player, suit=chance.choice(list(Suit)))
    if chance.random() < 0.3:
        return Action("same-again")
    return Action("play", player=player, **card._asdict())


def named(log, *names):
    return [event for event in log if event.name in names]
