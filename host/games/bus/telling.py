"""What the host says about Ride the Bus."""

from collections.abc import Sequence
from itertools import takewhile
from typing import assert_never

from host.engine.drinks import drink_lines, refund_lines
from host.engine.events import Event, Refund
from host.engine.lines import Line
from host.games.bus import events as happened
from host.games.bus.questions import spoken_call, spoken_card
from host.games.bus.state import LAST_STOP, RUN_TO_GET_OFF
from host.games.bus.virtual import Table


def tell(events: Sequence[Event], table: Table) -> list[Line]:
    ours = [event for event in events if isinstance(event, happened.BusEvent | Refund)]
    return [line for event in ours for line in _told(event, events, table)]


def _told(event: happened.BusEvent | Refund, events: Sequence[Event], table: Table) -> list[Line]:
    match event:
        case happened.Judged(_, call, card, _, result):
            return [
                Line(f"bus.{result}", call=spoken_call(call), card=spoken_card(card), rank=card.rank),
                *_drinks(event, events),
            ]
        case happened.ToldResult(player, right):
            return [Line("bus.told.right" if right else "bus.told.wrong", player=player), *_drinks(event, events)]
        case happened.CardCorrected(card):
            return [Line("mended.to", said=spoken_card(card))]
        case happened.DealtUnasked(player, card):
            return [Line("bus.dealt", player=player, card=spoken_card(card))]
        case happened.QuestionBegan("colour"):
            return [Line("bus.begin.real")] if table.real else []
        case happened.QuestionBegan(stage):
            return [Line(f"bus.begin.{stage}")]
        case happened.PyramidBegan():
            return [Line("bus.begin.real-pyramid" if table.real else "bus.begin.pyramid")]
        case happened.PyramidTurned():
            return _pyramid_card(event, events)
        case happened.Gave():  # The shares of a split gift are told together.
            return drink_lines(events) if event is next(e for e in events if isinstance(e, happened.Gave)) else []
        case happened.RowChanged(worth):
            return [Line("bus.row-is", sips=worth)]
        case happened.NobodyRides():
            return [Line("bus.nobody-rides")]
        case happened.Tie(players, again):
            return [Line("bus.tie.again" if again else "bus.tie", players=players)]
        case happened.TieCard(player, card):
            return [Line("bus.tie-card", player=player, rank=card.rank)]
        case happened.Boarded(player, cards) if cards and table.state.has_unnamed_cards:
            return [Line("bus.boards.unsure", player=player), Line("bus.begin.ride")]
        case happened.Boarded(player, cards):
            return [
                Line("bus.boards.most" if cards else "bus.boards", player=player, cards=cards),
                Line("bus.begin.ride"),
            ]
        case happened.Rode():
            return _progress(event)
        case happened.RanOut():
            return _ran_out(event, table.real)
        case Refund(charges):
            return refund_lines(charges)
        case happened.Waits():
            return [Line("bus.waits")]
        case _:
            assert_never(event)


def _drinks(call: Event, events: Sequence[Event]) -> list[Line]:
    """For this call, and not for any later one in the same move."""
    later = events[next(place for place, each in enumerate(events) if each is call) + 1 :]
    return drink_lines(list(takewhile(lambda each: not isinstance(each, happened.Judged | happened.ToldResult), later)))


def _pyramid_card(turned: happened.PyramidTurned, events: Sequence[Event]) -> list[Line]:
    """Cards that nobody holds share one line, said at the last of them."""
    if not turned.gifts:
        unheld = [each.card for each in events if isinstance(each, happened.PyramidTurned) and not each.gifts]
        ranks = [Line("bus.a-rank", rank=rank) for rank in dict.fromkeys(card.rank for card in unheld)]
        return [Line("bus.unheld", ranks=ranks)] if turned.card == unheld[-1] else []
    if len(turned.gifts) == 1 and (gift := turned.gifts[0]).cards > 1:
        return [Line("bus.held.several", rank=turned.card.rank, player=gift.giver, cards=gift.cards)]
    return [Line("bus.held", rank=turned.card.rank, players=[gift.giver for gift in turned.gifts])]


def _progress(rode: happened.Rode) -> list[Line]:
    if rode.right == RUN_TO_GET_OFF:
        return [Line("bus.off", player=rode.player)]
    if rode.right:
        return [Line(f"bus.run.{rode.right}")]
    if rode.misses == LAST_STOP:
        return [Line("bus.last-stop", player=rode.player)]
    if rode.misses == LAST_STOP - 1:
        return [Line("bus.next-stop")]
    return [Line("bus.restart")] if rode.lost_run else []


def _ran_out(event: happened.RanOut, real: bool) -> list[Line]:
    if not real:
        return [Line("bus.shuffled")]
    if len(event.kept) == 1:
        return [Line("bus.shuffle.but-one", card=event.kept[0])]
    return [Line("bus.shuffle.but-held" if event.kept else "bus.shuffle.all")]
