"""The system's Chromium, driven by Playwright."""

import contextlib
import re
import shutil
import time
from collections.abc import Iterator

from playwright.sync_api import Browser, Page, sync_playwright

from bench.harness.running import RunningHost

_FLAGS = "gpu quic background-networking component-update sync".split()


def find() -> str | None:
    return next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)


@contextlib.contextmanager
def chromium(path: str | None = None) -> Iterator[Browser]:
    with sync_playwright() as playwright:
        flags = ["--no-first-run", *(f"--disable-{flag}" for flag in _FLAGS)]
        with contextlib.closing(playwright.chromium.launch(executable_path=path or find(), args=flags)) as browser:
            yield browser


def page_url(host: RunningHost) -> str:
    host.wait_for("ask")
    for _ in range(500):
        if found := re.search(r"http://127\.0\.0\.1:\d+/", " ".join(host.printed)):
            return found.group()
        time.sleep(0.01)
    raise TimeoutError(f"no address in {host.printed}")


def open_table(page: Page, host: RunningHost) -> None:
    page.goto(page_url(host))
    page.wait_for_selector("body[data-question]")


def phone_page(browser: Browser) -> Page:
    return browser.new_page(viewport={"width": 390, "height": 664}, has_touch=True, is_mobile=True)


def join(browser: Browser, url: str, name: str) -> Page:
    """A phone of its own, seated under this name: tapped if it is listed, and otherwise typed."""
    page = phone_page(browser)
    page.goto(url)
    page.wait_for_selector("#lobby")
    if (listed := page.locator("#names").get_by_role("button", name=name, exact=True)).count():
        listed.tap()
    else:
        page.fill("#name", name)
        page.press("#name", "Enter")
    page.wait_for_selector("#game")
    return page
