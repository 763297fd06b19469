"""Twenty-four phones playing at once: how soon each tap's result is seen, and what that does to hearing.

The phones are simulated, on loopback. The host listens and speaks through a real sound server, and the table page is
in Chromium at TV size. A tap is timed to the frame that shows its card on the table screen, and to the arrival at its
own phone of a view with that card played; a phone's drawing isn't counted. The round's outcome is timed from the last
tap to its arrival at each phone. The target is 150 ms at the 95th percentile.

usage: python -m bench.screens.phones [--rounds N] [--taps-only]
"""

import argparse
import contextlib
import json
import os
import random
import tempfile
import threading
import time
from collections.abc import Callable, Iterator, Sequence

import numpy as np
from playwright.sync_api import Page

from bench.audio import synthetic
from bench.harness import browser
from bench.harness.model import piper_folder, vosk_folder
from bench.harness.phone_client import Json, PhoneClient
from bench.harness.running import RunningHost
from bench.harness.sound_server import SoundServer
from host.hearing.front_end.ring_buffer import Samples
from host.messages.audio import RATE

NAMES = """Alice Bob Charlie Dan Emily Frank Grace Henry Isabel James Kate Liam Maria Nick Olivia Peter Rachel Sam Tom
Victor Wendy Zoe Oscar Hannah""".split()
ROUNDS, SAYINGS = 10, 7
MEASURES = ("Tap to table screen", "Tap to own phone", "Last tap to the outcome at each phone")
SPREADS = {"in the same instant": 0.0, "within a second": 1.0}
CHANGE_EVERY = 1.0  # Seconds between one phone's changes of mind while hearing is timed.
# When each seat's card was first drawn: the end of the frame after it entered the page.
WATCH = """() => {
  window.shown = {};
  new MutationObserver(() => {
    const down = [...document.querySelectorAll(".seat:has(.played > *) .name")].map((it) => it.textContent);
    requestAnimationFrame(() => setTimeout(() => down.forEach((name) => (window.shown[name] ??= Date.now()))));
  }).observe(document.querySelector("#seats"), { childList: true, subtree: true });
}"""


def _deal_again(host: RunningHost, phones: Sequence[PhoneClient]) -> None:
    before = [phone.view["question"] for phone in phones]
    host.type("new game\nagain\nthat's enough")
    host.wait_for("heard", "that's enough")
    for phone, question in zip(phones, before, strict=True):
        phone.until(lambda it=phone, old=question: it.view["question"] != old and len(it.cards) == 2)  # type: ignore[misc]
    time.sleep(0.6)


def _arrival(phone: PhoneClient, since: int, shows: Callable[[Json], object]) -> float:
    """In milliseconds, of the first view after `since` in which the phone's own seat shows this."""

    def found() -> float | None:
        for text, at in zip(phone.received[since:], phone.arrivals[since:], strict=True):
            screen = json.loads(text)
            seats = screen["view"]["board"]["seats"] if "view" in screen else ()
            if any(seat["name"] == screen["seat"] and shows(seat) for seat in seats):
                return 1000 * at
        return None

    phone.until(found)
    return found() or 0.0


def _round(page: Page, phones: Sequence[PhoneClient], spread: float, chance: random.Random) -> list[list[float]]:
    """A row for each phone, with its `MEASURES`. Spread or not, each tap is timed from when it was due."""
    page.evaluate("window.shown = {}")
    bodies = [json.dumps(phone.pressing(phone.cards[0])).encode() for phone in phones]
    marks, began = [len(phone.received) for phone in phones], time.time()
    due = [began + chance.uniform(0, spread) for _ in phones]
    with contextlib.ExitStack() as posts:
        for at, place in sorted(zip(due, range(len(phones)), strict=True)):
            if (wait := at - time.time()) > 0:
                time.sleep(wait)
            posts.callback(phones[place].begin_post(bodies[place]).close)
        time.sleep(0.5)
    while len(shown := page.evaluate("window.shown")) < len(phones):
        if time.time() > began + 20:
            raise TimeoutError(f"only {len(shown)} taps reached the table screen")
        time.sleep(0.2)
    return [
        [
            shown[name] - 1000 * at,
            _arrival(phone, mark, lambda seat: seat["played"]) - 1000 * at,
            _arrival(phone, mark, lambda seat: seat["safe"] is not None) - 1000 * max(due),
        ]
        for name, phone, mark, at in zip(NAMES, phones, marks, due, strict=True)
    ]


@contextlib.contextmanager
def _changing_their_minds(phones: Sequence[PhoneClient]) -> Iterator[None]:
    done = threading.Event()

    def tap() -> None:
        while not done.is_set():
            for phone in phones:
                phone.press(phone.cards[0])
                done.wait(CHANGE_EVERY / len(phones))

    (thread := threading.Thread(target=tap)).start()
    yield
    done.set()
    thread.join()


def _heard_after(host: RunningHost, server: SoundServer, sound: Samples) -> float | None:
    """Milliseconds from the end of the speech to the decision, the sound server's own delay included."""
    mark, ended = len(host.events), time.monotonic() + np.flatnonzero(np.abs(sound) > 0.01)[-1] / RATE
    server.play(sound)
    time.sleep(1.5)
    heard = [event["arrived"] for event in host.events[mark:] if event.get("meaning") == "score"]
    host.type("that's enough")
    time.sleep(0.6)
    return float(1000 * (heard[0] - ended)) if heard else None


def _spread(times: Sequence[float]) -> str:
    median, high, worst = np.percentile(times, [50, 95, 100]) if times else [np.nan] * 3
    return f"{median:.0f} | {high:.0f} | {worst:.0f} | {len(times)}"


def table(rounds: int = ROUNDS, hearing: bool = True) -> Iterator[str]:
    os.environ["PARTYHOST_VOSK_MODEL"] = str(vosk_folder())
    piper_folder()
    with contextlib.ExitStack() as stack:
        server = stack.enter_context(SoundServer())
        os.environ.update(
            PULSE_SERVER=server.address, PARTYHOST_HOME=stack.enter_context(tempfile.TemporaryDirectory())
        )
        server.hum(np.random.default_rng(0).normal(0, 0.0005, 5 * RATE).astype(np.float32))
        game = ("play", "blind", "--players", ",".join(NAMES), "--seed", "1", "--phones", "127.0.0.1")
        host = stack.enter_context(RunningHost(*game))
        url = host.wait_for("phones", seconds=60)["url"]
        page = stack.enter_context(browser.chromium()).new_page(viewport={"width": 1920, "height": 1080})
        browser.open_table(page, host)
        phones = [stack.enter_context(PhoneClient(url)).sit(name) for name in NAMES]
        page.evaluate(WATCH)
        yield "| Milliseconds | Median | 95th percentile | Worst | Count |\n|---|---|---|---|---|"
        chance = random.Random(0)
        for title, spread in SPREADS.items():
            delays = []
            for _ in range(rounds):
                _deal_again(host, phones)
                delays += _round(page, phones, spread, chance)
            for measure, column in zip(MEASURES, zip(*delays, strict=True), strict=True):
                yield f"| {measure}, all {len(phones)} {title} | {_spread(column)} |"
        if not hearing:
            return
        _deal_again(host, phones)
        idle, busy, sound = [], [], 0.4 * synthetic.say("flite:slt", "what's the score")
        for _ in range(SAYINGS):
            idle.append(_heard_after(host, server, sound))
            with _changing_their_minds(phones[1:]):  # One holds back, so that the round stays open.
                busy.append(_heard_after(host, server, sound))
        for title, times in ("idle", idle), (f"tapping {len(phones) - 1} times a second", busy):
            heard = [each for each in times if each is not None]
            yield f"| End of speech to decision, phones {title} | {_spread(heard)} of {SAYINGS} |"


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("--rounds", type=int, default=ROUNDS)
    parser.add_argument("--taps-only", action="store_true")
    options = parser.parse_args()
    for row in table(max(options.rounds, 1), hearing=not options.taps_only):
        print(row, flush=True)
