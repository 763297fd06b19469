"""How long and how heavy Blind Bets is, for each table size and variation.

usage: python -m bench.sips
"""

from host.engine.game import Deal
from host.games.blind.forecast import forecast
from host.games.blind.variations import INCLUDES

SIZES = (2, 3, 4, 6, 8, 12, 16, 24)
PLAYER_GAMES = 1200  # Games times players, for each cell.


def _cell(players: int, options: tuple[str, ...]) -> str:
    included = frozenset(each for option in options for each in (option, *INCLUDES[option]))
    rounds, sips = forecast(Deal(tuple(map(str, range(players))), included), PLAYER_GAMES // players)
    return f"{sips:.0f} / {rounds:.0f}"


if __name__ == "__main__":
    print(f"| Players | {' | '.join(map(str, SIZES))} |\n|---|{'---|' * len(SIZES)}")
    rows = {"No variations": ()} | {f"`{option}`": (option,) for option in INCLUDES} | {"All nine": tuple(INCLUDES)}
    for name, chosen in rows.items():
        print(f"| {name} | {' | '.join(_cell(size, chosen) for size in SIZES)} |", flush=True)
