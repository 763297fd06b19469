"""Screenshots of the table page, and how long it takes to follow a move.

usage: python -m bench.screenshots FOLDER
"""

import os
import statistics
import sys
import tempfile
import time
from pathlib import Path

from playwright.sync_api import Browser

from bench import browser
from bench.running import RunningHost

NAMES = "Ann Bob Cat Dan Emily Frank Oluwaseun Zoë Jiawei Maximilian Priya Tom".split()
TYPED = ("--input", "text", "--voice", "none", "--seed", "4")
TURNS = ["8", "5", "6h", "keep"] * 9
SCENES = {
    "dealer": (("dealer",), [*TURNS, "undo", "undo", "undo", "8", "5", "6h", "keep", "6"]),
    "dealer-real": (("dealer", "--cards", "real"), ["Ann deals", "7 higher 10 lower 9h wrong"]),
    "blind": (("blind", "--rules", "all-in,flashbang,kings-cup", "--sober", "Bob"), ["same again", "clubs"]),
    "blind-real": (("blind", "--cards", "real", "--rules", "betting"), ["7h", "Ann", "Bob bets spades", "qs"]),
}


def _shoot(chromium: Browser, folder: Path, name: str, arguments: tuple[str, ...], lines: list[str]) -> None:
    with RunningHost(*arguments, *TYPED) as host:
        url = browser.page_url(host)
        host.type("\n".join(lines))
        for width, height in (1280, 720), (1920, 1080):
            with chromium.new_page(viewport={"width": width, "height": height}) as page:
                page.goto(url)
                page.wait_for_timeout(900)
                page.screenshot(path=folder / f"{name}-{width}.png")


def follow_delays(chromium: Browser) -> list[float]:
    """From typing a move to the frame that shows it, at a table of twelve."""
    with RunningHost("play", "blind", "--players", ",".join(NAMES), *TYPED) as host, chromium.new_page() as page:
        page.goto(browser.page_url(host))
        page.wait_for_selector("body[data-question]")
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


def main(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as home, browser.chromium() as chromium:
        os.environ["PARTYHOST_HOME"] = home
        _shoot(chromium, folder, "set-up", (), [", ".join(NAMES[:4]), "blind bets with betting", "no"])
        for name, (game, lines) in SCENES.items():
            for count in 2, 12:
                _shoot(
                    chromium, folder, f"{name}-{count}", ("play", *game, "--players", ",".join(NAMES[:count])), lines
                )
        delays = follow_delays(chromium)
    print(f"The page follows a move in {statistics.median(delays):.0f} ms (median), {max(delays):.0f} ms at worst.")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
