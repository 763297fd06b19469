"""A phone-sized page behind one small interface: Chromium by Playwright, or Debian's WebKitGTK by Selenium."""

import contextlib
import math
import os
import subprocess
import tempfile
import time
from pathlib import Path

from bench.harness import browser

WIDTH, HEIGHT = 390, 664
PATIENCE = 20.0  # Seconds.
DOUBLE_TAP = 0.36  # Seconds within which the page takes two taps on one spot for one.
_SHOWN = "[...document.querySelectorAll(selector)].filter((it) => it.getClientRects().length)"
_WORDS = '(it) => it.querySelector("[aria-label]")?.getAttribute("aria-label") ?? it.textContent'
_TEXTS = f"(selector) => {_SHOWN}.map((it) => it.textContent)"
# The middle of the element with these words, unless something covers it.
_SPOT = f"""([selector, words]) => {{
  const element = {_SHOWN}.find((it) => words === null || [it.textContent, ({_WORDS})(it)].includes(words));
  if (!element) return null;
  element.scrollIntoView({{ block: "nearest" }});
  const {{ x, y, width, height }} = element.getBoundingClientRect();
  const spot = [Math.round(x + width / 2), Math.round(y + height / 2)];
  return element.contains(document.elementFromPoint(...spot)) ? spot : null;
}}"""
_WATCH = """() => {
  window.errors = [];
  for (const kind of ["error", "unhandledrejection", "securitypolicyviolation"])
    addEventListener(kind, (it) => errors.push(`${kind}: ${it.message ?? it.reason ?? it.blockedURI}`));
}"""


def eventually(look, holds=bool):
    end = time.monotonic() + PATIENCE
    while not holds(found := look()):
        assert time.monotonic() < end, f"it is still {found!r}"
        time.sleep(0.05)
    return found


class Phone:
    """An engine gives it `evaluate`, `_go`, `_touch`, `_type` and `close`."""

    def __init__(self):
        self.errors, self.url, self._last_tap = [], "", ((0, 0), 0.0)

    def open(self, url):
        self.leave()
        self._go(url)
        self.url = url
        self.evaluate(_WATCH)
        return self

    def reload(self):
        self.open(self.url)

    def leave(self):
        self.errors += self.evaluate("() => window.errors ?? []")
        self._go("about:blank")

    def texts(self, selector):
        """Of the matching elements that are on show."""
        return self.evaluate(_TEXTS, selector)

    def shows(self, selector, *texts):
        eventually(lambda: self.texts(selector), lambda found: found == list(texts))

    def mentions(self, selector, words=""):
        eventually(lambda: self.texts(selector), lambda found: any(words in text for text in found))

    def tap(self, selector, words=None):
        spot = eventually(lambda: self.evaluate(_SPOT, [selector, words]))
        if math.dist(spot, self._last_tap[0]) < 60:
            time.sleep(max(self._last_tap[1] + DOUBLE_TAP - time.monotonic(), 0))
        self._touch(*spot)
        self._last_tap = spot, time.monotonic()

    def answer(self, *labels, within="#game"):
        """The last label completes a move, so wait for the next question."""
        eventually(lambda: self.evaluate(_SPOT, [f"{within} button", labels[0]]))
        question = self._question()
        for label in labels:
            self.tap(f"{within} button", label)
        eventually(self._question, lambda now: now != question)

    def _question(self):
        return self.evaluate("() => document.body.dataset.question")

    def ask_for(self, name):
        """Tapped if it is listed, and otherwise typed."""
        self.mentions("#lobby")
        if name in self.texts("#names button"):
            self.tap("#names button", name)
        else:
            self.tap("#name")
            self._type(name)
            self.tap("#newcomer button")

    def sit(self, name):
        self.ask_for(name)
        self.shows("#me", name)
        return self


class ChromiumPhone(Phone):
    def __init__(self, chromium):
        super().__init__()
        self.page = browser.phone_page(chromium)
        self.page.emulate_media(reduced_motion="reduce")
        self.page.on("pageerror", lambda error: self.errors.append(error))
        self.evaluate, self._go = self.page.evaluate, self.page.goto
        self._touch, self._type, self.close = self.page.touchscreen.tap, self.page.keyboard.type, self.page.close


class WebKitPhone(Phone):
    """It has a mouse and no touch screen, and is the engine of Safari but not the browser."""

    def __init__(self, driver_path, environment):
        from selenium import webdriver

        super().__init__()
        service = webdriver.WebKitGTKService(driver_path, env=environment)
        self._driver = driver = webdriver.WebKitGTK(service=service)
        self._actions = lambda: webdriver.ActionChains(driver, duration=0)
        self._go, self.close = driver.get, driver.quit
        frame = self.evaluate("() => [outerWidth - innerWidth, outerHeight - innerHeight]")
        driver.set_window_size(WIDTH + frame[0], HEIGHT + frame[1])

    def evaluate(self, function, argument=None):
        return self._driver.execute_script(f"return ({function})(arguments[0])", argument)

    def _touch(self, x, y):
        actions = self._actions()
        actions.w3c_actions.pointer_action.move_to_location(x, y).click()
        actions.perform()

    def _type(self, text):
        self._driver.switch_to.active_element.send_keys(text)


@contextlib.contextmanager
def display(xvfb_path):
    """The environment for a browser on a private X server, since WebKitGTK can't run without one."""
    command = [xvfb_path, "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "800x900x24"]
    with (
        tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home,
        subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server,
    ):
        (style := Path(home, ".config", "gtk-3.0")).mkdir(parents=True)
        # The toolbar would keep the window wider than a phone.
        (style / "gtk.css").write_text("* { min-width: 0; padding: 0; margin: 0; }")
        try:
            yield {
                "PATH": os.environ["PATH"],
                "HOME": home,
                "XDG_RUNTIME_DIR": home,
                "DISPLAY": f":{int(server.stdout.readline())}",
                "DBUS_SESSION_BUS_ADDRESS": "disabled:",
                "NO_AT_BRIDGE": "1",
                "WEBKIT_DISABLE_COMPOSITING_MODE": "1",  # There is no graphics card.
            }
        finally:
            server.terminate()
