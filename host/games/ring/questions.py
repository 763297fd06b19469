"""What the host is waiting for in Ring of Fire."""

from dataclasses import replace

from host.engine.buttons import headed, name_taps, rank_taps
from host.engine.cards import Rank
from host.engine.common_rules import common_rule_taps
from host.engine.meaning import Meaning
from host.engine.questions import Listening, Question
from host.engine.seats import without
from host.engine.view import MANY, Tap
from host.games.ring import intents, round_topics
from host.games.ring.card_rules import QUESTION_MASTER, THUMB_MASTER
from host.games.ring.state import Drawn, State
from host.games.ring.virtual import Table

LONG_ROUND = 45.0  # Seconds before the table is reminded to say who lost.
REACH = 3  # A card may be corrected after its answer, and after a master has caught someone.
NOBODY = Tap("Nobody", intents.NoOne())
_CATCHES = {
    THUMB_MASTER: Tap("Last thumb…", intents.LastThumb()),
    QUESTION_MASTER: Tap("Answered a question…", intents.Answered()),
}


def questions(table: Table) -> tuple[Question, ...]:
    """After the one that is asked aloud come the masters', so that their phones have their buttons at any time."""
    state = table.state
    asked = _about(table, state.open) if state.open else _draw(table)
    catches = {rule: tap for rule, tap in _CATCHES.items() if state.masters.get(rule) in state.seats}
    waiting = (name for name in dict.fromkeys(state.masters[rule] for rule in catches) if name != asked.player)
    own = (
        Question("ring-master", "ring.master", name, taps=offered, needed=False)
        for name in waiting
        for offered in [tuple(tap for rule, tap in catches.items() if state.masters[rule] == name)]
    )
    return replace(asked, reach=REACH, taps=(*asked.taps, *headed("At any time", catches.values()))), *own


def _draw_kind(table: Table) -> str:
    return "ring-card" if table.real else "ring-draw"


def _draw(table: Table) -> Question:
    state = table.state
    if not table.real:
        return Question("ring-draw", "ring.draw", state.player, taps=(Tap("Draw", intents.Draw()),))
    listening = Listening(plausible=lambda meaning: not state.is_used(meaning.card))
    return Question("ring-card", "ring.card", state.player, taps=rank_taps(Rank), listening=listening)


def _about(table: Table, drawn: Drawn) -> Question:
    state, rule = table.state, drawn.rule.name
    question = Question("ring-who", f"ring.{rule}", drawn.player, also=(_draw_kind(table),))
    match drawn.kind:
        case "rule":
            offered = (*common_rule_taps(state.house.standing), Tap("Carry on", intents.RuleMade()))
            return replace(question, kind="ring-rule", taps=offered, listening=Listening(nudge=LONG_ROUND))
        case "round":
            listening = Listening(nudge=LONG_ROUND, amid_talk=True)
            fields = {"offer": round_topics.offer(table, rule)}
            return replace(question, kind="ring-round", fields=fields, taps=_who(state), listening=listening)
        case "group":
            offered = (*name_taps(state.seats, intents.Several, MANY), NOBODY)
            return replace(question, taps=offered, listening=Listening(gathers=(intents.Several,)))
        case "last":
            return replace(question, taps=_who(state))

    def plausible(meaning: Meaning) -> bool:
        return not isinstance(meaning, intents.Several) or meaning.name != drawn.player

    offered = (*name_taps(without(state.seats, drawn.player)), NOBODY)
    kind = "ring-pick" if drawn.kind == "pick" else question.kind
    return replace(question, kind=kind, taps=offered, listening=Listening(plausible=plausible))


def _who(state: State) -> tuple[Tap, ...]:
    return (*name_taps(state.seats), NOBODY)
