"""Screenshots of every screen at phone, laptop and TV size, and how long the table page takes to follow a move.

usage: python -m bench.screens.screenshots FOLDER [SCENE ...]
"""

import contextlib
import os
import statistics
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Browser

from bench.harness import browser
from bench.harness.phone_client import PhoneClient
from bench.harness.running import RunningHost

NAMES = "Ann Bob Cat Dan Emily Frank Oluwaseun Zoë Jiawei Maximilian Priya Tom".split()
TYPED = ("--input", "text", "--voice", "none", "--seed", "4")
SIZES = {"narrow": (390, 760), "laptop": (1280, 720), "tv": (1920, 1080)}
TURNS = ["8", "5", "6h", "keep"] * 9
ROUND = ["same again"]
CALLS = [call for call in ("red", "higher", "outside", "spades") for _ in range(10)]


class Scene(NamedTuple):
    game: str
    lines: list[str]
    players: int = 12
    phones: int = 0  # The first seats have one each. Bob's is a page, and is photographed too.


SCENES = {
    "joining": Scene("", ["use phones"], 0, 3),
    "set-up": Scene("", [", ".join(NAMES[:4]), "blind bets with betting", "no"], 0),
    "dealer": Scene("dealer --dealer Ann", [*TURNS, "6"]),
    "dealer-phone": Scene("dealer --dealer Ann --deck 9H", ["5", "q"], 3, 3),
    "dealer-real": Scene("dealer --cards real --dealer Bob", ["7 higher 10 lower 9h wrong"], 12, 2),
    "blind": Scene("blind --rules all-in,flashbang,kings-cup --sober Bob", [*ROUND, "clubs"]),
    "blind-phones": Scene("blind --rules all-in", ROUND, 12, 12),
    "blind-mixed": Scene("blind", ROUND, 4, 2),
    "blind-real": Scene("blind --cards real --rules betting", ["7h", "Ann", "Bob bets spades", "qs"], 4),
    "bus": Scene("bus", CALLS[:24], 10, 2),
    "bus-pyramid": Scene("bus", [*CALLS, *["Bob", "Ann"] * 6], 10, 2),
    "bus-real": Scene("bus --cards real", ["red 7h", "red 9c", "black 2s", "higher 10", "lower"], 3, 2),
    "bus-ride": Scene("bus --deck KH,2S,QD,5C,9D,JH", ["last round", "higher", "higher"], 3, 2),
    "ring": Scene("ring --deck 5C,QC,8C,JC,6C", ["draw", "draw", "draw", "Ann", "draw", "no pointing", "draw"], 12, 2),
    "teaching": Scene("blind --rules all-in,flashbang,kings-cup,blind-luck", ["teach us"]),
    "game-over": Scene("blind", [*ROUND * 3, "last round", *ROUND], 12, 12),
    "closing": Scene("dealer --dealer Ann", [*TURNS, "new game", "quit"], 12, 2),
}


def _shoot(chromium: Browser, folder: Path, name: str, scene: Scene) -> None:
    game = ("play", *scene.game.split(), "--players", ",".join(NAMES[: scene.players])) if scene.game else ()
    phones = ("--phones", "127.0.0.1") if scene.phones else ()
    with RunningHost(*game, *phones, *TYPED) as host, contextlib.ExitStack() as stack:
        url = host.wait_for("phones")["url"] if phones else ""
        browser.open_table(table := stack.enter_context(chromium.new_page()), host)
        pages = {}
        for player in NAMES[: scene.phones]:
            if player == "Bob":
                pages["phone"] = stack.enter_context(browser.join(chromium, url, player))
            else:
                stack.enter_context(PhoneClient(url)).sit(player)
        if name == "joining":
            pages["lobby"] = stack.enter_context(chromium.new_page(viewport={"width": 390, "height": 664}))
            pages["lobby"].goto(url)
        host.type("\n".join(scene.lines))
        table.wait_for_timeout(2500)
        for size, (width, height) in SIZES.items():
            table.set_viewport_size({"width": width, "height": height})
            table.wait_for_timeout(200)
            table.screenshot(path=folder / f"{name}-{size}.png")
        for size, page in pages.items():
            page.screenshot(path=folder / f"{name}-{size}.png")


def follow_delays(chromium: Browser) -> list[float]:
    """From typing a move to the frame that shows it, at a table of twelve."""
    with RunningHost("play", "blind", "--players", ",".join(NAMES), *TYPED) as host, chromium.new_page() as page:
        browser.open_table(page, host)
        page.evaluate(
            "new MutationObserver(() => requestAnimationFrame(() => window.shown = Date.now()))"
            ".observe(document.body, {attributeFilter: ['data-question']})"
        )
        delays = []
        for line in ["same again", "undo"] * 20:
            typed = time.time()
            host.type(line)
            time.sleep(0.4)
            delays.append(page.evaluate("window.shown") - 1000 * typed)
        return delays


def main(folder: Path, chosen: list[str]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as home, browser.chromium() as chromium:
        for name in chosen or SCENES:
            os.environ["PARTYHOST_HOME"] = f"{home}/{name}"
            _shoot(chromium, folder, name, SCENES[name])
        if not chosen:
            delays = follow_delays(chromium)
            print(
                f"The page follows a move in {statistics.median(delays):.0f} ms (median), {max(delays):.0f} at worst."
            )


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:])
