"""Actions, moves and records as the journal and the settings store them: see docs/contributors/formats.md."""

from typing import Any

import msgspec

from host.engine.actions import Action
from host.engine.moves import Limits, Move, Record
from host.evening.actions import SAVED_AS, ChangePlan
from host.evening.house_rules import Games

Json = dict[str, Any]


class Codec:
    """Two games may use one name for different actions, so reading needs to know which game is on."""

    def __init__(self, games: Games) -> None:
        self._names = {kind: name for rules in games.values() for kind, name in rules.actions.items()} | SAVED_AS
        tables = {game: {**rules.actions, **SAVED_AS} for game, rules in games.items()} | {"": SAVED_AS}
        self._kinds = {game: {name: kind for kind, name in table.items()} for game, table in tables.items()}

    def write_action(self, action: Action) -> Json:
        data: Json = {"do": self._names[type(action)]}
        if isinstance(action, ChangePlan) and action.dealer is action.top is msgspec.UNSET:
            data["settled"] = ()  # Only the command line's plan has it last.
        return data | dict(msgspec.to_builtins(action))

    def read_action(self, data: Json, game: str = "") -> Action:
        return msgspec.convert(data, self._kinds[game][data["do"]])

    def write_move(self, move: Move) -> Json:
        data: Json = {"said": move.said, "actions": list(map(self.write_action, move.actions))}
        if move.held_to != Limits():
            data["held_to"] = {"sober": sorted(move.held_to.sober), "cap": move.held_to.cap}
        if move.instead_of is not None:
            data["instead_of"] = move.instead_of
        return data | {"standing": True} if move.standing else data

    def read_move(self, data: Json, game: str = "") -> Move:
        actions = tuple([self.read_action(action, game) for action in data["actions"]])
        held = data.get("held_to")
        limits = msgspec.convert((held["sober"], held["cap"]), Limits) if held else Limits()
        return Move(
            data["said"],
            actions,
            limits,
            bool(data.get("standing")),
            msgspec.convert(data.get("instead_of"), int | None),
        )

    def write_record(self, record: Record) -> Json:
        return {"back": record.back, "moves": list(map(self.write_move, record.moves))}
