"""How long and how heavy Blind Bets is, for each table size and variation.

usage: python -m bench.games.sips [--every]

With --every, the heaviest of all the combinations of variations, for each table size.
"""

import sys
from dataclasses import replace
from itertools import combinations

from host.engine.game import Deal
from host.games.blind.forecast import forecast, light_hand
from host.games.blind.state import USUAL_HAND, largest_hand
from host.games.blind.variations import INCLUDES

SIZES = (2, 3, 4, 6, 8, 12, 16, 24)
PLAYER_GAMES = 1200  # Games times players, for each cell.
FREE = ("kings-cup", "cruel-kings")  # The cup costs no sips.


def _deal(players: int, options: tuple[str, ...]) -> Deal:
    included = frozenset(each for option in options for each in (option, *INCLUDES[option]))
    deal = Deal(tuple(map(str, range(players))), included)
    return replace(deal, hand=light_hand(deal) or min(USUAL_HAND, largest_hand(players)))


def _cell(players: int, options: tuple[str, ...]) -> str:
    rounds, sips = forecast(deal := _deal(players, options), PLAYER_GAMES // players)
    return f"{sips:.0f} / {rounds:.0f}" + (f" ({deal.hand})" if deal.hand != _deal(players, ()).hand else "")


def _table() -> None:
    print(f"| Players | {' | '.join(map(str, SIZES))} |\n|---|{'---|' * len(SIZES)}")
    rows = {"No variations": ()} | {f"`{option}`": (option,) for option in INCLUDES} | {"All nine": tuple(INCLUDES)}
    for name, chosen in rows.items():
        print(f"| {name} | {' | '.join(_cell(size, chosen) for size in SIZES)} |", flush=True)


def _every_combination() -> None:
    options = [option for option in INCLUDES if option not in FREE]
    every = [chosen for count in range(len(options) + 1) for chosen in combinations(options, count)]
    for size in SIZES:
        deals = {_deal(size, chosen) for chosen in every}
        costs = {deal: forecast(deal, PLAYER_GAMES // 3 // size).sips for deal in deals}
        worst = max(costs, key=costs.__getitem__)
        reducible = max((sips for deal, sips in costs.items() if deal.hand != 1), default=0)
        print(
            f"{size} players: at most {reducible:.0f} sips with two cards or more;",
            f"{costs[worst]:.0f} at worst, with {worst.hand} and {', '.join(sorted(worst.options))}",
            flush=True,
        )


if __name__ == "__main__":
    _every_combination() if "--every" in sys.argv[1:] else _table()
