"""The evening in one picture: the totals, the awards, and a few things that happened."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from host.dialogue.context import Context
from host.dialogue.setup import plan_lines
from host.dialogue.state.nicknames import Nicknames
from host.engine import name_lists
from host.engine.drinks import Due, dues
from host.engine.events import End
from host.engine.lines import Line
from host.engine.view import Award, Recap, Score
from host.evening.events import Began
from host.evening.history import Step
from host.language.script import aliased
from host.language.units import in_unit, reworded

MOST_LOSERS = 3
ROUGH = 5  # Sips or points in one move.


class _Story(NamedTuple):
    games: list[str]
    losses: Counter[tuple[str, str]]  # By player and game.
    worst: tuple[Due, str]


def _story(latest: Step) -> _Story:
    games, losses, worst = list[str](), Counter[tuple[str, str]](), (Due(), "")
    step: Step | None = latest
    while step:
        for event in step.events:
            if isinstance(event, Began):
                games.append(step.evening.plan.game)
            elif isinstance(event, End) and event.loser:
                losses[event.loser, step.evening.plan.game] += 1
        for player, due in dues(step.events).items():
            worst = (due, player) if sum(due) >= sum(worst[0]) else worst
        step = step.previous
    return _Story(games[::-1], losses, worst)


def _in_brief(names: Sequence[str], everyone: Sequence[str]) -> Sequence[str | Line]:
    if len(names) <= name_lists.MOST_LISTED:
        return names
    crowd = name_lists.all_but(names, everyone)
    return [
        crowd if crowd and len(crowd["players"]) < name_lists.MOST_LISTED else Line("crowd.count", count=len(names))
    ]


@lru_cache(maxsize=4)
def recap_of(step: Step, context: Context, nicknames: Nicknames = ()) -> Recap:
    evening, tally, unit = step.evening, step.evening.tally, step.evening.house.unit
    lines = in_unit(context.lines, unit)
    games, losses, (due, unlucky) = _story(step)
    called = dict(nicknames)
    scores = [
        Score(
            name,
            tally.sips.get(name, 0),
            tally.points.get(name, 0),
            nickname=called.get(name, ""),
            sober=name in tally.sober,
        )
        for name in evening.names
    ]
    awards, moments = [], []
    for award, names, mark in tally.awards():
        winners = _in_brief(names, evening.names)
        if f"award.{award}.title" in lines.entries:
            title, detail = (lines.whole(Line(f"award.{award}.{part}", mark=mark)) for part in ("title", "mark"))
            awards.append(Award(title, lines.whole(aliased(Line("recap.winners", players=winners), called)), detail))
        else:
            moments.append(Line(f"award.{award}", players=winners, mark=mark))
    for (player, game), times in losses.most_common(MOST_LOSERS):
        key = "recap.lost" if times == 1 else "recap.lost.often"
        moments.append(Line(key, player=player, game=plan_lines.title(game), times=times))
    if sum(due) >= ROUGH:
        moments.append(Line("recap.worst-turn", player=unlucky, due=due.line))
    if 0 < len(dry := [score.name for score in scores if not score.sips + score.points]) < min(3, len(scores)):
        moments.append(Line("recap.dry", players=dry))
    played = Line("recap.subtitle", games=len(games), titles=list(map(plan_lines.title, dict.fromkeys(games))))
    return Recap(
        lines.plain(Line("recap.title")),
        lines.whole(played) if games else "",
        tuple(sorted(scores, key=lambda score: (-score.sips, -score.points))),
        tuple(awards),
        tuple(lines.whole(aliased(line, called)) for line in moments),
        reworded("sip", unit),
        reworded("point", unit),
    )
