"""The simulated table's other games: virtual cards, Blind Bets both ways, and a whole evening by voice."""

import random
from collections import Counter
from collections.abc import Iterator, Sequence

from host.dialogue.screens import views
from host.engine.cards import BY_CODE, DECK, Card, Rank, Suit
from host.engine.events import Hint
from host.simulation import dealer
from host.simulation.table import Table


def _last_hint(table: Table) -> Hint | None:
    return next((event for event in table.host.conversation.state.step.events if isinstance(event, Hint)), None)


def _playing(table: Table) -> bool:
    return table.host.conversation.state.step.evening.stage == "playing"


def dealer_virtual(table: Table, chance: random.Random) -> Iterator[None]:
    """Yields after each turn. The guests go by the screen and the hints."""
    conversation = table.host.conversation
    while _playing(table):
        view = views.view(conversation)
        assert view.player
        if conversation.question.kind == "dealer-pass":
            table.say(view.player, "keep the deck", "keep")
            continue
        turned = {code for pile in view.board.row for code in pile.cards}
        possible = [card for card in DECK if card.code not in turned]
        for number in 1, 2, 3:
            guess = dealer.choose(possible, number, chance)
            table.say(view.player, str(guess), guessing=True)
            if not ((hint := _last_hint(table)) and isinstance(guess, Rank)):
                break
            possible = dealer.narrowed(possible, guess, hint.direction == "higher")
        yield


def blind_virtual(table: Table, chance: random.Random) -> None:
    while _playing(table):
        view = views.view(table.host.conversation)
        if view.player:
            card = BY_CODE[chance.choice(next(seat.cards for seat in view.board.seats if seat.name == view.player))]
            table.say(view.player, str(card if chance.random() < 0.3 else card.suit), guessing=True)
        else:
            table.say(view.scores[0].name, "flip the blind", "flip")


def blind_real(table: Table, seats: Sequence[str], hand: int, chance: random.Random, sips: Counter[str]) -> str:
    """The table counts its own cards and sips, and gives the loser that it arrives at."""
    counts, caller = dict.fromkeys(seats, hand), seats[0]
    while len(counts) > 1:
        blind: Card = chance.choice(DECK)
        matched = [name for name in counts if chance.choice(list(Suit)) is blind.suit]
        table.say(caller, str(blind))
        table.say(caller, " and ".join(matched) or "nobody")
        sips.update(name for name in counts if name not in matched)
        left = {name: count - (name in matched) for name, count in counts.items() if count > (name in matched)}
        if not left:
            ranks = dict(zip(counts, chance.sample(list(Rank), len(counts)), strict=True))
            for name, rank in ranks.items():
                table.say(name, str(rank))
            return min(ranks, key=ranks.__getitem__)
        counts = left
    return next(iter(counts))


def evening(table: Table, seats: Sequence[str], late: str, chance: random.Random) -> None:
    """Set-up, a game of each kind with a late joiner, and good night."""
    first = seats[0]
    for name in seats:
        table.take_a_seat(name)
    table.say(first, "that's everyone")
    table.say(first, "screw the dealer", "dealer")
    table.say(first, "you deal", "virtual")
    table.say(first, "let's go", "go")
    for turn, _ in enumerate(dealer_virtual(table, chance)):
        if turn == 1:
            table.say(first, f"{late} is joining", f"join {late}")
        elif turn == 3:
            table.say(first, "host, last round", "last round")
    table.say(first, "blind bets", "blind")
    table.say(first, "one card each", "hand 1")
    table.say(first, "let's go", "go")
    blind_virtual(table, chance)
    table.say_good_night(first)
