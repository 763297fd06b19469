"""The games. Each is one folder, its files in grammars/, and one line here. The first is the default."""

from pathlib import Path
from typing import Any

from host.engine.game import Game
from host.games import blind, bus, dealer, ring

GAMES: dict[str, Game[Any]] = {
    "dealer": dealer.GAME,
    "blind": blind.GAME,
    "bus": bus.GAME,
    "ring": ring.GAME,
}


def word_folders() -> dict[str, Path]:
    return {name: game.words for name, game in GAMES.items()}
