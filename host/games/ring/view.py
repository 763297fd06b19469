"""The last card with its rule, the used cards by rank, and each player's titles and mates, the same for everyone."""

from host.engine.house import OWN_RULE, CardRule
from host.engine.view import BACK, Board, Pile, Seat
from host.games.ring.card_rules import LAST_CUP, QUESTION_MASTER, THUMB_MASTER, USUAL
from host.games.ring.state import State
from host.games.ring.virtual import Table

LONGEST_LABEL = 24
_TITLES = {THUMB_MASTER: "thumb", QUESTION_MASTER: "questions"}


def board(table: Table, viewer: str | None) -> Board:
    state = table.state
    centre = [Pile((state.last.card.code,), _label(state.last.rule))] if state.last else []
    centre += [] if state.over else [Pile((BACK,), "Next card")]
    row = tuple(
        Pile(tuple(card.code for card in state.used if card.rank is rank), rank.code, bool(state.left_of_rank(rank)))
        for rank in USUAL
    )
    return Board(_status(state), tuple(centre), row, tuple(Seat(n, badges=_badges(state, n)) for n in state.seats))


def _label(rule: CardRule) -> str:
    if rule.name != OWN_RULE:
        return rule.name.replace("-", " ").capitalize().replace(" i ", " I ")
    return rule.text if len(rule.text) <= LONGEST_LABEL else f"{rule.text[: LONGEST_LABEL - 1]}…"


def _status(state: State) -> str:
    parts = [f"{state.cards_left} {'card' if state.cards_left == 1 else 'cards'} left"]
    parts += [f"cup {state.cups} of {LAST_CUP}"] if state.ranks_for("cup") else []
    return " · ".join([*parts, "last round"] if state.last_round else parts)


def _badges(state: State, name: str) -> tuple[str, ...]:
    badges = [_TITLES[rule] for rule, holder in state.masters.items() if holder == name]
    if follows := [player for player, mate in state.mates if mate == name]:
        badges.append(f"with {follows[0]}" + (f" +{len(follows) - 1}" if follows[1:] else ""))
    badges += ["skipped"] if name in state.skipping else []
    return (*badges, "drank the cup") if name == state.loser else tuple(badges)
