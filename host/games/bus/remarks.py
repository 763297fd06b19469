"""What is worth a remark in Ride the Bus, from what has really happened in this game."""

from collections.abc import Iterable, Iterator

from host.engine.cards import Rank
from host.engine.game import PastMove
from host.engine.lines import Line
from host.games.bus.actions import Call
from host.games.bus.events import Gave, Judged, Rode
from host.games.bus.state import QUESTIONS, RUN_TO_GET_OFF, State
from host.games.bus.virtual import Table

PICKED_ON, LONG_RIDE = 3, 6


def remarks(past: Iterable[PastMove[Table]]) -> Iterator[Line]:
    moments = list(past)
    events = [event for moment in moments for event in reversed(moment.events)]
    latest = {type(event): event for event in moments[0].events}
    calls = [event for event in events if isinstance(event, Judged)]
    if isinstance(rode := latest.get(Rode), Rode):
        yield from _ride(rode)
    elif Judged in latest:
        yield from _four_questions([call for call in calls if call.player == calls[0].player])
    if Judged in latest:
        yield from _call(calls[0])
    if Gave in latest:
        yield from _gift([event for event in events if isinstance(event, Gave)], moments[0].table.state)


def _four_questions(calls: list[Judged]) -> Iterator[Line]:
    right = sum(call.result == "right" for call in calls)
    if len(calls) == len(QUESTIONS) and right in (0, len(QUESTIONS)):
        yield Line("bus.remark.all-right" if right else "bus.remark.all-wrong", player=calls[0].player)


def _call(judged: Judged) -> Iterator[Line]:
    if judged.call not in (Call.HIGHER, Call.LOWER):
        return
    (against,), higher = judged.against, judged.call is Call.HIGHER
    if judged.result == "right" and (against >= Rank.JACK if higher else against <= Rank.FIVE):
        yield Line("bus.remark.long-shot", player=judged.player)
    elif judged.result != "right" and (against <= Rank.FOUR if higher else against >= Rank.QUEEN):
        yield Line("bus.remark.robbed", player=judged.player)


def _ride(rode: Rode) -> Iterator[Line]:
    if rode.right == RUN_TO_GET_OFF and not rode.misses:
        yield Line("bus.remark.express", player=rode.player)
    elif rode.lost_run == RUN_TO_GET_OFF - 1:
        yield Line("bus.remark.at-the-door", player=rode.player)
    elif rode.misses == LONG_RIDE and not rode.right:
        yield Line("bus.remark.long-ride", player=rode.player)


def _gift(gifts: list[Gave], state: State) -> Iterator[Line]:
    last = gifts[0]
    if [gift.to for gift in gifts[:PICKED_ON]] == [last.to] * PICKED_ON:
        yield Line("bus.remark.picked-on", player=last.to)
    if not last.giver:  # The host never knew who held the card.
        return
    if len(state.players) > 2 and gifts[1:2] == [Gave(last.to, last.giver)]:
        yield Line("bus.remark.revenge", player=last.giver)
    if state.stage == "pyramid" and not state.hands.get(last.giver) and state.player != last.giver:
        yield Line("bus.remark.empty-handed", player=last.giver)
